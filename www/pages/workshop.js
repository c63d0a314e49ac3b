// workshop.html

import "./with-board.js";
import "../features/workshop/index.jsx";
