// builder.html

import "../features/builder/index.jsx";
