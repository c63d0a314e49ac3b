// Whether the match on show is being taken apart, and how.

/** @import { Loan, Overlays } from "./overlays.js" */

import { Emitter } from "../../shared/util/emitter.js";

/** @extends {Emitter<Record<"change", []>>} */
export class Inspector extends Emitter {
  isOpen = false;
  /** It stands in for the player's speed until the inspector closes. @type {number | undefined} */
  speed;
  /** One that the player has opened goes with its match. One that the page asks for stays. */
  #isPlayersOwn = false;
  #overlays;

  /** @param {Overlays} overlays */
  constructor(overlays) {
    super();
    this.#overlays = overlays;
  }

  /** @param {{ isPlayersOwn?: boolean, loan?: Loan }} [how] */
  open({ isPlayersOwn = true, loan } = {}) {
    if (!this.isOpen) this.#isPlayersOwn = isPlayersOwn;
    this.isOpen = true;
    this.#overlays.lend("inspector", loan);
    this.emit("change");
  }

  close() {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.speed = undefined;
    this.#overlays.lend("inspector", undefined);
    this.emit("change");
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.speed = speed;
    this.emit("change");
  }

  leaveMatch() {
    this.speed = undefined;
    if (this.#isPlayersOwn) this.close();
  }
}
