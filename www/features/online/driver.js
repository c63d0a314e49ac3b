/** @import { OnlineMatch } from "../../core/online-match.js" */
/** @import { Driver, Purpose } from "../../game/session/drivers.js" */

/**
 * A match that another device is playing too. It runs, and has a rematch, only when both agree.
 * @implements {Driver}
 */
export class OnlineDriver {
  /** @type {Purpose} */
  purpose = { kind: "friend" };
  hasCompany = true;
  isReplay = false;
  hasEnded = false;
  #series;

  /**
   * @param {OnlineMatch} match
   * @param {{ askToPlay(): boolean, askForRematch(): void }} series
   */
  constructor(match, series) {
    this.match = match;
    this.#series = series;
  }

  get canSeek() {
    return this.hasEnded;
  }

  get ticksToReview() {
    return this.match.ticksBehind;
  }

  askToRun() {
    return this.hasEnded || this.#series.askToPlay();
  }

  playAgain() {
    this.#series.askForRematch();
  }

  rematch() {
    this.#series.askForRematch();
  }

  /** Only a person can ask for a rematch. */
  loop() {}

  /** Both sides belong to people. */
  handOver() {}
}
