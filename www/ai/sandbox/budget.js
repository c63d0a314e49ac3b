// How much work a bot may do. Work is counted and never timed, so a result is the same on any
// machine. A step is one turn of a loop inside QuickJS, which is about one operation of the bot's
// own code, or one item that a built-in function goes through. tools/meter adds the counting.

/** What a bot earns with each call. */
export const STEPS_PER_CALL = 200_000;
/** The most that it can save up. It starts with this much, and no single call may take more. */
export const MAX_STEPS = 20_000_000;

export class Budget {
  #saved = MAX_STEPS;
  #calls = 0;
  #spent = 0;

  /** Pays for one call. Returns whether the bot could afford it. @param {number} steps */
  pay(steps) {
    this.#calls++;
    this.#spent += steps;
    this.#saved = Math.min(this.#saved + STEPS_PER_CALL - steps, MAX_STEPS);
    return this.#saved >= 0;
  }

  /** The steps that a call has taken, on average. */
  get meanSteps() {
    return Math.round(this.#spent / Math.max(1, this.#calls));
  }
}

/** @param {number} steps */
export const formatSteps = (steps) => steps.toLocaleString("en");
