// Two players' matches: when play starts and stops, rematches, and the tally.
//
// Any interruption ends the leg, and each device then sends its whole status. A new leg begins
// when both are at the same leg number, neither is away, and either has asked to play.

/** @import { Side } from "../../types/core.js" */
/** @import { OnlineDriver } from "../session/drivers.js" */
/** @import { Session } from "../session/session.js" */
/** @import { Status } from "./protocol.js" */
/** @import { Seat } from "./seat.js" */

import { fromBase64, toBase64 } from "../core/base64.js";
import { OnlineMatch } from "./match.js";

/**
 * @typedef {object} Needs
 * @property {Seat} seat
 * @property {Session} session
 * @property {() => boolean} isAway
 * @property {(status: Status) => void} send
 * @property {(bytes: Uint8Array) => void} sendPacket
 * @property {() => void} onChange
 * @property {(ending: "quit" | "rubbish" | "desync") => void} onEnd
 */

export class Series {
  /** The friend's status, if it is of this round and leg. @type {Status | undefined} */
  friend;
  /** It stays as the friend last gave it. */
  isFriendAway = false;
  wantsRematch = false;
  /** @type {OnlineDriver & { match: OnlineMatch }} */
  #driver;
  /** @type {"opening" | "stopped" | "playing" | "closed"} */
  #phase = "opening";
  #leg = 0;
  #wantsPlay = false;
  /** A reloaded device may be any distance behind, until it has heard from its friend. */
  #isBehind;
  /** This round's, once it has one. @type {Side | null} */
  #winner = null;
  #needs;

  /** @param {Needs} needs */
  constructor(needs) {
    this.#needs = needs;
    this.#isBehind = needs.seat.replay !== "";
    this.#driver = this.#newDriver();
  }

  begin() {
    const { seat, session } = this.#needs;
    session.take(this.#driver, "paused");
    this.#phase = "stopped";
    if (this.#isBehind) this.#adopt(seat.replay);
    this.#wantsPlay = this.#isUnplayed;
  }

  /** @returns {OnlineDriver & { match: OnlineMatch }} */
  #newDriver() {
    const { seat, sendPacket } = this.#needs;
    const match = new OnlineMatch({ ...seat.setup, seed: (seat.setup.seed + seat.round) >>> 0 }, seat.side);
    match.onPacket = sendPacket;
    match.onFault = (error) => this.#fail(error);
    return {
      source: "online",
      match,
      hasEnded: false,
      get ticksToReview() {
        return match.raw.length() - match.raw.tick();
      },
      setBot() {},
      askToRun: () => this.#askToRun(),
      askForRematch: () => this.#askForRematch(),
    };
  }

  get #isUnplayed() {
    return this.#driver.match.raw.length() === 0;
  }

  get isOnShow() {
    return this.#needs.session.match === this.#driver.match;
  }

  /** The matches that each has won, this one included. */
  get tally() {
    const { wins } = this.#needs.seat;
    return this.#winner ? { ...wins, [this.#winner]: wins[this.#winner] + 1 } : wins;
  }

  /** While a leg is on: the number to count down, or 0, and the round trip in milliseconds. */
  get progress() {
    const { netplay } = this.#driver.match;
    return this.#phase === "playing" ? { countdown: netplay.countdown(), roundTrip: netplay.round_trip() } : undefined;
  }

