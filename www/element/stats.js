import { box } from "./dom.js";

/** Milliseconds that each reading is averaged over. */
const WINDOW = 500;

/** The measured frame rate, step time and render time. */
export class Stats {
  element = box("stats");
  #totals = { frames: 0, time: 0, step: 0, render: 0 };

  /** The clock is read only while the readout shows. */
  now() {
    return this.element.hidden ? 0 : performance.now();
  }

  restart() {
    this.#totals = { frames: 0, time: 0, step: 0, render: 0 };
  }

  /**
   * Call it as soon as a frame is drawn.
   * @param {number} gap Since the frame before.
   * @param {number} started
   * @param {number} stepped
   */
  record(gap, started, stepped) {
    if (started === 0) return;
    const totals = this.#totals;
    totals.frames++;
    totals.time += gap;
    totals.step += stepped - started;
    totals.render += performance.now() - stepped;
    if (totals.time < WINDOW) return;
    const mean = (/** @type {number} */ total) => (total / totals.frames).toFixed(2);
    const rate = Math.round((1000 * totals.frames) / totals.time);
    this.element.textContent = `${rate} fps · step ${mean(totals.step)} ms · render ${mean(totals.render)} ms`;
    this.restart();
  }
}
