/** @import { Match } from "../core/match.js" */
/** @import { Translate } from "../messages/index.js" */

import { box, html, svg, write } from "../ui/dom.js";

export const TICKS_PER_SECOND = 120;
/** The least that the plot shows on each side of the landing, in court units. */
const MIN_RANGE = 40;

/**
 * A receiver's guess and paddle over one approach. Time runs across, and the true landing is the level line.
 * @param {Translate} t
 */
export function createPlot(t) {
  const [truth, paddle, guess] = ["truth", "paddle", "guess"].map((name) => svg("path", { class: name }));
  const lines = svg("svg", { viewBox: "0 -1 1 2", preserveAspectRatio: "none" }, truth, paddle, guess);
  const [top, middle, bottom, start, end] = [0, 1, 2, 3, 4].map(() => html("span", {}));
  const chart = html(
    "div",
    { class: "plot", role: "img", "aria-label": t("inspector.plot") },
    box("y-title", t("inspector.height")),
    box("y-axis", top, middle, bottom),
    box("lines", lines),
    box("x-axis", start, html("span", {}, t("inspector.time")), end),
  );
  const caption = html("p", { class: "about" });

  /** @type {(plot: ReturnType<Match["inspect"]>["plot"], now: number) => void} */
  function draw(plot, now) {
    const { side, landing, guesses, trail, ...span } = plot ?? {
      side: "left",
      start: 0,
      end: 0,
      landing: 0,
      guesses: [],
      trail: [],
    };
    const errors = guesses.map(([, y]) => y - landing);
    const range = Math.max(MIN_RANGE, ...[...guesses, ...trail].map(([, y]) => Math.abs(y - landing))) * 1.1;
    const across = (/** @type {number} */ tick) =>
      (Math.min(tick, span.end) - span.start) / (span.end - span.start || 1);
    const steps = guesses.map(
      ([tick], index) => `${index ? "H" : "M"}${across(tick)}${index ? "V" : " "}${errors[index] / range}`,
    );
    truth.setAttribute("d", plot ? "M0 0H1" : "");
    const places = trail.map(([tick, y], index) => `${index ? "L" : "M"}${across(tick)} ${(y - landing) / range}`);
    paddle.setAttribute("d", places.join(""));
    guess.setAttribute("d", steps.length > 0 ? `${steps.join("")}H${across(now)}` : "");
    const labels = [
      ...[-range, 0, range].map((offset) => Math.round(landing + offset)),
      0,
      ((span.end - span.start) / TICKS_PER_SECOND).toFixed(1),
    ];
    for (const [index, label] of [top, middle, bottom, start, end].entries())
      write(label, plot ? `${labels[index]}` : "");
    const values = {
      side: t(`side.${side}`).toLowerCase(),
      error: Math.round(Math.abs(errors[errors.length - 1])),
      y: Math.round(landing),
    };
    write(
      caption,
      plot
        ? `${t("inspector.landing", values)} ${errors.length > 0 ? t("inspector.error", values) : ""}`
        : t("inspector.noBall"),
    );
  }
  return { element: box("figure", chart, caption), draw };
}
