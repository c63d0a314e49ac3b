// The life of one element's matches: starting, pausing, playing a frame, rewinding and ending.

/** @import { Bot, GameEvent, Side } from "../../types/core.js" */
/** @import { Description } from "../core/match.js" */
/** @import { Cabinet } from "./cabinet.js" */

import { SIDES } from "../core/checks.js";
import { Match } from "../core/match.js";
import { messageOf } from "./dom.js";
import { Loop } from "./loop.js";
import { keepIfBest } from "./storage.js";

/** Milliseconds between frames, after which a person has surely looked away. */
const LONGEST_GAP = 1000;
const PUBLIC_EVENTS = ["hit", "point", "ended"];

export class Session {
  /** @type {Match | null} */
  match = null;
  /** @type {Description | undefined} */
  setup;
  /** The sides that people are steering. @type {Side[]} */
  people = [];
  paused = true;
  /** There is no match to go back to. */
  isStopped = true;
  isReplay = false;
  /** This run has set the best solo score. */
  isNewBest = false;
  /** Autoplay has had its turn, or the page has called it off. */
  hasAutoplayed = false;

  #cabinet;
  #bots;
  /** Who a menu's shortcut seated, for the rematch. @type {object} */
  #seating = {};
  /** Played by a person alone, at normal speed. */
  #isFairRun = false;
  /** A review of the last point ends at one tick, and goes back to another. @type {{ end: number, returnTo: number } | null} */
  #review = null;
  /** The latest tick whose events the page has heard. */
  #newestTick = 0;
  #wasRecording = true;
  #loop = new Loop((gap) => this.#frame(gap));

  /**
   * @param {Cabinet} cabinet
   * @param {Map<Side, Bot>} bots
   */
  constructor(cabinet, bots) {
    this.#cabinet = cabinet;
    this.#bots = bots;
  }

  get isRunning() {
    return !this.paused && this.#cabinet.presence.isVisible;
  }

  /** A person is playing right now. */
  get isSteered() {
    return this.isRunning && this.people.length > 0;
  }

  /** The match is over, or its replay has run out. */
  get isFinished() {
    return !this.isStopped && Boolean(this.match?.raw.is_finished());
  }

  /** What is on screen has been played before. */
  get isShowingTape() {
    return !this.isStopped && (this.isReplay || Boolean(this.match?.raw.is_on_tape()));
  }

  /** @param {object} [seating] Players who stand in for those in the settings. */
  start(seating = {}) {
    const { settings } = this.#cabinet;
    this.#seating = seating;
    this.#take(Match.start({ ...settings.matchOptions, ...seating }), false);
    this.#resume();
  }

