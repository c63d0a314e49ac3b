/** @import { Driver, Purpose } from "../../game/session/drivers.js" */

import { Match } from "../../core/match.js";

/**
 * One ball of a puzzle or of practice. Leaving it loses nothing, and only its feature starts another.
 * @implements {Driver}
 */
export class BallDriver {
  isReplay = false;
  hasEnded = true;
  canSeek = true;

  /** @param {Purpose} purpose */
  constructor(purpose) {
    this.purpose = { hasOwnControls: true, ...purpose };
    this.match = Match.start(purpose.options);
  }

  get ticksToReview() {
    return this.match.ticksBehind;
  }

  askToRun() {
    return true;
  }

  /** @type {Driver["playAgain"]} */
  playAgain(owner) {
    owner.playback.review();
  }

  rematch() {}

  loop() {}

  handOver() {}
}
