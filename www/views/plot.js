/** @import { Match } from "../core/match.js" */
/** @import { Translate } from "../messages/index.js" */

import { html, svg, write } from "./dom.js";

const [WIDTH, HEIGHT, MIN_RANGE] = [240, 80, 40];

/**
 * A receiver's guess over one approach. Time runs across, and the true landing is the level line.
 * @param {Translate} t
 */
export function createPlot(t) {
  const [truth, guess] = [svg("path", { class: "truth" }), svg("path", { class: "guess" })];
  const chart = svg("svg", { class: "plot", role: "img", "aria-label": t("inspector.plot") }, truth, guess);
  chart.setAttribute("viewBox", `0 0 ${WIDTH} ${HEIGHT}`);
  chart.setAttribute("preserveAspectRatio", "none");
  const caption = html("p", { class: "about" });

  /** @param {ReturnType<Match["inspect"]>["plot"] | undefined} plot */
  function draw(plot) {
    const { side, start, end, landing, guesses } = plot ?? { side: "left", start: 0, end: 0, landing: 0, guesses: [] };
    const errors = guesses.map(([, y]) => y - landing);
    const range = Math.max(MIN_RANGE, ...errors.map(Math.abs)) * 1.1;
    const steps = guesses.map(([tick], index) => {
      const [x, y] = [(WIDTH * (tick - start)) / (end - start || 1), (HEIGHT / 2) * (1 + errors[index] / range)];
      return index ? `H${x}V${y}h2` : `M${x} ${y}h2`;
    });
    truth.setAttribute("d", plot ? `M0 ${HEIGHT / 2}H${WIDTH}` : "");
    guess.setAttribute("d", steps.join(""));
    const error =
      errors.length > 0
        ? t("inspector.error", { side: t(`side.${side}`).toLowerCase(), error: Math.abs(errors[errors.length - 1]) })
        : "";
    write(caption, plot ? `${t("inspector.landing", { y: landing })} ${error}` : t("inspector.noBall"));
  }
  return { elements: [chart, caption], draw };
}