  rematch() {
    this.start(this.#seating);
  }

  /** @param {unknown} bytes */
  loadReplay(bytes) {
    let match;
    try {
      match = Match.fromReplay(bytes);
    } catch (error) {
      this.#cabinet.report("replay", messageOf(error));
      throw error;
    }
    this.#take(match, true);
    this.showWhyStill();
    this.#setPaused(true);
    if (this.#cabinet.settings.values.autoplay) this.play();
  }

  /**
   * @param {Match} match
   * @param {boolean} isReplay
   */
  #take(match, isReplay) {
    this.match?.free();
    this.match = match;
    this.setup = match.describe();
    this.isReplay = isReplay;
    this.isStopped = this.isNewBest = false;
    this.#isFairRun = this.#wasRecording = this.hasAutoplayed = true;
    this.#review = null;
    this.#newestTick = 0;
    match.setDebug(this.#cabinet.settings.values.debug);
    for (const side of SIDES) this.seatBot(side);
  }

  /** @param {Side} side */
  seatBot(side) {
    if (!this.isReplay && this.setup?.players[side]) this.match?.setBot(side, this.#bots.get(side) ?? null);
    this.#findPeople();
  }

  #findPeople() {
    const players = this.isReplay || this.isStopped ? undefined : this.setup?.players;
    this.people = SIDES.filter((side) => players?.[side] === "human" && !this.#bots.has(side));
    this.#cabinet.refresh();
  }

  play() {
    if (this.isStopped || !this.match) return this.start();
    if (this.match.raw.is_finished()) {
      if (!this.isReplay) return this.start();
      this.match.seek(0);
    }
    this.#resume();
  }

  #resume() {
    this.#cabinet.menu.show(null);
    this.#setPaused(false);
  }

  pause() {
    if (this.paused) return;
    this.showWhyStill();
    this.#setPaused(true);
  }

  /** Pauses only if somebody would otherwise lose points for it. */
  pauseForPeople() {
    if (this.people.length > 0) this.pause();
  }

  toggle() {
    if (!this.paused) this.pause();
    else if (this.isFinished) this.review();
    else this.play();
  }

  stop() {
    if (!this.#cabinet.isOpen) return;
    this.isStopped = true;
    this.people = [];
    this.#cabinet.menu.show("start");
    this.#setPaused(true);
  }

  /** Shows the screen that suits a match that is not moving. The inspector needs a clear view. */
  showWhyStill() {
    const { menu, inspector } = this.#cabinet;
    if (this.isStopped) menu.show("start");
    else if (this.isFinished) menu.show("over");
    else menu.show(inspector ? null : "paused");
  }

  /** @param {boolean} paused */
  #setPaused(paused, quietly = false) {
    const changed = this.paused !== paused;
    this.paused = paused;
    this.#reschedule();
    if (changed && !quietly) this.#cabinet.emit(paused ? "pause" : "play");
  }

  /** @param {number} tick */
  seek(tick) {
    this.match?.seek(tick);
    this.isStopped = this.#isFairRun = false;
    this.#review = null;
    if (this.paused) this.showWhyStill();
    this.#findPeople();
  }

  /** Plays one tick while paused, which can go past the end of the tape. */
  stepOnce() {
    this.pause();
    this.#isFairRun = false;
    this.#play((match) => match.advance(1));
    this.#cabinet.refresh();
  }

  /** Plays the match from its start, or just its last point, and then comes back. */
  review(lastPointOnly = false) {
    if (!this.match?.raw.is_recording()) return;
    /** @type {GameEvent[]} */
    const points = this.match.raw.inspect().points;
    const now = this.match.raw.tick();
    const ticks = lastPointOnly ? points.map(({ tick }) => tick).filter((tick) => tick <= now) : [];
    // A solo run's last stretch, from its last return, ends in no point.
    const end = this.setup?.players.right ? ticks.pop() : undefined;
    this.match.seek(ticks.pop() ?? 0);
    this.#review = end ? { end, returnTo: now } : null;
    this.#resume();
  }

  visibilityChanged() {
    const { isOpen, presence, settings } = this.#cabinet;
    if (!isOpen) return;
    if (presence.isVisible && settings.values.autoplay && !this.hasAutoplayed) this.start();
    else this.#reschedule();
  }

  #reschedule() {
    this.#loop.stop();
    if (this.isRunning) this.#loop.start();
    else this.#cabinet.speaker.hush(!this.#cabinet.presence.isVisible);
    this.#cabinet.stats.restart();
    this.#cabinet.refresh();
  }

  /** @param {number} gap */
  #frame(gap) {
    if (gap > LONGEST_GAP && this.people.length > 0) return this.pause();
    const { speed } = this.#cabinet.settings.values;
    this.#isFairRun &&= speed === 1 && this.people.length > 0;
    this.#cabinet.controls.gamepads.poll();
    if (!this.paused) this.#play((match) => match.step(gap / 1000, speed), gap);
  }

  /** @param {(match: Match) => GameEvent[]} move */
  #play(move, gap = 0) {
    const { match } = this;
    if (!match) return;
    const { controls, court, stats } = this.#cabinet;
    const isReview = !this.isReplay && match.raw.is_on_tape();
    const started = stats.now();
    let events;
    try {
      events = controls.steer(match, move);
    } catch (error) {
      // A bot may have replaced the very match that called it.
      if (this.match !== match) return;
      this.pause();
      return this.#cabinet.report("bot", messageOf(error));
    }
    const stepped = stats.now();
    court.draw();
    stats.record(gap, started, stepped);

    // The page has already heard of whatever a live match is showing again.
    const news = events.filter(({ tick }) => this.isReplay || tick > this.#newestTick);
    this.#newestTick = Math.max(this.#newestTick, match.raw.tick());
    if (this.setup?.mode === "solo" && this.#isFairRun && news.some(({ type }) => type === "ended"))
      this.isNewBest = keepIfBest(match.state().score.left);
    this.#cabinet.present(events);
    this.#stopIfDue(match, isReview);
    // Last, because a listener may do anything.
    for (const event of news) {
      if (PUBLIC_EVENTS.includes(event.type)) this.#cabinet.emit(event.type, event);
    }
  }

  /**
   * @param {Match} match
   * @param {boolean} wasReview
   */
  #stopIfDue(match, wasReview) {
    const { raw } = match;
    if (this.#review && raw.tick() >= this.#review.end) {
      match.seek(this.#review.returnTo);
      this.#review = null;
      this.pause();
    } else if (raw.is_finished()) {
      this.showWhyStill();
      this.#setPaused(true, true);
    } else if (wasReview && !raw.is_on_tape()) {
      this.#cabinet.refresh();
      this.pauseForPeople();
    } else if (this.#wasRecording && !raw.is_recording()) {
      this.#wasRecording = false;
      this.#cabinet.report("recording", "Recording has stopped: a replay holds 3 hours or 4 MB. The match goes on.");
    }
  }

  close() {
    this.#loop.stop();
    this.match?.free();
    this.match = null;
    this.paused = this.isStopped = true;
  }
}
