// Run: a match to watch, the record over 20 matches, the log, and what went wrong.

/** @import { Forfeit, Job, Line, Outcome } from "../../ai/sandbox/referee.js" */
/** @import { Court } from "../../site/court.jsx" */
/** @import { Desk } from "./desk.js" */
/** @import { Exercise } from "../course/index.js" */

import { playable } from "../../ai/playable.js";
import { suspicionOf } from "../../ai/sandbox/diagnosis.js";
import { playAll } from "../../ai/sandbox/pool.js";
import { Emitter } from "../../shared/util/emitter.js";
import { messageOf } from "../../shared/util/text.js";
import { describeForfeit, showRecording } from "../../site/recording.js";
import { jobsFor, MATCHES, POINTS, sideOf } from "../course/index.js";

/** @typedef {{ change: [], error: [error: { line?: number, reason: string } | undefined] }} Topics */

/** @extends {Emitter<Topics>} */
export class Trial extends Emitter {
  verdict = "";
  isPassed = false;
  /** @type {Job[]} */
  jobs = [];
  /** Each job's, once it has been played. @type {(Outcome | undefined)[]} */
  outcomes = [];
  /** The match on the court. @type {{ job: Job, outcome: Outcome } | undefined} */
  watched;
  /** @type {Line[]} */
  lines = [];
  /** Whether the bot is given `landing` and `predictions`. */
  hasForesight = false;
  /** What free play is set to. @type {Partial<Pick<Exercise, "mode" | "boss">>} */
  freeChoices = {};
  #running = new AbortController();
  /** The latest match that was asked for. @type {Job | undefined} */
  #wanted;
  #desk;
  #court;

  /**
   * @param {Desk} desk
   * @param {Court} court
   */
  constructor(desk, court) {
    super();
    this.#desk = desk;
    this.#court = court;
    desk.on("open", () => this.#reset());
    court.app.session.on("error", (_, error) =>
      this.#showForfeit({ reason: messageOf(Object(error).cause ?? error), line: Object(error).cause?.line }),
    );
  }

  get setup() {
    const { exercise } = this.#desk;
    return exercise.goal ? exercise : { ...exercise, ...this.freeChoices };
  }

  /** @param {Partial<Trial>} changes */
  update(changes) {
    Object.assign(this, changes);
    this.emit("change");
  }

  /** Stops whatever is running, and clears its results. Returns the signal for what runs next. */
  #reset() {
    this.#running.abort();
    this.#running = new AbortController();
    this.#court.game.stop();
    this.emit("error", undefined);
    this.update({ verdict: "", isPassed: false, jobs: [], outcomes: [], watched: undefined, lines: [] });
    return this.#running.signal;
  }

