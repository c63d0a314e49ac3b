// A few slow balls on which to make a rung's shot with the paddle.

/** @import { RungEntry } from "#bindings" */
/** @import { GameEvent } from "../../../types/core.js" */
/** @import { Session } from "../../game/session/session.js" */

import { catalogue } from "../../core/catalogue.js";
import { BallDriver } from "./ball-driver.js";

const SPEED = 0.7;
/** Each ball waits this many seconds, so that there is time to read about the one before. */
const WAIT = 2;

/** @typedef {"missed" | "other" | "lucky" | "saved" | "scored"} Outcome `saved` and `scored` are the rung's own shot. */

export class Drill {
  /** What came of each ball so far. @type {Outcome[]} */
  outcomes = [];
  /** Whether the ball on show was returned with the rung's shot. It is undefined until it has been returned. @type {boolean | undefined} */
  #isTheShot;
  #session;

  /**
   * @param {Session} session
   * @param {RungEntry} rung
   */
  constructor(session, rung) {
    this.#session = session;
    this.rung = rung;
  }

  get isOver() {
    return this.outcomes.length === catalogue.practiceBalls.length;
  }

  /** Sends the next ball. */
  show() {
    const session = this.#session;
    const options = { ...this.rung.options, position: catalogue.practiceBalls[this.outcomes.length] };
    const overlays = { predictions: true, landing: true };
    this.#isTheShot = undefined;
    session.take(new BallDriver({ kind: "drill", options, overlays, speed: SPEED }), "playing");
    session.playback.wait(WAIT);
  }

  /** Returns the outcome of the ball on show, if this event has decided it. @param {GameEvent} event */
  follow({ type, side }) {
    if (this.isOver) return undefined;
    if (type === "hit" && side === "left") {
      this.#isTheShot = this.#session.match?.isLatestShot(this.rung.shot);
      return undefined;
    }
    if (type !== "hit" && type !== "point") return undefined;
    const outcome = this.#outcome(type === "point");
    this.outcomes.push(outcome);
    if (this.isOver) this.#session.pause();
    else this.show();
    return outcome;
  }

  /** @type {(isPoint: boolean) => Outcome} */
  #outcome(isPoint) {
    if (this.#isTheShot === undefined) return "missed";
    if (this.#isTheShot) return isPoint ? "scored" : "saved";
    return isPoint ? "lucky" : "other";
  }
}
