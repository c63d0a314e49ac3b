// Gives every game on a page the board. A page imports it before anything that makes a game.

import { boardFeature } from "../features/board/index.jsx";
import { defaultPlugins } from "../game/element/app.js";

defaultPlugins.push(boardFeature);
