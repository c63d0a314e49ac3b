// The screens for choosing and reading: set-up, help, settings and keys.

/** @import { Side } from "../../../types/core.js" */
/** @import { Cabinet } from "../cabinet.js" */
/** @import { Build } from "./screens.js" */

import { catalogue, opponentOf } from "../catalogue.js";
import { box, button, capital, field, html, select } from "../dom.js";
import { canBind, keyLabel, rebind, USUAL_KEYS } from "../input/keys.js";
import { keyTable } from "./key-table.js";
import { about, primary, title } from "./screens.js";
import { itemIcon, speedChoices } from "./wording.js";

/** @param {string[]} names */
const choices = (names) => names.map((name) => [name, capital(name)]);
/** @param {Cabinet} cabinet */
const done = (cabinet) => primary("Done", () => cabinet.menu.escape());
/** @type {(cabinet: Cabinet, name: string) => HTMLElement} */
const heading = (cabinet, name) => box("heading", title(name), done(cabinet));

/** @type {Build} */
export function setup(cabinet) {
  const { mode, left, difficulty } = cabinet.settings.values;
  const { modes, opponents } = catalogue();
  /** @type {(side: Side, player: string) => HTMLElement[]} */
  const seat = (side, player) => {
    const names = new Set(["human", ...opponents.map(({ name }) => name), player]);
    return [
      field(
        capital(side),
        select(choices([...names]), player, (name) => cabinet.choose(side, name)),
      ),
      about(opponentOf(player)?.about ?? "A person, with keys, a mouse, a finger or a gamepad."),
    ];
  };
  return [
    box(
      "heading",
      title("Modes"),
      button("Back", () => cabinet.menu.escape()),
      primary("Play", () => cabinet.session.start()),
    ),
    field(
      "Mode",
      select(choices(modes.map(({ name }) => name)), mode, (name) => cabinet.choose("mode", name)),
    ),
    about(modes.find(({ name }) => name === mode)?.about ?? ""),
    ...seat("left", left),
    ...(mode === "solo" ? [] : seat("right", cabinet.settings.right)),
    field(
      "Difficulty",
      select(choices(["easy", "normal", "hard"]), difficulty, (name) => cabinet.choose("difficulty", name)),
    ),
    about("How sharp adaptive and tactician are."),
  ];
}

/** @type {Build} */
export const help = (cabinet) => [
  heading(cabinet, "Help"),
  keyTable(cabinet.settings.values.keys, true),
  about("Alone, use either side's keys. A paddle also heads for your mouse or finger; two players take a half each."),
  about(
    "Mouse: hold to sprint, right-click for an item. Gamepad: A sprints, X and B use items, Y shows predictions, Start pauses.",
  ),
  html("b", {}, "Items in power"),
  about(
    "Hit the ball through a tile to collect it; you can hold two. Sprinting to empty tires you, and damage shortens you.",
  ),
  html(
    "ul",
    { class: "items" },
    ...catalogue().items.map((item) =>
      html("li", {}, itemIcon(item.name), html("span", {}, html("b", {}, `${capital(item.name)} `), item.about)),
    ),
  ),
];

/** @type {Build} */
export function settings(cabinet) {
  const { volume, speed, guide } = cabinet.settings.values;
  /** @param {{ target: HTMLInputElement }} event */
  const setVolume = ({ target }) => {
    cabinet.choose("volume", target.value);
    cabinet.speaker.play({ type: "hit", side: "left", tick: 0 }, "classic");
  };
  /** @type {(name: string, checked: boolean, change: (event: any) => void) => HTMLElement} */
  const toggle = (name, checked, change) => field(name, html("input", { type: "checkbox", checked, change }));
  return [
    heading(cabinet, "Settings"),
    field("Volume", html("input", { type: "range", min: 0, max: 1, step: 0.1, value: volume, change: setVolume })),
    field(
      "Speed",
      select(speedChoices(speed), String(speed), (speed) => cabinet.choose("speed", speed)),
    ),
    toggle("Audio guide", guide, ({ target }) => cabinet.choose("guide", target.checked)),
    about(
      "A high tone means that the ball is above your paddle, and a low one below. It pulses faster as the ball nears.",
    ),
    ...["footprints", "stats"].map((name) =>
      toggle(capital(name), cabinet.settings.shows(name), () => cabinet.toggleOverlay(name)),
    ),
    button("Change keys", () => cabinet.menu.show("keys")),
  ];
}

/** @type {Build} */
export function keys(cabinet) {
  const bound = cabinet.settings.values.keys;
  const rows = Object.entries(bound).map(([action, codes]) => {
    const ask = () => {
      key.textContent = "Press a key";
      cabinet.controls.keyboard.capture = (code) => {
        if (canBind(code)) return cabinet.choose("keys", rebind(bound, action, code));
        cabinet.menu.show("keys");
        if (code !== "Escape") cabinet.notify(`${code} is kept for the browser and the menus.`);
      };
    };
    const labels = codes.map(keyLabel).join(" / ");
    const key = button(labels, ask, { "aria-label": `${action}: ${labels}` });
    return box("field", html("span", {}, capital(action)), key);
  });
  return [
    box(
      "heading",
      title("Keys"),
      button("Reset", () => cabinet.choose("keys", USUAL_KEYS)),
      done(cabinet),
    ),
    box("columns", ...rows),
  ];
}
