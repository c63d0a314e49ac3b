// The runs of training, which are kept until they are removed, and which moment of which is on show.

/** @import { Remote } from "comlink" */
/** @import { Item } from "../../shared/storage/collection.js" */
/** @import { Company, Moment, TrainingWorker } from "./worker.js" */

import { catalogue } from "../../core/catalogue.js";
import { otherSide, SIDES } from "../../core/checks.js";
import { Collection } from "../../shared/storage/collection.js";
import { Emitter } from "../../shared/util/emitter.js";
import { messageOf } from "../../shared/util/text.js";

/**
 * @typedef {{ change: [], news: [text: string] }} Topics
 * @typedef {Record<string, string>} Recipe
 *
 * @typedef {object} Run
 * @property {number} number
 * @property {string} label
 * @property {Moment[]} moments
 * @property {boolean} [isFromFile]
 * @property {string} [mode] For a run from a file, the one that the file names.
 * @property {Recipe} [recipe]
 * @property {boolean} [isRepeatable] Whether it has run to its end, from its recipe alone.
 * @property {Record<string, number>} [wins] How many of its rating matches its last network won, by opponent.
 */

/** Unless it is hurried, a run takes this long, so that it can be watched. */
const RUN_MILLISECONDS = 60_000;
export const RATING_MATCHES = 6;
const MILLISECONDS_BETWEEN_SAVES = 500;
const RATING_POINTS = 3;
/** Neither training nor the exam uses the seeds from here up. */
const RATING_SEED = 1000;

/** @type {(run: Run) => import("../../../types/core.js").Mode} */
export const modeOf = ({ recipe, mode }) => /** @type {any} */ (recipe?.mode ?? mode ?? catalogue.defaultMode);

/** Whether it has had all the lessons of its recipe. Its first moment comes before any. @param {Run} run */
export const isFinished = ({ recipe, moments }) => !recipe || moments.length > Number(recipe.lessons);

/** @extends {Emitter<Topics>} */
export class Runs extends Emitter {
  /** @type {Collection<Run>} */
  #stored = new Collection("runs", ({ moments }) => Array.isArray(moments) && moments.length > 0);
  /** @type {Run | undefined} */
  shown;
  /** Which of its moments is on show. While it is undefined, that is the latest. @type {number | undefined} */
  #index;
  /** @type {"idle" | "training" | "paused"} */
  status = "idle";
  /** The run that is playing its rating matches. @type {Run | undefined} */
  beingRated;
  /** The run that is being trained, and the worker's number for it. @type {{ number: number, run?: Item<Run> } | undefined} */
  #job;
  /** What is on show while there is no run. @type {Run | undefined} */
  #untrained;
  /** @type {Run[]} */
  #compared = [];
  #wake = () => {};
  #trainer;

  /** @param {Remote<TrainingWorker>} trainer */
  constructor(trainer) {
    super();
    this.#trainer = trainer;
    this.#stored.on("change", () => this.#followList());
    document.addEventListener("visibilitychange", () => this.wake());
  }

  /** Shows the latest stored run, or else the network that a recipe starts from. @param {Recipe} recipe */
  async load(recipe) {
    await this.#stored.load();
    const first = await this.#trainer.iterate(await this.#trainer.begin(recipe));
    this.#untrained = first && { number: 0, label: "untrained", moments: [first] };
    this.#showLatest();
  }

