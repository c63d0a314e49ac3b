// The builder: a form, a live preview, and the code for it.

/** @import { PongGame } from "../../../types/element.js" */

import "../../element/index.js";
import { catalogue } from "../../core/catalogue.js";
import { LANGUAGES } from "../../messages/index.js";
import { field, html, select } from "../../ui/dom.js";
import { copyText } from "../../util/transfer.js";
import { find } from "../elements.js";
import { FORMS } from "./code.js";
import { contrast, MIN_CONTRAST } from "./contrast.js";

const game = /** @type {PongGame} */ (find("pong-game"));
const form = find("form");
const code = find("textarea");
const kind = find("select", "[name=form]");

/** Each colour's label, and the value that its picker starts on. */
const COLORS = {
  background: ["Background", "#000000"],
  foreground: ["Walls and text", "#ffffff"],
  accent: ["Accent", "#ffdd38"],
  left: ["Left paddle", "#ffffff"],
  right: ["Right paddle", "#ffffff"],
  ball: ["Ball", "#ffffff"],
};
/** A value that the game has anyway is left out of the code. @type {Record<string, string>} */
const DEFAULTS = { mode: "classic", left: "human", difficulty: "normal", speed: "1", controls: "full" };
const SWITCHES = { debug: "Show its thinking", autoplay: "Autoplay", loop: "Loop", muted: "Muted" };

/** The game's page hands over its set-up in the address. */
const given = new URLSearchParams(location.search);
const attributes = new Map(
  [
    "mode",
    "left",
    "right",
    "difficulty",
    "points",
    "seed",
    "left-name",
    "right-name",
    "debug",
    "speed",
    "muted",
  ].flatMap((name) => (given.has(name) ? [[name, name === "muted" ? "" : `${given.get(name)}`]] : [])),
);
/** Only the colours that have been changed. The game fits the others to them. @type {Map<string, string>} */
const colors = new Map();

function update() {
  const chosen = [...attributes].filter(([name, value]) => value !== DEFAULTS[name]);
  const variables = [...colors].map(([name, color]) => [`pong-${name}`, color]);
  for (const name of game.getAttributeNames())
    if (name !== "style" && !attributes.has(name)) game.removeAttribute(name);
  for (const [name, value] of attributes) game.setAttribute(name, value);
  for (const [name, color] of variables) game.style.setProperty(`--${name}`, color);
  code.value = FORMS[kind.value]({ attributes: chosen, colors: variables });
  find("output").value = "";

  const background = colors.get("background") ?? COLORS.background[1];
  const faint = Object.entries(COLORS).filter(
    ([name]) => contrast(colors.get(name) ?? "", background) < MIN_CONTRAST[name],
  );
  const labels = new Intl.ListFormat("en").format(faint.map(([, [label]]) => label.toLowerCase()));
  find("p", ".warning").textContent = labels && `Low contrast against the background: ${labels}.`;
}

/** @type {(name: string, value: string | undefined) => void} */
function choose(name, value) {
  if (value === undefined) attributes.delete(name);
  else attributes.set(name, value);
  update();
  // Most options apply from the next match.
  game.stop();
  if (game.autoplay) game.play();
}

/** @type {(label: string, name: string, choices: string[][]) => HTMLElement} */
function list(label, name, choices) {
  const value = attributes.get(name) ?? choices[0][0];
  const all = choices.some(([known]) => known === value) ? choices : [...choices, [value, value]];
  return field(
    label,
    select(all, value, (value) => choose(name, value || undefined)),
  );
}

/** @param {{ name: string }[]} entries */
const named = (entries) => entries.map(({ name }) => [name, name]);

update();
await game.ready;
const players = [["human", "human"], ...named(catalogue.opponents)];
form.append(
  list("Mode", "mode", named(catalogue.modes)),
  list("Left player", "left", players),
  list("Right player", "right", [["", "default"], ...players]),
  ...[
    ["Left name", "left-name"],
    ["Right name", "right-name"],
  ].map(([label, name]) =>
    field(
      label,
      html("input", {
        type: "text",
        value: attributes.get(name),
        input: ({ target }) => choose(name, target.value.trim() || undefined),
      }),
    ),
  ),
  list("Language", "lang", [["", "your page's"], ...Object.entries(LANGUAGES)]),
  list(
    "Controls",
    "controls",
    ["full", "minimal", "none"].map((name) => [name, name]),
  ),
  ...Object.entries(SWITCHES).map(([name, label]) => {
    const on = name === "debug" ? "predictions" : "";
    return field(
      label,
      html("input", {
        type: "checkbox",
        checked: attributes.has(name),
        change: ({ target }) => choose(name, target.checked ? on : undefined),
      }),
    );
  }),
  ...Object.entries(COLORS).map(([name, [label, value]]) =>
    field(
      label,
      html("input", { type: "color", value, input: ({ target }) => colors.set(name, target.value) && update() }),
    ),
  ),
);
form.addEventListener("submit", (event) => event.preventDefault());
kind.addEventListener("change", update);
find("button").addEventListener("click", async () => {
  code.select();
  const isCopied = await copyText(code.value);
  find("output").value = isCopied ? "Copied." : "The browser refused. The code is selected, so copy it yourself.";
});
