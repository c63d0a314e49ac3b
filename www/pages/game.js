// The game's own page: the element, the address bar and the side panel.

/** @import { PongGame } from "../../types/element.js" */

import "../element/index.js";
import { ownPage } from "../element/pong-game.js";
import { followReplay, followSetup, readAddress } from "./address.js";
import { createPanel } from "./panel.js";

const game = /** @type {PongGame} */ (document.querySelector("pong-game"));
const page = ownPage(game);

if (page) {
  readAddress(game);
  followSetup(page);
  followReplay(game, page);
  document.querySelector("aside")?.append(...createPanel(page));
  if (window.top === window) page.focus();
}
