// class.html

import "./with-board.js";
import "../features/tournament/index.jsx";