  /** Call it whenever the session has changed. */
  followSession() {
    const { session, onEnd } = this.#needs;
    // While it opens, the session is still putting away the match before.
    if (this.#phase === "opening" || this.#phase === "closed") return;
    if (!this.isOnShow) return onEnd("quit");
    if (this.#driver.hasEnded && !this.#winner) {
      this.#winner = this.#driver.match.state().winner;
      this.#driver.match.conclude();
      if (this.#phase === "playing") this.interrupt();
    } else if (this.#phase === "playing" && !session.isRunning) this.interrupt();
  }

  /** Ends any leg, on both devices. */
  interrupt(leg = this.#leg + 1) {
    if (this.#phase === "closed") return;
    const wasPlaying = this.#phase === "playing";
    [this.#phase, this.#leg, this.friend] = ["stopped", leg, undefined];
    // Only a match that has yet to start does so without a press.
    this.#wantsPlay &&= !wasPlaying && this.#isUnplayed;
    this.#driver.match.netplay.end_leg();
    if (wasPlaying) this.#needs.session.pause();
    this.announce();
  }

  /** Tells the friend how things stand here, and plays if both are ready. */
  announce() {
    const { seat, send, isAway, onChange } = this.#needs;
    if (this.#phase !== "stopped") return;
    seat.replay = toBase64(this.#driver.match.replay());
    const { setup, round, replay } = seat;
    const wishes = { wantsPlay: this.#wantsPlay, wantsRematch: this.wantsRematch, isAway: isAway() };
    send({ type: "status", setup, round, leg: this.#leg, replay, ...wishes });
    this.#proceed();
    onChange();
  }

  /** @param {Status} status */
  hear(status) {
    const { seat, onChange, onEnd } = this.#needs;
    if (status.round === seat.round + 1 && this.#winner) this.#nextRound();
    if (status.round > seat.round) return onEnd("rubbish");
    if (status.round < seat.round || status.leg < this.#leg) return;
    if (status.leg > this.#leg) this.interrupt(status.leg);
    if (!this.#winner) this.#adopt(status.replay);
    if (this.#phase === "closed") return;
    [this.friend, this.isFriendAway, this.#isBehind] = [status, status.isAway, false];
    this.#proceed();
    onChange();
  }

  /** Plays whatever a replay has beyond this device's record. @param {string} replay */
  #adopt(replay) {
    const { match } = this.#driver;
    const length = match.raw.length();
    try {
      match.netplay.adopt(match.raw, fromBase64(replay), this.#isBehind);
    } catch (error) {
      return this.#fail(error);
    }
    // What happened before a reload is not news.
    if (this.#isBehind) match.takeEvents();
    if (match.raw.length() === length) return;
    this.#needs.seat.replay = toBase64(match.replay());
    this.#needs.session.moveWhilePaused(() => {});
  }

  #proceed() {
    const [{ session, isAway }, { friend }, { match }] = [this.#needs, this, this.#driver];
    if (!friend || this.#phase !== "stopped") return;
    if (this.#winner) {
      if (this.wantsRematch && friend.wantsRematch) this.#nextRound();
    } else if ((this.#wantsPlay || friend.wantsPlay) && !friend.isAway && !isAway()) {
      match.netplay.begin_leg(match.raw, this.#leg % 256);
      this.#phase = "playing";
      session.play();
    }
  }

  #askToRun() {
    if (this.#phase === "playing") return true;
    if (this.friend && !this.friend.isAway) {
      this.#wantsPlay = true;
      this.announce();
    }
    return false;
  }

  #askForRematch() {
    this.wantsRematch = Boolean(this.#winner);
    this.announce();
  }

  #nextRound() {
    const { seat, session } = this.#needs;
    Object.assign(seat, { wins: this.tally, round: seat.round + 1 });
    [this.#winner, this.wantsRematch, this.#wantsPlay] = [null, false, true];
    this.#driver = this.#newDriver();
    session.take(this.#driver, "paused");
    this.interrupt();
  }

  /** @param {Uint8Array} packet */
  receive(packet) {
    try {
      if (this.#phase === "playing") this.#driver.match.netplay.receive(packet);
    } catch (error) {
      this.#fail(error);
    }
  }

  /** @param {any} error */
  #fail(error) {
    if (error.code === "silent") this.interrupt();
    else this.#needs.onEnd(error.code === "desync" ? "desync" : "rubbish");
  }

  /** An unfinished match becomes a replay, shown at its last tick. */
  close() {
    const { session } = this.#needs;
    this.#phase = "closed";
    if (!this.isOnShow || this.#winner) return;
    if (this.#isUnplayed) return session.stop();
    session.loadReplay(this.#driver.match.replay());
    session.seek(Number.MAX_SAFE_INTEGER);
  }
}
