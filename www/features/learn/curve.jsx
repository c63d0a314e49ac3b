// The learning curves, with their key. Dragging along them picks a moment.

/** @import { Run, Runs } from "./runs.js" */

import { useSignal } from "@preact/signals";
import { catalogue } from "../../core/catalogue.js";
import { Button, Field, Select } from "../../shared/ui/parts.jsx";
import { watch } from "../../shared/ui/watch.js";
import { percent } from "../../site/elements.js";
import { isFinished, RATING_MATCHES } from "./runs.js";

/** learn.css has this many styles of line. A curve and its sample in the key share one. */
const STYLE_COUNT = 6;
/** The axis is at least as long as a standard run. */
const MIN_TICKS = 12e6;
const MEASURES = [
  ["won", "Points won"],
  ["returned", "Balls returned"],
];

/** @param {{ runs: Runs }} props */
export function Curve({ runs }) {
  watch(runs);
  const measure = useSignal(/** @type {"won" | "returned"} */ ("won"));
  const { shown, moment, index } = runs;
  const plotted = runs.toPlot(STYLE_COUNT);
  const maxTicks = Math.max(MIN_TICKS, ...runs.inFocus.map(({ moments }) => moments[moments.length - 1].ticks));
  const pathOf = (/** @type {Run} */ run) =>
    `M${run.moments
      .filter(({ ticks }) => ticks <= maxTicks)
      .map((each) => `${each.ticks / maxTicks} ${1 - each[measure.value]}`)
      .join("L")}`;

  /** @param {PointerEvent & { currentTarget: Element }} event */
  function drag({ clientX, currentTarget, pointerId }) {
    if (!shown || !currentTarget.hasPointerCapture(pointerId)) return;
    const { left, width } = currentTarget.getBoundingClientRect();
    runs.show(shown, Math.round((maxTicks * (clientX - left)) / width / (shown.moments[1]?.ticks ?? 1)));
  }
  /** @param {PointerEvent & { currentTarget: Element }} event */
  function press(event) {
    event.currentTarget.setPointerCapture(event.pointerId);
    // A finger may only be scrolling past.
    if (event.pointerType !== "touch") drag(event);
  }
  /** @param {string} name */
  function chooseMeasure(name) {
    measure.value = name === "won" ? "won" : "returned";
  }

  /** @param {Runs["list"][number]} run */
  function entry(run) {
    const wasStopped = !isFinished(run) && run !== runs.underWay;
    const extent = wasStopped ? ` (unfinished: ${run.moments.length - 1} of ${run.recipe?.lessons} lessons)` : "";
    const name = `${run.number}. ${run.label}${extent}`;
    function remove() {
      if (confirm(`Remove run ${name}, with its networks?`)) runs.remove(run);
    }
    return (
      <li key={run.id}>
        <Button class="run" aria-pressed={run === shown} onClick={() => runs.show(run)}>
          {plotted.includes(run) && (
            <svg viewBox="0 0 28 4" aria-hidden="true">
              <path class={`curve style${plotted.indexOf(run)}`} d="M0 2h28" />
            </svg>
          )}
          {name}
        </Button>
        <Button aria-label={`Remove run ${run.number}`} onClick={remove}>
          ×
        </Button>
      </li>
    );
  }

  return (
    <section class="stack" aria-label="Learning curve">
      <div class="row">
        <h2 class="grow">Learning curve</h2>
        <Select label="What the curve shows" choices={MEASURES} value={measure.value} onChoose={chooseMeasure} />
      </div>
      <div class="chart">
        <div class="y-axis">
          <span>100 %</span>
          <span>50 %</span>
          <span>0</span>
        </div>
        <svg
          id="curve"
          viewBox="0 0 1 1"
          preserveAspectRatio="none"
          role="img"
          aria-label="Each run's exam results, against how long it has trained"
          onPointerDown={press}
          onPointerMove={drag}
        >
          <path class="grid" d="M0 0H1M0 .25H1M0 .5H1M0 .75H1M0 1H1" />
          {moment && plotted.some((run) => run === shown) && <path class="now" d={`M${moment.ticks / maxTicks} 0v1`} />}
          {plotted.map((run, style) => (
            <path key={run.id} class={`curve style${style}`} d={pathOf(run)} />
          ))}
        </svg>
        <div class="x-axis">
          <span>0</span>
          <span>Millions of ticks of practice</span>
          <span>{Math.round(maxTicks / 1e6)}</span>
        </div>
      </div>
      {shown && moment && (
        <>
          <Field label="Earlier self">
            <input
              type="range"
              min={0}
              max={shown.moments.length - 1}
              value={index}
              disabled={shown.moments.length === 1}
              aria-valuetext={whenText(shown, index)}
              onInput={(event) => runs.show(shown, event.currentTarget.valueAsNumber)}
            />
          </Field>
          <p id="reading">{`${whenText(shown, index)}, it returns ${percent(moment.returned)} of balls and wins ${percent(moment.won)} of points.`}</p>
          <p id="rating" class="news" role="status">
            {runs.isAtEnd && (runs.beingRated === shown ? "It is playing the built-in opponents…" : ratingText(shown))}
          </p>
        </>
      )}
      <ul id="runs" aria-label="Runs">
        {runs.list.map(entry)}
      </ul>
    </section>
  );
}

/** @type {(run: Run, index: number) => string} */
function whenText({ isFromFile, moments, label }, index) {
  if (isFromFile) return "From its file";
  if (index === 0) return label.includes("from ") ? "At its start" : "Untrained";
  const { ticks } = moments[index];
  const hours = ticks / catalogue.ticksPerSecond / 3600;
  return `After ${(ticks / 1e6).toFixed(1)} million ticks (${hours.toFixed(1)} hours of play)`;
}

/** Such as "Beats Linear. Loses to Champion." @param {Run} run */
function ratingText({ wins }) {
  if (!wins) return null;
  const verdicts = /** @type {const} */ ([
    ["Beats", 1],
    ["Is level with", 0],
    ["Loses to", -1],
  ]);
  const sentences = verdicts.flatMap(([verb, sign]) => {
    const opponents = catalogue.opponents.filter(({ name }) => Math.sign(wins[name] - RATING_MATCHES / 2) === sign);
    return opponents.length > 0
      ? `${verb} ${new Intl.ListFormat("en-GB").format(opponents.map(({ title }) => title))}.`
      : [];
  });
  return sentences.join(" ");
}
