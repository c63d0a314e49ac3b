// The life of one element's matches, as a state machine. It knows nothing of the DOM, storage or
// devices: actions come in as calls, and everything else subscribes.
//
//   loading → idle → playing ⇄ paused ⇄ reviewing      `stop` leads from any of these to idle,
//                    playing → over   ⇄ reviewing      and `start` to playing.
//
// A branch, such as a variation on the board, is on show in place of the real match, which waits.

/** @import { GameEvent, Input, Side } from "../../../types/core.js" */
/** @import { Match } from "../../core/match.js" */
/** @import { Seat } from "../../core/seat.js" */
/** @import { Settings } from "../settings/settings.js" */
/** @import { Driver, Purpose } from "./drivers.js" */

import { catalogue } from "../../core/catalogue.js";
import { SIDES } from "../../core/checks.js";
import { Emitter } from "../../shared/util/emitter.js";
import { KIND_SETTINGS } from "../settings/settings.js";
import { Board } from "./board.js";
import { LocalDriver, ReplayDriver } from "./drivers.js";
import { Lineup } from "./lineup.js";
import { Overlays } from "./overlays.js";
import { Playback } from "./playback.js";
import { publicDetails } from "./public-events.js";

/**
 * @typedef {"loading" | "idle" | "playing" | "paused" | "reviewing" | "over"} Status
 * @typedef {object} Topics
 * @property {[]} match Another match has been taken up, or the last one left.
 * @property {[]} jump A seek or a scrub has moved the match to another tick.
 * @property {[]} wait A frame has been spent on a countdown, or on another wait.
 * @property {[]} change Anything but a frame of play has changed.
 * @property {[events: GameEvent[], speed: number]} frame Ticks have been played; a single step has speed 0.
 * @property {[type: string, detail?: unknown]} event For the host page. It comes last, since a listener may do anything.
 * @property {[driver: Driver]} finish A match has just been played to its end, and the host has left it on show.
 * @property {[message: string]} warning
 * @property {[code: "replay" | "bot" | "recording", error?: unknown]} error
 */

/** After this many seconds between frames, a person has surely looked away. */
const MAX_FRAME_GAP = 1;
/** At the present of a match that waits for its player, the board's Play shows this much again. */
const RECAP_TICKS = 3 * catalogue.ticksPerSecond;

/** @extends {Emitter<Topics>} */
export class Session extends Emitter {
  /** @type {Status} */
  status = "loading";
  /** The latest match's. It outlives `stop`, so that a host can still read it. @type {Driver | undefined} */
  driver;
  /** Who is playing what; undefined while idle. @type {ReturnType<Match["describe"]> | undefined} */
  setup;

  lineup;
  overlays;
  board;
  /** @type {Playback} */
  playback = new Playback(this);

  #settings;
  /** Autoplay runs at most once, and not at all after the host has paused or stopped. */
  #mayAutoplay = true;
  /** While a branch is on show: the real match's driver, and whether it had been left. @type {{ driver: Driver | undefined, isIdle: boolean } | undefined} */
  #waiting;

  /** @param {Settings} settings */
  constructor(settings) {
    super();
    this.#settings = settings;
    this.lineup = new Lineup(settings);
    this.lineup.on("change", () => this.emit("change"));
    this.overlays = new Overlays(settings);
    this.overlays.on("change", () => this.#dress());
    this.board = new Board(this, settings);
    this.board.on("change", () => {
      this.#closeBoardIfShared();
      this.#dress();
      this.emit("change");
    });
    settings.on("change", (name) => {
      if (name === "compare") this.board.refresh();
      else if (KIND_SETTINGS.includes(name)) this.emit("change");
    });
  }

  /** Gives the match on show its overlays and its ghosts. */
  #dress() {
    for (const match of [this.driver?.match, this.driver?.poster]) {
      match?.setDebug(this.overlays.text);
      match?.compare(this.board.compared);
    }
  }

