// learn.html

import "./with-board.js";
import "../features/learn/index.jsx";