  /** @param {Omit<Forfeit, "side">} forfeit */
  #showForfeit(forfeit, where = "") {
    this.update({ verdict: where + describeForfeit(forfeit) });
    this.emit("error", forfeit);
  }

  /** @type {(signal: AbortSignal, work: () => Promise<unknown>) => Promise<void>} */
  async #attempt(signal, work) {
    try {
      await work();
    } catch (error) {
      if (!signal.aborted) this.update({ verdict: messageOf(error) });
    }
  }

  /** Plays one match again, and puts it on the court. @param {Job} job */
  watch(job) {
    const { signal } = this.#running;
    return this.#attempt(signal, () => this.#watch(job, signal));
  }

  /** @type {(job: Job, signal: AbortSignal, isStill?: boolean) => Promise<Outcome>} */
  async #watch(job, signal, isStill = false) {
    this.#wanted = job;
    const [outcome] = await playAll([{ ...job, isWatched: true }], signal);
    if (job !== this.#wanted) return outcome;
    const { session } = this.#court.app;
    await showRecording(this.#court, job, outcome);
    this.update({ watched: { job, outcome }, lines: outcome.recording?.lines ?? [] });
    const [forfeit] = outcome.forfeits;
    if (forfeit) {
      session.playback.seek(Number.MAX_SAFE_INTEGER);
      this.#showForfeit(forfeit, forfeit.side === "right" ? "On the right side. " : "");
    } else if (!isStill) {
      session.play();
    }
    return outcome;
  }

  /** @param {{ isStill?: boolean }} [how] A still match waits at its start, to be stepped through. */
  run({ isStill = false } = {}) {
    const signal = this.#reset();
    const { source } = this.#desk;
    const jobs = jobsFor(this.setup, { name: "Your bot", source }, this.hasForesight);
    this.#desk.keepVersion();
    this.update({ verdict: "Playing…" });
    return this.#attempt(signal, async () => {
      const first = await this.#watch(jobs[0], signal, isStill);
      if (first.forfeits.length > 0) return;
      this.update({ jobs });
      const outcomes = await playAll(jobs, signal, (outcome, index) => {
        this.outcomes[index] = outcome;
        this.emit("change");
      });
      const forfeited = outcomes.findIndex(({ forfeits }) => forfeits.length > 0);
      if (forfeited >= 0) await this.#watch(jobs[forfeited], signal);
      else this.#judge(source);
    });
  }

  /** @param {string} source */
  #judge(source) {
    const { goal, boss } = this.setup;
    const won = this.jobs.filter((job, index) => this.outcomes[index]?.winner === sideOf(job));
    const onLeft = won.filter((job) => sideOf(job) === "left").length;
    const onRight = won.length - onLeft;
    const sentences = [`It won ${won.length} of ${MATCHES} matches against ${boss.name}.`];
    const hasEnough = goal !== undefined && won.length >= goal;
    const isPassed = hasEnough && !this.jobs[0].hasForesight;
    if (isPassed) sentences.push("Goal reached!");
    else if (hasEnough) sentences.push("Now do it with the box unticked.");
    else if (goal) sentences.push(`The goal is ${goal}.`);
    if (Math.abs(onLeft - onRight) >= MATCHES / 4)
      sentences.push(`It won ${onLeft} on the left and ${onRight} on the right: check how it uses side.`);
    const suspicion = isPassed ? undefined : suspicionOf(source);
    if (suspicion) sentences.push(describeForfeit(suspicion));
    this.emit("error", suspicion);
    if (isPassed && source === this.#desk.source) this.#desk.markPassed();
    this.update({ verdict: sentences.join(" "), isPassed });
  }

  /** Plays the code on show once from each side, unseen. Returns why it forfeited, if it did. */
  async findFault() {
    const jobs = jobsFor(this.setup, { name: "Your bot", source: this.#desk.source }).slice(0, 2);
    const outcomes = await playAll(jobs, new AbortController().signal);
    const [forfeit] = outcomes.flatMap(({ forfeits }) => forfeits);
    return forfeit && describeForfeit(forfeit);
  }

  /** Whether the match on the court was played by the code that is in the editor. */
  get isCurrent() {
    const job = this.watched?.job;
    return job !== undefined && job.seats[sideOf(job)]?.source === this.#desk.source;
  }

  /** The student plays their own bot. */
  async spar() {
    this.#reset();
    this.#desk.keepVersion();
    const { game, app } = this.#court;
    const print = (/** @type {string} */ text) =>
      this.update({ lines: [...this.lines, { tick: app.session.match?.tick ?? 0, text }] });
    const bot = playable({ name: "Your bot", source: this.#desk.source }, { hasForesight: this.hasForesight, print });
    await game.ready;
    const options = { mode: this.setup.mode, points: POINTS };
    app.session.start({ kind: "ai", options, seats: { left: bot, right: { name: "" } } });
    this.update({ verdict: "You have the right paddle. Steer with the mouse, a finger, or ↑ and ↓." });
    // The court can take the focus only once it has been drawn as something to play.
    queueMicrotask(() => app.views?.focus());
  }
}
