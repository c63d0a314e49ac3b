// One go at a puzzle: aiming, the shot, and what came of it.

/** @import { Puzzle } from "../../core/puzzle.js" */
/** @import { Session } from "../../game/session/session.js" */

import { catalogue } from "../../core/catalogue.js";
import { BallDriver } from "./ball-driver.js";

/** The overlay that gives each kind of help. Nobody's thinking is on the left, so that side's is the true path alone. */
const OVERLAY_OF_HELP = { belief: "predictions", path: "predictions:left", start: undefined };

const TICKS_BEFORE_ARRIVAL = 6;

/** Every overlay but one is off, whatever the player's settings. @param {string | undefined} shown */
const only = (shown) => Object.fromEntries(catalogue.overlays.map((name) => [name, name === shown]));

export class Attempt {
  /** @type {"aiming" | "flying" | "done"} */
  phase = "aiming";
  /** In degrees below the level. */
  angle = 0;
  /** Until the player has aimed there is no shot, so a second press of the last button fires none. */
  hasAimed = false;
  /** Whether the shot that was played has won. */
  isSolved = false;
  #returnTick = 0;
  #session;

  /**
   * @param {Session} session
   * @param {Puzzle} puzzle
   */
  constructor(session, puzzle) {
    this.#session = session;
    this.puzzle = puzzle;
  }

  /** Each run of winning angles, as its first and its last. */
  get windows() {
    const { shots } = this.puzzle;
    const wins = (/** @type {number} */ angle) => shots.get(angle)?.wins;
    const winners = [...shots.keys()].filter(wins);
    const lasts = winners.filter((angle) => !wins(angle + 1));
    return winners.filter((angle) => !wins(angle - 1)).map((first, index) => [first, lasts[index]]);
  }

  /** Puts the ball on show as it would leave. Once the shot has been played, any other can be looked at in full. */
  show() {
    this.#take(this.phase === "done" ? "predictions" : OVERLAY_OF_HELP[this.puzzle.help]);
  }

  /** @param {number} degrees */
  aim(degrees) {
    const { widestAngle } = catalogue;
    const angle = Math.max(-widestAngle, Math.min(Math.round(degrees), widestAngle));
    if (this.phase === "flying" || (angle === this.angle && this.hasAimed)) return;
    this.hasAimed = true;
    this.angle = angle;
    this.show();
  }

  get canShoot() {
    return this.phase === "aiming" && this.hasAimed;
  }

  shoot() {
    if (!this.canShoot) return;
    this.phase = "flying";
    this.#take("predictions");
    this.#session.play();
  }

  /** Call it when the ball has been returned or missed. */
  finish() {
    const { match, playback } = this.#session;
    this.phase = "done";
    this.isSolved = Boolean(this.puzzle.shots.get(this.angle)?.wins);
    // Just before the ball arrives, the guess and the true path are both still drawn.
    const [rally] = match?.story().rallies ?? [];
    playback.scrub((rally?.missedAt ?? this.#returnTick) - TICKS_BEFORE_ARRIVAL);
  }

  /** @param {number} tick */
  noteReturn(tick) {
    this.#returnTick = tick;
  }

  /** @param {string | undefined} overlay */
  #take(overlay) {
    const options = { ...this.puzzle.options, position: this.puzzle.shots.get(this.angle)?.position };
    const driver = new BallDriver({ kind: "puzzle", options, overlays: only(overlay) });
    driver.match.keepToOneBall();
    /** Where the ball lies. */
    this.origin = driver.match.state().ball;
    this.#session.take(driver, "paused");
  }
}
