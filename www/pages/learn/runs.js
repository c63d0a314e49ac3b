// The runs of training, and which moment of which is on show.

/** @import { Remote } from "comlink" */
/** @import { Moment, School } from "./worker.js" */

import { Emitter } from "../../util/emitter.js";
import { messageOf } from "../../util/text.js";

/**
 * @typedef {{ change: [], news: [text: string] }} Topics
 * @typedef {Record<string, string>} Recipe
 * @typedef {{ number: number, label: string, moments: Moment[], isFromFile?: boolean }} Run
 */

/** There are this many ways to draw a curve. The oldest run makes way for a new one. */
export const MAX_RUNS = 6;
/** A run has 60 lessons, so at this pace it takes a minute. */
const MILLISECONDS_PER_LESSON = 1000;

/** @extends {Emitter<Topics>} */
export class Runs extends Emitter {
  /** @type {Run[]} */
  list = [];
  /** @type {Run | undefined} */
  shown;
  /** Which of its moments is on show. While it is undefined, that is the latest. @type {number | undefined} */
  #index;
  /** @type {"idle" | "training" | "paused"} */
  status = "idle";
  /** The number of the latest run, so that each can tell when another has taken over. */
  #turn = 0;
  #wake = () => {};
  #school;
  #count = 0;

  /** @param {Remote<School>} school */
  constructor(school) {
    super();
    this.#school = school;
    document.addEventListener("visibilitychange", () => this.wake());
  }

  get index() {
    return this.#index ?? (this.shown?.moments.length ?? 1) - 1;
  }

  get moment() {
    return this.shown?.moments[this.index];
  }

  /** @type {(run: Run, index?: number) => void} */
  show(run, index = Number.POSITIVE_INFINITY) {
    [this.shown, this.#index] = [run, index < run.moments.length - 1 ? Math.max(0, index) : undefined];
    this.emit("change");
  }

  /** @param {Omit<Run, "number">} run */
  add(run) {
    const added = { ...run, number: ++this.#count };
    this.list = [...this.list, added].slice(-MAX_RUNS);
    this.show(added);
    return added;
  }

  /** @param {Runs["status"]} status */
  enter(status) {
    this.status = status;
    this.wake();
    this.emit("change");
  }

  /** Call it when the pace has changed. */
  wake() {
    this.#wake();
  }

  /** Shows the network that a recipe starts from. @param {Recipe} recipe */
  async preview(recipe) {
    const first = await this.#school.lesson(await this.#school.begin(recipe));
    if (first) this.show({ number: 0, label: "untrained", moments: [first] });
  }

  /**
   * Takes over from any run that is under way. Returns whether this one ran to its end.
   * @type {(recipe: Recipe, label: string, isFast: () => boolean) => Promise<boolean>}
   */
  async train(recipe, label, isFast) {
    const before = this.#turn;
    let turn = before;
    try {
      turn = this.#turn = await this.#school.begin(recipe);
      this.emit("news", "");
      this.enter("training");
      /** @type {Run | undefined} */
      let run;
      for (let due = 0; turn === this.#turn; ) {
        const wait = isFast() ? 0 : due - performance.now();
        if (this.status === "paused" || document.hidden) await this.#sleep();
        else if (wait > 0) await this.#sleep(wait);
        else {
          due = performance.now() + MILLISECONDS_PER_LESSON;
          const moment = await this.#school.lesson(turn);
          if (turn !== this.#turn || !moment) break;
          if (run) run.moments.push(moment);
          else run = this.add({ label, moments: [moment] });
          this.emit("change");
        }
      }
      return turn === this.#turn;
    } catch (error) {
      this.emit("news", messageOf(error));
      return false;
    } finally {
      if (turn !== before && turn === this.#turn) this.enter("idle");
    }
  }

  /** Until it is woken, or this many milliseconds have passed. @param {number} [milliseconds] */
  #sleep(milliseconds) {
    return new Promise((resolve) => {
      const timer = milliseconds && setTimeout(resolve, milliseconds);
      this.#wake = () => resolve(clearTimeout(timer));
    });
  }
}