  /** It would show where the ball lands, and cannot stop the other device's time. */
  #closeBoardIfShared() {
    if (!this.canSeek) this.board.dismiss();
  }

  /** Whether other controls stand in for the title, pause and end screens. */
  get isScreenless() {
    return this.hasTransport || Boolean(this.purpose?.hasOwnControls);
  }

  /** Whether those are the board's, or a video's. */
  get hasTransport() {
    return !this.board.isTrying && (this.#settings.isExhibit || (this.board.isOpen && Boolean(this.match)));
  }

  get isBranched() {
    return Boolean(this.#waiting);
  }

  /** The driver of the real match, whether that is on show or waiting. */
  get realDriver() {
    if (!this.#waiting) return this.#current;
    return this.#waiting.isIdle ? undefined : this.#waiting.driver;
  }

  /** The speed at which a match runs just now. */
  get speed() {
    if (this.board.isOpen && this.board.speed) return this.board.speed;
    return Math.min(this.#settings.values.speed, this.purpose?.speed ?? Number.POSITIVE_INFINITY);
  }

  /** The driver of the match on show. */
  get #current() {
    return this.status === "idle" ? undefined : this.driver;
  }

  /** The match on show. */
  get match() {
    return this.#current?.match;
  }

  /** What the match on show is for. */
  get purpose() {
    return this.#current?.purpose;
  }

  get isRunning() {
    return this.status === "playing" || this.status === "reviewing";
  }

  get isReplay() {
    return this.#current?.isReplay ?? false;
  }

  /** Whether a live match has begun and not ended, so that leaving it would lose something. */
  get isInProgress() {
    return Boolean(this.realDriver?.match.length) && !this.realDriver?.hasEnded;
  }

  /** It is false while another device is playing the match too. */
  get canSeek() {
    return this.#current?.canSeek ?? true;
  }

  /** The sides that people steer. */
  get people() {
    return this.setup?.people ?? [];
  }

  /** Whether a person is playing right now. */
  get isSteered() {
    return this.status === "playing" && this.people.length > 0;
  }

  /** Whether a person would have a side after `play`. */
  get wouldPlayPeople() {
    if (this.isScreenless && this.#settings.isExhibit) return false;
    if (this.match && (this.status !== "over" || this.isReplay)) return this.people.length > 0;
    return this.lineup.hasPeople;
  }

  /** The core has loaded. */
  open() {
    if (this.status === "loading") this.#enter("idle");
  }

  autoplay() {
    const isReady = this.status === (this.#settings.isExhibit ? "paused" : "idle");
    if (!isReady || !this.#mayAutoplay || !this.#settings.values.autoplay) return;
    this.#mayAutoplay = false;
    this.play();
  }

  allowAutoplay() {
    this.#mayAutoplay = true;
  }

  cancelAutoplay() {
    this.#mayAutoplay = false;
  }

  /** @param {Purpose} [purpose] */
  start(purpose = { kind: "free" }) {
    this.take(new LocalDriver(this.#settings.matchOptions, this.lineup.seats, purpose), "playing");
  }

  /** Starts free play with this many people in it, whoever the settings have chosen. @param {number} people */
  startWith(people) {
    this.start({ kind: "free", seats: this.lineup.seatsWith(people) });
  }

  rematch() {
    if (this.#current) this.#current.rematch(this);
    else this.start();
  }

  /**
   * A bad replay throws, and leaves the match alone.
   * @param {unknown} bytes
   * @param {Purpose} [purpose]
   */
  loadReplay(bytes, purpose) {
    const driver = this.#openReplay(bytes, purpose);
    this.take(driver, driver.match.isFinished ? "over" : "paused");
    if (this.#settings.values.autoplay && this.driver === driver) this.play();
  }

  /** Reports and throws what `loadReplay` would, and changes nothing. @param {unknown} bytes */
  checkReplay(bytes) {
    this.#openReplay(bytes).match.free();
  }

  /**
   * @param {unknown} bytes
   * @param {Purpose} [purpose]
   */
  #openReplay(bytes, purpose = { kind: "replay" }) {
    try {
      return new ReplayDriver(bytes, purpose);
    } catch (error) {
      this.emit("error", "replay", error);
      throw error;
    }
  }

  /** Puts a driver's match on show, in place of any other. @type {(driver: Driver, status: Status, how?: { keepsAutoplay?: boolean }) => void} */
  take(driver, status, { keepsAutoplay = false } = {}) {
    if (this.isInProgress) this.stop();
    this.#dropBranch();
    const hadMatch = Boolean(this.match);
    this.driver?.match.free();
    this.driver = driver;
    this.playback.reset();
    this.overlays.lend("match", driver.purpose.overlays);
    this.#mayAutoplay &&= keepsAutoplay;
    driver.match.onWarning = (message) => this.emit("warning", message);
    for (const side of SIDES) {
      const seat = this.lineup.byHost[side];
      if (seat) driver.handOver(side, seat);
    }
    this.overlays.offerOdds(driver.match.describe().people.length === 0);
    this.#dress();
    this.#enter(status, { isNewMatch: true, leavesMatch: hadMatch });
  }

  /** Puts a driver's match on show, paused, in place of the real match or of another branch. @param {Driver} driver */
  branch(driver) {
    this.pause();
    this.match?.noteBranch();
    if (this.#waiting) this.driver?.match.free();
    else this.#waiting = { driver: this.driver, isIdle: this.status === "idle" };
    this.driver = driver;
    this.#afterSwitch();
  }

  /** Puts the real match back on show, as it was left. */
  endBranch() {
    if (!this.#waiting) return;
    const { isIdle } = this.#waiting;
    this.pause();
    this.#dropBranch();
    if (isIdle) this.#enter("idle");
    else this.#afterSwitch();
  }

  #dropBranch() {
    if (!this.#waiting) return;
    this.driver?.match.free();
    this.driver = this.#waiting.driver;
    if (this.#waiting.isIdle) this.status = "idle";
    this.#waiting = undefined;
  }

  #afterSwitch() {
    this.playback.reset();
    this.#dress();
    this.rest();
    this.emit("jump");
    this.emit("event", "seeked");
  }

  /** The host gives a side away, in this match and later ones. With no seat, it gives the side back. @type {(side: Side, seat?: Seat) => void} */
  handOver(side, seat) {
    this.lineup.byHost[side] = seat;
    (this.realDriver ?? this.driver)?.handOver(side, seat);
    this.#enter(this.status);
    this.lineup.emit("change");
  }

  play() {
    if (this.status === "idle" && !this.#settings.isExhibit) this.start();
    else if (this.status === "over") this.driver?.playAgain(this);
    else if (this.board.isAtWaitingMatch) this.playback.review(Math.max(0, Number(this.match?.tick) - RECAP_TICKS));
    else if (this.status === "paused") this.run();
  }

  /** Runs from the tick on show, if the driver allows it. */
  run() {
    if (!this.driver?.askToRun()) return;
    if (this.driver.match.isFinished) this.#enter("over", { isQuiet: true });
    else this.#enter(this.driver.ticksToReview > 0 ? "reviewing" : "playing");
  }

  pause() {
    if (this.isRunning) this.rest();
  }

  /** Stands still at the tick on show. */
  rest() {
    this.#enter(this.driver?.match.isFinished ? "over" : "paused");
  }

  /** Pauses only if somebody would otherwise lose points. */
  pauseForPeople() {
    if (this.people.length > 0) this.pause();
  }

  /** Unlike `play`, it never throws a finished match away. */
  toggle() {
    if (this.isRunning) this.pause();
    else if (this.status === "over") this.playback.review();
    else this.play();
  }

  stop() {
    if (!this.match) return;
    const wasRunning = this.isRunning;
    this.#dropBranch();
    this.overlays.offerOdds(false);
    this.overlays.lend("match", undefined);
    this.#enter("idle", { isNewMatch: true, isQuiet: true, leavesMatch: true });
    if (wasRunning) this.emit("event", "pause");
    this.emit("event", "stop");
  }

  /**
   * Plays one frame.
   * @param {number} seconds Since the frame before.
   * @param {number} speed
   * @param {(side: Side) => Input} inputOf What a person is asking for.
   */
  frame(seconds, speed, inputOf) {
    if (seconds > MAX_FRAME_GAP) this.pauseForPeople();
    const { driver } = this;
    if (!this.isRunning || !driver || driver.match.areBotsLoading) return;
    if (this.isSteered) {
      for (const side of this.people) driver.match.input(side, inputOf(side));
    }
    if (this.playback.hold(seconds)) return;
    const { clip, maxTicksInFrame } = this.playback;
    this.#move(driver, (match) => match.step(seconds, clip?.speed ?? speed, maxTicksInFrame), speed);
  }

  /**
   * Plays one tick, paused. It can go past the end of a live match's recording. People's paddles
   * rest in such a tick, so stepping gives nobody an advantage.
   */
  stepOnce() {
    this.pause();
    if (!this.canSeek || this.board.isAtWaitingMatch) return;
    for (const side of this.people) this.match?.input(side, {});
    this.moveWhilePaused((match) => match.advance(1));
  }

  /** Tells of whatever happens in the move, as a frame would. @param {(match: Match) => void} move */
  moveWhilePaused(move) {
    if (!this.#current) return;
    this.#move(this.#current, move, 0);
    this.emit("change");
  }

  /** Makes a move in time, and then acts on what came of it. @type {(driver: Driver, move: (match: Match) => void, speed: number) => void} */
  #move(driver, move, speed) {
    const { match } = driver;
    const isReview = driver.ticksToReview > 0;
    const wasRecording = match.isRecording;
    let failure;
    try {
      move(match);
    } catch (error) {
      failure = { error };
    }
    // A bot may have stopped or replaced the very match that called it.
    if (this.match !== match) return;
    const events = match.takeEvents();
    // These are read now, since a listener may free the match.
    const isNews = !isReview && (!this.#waiting || (this.board.opener === "figure" && this.board.isOpen));
    const details = isNews ? publicDetails(events, driver) : [];
    driver.hasEnded ||= match.isFinished;
    this.emit("frame", events, speed);

    const { clip } = this.playback;
    const hasReturned = !clip && isReview && driver.ticksToReview === 0;
    if (failure) {
      this.pause();
      this.emit("error", "bot", failure.error);
    } else if (clip) {
      if (match.tick >= clip.end) this.playback.endClip();
    } else if (match.isFinished) {
      this.#enter("over", { isQuiet: true });
    } else if (hasReturned && this.isRunning) {
      this.#enter(this.people.length > 0 ? "paused" : "playing");
    } else if (wasRecording && !match.isRecording) {
      this.emit("error", "recording");
    }

    if (hasReturned) this.emit("event", "seeked");
    for (const detail of details) this.emit("event", detail.type, detail);
    if (this.driver === driver && this.status === "over" && !isReview) this.emit("finish", driver);
  }

  /**
   * Every change of status goes through here. A match's end is quiet: `ended` stands for `pause`.
   * @type {(status: Status, how?: { isNewMatch?: boolean, isQuiet?: boolean, leavesMatch?: boolean }) => void}
   */
  #enter(status, { isNewMatch, isQuiet, leavesMatch } = {}) {
    const wasRunning = this.isRunning;
    this.status = status;
    this.setup = this.match?.describe();
    const { isRunning } = this;
    this.#closeBoardIfShared();
    if (isNewMatch) this.emit("match");
    if (leavesMatch) this.board.leaveMatch();
    this.emit("change");
    if (wasRunning !== isRunning && !isQuiet) this.emit("event", isRunning ? "play" : "pause");
  }

  /** Releases the match, and fires no event at the host page. */
  close() {
    this.#dropBranch();
    this.driver?.match.free();
    this.driver = undefined;
    this.#mayAutoplay = true;
    if (this.status !== "loading") this.#enter("idle", { isNewMatch: true, isQuiet: true, leavesMatch: true });
  }
}
