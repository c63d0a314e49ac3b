/** @import { Keys } from "../input/keys.js" */

import { capital, html } from "../dom.js";
import { keyLabel } from "../input/keys.js";

/**
 * The keys as a table, for the help screen and the page's side panel.
 * @param {Keys} keys
 * @param {boolean} withPower
 */
export function keyTable(keys, withPower) {
  /** @type {(codes: string[], colspan?: number) => HTMLElement} */
  const cell = (codes, colspan) => html("td", { colspan }, ...codes.map((code) => html("kbd", {}, keyLabel(code))));
  /** @type {(name: string, ...cells: HTMLElement[]) => HTMLElement} */
  const row = (name, ...cells) => html("tr", {}, html("th", { scope: "row" }, capital(name)), ...cells);
  const verbs = withPower ? ["up", "down", "sprint", "item 1", "item 2"] : ["up", "down"];
  return html(
    "table",
    {},
    html("tr", {}, html("td", {}), ...["Left", "Right"].map((side) => html("th", { scope: "col" }, side))),
    ...verbs.map((verb) => row(verb, cell(keys[`left ${verb}`]), cell(keys[`right ${verb}`]))),
    ...["pause", "predictions", "mute"].map((action) => row(action, cell(keys[action], 2))),
    row("quit", cell(["Esc"], 2)),
  );
}
