// Signals for the few views that change during play. The rest are not drawn again until a model changes.

/** @import { GameEvent } from "../../types/core.js" */
/** @import { Needs } from "./needs.js" */

import { signal as createSignal } from "@preact/signals";

/** Figures that changed in every frame could not be read. */
const FRAMES_PER_BEAT = 12;

/** @param {Needs<"session" | "signal">} needs */
export function createPulse({ session, signal }) {
  const beats = createSignal(0);
  const events = createSignal(/** @type {GameEvent[]} */ ([]));
  let frames = 0;

  function countFrame() {
    frames++;
    if (frames % FRAMES_PER_BEAT === 0) beats.value++;
  }

  /** @param {GameEvent[]} latest */
  function follow(latest) {
    countFrame();
    if (latest.some(({ type }) => type !== "wall")) events.value = latest;
  }
  session.on("frame", follow, signal);

  return {
    countFrame,
    /** A view that calls this is drawn again a few times a second. */
    watchBeat: () => beats.value,
    /** A view that calls this is drawn again whenever something happens on the court. */
    watchEvents: () => events.value,
  };
}
