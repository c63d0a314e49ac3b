// The runs of training, which are kept until they are removed, and which moment of which is on show.

/** @import { Remote } from "comlink" */
/** @import { Item } from "../../settings/collection.js" */
/** @import { Moment, TrainingWorker } from "./worker.js" */

import { Collection } from "../../settings/collection.js";
import { Emitter } from "../../util/emitter.js";
import { messageOf } from "../../util/text.js";

/**
 * @typedef {{ change: [], news: [text: string], failure: [] }} Topics
 * @typedef {Record<string, string>} Recipe
 * @typedef {{ number: number, label: string, moments: Moment[], isFromFile?: boolean }} Run
 */

/** A run has 60 iterations, so at this pace it takes a minute. */
const MILLISECONDS_PER_ITERATION = 1000;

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
  /** The run that is being trained, and the worker's number for it. @type {{ number: number, run?: Item<Run> } | undefined} */
  #job;
  /** What is on show while there is no run. @type {Run | undefined} */
  #untrained;
  #wake = () => {};
  #trainer;

  /** @param {Remote<TrainingWorker>} trainer */
  constructor(trainer) {
    super();
    this.#trainer = trainer;
    this.#stored.on("change", () => this.emit("change"));
    this.#stored.on("failure", () => this.emit("failure"));
    document.addEventListener("visibilitychange", () => this.wake());
  }

  /** Shows the latest stored run, or else the network that a recipe starts from. @param {Recipe} recipe */
  async load(recipe) {
    await this.#stored.load();
    const first = await this.#trainer.iterate(await this.#trainer.begin(recipe));
    this.#untrained = first && { number: 0, label: "untrained", moments: [first] };
    this.#showLatest();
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

  /** @type {(run: Run, index?: number) => void} */
  show(run, index = Number.POSITIVE_INFINITY) {
    const isLatest = index >= run.moments.length - 1;
    this.shown = run;
    this.#index = isLatest ? undefined : Math.max(0, index);
    this.emit("change");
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
    if (this.#job?.run === run) this.#endJob();
    this.#stored.remove(run.id);
    if (this.shown === run) this.#showLatest();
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
   * Takes over from any run that is under way. Returns whether this one ran to its end.
   * @param {Recipe} recipe
   * @param {string} label
   * @param {() => boolean} isFast
   */
  async train(recipe, label, isFast) {
    /** @type {{ number: number, run?: Item<Run> } | undefined} */
    let job;
    try {
      job = { number: await this.#trainer.begin(recipe) };
      this.#job = job;
      this.emit("news", "");
      this.setStatus("training");
      let due = 0;
      while (job === this.#job) {
        const wait = isFast() ? 0 : due - performance.now();
        if (this.status === "paused" || document.hidden) {
          await this.#sleep();
        } else if (wait > 0) {
          await this.#sleep(wait);
        } else {
          due = performance.now() + MILLISECONDS_PER_ITERATION;
          const moment = await this.#trainer.iterate(job.number);
          if (job !== this.#job || !moment) break;
          job.run ??= this.add({ label, moments: [moment] });
          if (!job.run.moments.includes(moment)) job.run.moments.push(moment);
          await this.#stored.put(job.run);
        }
      }
      return job === this.#job;
    } catch (error) {
      this.emit("news", messageOf(error));
      return false;
    } finally {
      if (job && job === this.#job) this.#endJob();
    }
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
