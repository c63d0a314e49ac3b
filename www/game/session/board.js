// The board: whether a moment is being taken apart, and what has been changed in it. A change never
// touches the real match. It makes a variation, which is on show while the real match waits.

/** @import { Handle } from "../../core/match.js" */
/** @import { Seats } from "../../core/seat.js" */
/** @import { Settings } from "../settings/settings.js" */
/** @import { Owner } from "./board-owner.js" */

import { catalogue } from "../../core/catalogue.js";
import { SIDES } from "../../core/checks.js";
import { isOwnAi } from "../../core/seat.js";
import { Emitter } from "../../shared/util/emitter.js";
import { TrialDriver, VariationDriver } from "./board-drivers.js";
import { COUNTDOWN_SECONDS, forkForPeople } from "./trial.js";

const MAX_UNDOS = 100;
const THE_PRESENT = Number.MAX_SAFE_INTEGER;

/**
 * @typedef {Record<string, unknown>} Options
 * @typedef {{ options: Options | undefined, tick: number }} Line What is on show. With no options, it is the real match.
 */

/**
 * @typedef {object} Topics
 * @property {[]} change
 * @property {[options: Options]} edit The player has finished making a change.
 */

/** @extends {Emitter<Topics>} */
export class Board extends Emitter {
  /** A player's board goes with its match. A host's stays, and a figure has no way out. @type {"player" | "host" | "figure" | undefined} */
  opener;
  /** It stands in for the player's speed until the board closes. @type {number | undefined} */
  speed;
  /** The compared opponents that have been chosen on it. @type {string | undefined} */
  #compared;
  /** The overlays that have been switched on it. @type {Record<string, boolean>} */
  #overlays = {};
  /** Where the real match goes back to. @type {number | undefined} */
  #returnTick;
  /** What was on show before each change, latest last. @type {Line[]} */
  #undos = [];
  /** While a handle or a slider is held. @type {{ wasRunning: boolean, before: Line, hasChanged: boolean } | undefined} */
  #grip;
  /** While a person is playing on from it. @type {{ from: number, before: Line } | undefined} */
  #trial;
  #session;
  #settings;

  /**
   * @param {Owner} session
   * @param {Settings} settings
   */
  constructor(session, settings) {
    super();
    this.#session = session;
    this.#settings = settings;
  }

  get isOpen() {
    return Boolean(this.opener) && !this.#trial;
  }

