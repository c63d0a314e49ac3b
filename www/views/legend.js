/** @import { LegendMark as LegendEntry } from "#bindings" */
/** @import { Match } from "../core/match.js" */
/** @import { Needs } from "./needs.js" */

import { SIDES } from "../core/checks.js";
import { drawing, html } from "../ui/dom.js";

/** Each kind of mark, drawn as on the court. @type {Record<string, string>} */
const GLYPHS = {
  path: "M0 6h8a4 4 0 1 1 8 0 4 4 0 1 1-8 0",
  line: "M0 6h4m3 0h4m3 0h4",
  option: "M0 6h4m3 0h4m3 0h4",
  threshold: "M9 0v3m0 2v3m0 2v2",
  plan: "M1 6h16",
  arrow: "M1 6h15m-5-4 5 4-5 4",
  inset: "M2 1h14v10H2zM5 4v4M13 4v4",
  estimate: "M5 2h8v8H5z",
  guess: "M5 2v8l8-4z",
  band: "M6 1h6v10H6z",
  timer: "M1 5h15v2H1z",
  spot: "M5 6a4 4 0 1 1 8 0 4 4 0 1 1-8 0",
  input: "M1 4h16v4H1zM9 4v4",
  unit: "M6 3h6v6H6z",
  output: "M1 5h15v2H1z",
  scenery: "M2 2h14v8H2z",
  box: "M2 2h14v8H2z",
};

/**
 * Says what each mark means, under its owner's name. An entry is added when its mark is first
 * drawn, and is then only dimmed while the mark is away, so that the list holds still.
 * @param {Needs<"signal" | "t" | "session" | "settings" | "orientation">} needs
 */
export function createLegend({ signal, t, session, settings, orientation }) {
  const element = html("ul", { class: "legend", part: "legend", lang: "en", "aria-label": t("legend"), hidden: true });
  /** @type {Map<string, { entry: LegendEntry, item: HTMLElement }>} */
  const listed = new Map();
  /** @type {Match | undefined} */
  let shown;
  /** @type {LegendEntry[]} */
  let drawn = [];

  function arrange() {
    const players = shown?.describe().players;
    const computers = SIDES.filter((side) => players?.[side] && players[side].kind !== "person");
    const groups = [null, ...SIDES].flatMap((owner) => {
      const items = [...listed.values()].filter(({ entry }) => entry.owner === owner).map(({ item }) => item);
      if (!owner || items.length === 0) return items;
      const name = players?.[owner]?.name;
      const label = computers.length > 1 ? t("legend.owner", { name, side: t(`side.${owner}`).toLowerCase() }) : name;
      return [html("li", { class: "owner" }, `${label}:`), ...items];
    });
    element.replaceChildren(...groups);
    element.dataset.computers = `${computers.length}`;
  }

  /** Call it after each picture, with the match that was drawn. @param {Match | undefined} match */
  function follow(match) {
    element.toggleAttribute("hidden", !match || (match === session.match && !settings.isOn("predictions")));
    if (match === shown && (match?.legend ?? drawn) === drawn) return;
    const count = match === shown ? listed.size : -1;
    if (match !== shown) listed.clear();
    shown = match;
    drawn = match?.legend ?? [];
    for (const entry of drawn) {
      const item =
        listed.get(keyOf(entry))?.item ??
        html("li", {}, drawing(entry.glyph, "18 12", GLYPHS[entry.glyph]), entry.meaning);
      listed.set(keyOf(entry), { entry, item });
    }
    for (const [key, { item }] of listed) item.classList.toggle("away", !drawn.some((entry) => keyOf(entry) === key));
    if (listed.size !== count) arrange();
  }

  session.on("match", () => follow(undefined), signal);
  orientation.on("change", arrange, signal);
  return { element, follow };
}

/** @param {LegendEntry} entry */
const keyOf = ({ owner, glyph, meaning }) => `${owner} ${glyph} ${meaning}`;
