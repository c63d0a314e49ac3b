/** @import { LegendEntry } from "../core/match.js" */
/** @import { Needs } from "./needs.js" */

import { drawing, html } from "./dom.js";

/** Each kind of mark, drawn as on the court. @type {Record<string, string>} */
const GLYPHS = {
  path: "M0 6h8a4 4 0 1 1 8 0 4 4 0 1 1-8 0",
  line: "M0 6h4m3 0h4m3 0h4",
  option: "M0 6h4m3 0h4m3 0h4",
  plan: "M1 6h16",
  arrow: "M1 6h15m-5-4 5 4-5 4",
  inset: "M2 1h14v10H2zM5 4v4M13 4v4",
  estimate: "M5 2h8v8H5z",
  guess: "M5 2v8l8-4z",
  band: "M6 1h6v10H6z",
  timer: "M1 5h15v2H1z",
  spot: "M5 6a4 4 0 1 1 8 0 4 4 0 1 1-8 0",
  box: "M2 2h14v8H2z",
};

/**
 * Says what each mark means that has been drawn in this match.
 * @param {Needs<"t" | "session" | "settings">} needs
 */
export function createLegend({ t, session, settings }) {
  const element = html("ul", { class: "legend", part: "legend", "aria-label": t("legend"), hidden: true });
  /** @type {Set<string>} */
  const listed = new Set();
  const update = () => element.toggleAttribute("hidden", !session.match || !settings.isOn("predictions"));
  session.on("change", update);
  settings.on("change", update);
  session.on("match", () => {
    listed.clear();
    element.replaceChildren();
  });
  /** @param {LegendEntry[]} drawn */
  const show = (drawn) => {
    for (const { glyph, meaning } of drawn) {
      if (!listed.has(meaning)) element.append(html("li", {}, drawing(glyph, "18 12", GLYPHS[glyph]), meaning));
      listed.add(meaning);
    }
  };
  return { element, show };
}
