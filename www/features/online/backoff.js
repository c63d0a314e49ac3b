/** Says when to repeat something that has had no answer. Each wait is twice the one before, up to a limit. */
export class Backoff {
  #first;
  #longest;
  #wait;
  #waited = 0;

  /**
   * Both are in beats, which are calls to `isDue`.
   * @param {number} first
   * @param {number} longest
   */
  constructor(first, longest) {
    this.#first = first;
    this.#longest = longest;
    this.#wait = first;
  }

  isDue() {
    this.#waited++;
    if (this.#waited < this.#wait) return false;
    this.#waited = 0;
    this.#wait = Math.min(2 * this.#wait, this.#longest);
    return true;
  }

  reset() {
    this.#waited = 0;
    this.#wait = this.#first;
  }
}
