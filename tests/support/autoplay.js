// A test that has to win or lose a whole match takes over the page's clock, and plays by mouse.

/** Runs in the page before its scripts. Frames then come only from `runFrames`, and seeds are fixed. */
export function takeClock() {
  let now = 0;
  let waiting;
  crypto.getRandomValues = (array) => array.fill(7);
  window.requestAnimationFrame = (callback) => {
    waiting = callback;
    return 1;
  };
  window.cancelAnimationFrame = () => {
    waiting = undefined;
  };
  /** Returns how many of them the game asked for. */
  window.runFrames = (count, gap = 50) => {
    let frames = 0;
    for (; waiting && frames < count; frames++) {
      const callback = waiting;
      now = now + gap;
      waiting = undefined;
      callback(now);
    }
    return frames;
  };
}

/** Plays the left paddle until an event of this type. `skill` is "good" or "hopeless". */
export const playUntil = (page, type, skill = "good") =>
  page.evaluate(
    ([type, skill]) => {
      const court = game.shadowRoot.querySelector(".court").getBoundingClientRect();
      const steer = (y) => {
        const clientX = court.x + 50;
        const clientY = court.y + (court.height * y) / 480;
        dispatchEvent(new PointerEvent("pointermove", { pointerType: "mouse", clientX, clientY }));
      };
      const from = heard.length;
      steer(0);
      steer(480);
      while (!heard.slice(from).some((event) => event[0] === type)) {
        const { x, y, dx, dy } = game.state.ball;
        const unfolded = Math.abs(y - 17 + (dy * (17 - x)) / dx) % 892;
        const landing = dx < 0 ? 17 + Math.min(unfolded, 892 - unfolded) : 240;
        steer(skill === "good" ? landing : (landing + 240) % 480);
        if (runFrames(1) === 0) throw new Error(`the game stopped before any ${type} event`);
      }
      return game.state;
    },
    [type, skill],
  );
