// class.html

import "../features/tournament/index.jsx";
