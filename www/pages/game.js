// The game's own page: the element, with a demonstration, the ladder, the address bar and the side panel.

/** @import { PongGame } from "../../types/element.js" */

import "../element/index.js";
import { ownPage } from "../element/pong-game.js";
import { challengeInAddress, openChallenge } from "../ladder/challenge.js";
import { createLadder } from "../ladder/index.js";
import { followReplay, followSetup, readAddress } from "./address.js";
import { createDemo } from "./demo.js";
import { createPanel } from "./panel.js";

const game = /** @type {PongGame} */ (document.querySelector("pong-game"));
readAddress(game);
// In another site's frame it is an embed, which runs and registers nothing until it is asked to.
const isEmbedded = document.documentElement.matches(".embed");
const page = ownPage(game, (needs) => (isEmbedded ? {} : { ...createLadder(needs), backdrop: createDemo(needs) }));

if (page) {
  followSetup(page);
  const challenge = isEmbedded ? undefined : challengeInAddress();
  if (challenge)
    game.ready.then(
      () => openChallenge(page, challenge),
      () => {},
    );
  followReplay(game, page);
  document.querySelector("aside")?.append(...createPanel(page));
  if (window.top === window) page.focus();
  // It only makes the next visit work offline, so it waits for the game, and a failure loses nothing.
  if (window.top === window && !isEmbedded)
    game.ready.then(() => navigator.serviceWorker?.register("sw.js")).catch(() => {});
}
