// What the network on show would do, for each place of the ball.

/** @import { Remote } from "comlink" */
/** @import { Runs } from "./runs.js" */
/** @import { TrainingWorker } from "./worker.js" */

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { catalogue } from "../../core/catalogue.js";
import { Field, Select } from "../../shared/ui/parts.jsx";
import { watch } from "../../shared/ui/watch.js";

const { courtWidth, courtHeight } = catalogue;
const CELL = 20;
const COLUMNS = courtWidth / CELL;
const ROWS = courtHeight / CELL;
/** For up, stay and down, in a cell. Each colour is a variable of the stylesheet. */
const GLYPHS = [
  { color: "--core-left", path: new Path2D("M10 4l7 12H3z") },
  { color: "--foreground", path: new Path2D("M8 8h4v4H8z") },
  { color: "--core-right", path: new Path2D("M10 16l7-12H3z") },
];
/** Each is a dx and a dy. */
const HEADINGS = [
  ["220 160", "coming, and falling ↘"],
  ["220 0", "coming, and level →"],
  ["220 -160", "coming, and rising ↗"],
  ["-220 0", "going away ←"],
];

/** @type {(canvas: HTMLCanvasElement, policies: Float32Array, paddleY: number) => void} */
function paint(canvas, policies, paddleY) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const colors = GLYPHS.map(({ color }) => getComputedStyle(canvas).getPropertyValue(color));
  const scale = Math.ceil(devicePixelRatio);
  canvas.width = scale * courtWidth;
  canvas.height = scale * courtHeight;
  context.fillRect(0, 0, canvas.width, canvas.height);
  for (let row = 0; row < ROWS; row++) {
    // The last column is the paddle's.
    for (let column = 0; column < COLUMNS - 1; column++) {
      const start = GLYPHS.length * (row * COLUMNS + column);
      const policy = policies.subarray(start, start + GLYPHS.length);
      const best = Math.max(...policy);
      const action = policy.indexOf(best);
      context.setTransform(scale, 0, 0, scale, scale * CELL * column, scale * CELL * row);
      context.fillStyle = colors[action];
      context.globalAlpha = 0.2 + 1.2 * (best - 1 / 3);
      context.fill(GLYPHS[action].path);
    }
  }
  context.setTransform(scale, 0, 0, scale, 0, 0);
  context.fillStyle = "#fff";
  context.globalAlpha = 1;
  context.fillRect(courtWidth - 12, paddleY - 30, 12, 60);
}

/** @param {{ runs: Runs, trainer: Remote<TrainingWorker> }} props */
export function PolicyMap({ runs, trainer }) {
  watch(runs);
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const choices = useSignal({ paddleY: courtHeight / 2, heading: HEADINGS[0][0] });
  const work = useRef({ isBusy: false, isStale: false });

  /** One request at a time, so that a drag does not queue up maps that nobody will see. */
  async function update() {
    const state = work.current;
    state.isStale = true;
    if (state.isBusy) return;
    state.isBusy = true;
    while (state.isStale && runs.moment && canvas.current) {
      state.isStale = false;
      const { paddleY, heading } = choices.value;
      const [dx, dy] = heading.split(" ").map(Number);
      paint(canvas.current, await trainer.mapPolicy(runs.moment.network, COLUMNS, ROWS, paddleY, dx, dy), paddleY);
    }
    state.isBusy = false;
  }
  useLayoutEffect(() => void update(), [runs.moment, choices.value]);

  /** @param {Partial<typeof choices.value>} change */
  function choose(change) {
    choices.value = { ...choices.value, ...change };
  }

  return (
    <section class="stack" aria-label="What it would do">
      <h2>What it would do</h2>
      <canvas
        ref={canvas}
        id="map"
        width={courtWidth}
        height={courtHeight}
        role="img"
        aria-label="Its move for each place of the ball"
      />
      <p class="about">
        <b class="up">▲ up</b>, <b>• stay</b> or <b class="down">▼ down</b>, if the ball were there. The brighter, the
        surer.
      </p>
      <Field label="Its paddle">
        <input
          type="range"
          min={42}
          max={438}
          value={choices.value.paddleY}
          onInput={(event) => choose({ paddleY: event.currentTarget.valueAsNumber })}
        />
      </Field>
      <Field label="The ball is">
        <Select choices={HEADINGS} value={choices.value.heading} onChoose={(heading) => choose({ heading })} />
      </Field>
    </section>
  );
}
