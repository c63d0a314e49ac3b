// Plays tournaments, and keeps the result of each that has been played to its end.

/** @import { Entrant, Result, Rules } from "./league.js" */

import { playAll } from "../../sandbox/pool.js";
import { Collection } from "../../settings/collection.js";
import { Emitter } from "../../util/emitter.js";
import { fixturesOf, jobOf, lineUp } from "./league.js";

/** @extends {Emitter<Record<"progress", []>>} */
export class Tournament extends Emitter {
  /** @type {Collection<Result>} */
  results = new Collection("results", ({ entrants, matches }) => Array.isArray(entrants) && Array.isArray(matches));
  /** How far the one under way has got. @type {{ played: number, total: number } | undefined} */
  progress;
  #playing = new AbortController();

  /**
   * Returns the result, or undefined if it was cancelled. If the sandbox fails, this rejects, and nobody is scored.
   * @param {Entrant[]} entries
   * @param {Rules} rules
   */
  async play(entries, rules) {
    if (entries.length < 2)
      throw new Error("A tournament needs two players or more. Add files, or tick some opponents.");
    const entrants = lineUp(entries);
    const fixtures = fixturesOf(entrants, rules);
    const jobs = fixtures.map((fixture) => jobOf(fixture, entrants, rules));
    this.#playing = new AbortController();
    const { signal } = this.#playing;
    let played = 0;
    this.#report({ played, total: jobs.length });
    try {
      const outcomes = await playAll(jobs, signal, () => {
        played++;
        this.#report({ played, total: jobs.length });
      });
      const matches = outcomes.map(({ score, winner, forfeits }, index) => ({
        ...fixtures[index],
        score,
        winner,
        forfeits,
      }));
      const result = this.results.create({ entrants, rules, matches });
      await this.results.put(result);
      return result;
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      this.#report(undefined);
    }
  }

  cancel() {
    this.#playing.abort();
  }

  /** @param {Tournament["progress"]} progress */
  #report(progress) {
    this.progress = progress;
    this.emit("progress");
  }
}
