// A test that has to win or lose a whole match plays it by mouse.

/** Runs in the page before its scripts. */
export function fixSeeds() {
  crypto.getRandomValues = (array) => array.fill(7);
}

/** Plays the left paddle until an event of this type. `skill` is "good", "angled" or "hopeless". */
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
        const targets = {
          good: landing,
          angled: landing + (landing < 240 ? 28 : -28),
          hopeless: (landing + 240) % 480,
        };
        steer(targets[skill]);
        if (runFrames(1, 50) === 0) throw new Error(`the game stopped before any ${type} event`);
      }
      return game.state;
    },
    [type, skill],
  );
