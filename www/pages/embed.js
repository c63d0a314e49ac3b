// pong-embed.js defines <pong-game>, and adds nothing else to its host page.

import "./package.js";
