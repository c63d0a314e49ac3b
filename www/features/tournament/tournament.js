// Plays tournaments and mark sheets, and keeps each that has been played to its end.

/** @import { Mark } from "../../ai/sandbox/referee.js" */
/** @import { Entries, Entry } from "./entries.js" */
/** @import { Work } from "./hand-in.js" */
/** @import { Result, Rules } from "./league.js" */

import { playAll, runAll } from "../../ai/sandbox/pool.js";
import { Collection } from "../../shared/storage/collection.js";
import { Emitter } from "../../shared/util/emitter.js";
import { COURSE, jobsFor, MATCHES, POINTS } from "../course/index.js";
import { aisOf, problemOf } from "./entries.js";
import { fileNameOf } from "./hand-in.js";
import { fixturesOf, jobOf, lineUp } from "./league.js";

/** The table is drawn again at most this often, so that drawing it does not slow the matches. */
const MILLISECONDS_BETWEEN_REPORTS = 250;

/**
 * @typedef {object} MarkRow
 * @property {string} name
 * @property {Mark[]} marks One for each exercise, or none if there is a `problem`.
 * @property {string} [entryId]
 * @property {string} [studentId]
 * @property {string} [file] Which of several files it was that did best.
 * @property {string} [problem]
 *
 * @typedef {{ exercises: { title: string, rules: string }[], rows: MarkRow[] }} MarkSheet
 */

/** @type {(marks: Mark[], count: (mark: Mark) => number) => number} */
const total = (marks, count) => marks.reduce((sum, mark) => sum + count(mark), 0);

