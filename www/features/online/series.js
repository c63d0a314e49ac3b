// Two players' matches: when play starts and stops, rematches, and the tally.
//
// Any interruption ends the leg, and each device then sends its whole status. A new leg begins
// when both are at the same leg number, neither is away, and either has asked to play.

/** @import { Side } from "../../../types/core.js" */
/** @import { Session } from "../../game/session/session.js" */
/** @import { Status } from "./protocol.js" */
/** @import { Seat } from "./seat.js" */

import { OnlineMatch } from "../../core/online-match.js";
import { fromBase64, toBase64 } from "../../shared/util/base64.js";
import { OnlineDriver } from "./driver.js";

/** Half a second. After a crash, the core takes the friend's word for up to a second beyond the last save. */
const FRAMES_BETWEEN_SAVES = 30;

/**
 * @typedef {object} Needs
 * @property {Seat} seat
 * @property {Session} session
 * @property {() => boolean} isAway
 * @property {() => void} saveSeat
 * @property {(status: Status) => void} send
 * @property {(bytes: Uint8Array) => void} sendPacket
 * @property {() => void} onChange
 * @property {(ending: "quit" | "malformed" | "desync") => void} onEnd
 */

export class Series {
  /** The friend's status, if it is of this round and leg. @type {Status | undefined} */
  friend;
  /** It stays as the friend last gave it. */
  isFriendAway = false;
  wantsRematch = false;
  #driver;
  /** @type {"opening" | "stopped" | "playing" | "closed"} */
  #phase = "opening";
  #leg = 0;
  #wantsPlay = false;
  /** The frame of this leg at which the match was last saved. */
  #savedFrame = 0;
  /** This round's, once it has one. @type {Side | null} */
  #winner = null;
  #needs;

  /** @param {Needs} needs */
  constructor(needs) {
    this.#needs = needs;
    this.#driver = this.#newDriver();
  }

