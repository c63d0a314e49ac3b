// What the end screen tells of a match.

/** @import { Screen } from "./parts.js" */

import { SIDES } from "../../core/checks.js";
import { box, html, svg } from "../../ui/dom.js";

/**
 * The longest rally, and of those the latest.
 * @template {{ hits: number }} Rally
 * @param {Rally[]} rallies
 */
export const bestOf = (rallies) =>
  rallies.reduce((best, rally) => (rally.hits >= best.hits ? rally : best), rallies[0]);

/** @type {Screen} */
export function story({ t, session: { match, setup, people } }) {
  const rallies = match?.story().rallies ?? [];
  if (!match || rallies.length === 0) return [];
  /** @type {(name: string, value: string) => HTMLElement} */
  const figure = (name, value) => html("p", {}, html("small", {}, t(name)), html("b", {}, value));
  const factor = Math.round(10 * Math.max(...rallies.map(({ speedUp }) => speedUp))) / 10;
  const figures = [
    figure("story.rally", t("story.hits", { count: bestOf(rallies).hits })),
    figure("story.fastest", t("story.speed", { factor })),
  ];
  if (!setup?.players.right) return [box("story", ...figures)];

  // Each side's score climbs in steps, with time across.
  const { tick, score } = match.state();
  const top = Math.max(1, score.left, score.right);
  const lines = SIDES.map((side) => {
    const steps = rallies.filter(({ scorer }) => scorer === side).map(({ end }) => `H${end / tick}v${-1 / top}`);
    return svg("path", { class: side, d: `M0 1${steps.join("")}H1` });
  });
  const names = SIDES.map((side) => {
    const name =
      people.join() === side && !setup.players[side]?.name
        ? t("you")
        : setup.players.left.name === setup.players.right?.name
          ? ""
          : setup.players[side]?.name;
    return html("small", { class: `key ${side}` }, name || t(`side.${side}`));
  });
  const chart = svg("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": "true" }, ...lines);
  return [
    box(
      "story",
      ...figures,
      html("figure", {}, chart, html("figcaption", {}, html("small", {}, t("story.chart")), ...names)),
    ),
  ];
}
