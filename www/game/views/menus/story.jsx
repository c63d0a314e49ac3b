// A match as one picture. Each point is a column, as tall as its rally was long. The left side's stand
// up from the line, and the right side's hang from it.

import { SIDES } from "../../../core/checks.js";
import { longestOf } from "../../session/best-point.js";
import { useUi } from "../ui.js";

/** A short match keeps room for this many columns, so that they are not wide slabs. */
const MIN_COLUMNS = 12;

export function Story() {
  const { t, session } = useUi();
  const rallies = session.match?.story().rallies ?? [];
  if (rallies.length === 0) return null;
  const points = rallies.filter(({ scorer }) => scorer);
  const longest = longestOf(rallies).hits;
  const factor = Math.round(10 * Math.max(...rallies.map(({ speedUp }) => speedUp))) / 10;
  const width = Math.max(MIN_COLUMNS, points.length);
  const margin = (width - points.length) / 2;

  /** @param {"left" | "right"} side */
  function columnsOf(side) {
    const way = side === "left" ? -1 : 1;
    const columns = points.map(({ scorer, hits }, index) => {
      const height = (way * (hits + 1)) / (longest + 1);
      return scorer === side ? `M${margin + index + 0.15} 0h.7v${height}h-.7z` : "";
    });
    return columns.join("");
  }

  return (
    <figure class="story">
      {points.length > 0 && (
        <svg viewBox={`0 -1 ${width} 2`} preserveAspectRatio="none" role="img" aria-label={t("story.chart")}>
          {SIDES.map((side) => (
            <path key={side} class={side} d={columnsOf(side)} />
          ))}
          <path class="axis" d={`M0 0H${width}`} />
        </svg>
      )}
      <figcaption>
        <span>
          {t("story.rally")} <b>{t("story.hits", { count: longest })}</b>
        </span>
        <span>
          {t("story.fastest")} <b>{t("story.speed", { factor })}</b>
        </span>
      </figcaption>
    </figure>
  );
}
