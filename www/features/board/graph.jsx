// A whole match under its scrubber: who was ahead at each moment, with each point and key moment marked.

import { useMemo } from "preact/hooks";
import { SIDES } from "../../core/checks.js";
import { useUi } from "../../game/views/ui.js";
import { watch } from "../../shared/ui/watch.js";

/** @param {{ first: number, last: number }} props The ticks at its ends. */
export function Graph({ first, last }) {
  const { session, study } = useUi();
  const [revision] = watch(study);
  const { match } = session;
  const paths = useMemo(() => match && pathsOf(match, last), [match, revision, last]);
  if (!paths) return null;
  return (
    <svg viewBox={`${first} -1 ${Math.max(1, last - first)} 2`} preserveAspectRatio="none" aria-hidden="true">
      {SIDES.map((side) => (
        <path key={side} class={side} d={paths[side]} />
      ))}
      <path class="points" d={paths.points} />
      <path class="moments" d={paths.moments} />
    </svg>
  );
}

/** The left side's lead stands above the middle, and the right side's below. @type {(match: import("../../core/match.js").Match, last: number) => Record<string, string>} */
function pathsOf(match, last) {
  const { leads, moments, tick: surveyed } = match.survey();
  const greatest = leads.reduce((most, [, lead]) => Math.max(most, Math.abs(lead)), 1.5);
  /** @param {(lead: number) => number} partOf */
  function area(partOf) {
    const steps = leads.map(([tick, lead]) => `H${tick}V${-partOf(lead) / greatest}`);
    return `M0 0${steps.join("")}H${Math.min(surveyed, last)}V0z`;
  }
  const lines = match.pointTicks().map((tick) => `M${tick} -1v2`);
  const dots = moments.filter(({ kind }) => kind !== "miss").map(({ tick }) => `M${tick} -.85h0`);
  return {
    left: area((lead) => Math.max(0, lead)),
    right: area((lead) => Math.min(0, lead)),
    points: `M0 0H${last}${lines.join("")}`,
    moments: dots.join(""),
  };
}
