// Plays tournaments and mark sheets, and keeps each that has been played to its end.

/** @import { Mark } from "../../sandbox/referee.js" */
/** @import { Entrant, Result, Rules } from "./league.js" */

import { playAll, runAll } from "../../sandbox/pool.js";
import { Collection } from "../../settings/collection.js";
import { Emitter } from "../../util/emitter.js";
import { COURSE, jobsFor, MATCHES, POINTS } from "../workshop/exercises.js";
import { fixturesOf, jobOf, lineUp } from "./league.js";

/** The table is drawn again at most this often, so that drawing it does not slow the matches. */
const MILLISECONDS_BETWEEN_REPORTS = 250;

/** @typedef {{ exercises: { title: string, rules: string }[], rows: { name: string, marks: Mark[] }[] }} MarkSheet */

/** @extends {Emitter<Record<"change", []>>} */
export class Tournament extends Emitter {
  /** @type {Collection<Result>} */
  results = new Collection("results", ({ entrants, matches }) => Array.isArray(entrants) && Array.isArray(matches));
  /** @type {Collection<MarkSheet>} */
  markSheets = new Collection("marks", ({ exercises, rows }) => Array.isArray(exercises) && Array.isArray(rows));
  /** How far the work under way has got. @type {{ task: "tournament" | "marks", done: number, total: number } | undefined} */
  progress;
  /** The tournament under way, as far as it has been played. @type {Result | undefined} */
  live;
  #working = new AbortController();
  #reportedAt = 0;

  /**
   * Returns the result, or undefined if it was cancelled. If the sandbox fails, this rejects, and nobody is scored.
   * @param {Entrant[]} entries
   * @param {Rules} rules
   */
  play(entries, rules) {
    if (entries.length < 2)
      throw new Error("A tournament needs two players or more. Add files, or tick some opponents.");
    const entrants = lineUp(entries, rules);
    const fixtures = fixturesOf(entrants, rules);
    const jobs = fixtures.map((fixture) => jobOf(fixture, entrants, rules));
    /** @type {Result["matches"]} */
    const matches = [];
    this.live = { entrants, rules, matches: [] };
    return this.#work("tournament", jobs.length, async (signal) => {
      await playAll(jobs, signal, ({ score, winner, forfeits }, index) => {
        matches[index] = { ...fixtures[index], score, winner, forfeits };
        this.live?.matches.push(matches[index]);
        this.#advance();
      });
      const result = this.results.create({ entrants, rules, matches });
      await this.results.put(result);
      return result;
    });
  }

  /** Plays each bot against every exercise's goal. @param {Entrant[]} bots */
  mark(bots) {
    if (bots.length === 0) throw new Error("There is nothing to mark yet. Add some files.");
    const pairs = bots.flatMap(({ name, source, network }) =>
      COURSE.map((exercise) => ({ exercise, script: { name, source, network } })),
    );
    return this.#work("marks", pairs.length, async (signal) => {
      const marks = await runAll(
        pairs.map(
          ({ exercise, script }) =>
            (sandbox) =>
              sandbox.mark(jobsFor(exercise, script), exercise.goal ?? 0),
        ),
        signal,
        () => this.#advance(),
      );
      const exercises = COURSE.map(({ title, mode, boss, goal, points = POINTS }) => ({
        title,
        rules: `Win ${goal} of ${MATCHES} against ${boss.name}: ${mode}, first to ${points}, seeds 1 to ${MATCHES / 2}, both sides, landing hidden`,
      }));
      const rows = bots.map(({ name }, index) => ({
        name,
        marks: marks.slice(index * COURSE.length, (index + 1) * COURSE.length),
      }));
      const sheet = this.markSheets.create({ exercises, rows });
      await this.markSheets.put(sheet);
      return sheet;
    });
  }

  cancel() {
    this.#working.abort();
  }

  /**
   * @template Product
   * @param {"tournament" | "marks"} task
   * @param {number} total
   * @param {(signal: AbortSignal) => Promise<Product>} work
   */
  async #work(task, total, work) {
    this.#working = new AbortController();
    const { signal } = this.#working;
    this.progress = { task, done: 0, total };
    this.emit("change");
    try {
      return await work(signal);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      this.progress = undefined;
      this.live = undefined;
      this.emit("change");
    }
  }

  #advance() {
    if (this.progress) this.progress.done++;
    if (performance.now() - this.#reportedAt < MILLISECONDS_BETWEEN_REPORTS) return;
    this.#reportedAt = performance.now();
    this.emit("change");
  }
}
