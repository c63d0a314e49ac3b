// Signals for the few views that change during play. The rest are not drawn again until a model changes.

/** @import { GameEvent } from "../../../types/core.js" */
/** @import { Needs } from "./needs.js" */

import { signal as createSignal } from "@preact/signals";

/** Figures are updated this seldom, so that a person has time to read them. */
const FRAMES_PER_BEAT = 12;

/** @param {Needs<"session" | "signal">} needs */
export function createPulse({ session, signal }) {
  const beats = createSignal(0);
  const events = createSignal(/** @type {GameEvent[]} */ ([]));
  const frames = createSignal(0);

  function countFrame() {
    frames.value++;
    if (frames.value % FRAMES_PER_BEAT === 0) beats.value++;
  }

  /** @param {GameEvent[]} latest */
  function follow(latest) {
    countFrame();
    if (latest.some(({ type }) => type !== "wall")) events.value = latest;
  }
  session.on("frame", follow, signal);
  session.on("wait", countFrame, signal);

  return {
    /** A view that calls this is drawn again at every frame. */
    watchFrames: () => frames.value,
    /** A view that calls this is drawn again a few times a second. */
    watchBeat: () => beats.value,
    /** A view that calls this is drawn again after any event on the court but a bounce off a wall. */
    watchEvents: () => events.value,
  };
}