/** Above 0 if the first has passed more exercises, or as many with more matches won. @type {(a: Mark[], b: Mark[]) => number} */
function compareMarks(a, b) {
  const passes = (/** @type {Mark} */ { isPassed }) => Number(isPassed);
  const wins = (/** @type {Mark} */ { won }) => won;
  return total(a, passes) - total(b, passes) || total(a, wins) - total(b, wins);
}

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
  /** The marks of each bot and network that has been marked since the page opened. @type {WeakMap<Work, Mark[]>} */
  #marks = new WeakMap();
  #entries;

  /** @param {Entries} entries */
  constructor(entries) {
    super();
    this.#entries = entries;
  }

  /**
   * Returns the result, or undefined if it was cancelled. If the sandbox fails, this rejects, and nobody is scored.
   * @param {Rules} rules
   */
  play(rules) {
    const students = this.#entries.students.filter((entry) => !problemOf(entry));
    const { opponents } = this.#entries;
    if (students.length + opponents.length < 2)
      throw new Error("A tournament needs two players or more. Add files, or tick some opponents.");
    return this.#work(async (signal) => {
      const withSeveral = students.filter((entry) => aisOf(entry).length > 1);
      if (withSeveral.length > 0) await this.#markAll(withSeveral.flatMap(aisOf), signal);
      const entrants = lineUp([...students.map((entry) => this.#entrantFor(entry)), ...opponents], rules);
      const fixtures = fixturesOf(entrants, rules);
      const jobs = fixtures.map((fixture) => jobOf(fixture, entrants, rules));
      /** @type {Result["matches"]} */
      const matches = [];
      this.live = { entrants, rules, matches: [] };
      this.#begin("tournament", jobs.length);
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

  /** @param {Entry} entry */
  #entrantFor(entry) {
    const { source, network } = this.#bestOf(entry);
    return { name: this.#entries.labelOf(entry), entryId: entry.id, studentId: entry.studentId, source, network };
  }

  /** A student's one bot, or of several that have been marked, the best. @param {Entry} entry */
  #bestOf(entry) {
    const marksOf = (/** @type {Work} */ work) => this.#marks.get(work) ?? [];
    return aisOf(entry).reduce((best, work) => (compareMarks(marksOf(work), marksOf(best)) > 0 ? work : best));
  }

  /** Plays each against every exercise's goal, unless it has been marked already. @type {(works: Work[], signal: AbortSignal) => Promise<void>} */
  async #markAll(works, signal) {
    const unmarked = works.filter((work) => !this.#marks.has(work));
    if (unmarked.length === 0) return;
    /** @type {Parameters<typeof runAll<Mark>>[0]} */
    const tasks = unmarked.flatMap(({ source, network }) =>
      COURSE.map(
        (exercise) => (sandbox) => sandbox.mark(jobsFor(exercise, { name: "", source, network }), exercise.goal ?? 0),
      ),
    );
    this.#begin("marks", tasks.length);
    const marks = await runAll(tasks, signal, () => this.#advance());
    for (const [index, work] of unmarked.entries()) {
      this.#marks.set(work, marks.slice(index * COURSE.length, (index + 1) * COURSE.length));
    }
  }

  /** Makes a sheet with one row for each student. */
  mark() {
    const { students } = this.#entries;
    if (students.length === 0) throw new Error("There is nothing to mark yet. Add some files.");
    return this.#work(async (signal) => {
      await this.#markAll(students.flatMap(aisOf), signal);
      const exercises = COURSE.map(({ title, mode, boss, goal, points = POINTS }) => ({
        title,
        rules: `Win ${goal} of ${MATCHES} against ${boss.name}: ${mode}, first to ${points}, seeds 1 to ${MATCHES / 2}, both sides, landing hidden`,
      }));
      // Someone may have been removed or renamed while that was being played.
      const rows = students.filter(({ id }) => this.#entries.get(id)).map((entry) => this.#rowFor(entry));
      const sheet = this.markSheets.create({ exercises, rows: rows.map((row) => this.#renamed(row)) });
      await this.markSheets.put(sheet);
      return sheet;
    });
  }

  /** @type {(entry: Entry) => MarkRow} */
  #rowFor(entry) {
    const student = { name: entry.name, entryId: entry.id, studentId: entry.studentId };
    const problem = problemOf(entry);
    if (problem) return { ...student, marks: [], problem };
    const best = this.#bestOf(entry);
    const file = aisOf(entry).length > 1 ? fileNameOf(best.path) : undefined;
    return { ...student, marks: this.#marks.get(best) ?? [], file };
  }

  /**
   * @template {{ name: string, entryId?: string }} Row
   * @param {Row} row
   */
  #renamed(row) {
    const entry = this.#entries.get(row.entryId);
    return entry ? { ...row, name: this.#entries.labelOf(entry) } : row;
  }

  /** Gives everyone in the stored sheets and results the name that their entry has now. */
  followNames() {
    for (const sheet of this.markSheets.items) {
      this.markSheets.put({ ...sheet, rows: sheet.rows.map((row) => this.#renamed(row)) });
    }
    for (const result of this.results.items) {
      this.results.put({ ...result, entrants: result.entrants.map((entrant) => this.#renamed(entrant)) });
    }
  }

  /** A result keeps everyone who played in it, since the others' places depend on that. @param {Entry} entry */
  removeFromSheets({ id }) {
    for (const sheet of this.markSheets.items) {
      const rows = sheet.rows.filter(({ entryId }) => entryId !== id);
      if (rows.length < sheet.rows.length) this.markSheets.put({ ...sheet, rows });
    }
  }

  cancel() {
    this.#working.abort();
  }

  /**
   * @template Product
   * @param {(signal: AbortSignal) => Promise<Product>} work
   */
  async #work(work) {
    this.#working = new AbortController();
    const { signal } = this.#working;
    this.#begin("marks", 0);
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

  /** @type {(task: "tournament" | "marks", total: number) => void} */
  #begin(task, total) {
    this.progress = { task, done: 0, total };
    this.emit("change");
  }

  #advance() {
    if (this.progress) this.progress.done++;
    if (performance.now() - this.#reportedAt < MILLISECONDS_BETWEEN_REPORTS) return;
    this.#reportedAt = performance.now();
    this.emit("change");
  }
}
