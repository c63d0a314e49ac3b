// "How the computer plays": live games, two of them with a slider.

/** @import { Player, PongGame } from "../../types/element.js" */

import "../element/index.js";

for (const game of document.querySelectorAll("pong-game")) game.addEventListener("ended", () => game.play());

for (const slider of document.querySelectorAll("input")) {
  const section = /** @type {HTMLElement} */ (slider.closest("section"));
  const game = /** @type {PongGame} */ (section.querySelector("pong-game"));
  slider.addEventListener("input", () => section.querySelector("output")?.replaceChildren(slider.value));
  // An opponent's setting applies from the next match.
  slider.addEventListener("change", () => {
    game.right = /** @type {Player} */ (`${slider.name}:${slider.value}`);
    game.stop();
    game.play();
  });
}
