// workshop.html

import "../features/workshop/index.jsx";
