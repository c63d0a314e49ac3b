// The clock that browser tests play by. No frame comes until a test asks for it, so a busy machine
// changes no result, and a whole match takes a moment.

/** Runs in the page before its scripts. */
export function installManualClock() {
  const waiting = new Map();
  let now = 0;
  let lastRequest = 0;
  window.requestAnimationFrame = (callback) => {
    lastRequest++;
    waiting.set(lastRequest, callback);
    return lastRequest;
  };
  window.cancelAnimationFrame = (request) => waiting.delete(request);
  /** Returns how many of them the page asked for. `gap` is the milliseconds between two. */
  window.runFrames = (count, gap = 1000 / 60) => {
    let frames = 0;
    for (; waiting.size > 0 && frames < count; frames++) {
      now += gap;
      for (const [request, callback] of [...waiting]) {
        if (waiting.delete(request)) callback(now);
      }
    }
    return frames;
  };
}

/** Runs in the page before any other script. It gives the ways to wait, by either clock. */
export function installWaits(timeout = 45_000) {
  const realFrame = requestAnimationFrame.bind(window);
  const browserFrame = () => new Promise(realFrame);
  window.frames_ = async (count) => {
    for (let frame = 0; frame < count; frame++) {
      // Layout and observers get their turn before the game does.
      await browserFrame();
      window.runFrames?.(1);
    }
  };
  /** Lets frames pass until a condition holds. The condition must change nothing. */
  window.until_ = async (condition) => {
    const deadline = performance.now() + timeout;
    for (let frames = 1; !condition(); frames++) {
      if (performance.now() > deadline) throw new Error(`it never came about that ${condition}`);
      const hasRun = window.runFrames?.(1);
      // Views are drawn in a microtask.
      await (hasRun && frames % 100 !== 0 ? undefined : browserFrame());
    }
  };
}
