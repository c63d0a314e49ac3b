/** @import { Description } from "../core/match.js" */

import { opponentOf } from "./catalogue.js";
import { drawing, html } from "./dom.js";

/** Each kind of mark, drawn as on the court. @type {Record<string, string>} */
const GLYPHS = {
  path: "M0 6h8a4 4 0 1 1 8 0 4 4 0 1 1-8 0",
  line: "M0 6h4m3 0h4m3 0h4",
  option: "M0 6h4m3 0h4m3 0h4",
  plan: "M1 6h16",
  estimate: "M5 2h8v8H5z",
  guess: "M5 2v8l8-4z",
  band: "M6 1h6v10H6z",
  timer: "M1 5h15v2H1z",
  spot: "M5 6a4 4 0 1 1 8 0 4 4 0 1 1-8 0",
  box: "M2 2h14v8H2z",
};

/** Says what the overlay's marks mean, for whoever is playing. */
export class Legend {
  element = html("ul", { class: "legend", part: "legend", "aria-label": "Overlay legend" });

  /** @param {Description | undefined} setup Undefined while there is no overlay. */
  update(setup) {
    this.element.hidden = !setup;
    const marks = new Map([["True path", "path"]]);
    for (const player of Object.values(setup?.players ?? {})) {
      for (const { name, about } of opponentOf(player)?.legend ?? []) marks.set(about, name);
    }
    const entries = Array.from(marks, ([meaning, kind]) =>
      html("li", {}, drawing(kind, "18 12", GLYPHS[kind]), meaning),
    );
    this.element.replaceChildren(...entries);
  }
}
