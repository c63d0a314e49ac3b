// "How the computer plays": live games, two of them with a slider.

/** @import { Player, PongGame } from "../../types/element.js" */

import { createApp } from "../game/element/app.js";
import { defineElement } from "../game/element/define.js";

// What a reader does to a figure must not change their own game, which shares this site's storage.
defineElement((host) => {
  const app = createApp({ host });
  app.settings.storesChoices = false;
  return app;
});

for (const slider of document.querySelectorAll("input")) {
  const section = /** @type {HTMLElement} */ (slider.closest("section"));
  const game = /** @type {PongGame} */ (section.querySelector("pong-game"));
  // Adaptive's level rises as it gets worse, so its slider runs backward, and shows what the level does.
  const describe = (/** @type {number} */ value) =>
    slider.name === "adaptive" ? `it looks every ${(0.2 + value / 10).toFixed(1)} s` : `${value}`;
  slider.addEventListener("input", () =>
    section.querySelector("output")?.replaceChildren(describe(slider.valueAsNumber)),
  );
  // An opponent's setting applies from the next match.
  slider.addEventListener("change", () => {
    game.right = /** @type {Player} */ (`${slider.name}:${slider.value}`);
    game.stop();
    game.play();
  });
}
