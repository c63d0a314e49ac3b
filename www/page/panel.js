/** @import { PongGame } from "../../types/element.js" */
/** @import { Cabinet } from "../element/cabinet.js" */

import { learnLayout } from "../element/input/keys.js";
import { keyTable } from "../element/menus/key-table.js";
import { MATCH_OPTIONS } from "../element/settings.js";

/** @type {Record<string, unknown>} */
const USUAL = { mode: "classic", left: "human", difficulty: "normal", speed: 1 };

/**
 * The two lines that embed the game as it is set up now. Every value has passed the parser.
 * @param {Cabinet} cabinet
 */
function embedCode({ settings: { values } }) {
  const names = [...MATCH_OPTIONS, .../** @type {const} */ (["debug", "speed"])];
  const chosen = names.filter((name) => values[name] !== null && values[name] !== "" && values[name] !== USUAL[name]);
  const attributes = chosen.map((name) => ` ${name}="${values[name]}"`).join("") + (values.muted ? " muted" : "");
  return `<script src="${new URL("pong-embed.js", location.href)}"></script>\n<pong-game${attributes}></pong-game>`;
}

/**
 * @param {PongGame} game
 * @param {Cabinet} cabinet
 */
export function connectPanel(game, cabinet) {
  const panel = /** @type {HTMLElement} */ (document.querySelector("aside"));
  const show = () => {
    for (const input of panel.querySelectorAll("input")) {
      if (input.type === "radio") input.checked = input.value === game.difficulty;
      else input.checked = input.name === "sound" ? !game.muted : cabinet.settings.shows(input.name);
    }
    panel.querySelector("#keys")?.replaceChildren(keyTable(cabinet.settings.values.keys, game.mode === "power"));
  };
  cabinet.onSettingChange = show;
  show();
  learnLayout().then(show);

  panel.addEventListener("change", ({ target }) => {
    const { name, value } = /** @type {HTMLInputElement} */ (target);
    if (name === "difficulty") cabinet.choose(name, value);
    else if (name === "sound") cabinet.toggleMute();
    else cabinet.toggleOverlay(name);
  });
  // After a click the keys go back to the game, or Space and the arrows would work the panel.
  panel.addEventListener("click", ({ target }) => {
    if (!(/** @type {Element} */ (target).matches(":focus-visible"))) cabinet.focus();
  });
  panel
    .querySelector("#embed")
    ?.addEventListener("click", () =>
      cabinet.withExtras(({ copy }) => copy(cabinet, embedCode(cabinet), "Embed code")),
    );
}
