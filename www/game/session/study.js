// Gives the core a little of each frame to work out the odds and the board's answers, so that no frame is late.

/** @import { Session } from "./session.js" */

import { Emitter } from "../../shared/util/emitter.js";

/** The milliseconds that it may take of a frame. */
const TIME_IN_PLAY = 2;
const TIME_WHILE_STILL = 8;
const TIME_AT_A_JUMP = 5;

/** @extends {Emitter<Record<"change", []>>} */
export class Study extends Emitter {
  /** Whether a match that stands still may have questions left to answer. */
  isBusy = false;
  #session;

  /** @param {Session} session */
  constructor(session) {
    super();
    this.#session = session;
    const wake = () => {
      this.isBusy = this.#isOnShow;
    };
    session.on("change", wake);
    session.overlays.on("change", wake);
    // The answers for a handle that has moved belong in the same frame.
    session.on("jump", () => {
      if (this.#isOnShow && !session.isRunning) this.#workWhileStill(TIME_AT_A_JUMP);
    });
  }

  /** Whether the picture has an answer in it. */
  get #isOnShow() {
    const { match, board } = this.#session;
    return Boolean(match?.showsAnswers) || board.variation?.isRecorded === false;
  }

  /** Call it once in each frame, before the match moves. */
  work() {
    const { match, isRunning, people, canSeek } = this.#session;
    if (!match || !canSeek) {
      this.isBusy = false;
    } else if (isRunning) {
      // Someone who plays a computer is told its odds afterwards.
      if (this.#isOnShow || people.length === 1) match.study({ milliseconds: TIME_IN_PLAY, isStill: false });
    } else if (this.isBusy) {
      this.#workWhileStill(TIME_WHILE_STILL);
    }
  }

  /** @param {number} milliseconds */
  #workWhileStill(milliseconds) {
    const { board, driver } = this.#session;
    const isWaitingForBot = board.recordVariation();
    const hasMore = (driver?.poster ?? driver?.match)?.study({ milliseconds, isStill: true });
    this.isBusy = isWaitingForBot || Boolean(hasMore);
    this.emit("change");
  }
}
