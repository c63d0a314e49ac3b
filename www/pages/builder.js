// builder.html

import "./with-board.js";
import "../features/builder/index.jsx";