  get isTrying() {
    return Boolean(this.#trial);
  }

  get hasTrialHadPoint() {
    const latestPoint = this.#session.match?.pointTicks().at(-1) ?? 0;
    return latestPoint > (this.#trial?.from ?? Number.POSITIVE_INFINITY);
  }

  get isHeld() {
    return Boolean(this.#grip);
  }

  get canUndo() {
    return this.#undos.length > 0;
  }

  /** The one on show, if one is. */
  get variation() {
    const { driver } = this.#session;
    return driver instanceof VariationDriver ? driver : undefined;
  }

  /** Whether one more tick would be played in the real match, with a person's paddle left alone. */
  get isAtWaitingMatch() {
    const { driver, people } = this.#session;
    const isWaiting = this.isOpen && this.opener === "player" && people.length > 0;
    return isWaiting && !driver?.hasEnded && driver?.ticksToReview === 0;
  }

  /** The opponents that play as ghosts, as the `compare` option names them. */
  get compared() {
    // On a rung or in a challenge, a ghost would show where to go.
    const isContest = Boolean(this.#session.purpose?.options) && !this.isOpen;
    return isContest || this.#trial ? "" : (this.#compared ?? this.#settings.values.compare);
  }

  /** Those that can be dragged just now. @returns {Handle[]} */
  get handles() {
    const { setup, isRunning } = this.#session;
    const { handles, controls } = this.#settings.values;
    if (!this.isOpen || !setup || (isRunning && !this.variation)) return [];
    const hasAll = handles === null && (this.opener !== "figure" || controls === "board");
    const names = catalogue.handles.filter((name) => hasAll || handles?.includes(name));
    return names.filter((name) => name !== "right" || setup.players.right);
  }

  /** @param {"player" | "host" | "figure"} [opener] */
  open(opener = "player") {
    const { match, isReplay } = this.#session;
    if (this.#trial) return this.endTrial();
    if (this.opener) return;
    this.opener = opener;
    const isLookingBack = opener === "player" && match && match.tick < match.length;
    if (isLookingBack) this.#returnTick = match.tick;
    else this.#returnTick = opener === "player" || !isReplay ? THE_PRESENT : undefined;
    if (opener === "player") this.#session.pause();
    this.refresh();
  }

  /** Goes back to where the player was, paused. */
  close() {
    const tick = this.#returnTick;
    this.dismiss();
    const { match, playback } = this.#session;
    this.#session.pause();
    if (match?.isRecording && tick !== undefined && match.tick !== Math.min(tick, match.length)) playback.scrub(tick);
  }

  /** Takes the board away, and leaves the real match as it stands. */
  dismiss() {
    if (!this.opener) return;
    this.opener = undefined;
    this.#compared = undefined;
    this.#overlays = {};
    this.#forgetChanges();
    this.#session.endBranch();
    this.refresh();
  }

  /** The real match has been left, and any branch of it has gone too. */
  leaveMatch() {
    this.#forgetChanges();
    if (this.opener === "player") this.dismiss();
    else this.refresh();
  }

  #forgetChanges() {
    this.speed = undefined;
    this.#undos = [];
    this.#grip = undefined;
    this.#trial = undefined;
  }

  /** Lends the overlays that go with its state, and tells the views. */
  refresh() {
    this.#session.overlays.lend("board", this.#loan);
    this.emit("change");
  }

  /** @returns {Record<string, boolean> | undefined} */
  get #loan() {
    if (!this.opener) return undefined;
    if (this.#trial) return { inspector: false, odds: false, misses: false, unfolded: false };
    // The author of a figure has chosen its overlays.
    if (this.opener === "figure") return this.#settings.values.controls === "board" ? { inspector: true } : undefined;
    return { predictions: true, odds: true, inspector: true, ...this.#overlays };
  }

  /** @param {string} name */
  toggleOverlay(name) {
    const isOn = !this.#session.overlays.has(name);
    if (this.opener === "figure") this.#settings.showOverlay(name, isOn);
    else this.#overlays[name] = isOn;
    this.refresh();
  }

  /** @param {string[]} opponents */
  compare(opponents) {
    if (this.opener === "figure") this.#settings.choose("compare", opponents.join(" ") || null);
    else this.#compared = opponents.join(" ");
    this.refresh();
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.speed = speed;
    this.emit("change");
  }

  /** The options of a variation that would start from the moment on show. @returns {Options} */
  get options() {
    const { match } = this.#session;
    if (this.variation || !match) return this.variation?.options ?? {};
    const { mode, difficulty, points, players } = match.describe();
    /** @type {Options} */
    const options = { mode, difficulty, points, seed: match.state().seed, position: match.handledPosition() };
    for (const side of SIDES) {
      const player = players[side];
      options[side] = player?.option;
      options[`${side}Name`] = player?.name === player?.option ? "" : player?.name;
    }
    return options;
  }

  /** The bots and networks that play in it. */
  get ownAis() {
    const { lineup, realDriver } = this.#session;
    /** @type {Seats} */
    const seats = {};
    for (const side of SIDES) {
      const ofMatch = realDriver?.seats && (lineup.byHost[side] ?? realDriver.seats[side]);
      const seat = this.opener === "figure" ? lineup.playing(side) : ofMatch;
      if (seat && isOwnAi(seat)) seats[side] = seat;
    }
    return seats;
  }

  /** @returns {Line} */
  get #line() {
    return { options: this.variation?.options, tick: this.#session.match?.tick ?? 0 };
  }

  /** @param {Line} line */
  #show({ options, tick }) {
    const session = this.#session;
    if (!options) {
      session.endBranch();
      session.playback.scrub(tick);
      return;
    }
    const driver = new VariationDriver(options, this.#seatsForVariation);
    // A drag makes a variation at every move, so only the last one is played out.
    if (!this.#grip || tick > 0) this.#record(driver);
    driver.match.seek(tick);
    session.branch(driver);
  }

  /** A bot's sandbox takes too long to start for each move of a drag, so there the bot stands still. */
  get #seatsForVariation() {
    const seats = this.ownAis;
    for (const side of SIDES) {
      const seat = seats[side];
      if (this.#grip && seat?.start) seats[side] = { name: seat.name, source: seat.source ?? "" };
    }
    return seats;
  }

  /** Plays the variation on show to its end, if that is still to do. Returns whether it must be asked again. */
  recordVariation() {
    const { variation } = this;
    if (!variation || variation.isRecorded || this.#grip) return false;
    this.#record(variation);
    if (variation.isRecorded) this.#session.emit("change");
    return !variation.isRecorded;
  }

  /** @param {VariationDriver} driver */
  #record(driver) {
    try {
      if (!driver.match.areBotsLoading) driver.record();
    } catch (error) {
      this.#session.emit("error", "bot", error);
    }
  }

  /** Puts a variation on show. If only its players differ from the last one's, it stays at the same tick. @param {Options} options */
  showVariation(options) {
    const session = this.#session;
    const wasRunning = session.isRunning && Boolean(this.variation);
    const isSameBall = this.variation?.options.position === options.position;
    this.#trial = undefined;
    this.#show({ options, tick: isSameBall && !wasRunning ? this.#line.tick : 0 });
    if (wasRunning) session.play();
    this.refresh();
  }

  /** Changes some options while a control is held. Call `letGo` when it is released. @param {Options} changes */
  drag(changes) {
    this.takeHold();
    const options = { ...this.options, ...changes };
    if (this.#grip) this.#grip.hasChanged = true;
    this.showVariation(options);
  }

  takeHold() {
    const wasRunning = this.#session.isRunning && Boolean(this.variation);
    this.#grip ??= { wasRunning, before: this.#line, hasChanged: false };
    this.#session.pause();
  }

  letGo() {
    const grip = this.#grip;
    if (!grip) return;
    this.#grip = undefined;
    if (grip.hasChanged) {
      this.#undos = [...this.#undos.slice(1 - MAX_UNDOS), grip.before];
      this.#finishEdit(this.#line);
    }
    if (grip.wasRunning) this.#session.play();
  }

  /** The same as a drag that is over at once. @param {Options} changes */
  edit(changes) {
    this.drag(changes);
    this.letGo();
  }

  undo() {
    const line = this.#undos.pop();
    if (line) this.#finishEdit(line);
  }

  /** Drops every change, and shows the real match where it was left. */
  undoAll() {
    this.#undos = [];
    this.#session.endBranch();
    this.refresh();
  }

  /** @param {Line} line */
  #finishEdit(line) {
    this.#show(line);
    this.refresh();
    if (line.options) this.emit("edit", line.options);
  }

  /** Gives a person the paddle at a tick of what is on show. Such a match earns nothing. @param {number} from */
  playFrom(from) {
    const session = this.#session;
    const before = this.#line;
    session.playback.scrub(from);
    if (!session.match) return;
    const fork = forkForPeople(session.match);
    this.#trial = { from, before };
    this.refresh();
    session.branch(new TrialDriver(fork, () => this.tryAgain()));
    session.playback.wait(COUNTDOWN_SECONDS);
    session.play();
  }

  tryAgain() {
    const from = this.#trial?.from;
    this.endTrial();
    if (from !== undefined) this.playFrom(from);
  }

  endTrial() {
    const before = this.#trial?.before;
    if (!before) return;
    this.#trial = undefined;
    this.#show(before);
    this.refresh();
  }
}
