/** @import { Session } from "../../session/session.js" */

import { signal as createSignal } from "@preact/signals";

/** Hands are taken to be still playing until they have rested for this many milliseconds. */
const REST = 500;
/** However busy the hands, a screen takes presses after this many milliseconds. */
const MAX_WAIT = 2500;

/** Stops presses that were meant for play from pressing the buttons of a menu that has just opened. */
export class Guard {
  isUp = createSignal(false);
  #deadline = 0;
  #timer = 0;

  /** @param {{ session: Session, signal: AbortSignal, lastPlayed: () => number }} needs */
  constructor({ session, signal, lastPlayed }) {
    let wasPersonPlaying = false;
    const raiseIfInterrupted = () => {
      // Nobody sees the end of a match coming, so they may press even though they were at rest.
      const mayStillBePressing = session.status === "over" || performance.now() - lastPlayed() < REST;
      if (session.isRunning) this.#lower();
      else if (wasPersonPlaying && session.match && mayStillBePressing) this.#raise();
      wasPersonPlaying = session.isSteered;
    };
    session.on("change", raiseIfInterrupted, signal);
  }

  /** Call it for a press that could be play. Returns whether to ignore it. */
  absorbs() {
    if (this.isUp.value) this.#extend();
    return this.isUp.value;
  }

  #raise() {
    this.#deadline = performance.now() + MAX_WAIT;
    this.#extend();
  }

  #extend() {
    clearTimeout(this.#timer);
    this.isUp.value = true;
    this.#timer = window.setTimeout(() => this.#lower(), Math.min(REST, this.#deadline - performance.now()));
  }

  #lower() {
    clearTimeout(this.#timer);
    this.isUp.value = false;
  }
}
