/**
 * The animation loop. It asks for a frame only while one is needed.
 * @param {{ win: Window, signal: AbortSignal, isNeeded: () => boolean, onFrame: (gap: number) => void }} needs
 * `gap` is the milliseconds since the frame before.
 */
export function createLoop({ win, signal, isNeeded, onFrame }) {
  let request = 0;
  /** @type {number | undefined} */
  let before;
  const schedule = () => {
    if (!signal.aborted && isNeeded()) {
      request ||= win.requestAnimationFrame(frame);
    } else {
      win.cancelAnimationFrame(request);
      request = 0;
      before = undefined;
    }
  };
  /** @param {number} now */
  function frame(now) {
    const gap = Math.max(0, now - (before ?? now));
    before = now;
    request = 0;
    onFrame(gap);
    schedule();
  }
  signal.addEventListener("abort", schedule);
  return schedule;
}