  /** A run may have been removed, here or in another tab. */
  #followList() {
    const isListed = (/** @type {Run} */ run) => this.list.some((listed) => listed === run);
    if (this.#job?.run && !isListed(this.#job.run)) this.#endJob();
    if (this.shown && this.shown !== this.#untrained && !isListed(this.shown)) this.#showLatest();
    this.emit("change");
  }

  /** Oldest first. */
  get list() {
    return this.#stored.items;
  }

  get index() {
    return this.#index ?? (this.shown?.moments.length ?? 1) - 1;
  }

  get moment() {
    return this.shown?.moments[this.index];
  }

  /** The run that is being trained here. */
  get underWay() {
    return this.#job?.run;
  }

  /** Whether the moment on show is the end of a finished run, and not an earlier self. */
  get isAtEnd() {
    return Boolean(this.shown && this.shown !== this.#untrained && isFinished(this.shown) && this.#index === undefined);
  }

  /** The file of the network on show. */
  async file() {
    const { shown, moment } = this;
    if (!moment || !shown?.recipe) return moment?.network;
    return this.#trainer.withMode(moment.network, modeOf(shown));
  }

  /** @type {(run: Run, index?: number) => void} */
  show(run, index = Number.POSITIVE_INFINITY) {
    const isLatest = index >= run.moments.length - 1;
    this.shown = run;
    this.#index = isLatest ? undefined : Math.max(0, index);
    this.emit("change");
  }

  /** Plots these runs, whatever their age, and shows the last of them. @param {Run[]} runs */
  compare(runs) {
    this.#compared = runs;
    this.show(runs[runs.length - 1]);
  }

  /** The runs that the curve's axis must fit: the one on show, and any that are being compared with it. */
  get inFocus() {
    const { shown } = this;
    if (shown && this.#compared.includes(shown)) return this.#compared;
    return shown?.recipe ? [shown] : this.list.filter((run) => !run.isFromFile);
  }

  /** The runs to plot: the one on show, those that are being compared, and then the latest. @param {number} count */
  toPlot(count) {
    const trained = this.list.filter((run) => !run.isFromFile);
    const byPriority = new Set([this.shown, ...this.#compared, ...[...trained].reverse()]);
    const chosen = [...byPriority].filter((run) => trained.some((other) => other === run)).slice(0, count);
    return trained.filter((run) => chosen.includes(run));
  }

  #showLatest() {
    const run = this.list.at(-1) ?? this.#untrained;
    if (run) this.show(run);
  }

  /** @param {Omit<Run, "number">} content */
  add(content) {
    const number = 1 + Math.max(0, ...this.list.map((run) => run.number));
    const run = this.#stored.create({ ...content, number });
    this.#stored.put(run);
    this.show(run);
    return run;
  }

  /** @param {Item<Run>} run */
  remove(run) {
    this.#stored.remove(run.id);
  }

  /** @param {Runs["status"]} status */
  setStatus(status) {
    this.status = status;
    this.wake();
    this.emit("change");
  }

  #endJob() {
    this.#job = undefined;
    this.setStatus("idle");
  }

  /** Call it when the pace has changed. */
  wake() {
    this.#wake();
  }

  /**
   * Takes over from any run that is under way. Returns this one, if it ran to its end.
   * @param {Recipe} recipe
   * @param {string} label
   * @param {() => boolean} isFast
   * @param {Company} [company]
   */
  async train(recipe, label, isFast, company = {}) {
    /** @type {{ number: number, run?: Item<Run> } | undefined} */
    let job;
    try {
      job = { number: await this.#trainer.begin(recipe, company) };
      this.#job = job;
      this.emit("news", "");
      this.setStatus("training");
      let due = 0;
      let storedAt = 0;
      while (job === this.#job) {
        const wait = isFast() ? 0 : due - performance.now();
        if (this.status === "paused" || document.hidden) {
          await this.#sleep();
        } else if (wait > 0) {
          await this.#sleep(wait);
        } else {
          due = performance.now() + RUN_MILLISECONDS / Number(recipe.lessons);
          const moment = await this.#trainer.iterate(job.number);
          if (job !== this.#job || !moment) break;
          job.run ??= this.add({ label, recipe, moments: [moment] });
          if (!job.run.moments.includes(moment)) job.run.moments.push(moment);
          // Storing a long run takes longer than a lesson, so at full speed it is stored only now and then.
          if (performance.now() - storedAt < MILLISECONDS_BETWEEN_SAVES) {
            this.emit("change");
          } else {
            storedAt = performance.now();
            this.#stored.put(job.run);
          }
        }
      }
      if (job !== this.#job || !job.run) return undefined;
      job.run.isRepeatable = !Object.values(company).some(Boolean);
      return job.run;
    } catch (error) {
      this.emit("news", messageOf(error));
      return undefined;
    } finally {
      if (job?.run && this.list.includes(job.run)) await this.#stored.put(job.run);
      if (job && job === this.#job) this.#endJob();
    }
  }

  /** A finished run that this recipe would only make again. @param {Recipe} recipe */
  madeBy(recipe) {
    return this.list.find(
      (run) => run.isRepeatable && Object.keys(recipe).every((name) => run.recipe?.[name] === recipe[name]),
    );
  }

  /** Plays a run's last network against each built-in opponent, from both sides. @param {Item<Run>} run */
  async rate(run) {
    const { network } = run.moments[run.moments.length - 1];
    const setup = { mode: modeOf(run), points: RATING_POINTS };
    /** @type {Record<string, number>} */
    const wins = {};
    this.beingRated = run;
    this.emit("change");
    for (const { name } of catalogue.opponents) {
      wins[name] = 0;
      for (let match = 0; match < RATING_MATCHES; match++) {
        const side = SIDES[match % 2];
        const options = { ...setup, [otherSide(side)]: name, seed: RATING_SEED + match };
        if (await this.#trainer.wins(network, side, options)) wins[name]++;
      }
    }
    run.wins = wins;
    if (this.beingRated === run) this.beingRated = undefined;
    if (this.list.includes(run)) await this.#stored.put(run);
  }

  /** Waits until it is woken, or this many milliseconds have passed. @param {number} [milliseconds] */
  #sleep(milliseconds) {
    return new Promise((resolve) => {
      const timer = milliseconds && setTimeout(resolve, milliseconds);
      this.#wake = () => {
        clearTimeout(timer);
        resolve(undefined);
      };
    });
  }
}
