// learn.html

import "../features/learn/index.jsx";
