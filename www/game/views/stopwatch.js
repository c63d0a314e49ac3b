/** @import { Needs } from "./needs.js" */

import { signal } from "@preact/signals";

/** Each reading is averaged over this many milliseconds. */
const WINDOW = 500;

/** Measures the frame rate, the step time and the render time, while Stats is on. @param {Needs<"session">} needs */
export function createStopwatch({ session }) {
  const reading = signal(/** @type {{ rate: number, step: string, render: string } | undefined} */ (undefined));
  const empty = () => ({ frames: 0, elapsed: 0, frame: 0, render: 0 });
  let totals = empty();

  function takeReading() {
    const { frames, elapsed, frame, render } = totals;
    const mean = (/** @type {number} */ total) => (Math.max(0, total) / frames).toFixed(2);
    reading.value = { rate: Math.round((1000 * frames) / elapsed), step: mean(frame - render), render: mean(render) };
    totals = empty();
  }

  /** Times a whole frame, or the rendering inside one. @type {(part: "frame" | "render", work: () => void, gap?: number) => void} */
  const time = (part, work, gap = 0) => {
    if (!session.overlays.has("stats")) return work();
    const start = performance.now();
    work();
    totals[part] += performance.now() - start;
    if (part === "render") return;
    totals.frames++;
    totals.elapsed += gap;
    if (totals.elapsed >= WINDOW) takeReading();
  };
  return { reading, time };
}
