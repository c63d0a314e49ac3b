/** @import { Translate } from "../messages/index.js" */
/** @import { Keys } from "../settings/keys.js" */

import { keyLabel } from "../settings/keys.js";
import { html } from "../ui/dom.js";

/**
 * The keys as a table, for the help screen and the page's side panel.
 * @type {(t: Translate, keys: Keys, withPower: boolean) => HTMLElement}
 */
export function keyTable(t, keys, withPower) {
  /** @type {(codes: string[], colspan?: number) => HTMLElement} */
  const cell = (codes, colspan) => html("td", { colspan }, ...codes.map((code) => html("kbd", {}, keyLabel(t, code))));
  /** @type {(name: string, ...cells: HTMLElement[]) => HTMLElement} */
  const row = (name, ...cells) => html("tr", {}, html("th", { scope: "row" }, t(name)), ...cells);
  const verbs = withPower ? ["up", "down", "sprint", "item 1", "item 2"] : ["up", "down"];
  return html(
    "table",
    {},
    html(
      "tr",
      {},
      html("td", {}),
      ...[t("side.left"), t("side.right")].map((side) => html("th", { scope: "col" }, side)),
    ),
    ...verbs.map((verb) => row(`action.${verb}`, cell(keys[`left ${verb}`]), cell(keys[`right ${verb}`]))),
    ...["pause", "predictions", "mute"].map((action) => row(`action.${action}`, cell(keys[action], 2))),
    row("quit", cell(["Esc"], 2)),
  );
}