  get #match() {
    return this.#driver.match;
  }

  /** Puts the seat's match on show, as far as it had been played. */
  begin() {
    const { seat, session } = this.#needs;
    session.take(this.#driver, "paused");
    this.#phase = "stopped";
    // After a reload, the friend may have played ticks that were never saved here, so it takes a press to play on.
    this.#wantsPlay = !seat.replay;
    if (seat.replay) {
      this.#catchUp(() => {
        this.#match.restore(fromBase64(seat.replay), fromBase64(seat.sentInputs));
        // What happened before a reload is not news.
        this.#match.takeEvents();
      });
    }
  }

  #newDriver() {
    const { seat, sendPacket } = this.#needs;
    const seed = (seat.setup.seed + seat.round) % 2 ** 32;
    const match = new OnlineMatch({ ...seat.setup, seed }, seat.side);
    match.onFrame = (packets) => {
      // It saves before it sends, so the friend never has inputs from long after the last save.
      if (match.inputsTaken >= this.#savedFrame + FRAMES_BETWEEN_SAVES) this.#save();
      for (const packet of packets) sendPacket(packet);
    };
    match.onFault = (error) => this.#fail(error);
    return new OnlineDriver(match, this);
  }

  #save() {
    const { seat, saveSeat } = this.#needs;
    seat.replay = toBase64(this.#match.replay());
    seat.sentInputs = toBase64(this.#match.sentInputs());
    this.#savedFrame = this.#match.inputsTaken;
    saveSeat();
  }

  get #isUnplayed() {
    return this.#match.length === 0;
  }

  get isOnShow() {
    return this.#needs.session.realDriver === this.#driver;
  }

  /** The matches that each has won, this one included. */
  get tally() {
    const wins = { ...this.#needs.seat.wins };
    if (this.#winner) wins[this.#winner]++;
    return wins;
  }

  /** While a leg is on: the number to count down, or 0, and the round trip in milliseconds. */
  get progress() {
    if (this.#phase !== "playing") return undefined;
    return { countdown: this.#match.countdown, roundTrip: this.#match.roundTrip };
  }

  /** Call it whenever the session has changed. */
  followSession() {
    const { session, onEnd } = this.#needs;
    // While it opens, the session is still putting away the match before.
    if (this.#phase === "opening" || this.#phase === "closed") return;
    if (!this.isOnShow) return onEnd("quit");
    if (this.#driver.hasEnded && !this.#winner) {
      this.#winner = this.#match.state().winner;
      this.#match.conclude();
    }
    const hasStopped = Boolean(this.#winner) || !session.isRunning;
    if (this.#phase === "playing" && hasStopped) this.interrupt();
  }

  /** Ends any leg, on both devices. */
  interrupt(leg = this.#leg + 1) {
    if (this.#phase === "closed") return;
    const wasPlaying = this.#phase === "playing";
    this.#phase = "stopped";
    this.#leg = leg;
    this.friend = undefined;
    // Only a match that has yet to start does so without a press.
    if (wasPlaying || !this.#isUnplayed) this.#wantsPlay = false;
    this.#match.endLeg();
    if (wasPlaying) this.#needs.session.pause();
    this.announce();
  }

  /** Tells the friend how things stand here, and plays if both are ready. */
  announce() {
    const { seat, send, isAway, onChange } = this.#needs;
    if (this.#phase !== "stopped") return;
    this.#save();
    send({
      type: "status",
      setup: seat.setup,
      round: seat.round,
      leg: this.#leg,
      account: toBase64(this.#match.account()),
      wantsPlay: this.#wantsPlay,
      wantsRematch: this.wantsRematch,
      isAway: isAway(),
    });
    this.#proceed();
    onChange();
  }

  /** @param {Status} status */
  hear(status) {
    const { seat, onChange, onEnd } = this.#needs;
    if (status.round === seat.round + 1 && this.#winner) this.#nextRound();
    if (status.round > seat.round) return onEnd("malformed");
    if (status.round < seat.round || status.leg < this.#leg) return;
    if (status.leg > this.#leg) this.interrupt(status.leg);
    // Once a leg is on, ticks are confirmed only through rollback.
    if (!this.#winner && this.#phase === "stopped") this.#catchUp(() => this.#match.adopt(fromBase64(status.account)));
    if (this.#phase === "closed") return;
    this.friend = status;
    this.isFriendAway = status.isAway;
    this.#proceed();
    onChange();
  }

  /** Adds ticks to the match between legs, and tells the session of them. @param {() => void} addTicks */
  #catchUp(addTicks) {
    const { tick } = this.#match;
    try {
      addTicks();
    } catch (error) {
      return this.#fail(error);
    }
    if (this.#match.tick === tick) return;
    this.#save();
    this.#needs.session.moveWhilePaused(() => {});
  }

  /** Starts the next leg or the next round, if both devices are ready for it. */
  #proceed() {
    const { session, isAway } = this.#needs;
    const { friend } = this;
    if (!friend || this.#phase !== "stopped") return;
    if (this.#winner) {
      if (this.wantsRematch && friend.wantsRematch) this.#nextRound();
    } else if ((this.#wantsPlay || friend.wantsPlay) && !friend.isAway && !isAway()) {
      this.#match.beginLeg(this.#leg);
      this.#phase = "playing";
      this.#save();
      session.play();
    }
  }

  /** Returns whether a leg is on already. */
  askToPlay() {
    if (this.#phase === "playing") return true;
    if (this.friend && !this.friend.isAway) {
      this.#wantsPlay = true;
      this.announce();
    }
    return false;
  }

  askForRematch() {
    this.wantsRematch = Boolean(this.#winner);
    this.announce();
  }

  #nextRound() {
    const { seat, session } = this.#needs;
    seat.wins = this.tally;
    seat.round++;
    this.#winner = null;
    this.wantsRematch = false;
    this.#wantsPlay = true;
    this.#driver = this.#newDriver();
    session.take(this.#driver, "paused");
    this.interrupt();
  }

  /** @param {Uint8Array} packet */
  receive(packet) {
    try {
      if (this.#phase === "playing") this.#match.receive(packet);
    } catch (error) {
      this.#fail(error);
    }
  }

  /** @param {any} error */
  #fail(error) {
    if (error.code === "silent") this.interrupt();
    else this.#needs.onEnd(error.code === "desync" ? "desync" : "malformed");
  }

  /** An unfinished match becomes a replay, shown at its last tick. */
  close() {
    const { session } = this.#needs;
    this.#phase = "closed";
    if (!this.isOnShow || this.#winner) return;
    if (this.#isUnplayed) return session.stop();
    session.loadReplay(this.#match.replay(), { kind: "abandoned" });
    session.playback.seek(Number.MAX_SAFE_INTEGER);
  }
}
