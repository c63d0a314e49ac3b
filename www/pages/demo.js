// The match behind the title. It is no part of the session, so it makes no sound and fires no event.

/** @import { Match } from "../core/match.js" */
/** @import { Backdrop } from "../element/app.js" */
/** @import { Needs } from "../views/needs.js" */

import { exhibition } from "../core/exhibition.js";

/** It rests after this many milliseconds with no input. */
const REST_AFTER = 30_000;

/** @type {(needs: Needs<"session" | "settings" | "signal"> & { wake: () => void }) => Backdrop} */
export function createDemo({ session, settings, signal, wake }) {
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  /** @type {Match | undefined} */
  let match;
  let timeLeft = REST_AFTER;

  const discard = () => {
    match?.free();
    match = undefined;
  };
  const stir = () => {
    const wasResting = timeLeft <= 0;
    timeLeft = REST_AFTER;
    if (wasResting) wake();
  };
  for (const type of ["pointermove", "pointerdown", "keydown"]) addEventListener(type, stir, { signal, capture: true });
  reducedMotion.addEventListener("change", wake, { signal });
  settings.on("change", (name) => name === "mode" && discard());
  session.on("match", stir);
  signal.addEventListener("abort", discard);

  return {
    get match() {
      if (session.status === "idle") match ??= exhibition({ mode: settings.values.mode, right: "adaptive:2" });
      return match;
    },
    get isRunning() {
      return session.status === "idle" && timeLeft > 0 && !reducedMotion.matches;
    },
    play(gap) {
      timeLeft -= gap;
      match?.step(gap / 1000, 1);
      if (match?.takeEvents().some(({ type }) => type === "ended")) discard();
    },
  };
}
