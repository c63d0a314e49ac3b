// What the network on show would do, for each place of the ball.

/** @import { Remote } from "comlink" */
/** @import { Runs } from "./runs.js" */
/** @import { TrainingWorker } from "./worker.js" */

import { find } from "../elements.js";

const COLUMNS = 32;
const ROWS = 24;
const CELL = 20;
/** For up, stay and down, in a cell. */
const GLYPHS = [
  { color: "#6cb2ff", path: new Path2D("M10 4l7 12H3z") },
  { color: "#ecedef", path: new Path2D("M8 8h4v4H8z") },
  { color: "#ff9a2e", path: new Path2D("M10 16l7-12H3z") },
];

/** @type {(runs: Runs, trainer: Remote<TrainingWorker>) => void} */
export function createMap(runs, trainer) {
  const canvas = find("canvas", "#map");
  const paddle = find("input", "#paddle");
  const heading = find("select", "#heading");
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

  /** @type {(policies: Float32Array, paddleY: number) => void} */
  function paint(policies, paddleY) {
    const scale = Math.ceil(devicePixelRatio);
    canvas.width = scale * COLUMNS * CELL;
    canvas.height = scale * ROWS * CELL;
    context.fillRect(0, 0, canvas.width, canvas.height);
    for (let cell = 0; cell < COLUMNS * ROWS; cell++) {
      const column = cell % COLUMNS;
      const row = Math.floor(cell / COLUMNS);
      if (column === COLUMNS - 1) continue;
      const policy = policies.subarray(3 * cell, 3 * cell + 3);
      const best = Math.max(...policy);
      const { color, path } = GLYPHS[policy.indexOf(best)];
      context.setTransform(scale, 0, 0, scale, scale * CELL * column, scale * CELL * row);
      Object.assign(context, { fillStyle: color, globalAlpha: 0.2 + 1.2 * (best - 1 / 3) }).fill(path);
    }
    context.setTransform(scale, 0, 0, scale, 0, 0);
    Object.assign(context, { fillStyle: "#fff", globalAlpha: 1 }).fillRect(628, paddleY - 30, 12, 60);
  }

  // One request at a time, so that a drag does not queue up maps that nobody will see.
  let isBusy = false;
  let isStale = false;
  async function update() {
    isStale = true;
    if (isBusy) return;
    isBusy = true;
    while (isStale && runs.moment) {
      isStale = false;
      const paddleY = paddle.valueAsNumber;
      const [dx, dy] = heading.value.split(" ").map(Number);
      paint(await trainer.mapPolicy(runs.moment.network, COLUMNS, ROWS, paddleY, dx, dy), paddleY);
    }
    isBusy = false;
  }
  runs.on("change", update);
  for (const control of [paddle, heading]) control.addEventListener("input", update);
}
