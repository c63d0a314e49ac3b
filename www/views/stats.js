/** @import { Needs } from "./needs.js" */

import { box } from "../ui/dom.js";

/** Each reading is averaged over this many milliseconds. */
const WINDOW = 500;

/** The measured frame rate, step time and render time. @param {Needs<"signal" | "t" | "session" | "settings">} needs */
export function createStats({ signal, t, session, settings }) {
  const element = box("stats");
  const empty = () => ({ frames: 0, time: 0, frame: 0, render: 0 });
  let totals = empty();
  const restart = () => {
    element.hidden = !settings.isOn("stats") || !session.match;
    totals = empty();
  };
  session.on("change", restart, signal);
  settings.on("change", restart, signal);

  /** Times a whole frame, or the rendering inside one. @type {(part: "frame" | "render", work: () => void, gap?: number) => void} */
  const measure = (part, work, gap = 0) => {
    if (element.hidden) return work();
    const start = performance.now();
    work();
    totals[part] += performance.now() - start;
    if (part === "render") return;
    totals.frames++;
    totals.time += gap;
    if (totals.time < WINDOW) return;
    const { frames, time, frame, render } = totals;
    const mean = (/** @type {number} */ total) => (Math.max(0, total) / frames).toFixed(2);
    element.textContent = t("stats", {
      rate: Math.round((1000 * frames) / time),
      step: mean(frame - render),
      render: mean(render),
    });
    totals = empty();
  };
  return { element, measure };
}
