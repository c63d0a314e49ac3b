/** @import { ApproachPlot } from "#bindings" */

import { catalogue } from "../../core/catalogue.js";
import { useUi } from "./ui.js";

const { courtHeight, ticksPerSecond } = catalogue;

/**
 * A receiver's guess and paddle over one approach. Time runs across, the court's height runs down,
 * and the true landing is the level line.
 * @param {{ plot: ApproachPlot, now: number }} props
 */
export function Plot({ plot: { side, start, end, landing, guesses, trail }, now }) {
  const { t } = useUi();
  const across = (/** @type {number} */ tick) => (Math.min(tick, end) - start) / (end - start || 1);
  // A guess can lie beyond a wall.
  const down = (/** @type {number} */ y) => Math.max(0, Math.min(y, courtHeight));
  const steps = guesses.map(([tick, y], index) =>
    index === 0 ? `M${across(tick)} ${down(y)}` : `H${across(tick)}V${down(y)}`,
  );
  const places = trail.map(([tick, y]) => `${across(tick)} ${y}`);
  const latestGuess = guesses.at(-1)?.[1];
  return (
    <div class="figure" lang="en">
      <div class="plot" role="img" aria-label={t("inspector.plot")}>
        <div class="y-title">{t("inspector.height")}</div>
        <div class="y-axis">
          <span>0</span>
          <span>{courtHeight / 2}</span>
          <span>{courtHeight}</span>
        </div>
        <div class="lines">
          <svg class={side} viewBox={`0 0 1 ${courtHeight}`} preserveAspectRatio="none" aria-hidden="true">
            <path class="truth" d={`M0 ${landing}H1`} />
            {places.length > 0 && <path class="paddle" d={`M${places.join("L")}`} />}
            {steps.length > 0 && <path class="guess" d={`${steps.join("")}H${across(now)}`} />}
          </svg>
        </div>
        <div class="x-axis">
          <span>0</span>
          <span>{t("inspector.time")}</span>
          <span>{((end - start) / ticksPerSecond).toFixed(1)}</span>
        </div>
      </div>
      <p class="about">
        {t("inspector.landing", { side, y: Math.round(landing) })}{" "}
        {latestGuess !== undefined && t("inspector.error", { error: Math.round(Math.abs(latestGuess - landing)) })}
      </p>
    </div>
  );
}
