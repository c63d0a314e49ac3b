// The screens that play does not need: help, settings, keys, and text to copy.

/** @import { Cabinet } from "../cabinet.js" */
/** @import { Keys } from "../input/keys.js" */
/** @import { Build } from "./screens.js" */

import { catalogue } from "../catalogue.js";
import { box, button, capital, field, html } from "../dom.js";
import { canBind, keyLabel, USUAL_KEYS } from "../input/keys.js";
import { keyTable } from "./key-table.js";
import { about, primary, title } from "./screens.js";
import { speedList } from "./speed-list.js";
import { itemIcon } from "./wording.js";

/** @param {Cabinet} cabinet */
const done = (cabinet) => primary("Done", () => cabinet.menu.escape());
/** @type {(cabinet: Cabinet, name: string) => HTMLElement} */
const heading = (cabinet, name) => box("heading", title(name), done(cabinet));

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
      speedList(speed, (speed) => cabinet.choose("speed", speed)),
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

/**
 * Gives an action one key. An action that this leaves with none gets the keys that were freed.
 * @param {Keys} keys
 * @param {string} action
 * @param {string} code
 * @returns {Keys}
 */
function rebind(keys, action, code) {
  const entries = Object.entries(keys).map(([other, codes]) => {
    const kept = codes.filter((kept) => kept !== code);
    return [other, other === action ? [code] : kept.length > 0 ? kept : keys[action]];
  });
  return Object.fromEntries(entries);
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

/** @type {Build} */
export const copy = (cabinet, text) => [
  title("Copy this"),
  html(
    "textarea",
    { readonly: true, rows: 4, "aria-label": "Text to copy", focus: (event) => event.target.select() },
    text,
  ),
  done(cabinet),
];
