// The game's own page: the element, the address bar and the side panel.

/** @import { PongGame } from "../../types/element.js" */

import "../element/index.js";
import { cabinets } from "../element/pong-game.js";
import { followAddress, readAddress } from "./address.js";
import { connectPanel } from "./panel.js";

const game = /** @type {PongGame} */ (document.querySelector("pong-game"));
const cabinet = cabinets.get(game);

// An old browser has no cabinet, and the element has said so.
if (cabinet) {
  cabinet.isOwnPage = true;
  cabinet.listenOn(document.documentElement);
  readAddress(game);
  followAddress(game, cabinet);
  connectPanel(game, cabinet);
  if (window.top === window) cabinet.focus();
}
