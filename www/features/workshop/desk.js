// A student's work: which exercise is open, the code in it, and every earlier version of that code.

/** @import { Exercise } from "../course/index.js" */

import { Collection } from "../../shared/storage/collection.js";
import { workshop } from "../../shared/storage/records.js";
import { Emitter } from "../../shared/util/emitter.js";
import { COURSE, EXERCISES, STARTER } from "../course/index.js";

/** An edit that takes away more lines than this first puts the code in the history. */
const MAX_LINES_LOST = 2;

/**
 * @typedef {object} Topics
 * @property {[]} open Another exercise, or a link's code, is on show.
 * @property {[]} change
 *
 * @typedef {{ exercise: string, source: string }} Version
 */

/** @extends {Emitter<Topics>} */
export class Desk extends Emitter {
  #record = workshop;
  /** @type {Collection<Version>} */
  #history = new Collection("history", ({ source }) => typeof source === "string");
  exercise = EXERCISES.find(({ id }) => id === this.#record.load("view").exercise) ?? EXERCISES[0];
  /** Code from a link. It can be read and run, and is stored only if it is asked for. @type {string | undefined} */
  linkedSource;

  #mayLoseCode;

  /** @param {() => boolean} mayLoseCode Asks the student whether to replace code that History could not store. */
  constructor(mayLoseCode) {
    super();
    this.#mayLoseCode = mayLoseCode;
    this.#record.onSuperseded = (section, id, source) => {
      if (section === "code") this.#remember(id, `${source}`);
    };
    this.#history.on("change", () => this.emit("change"));
  }

  /** Reads the history. Returns whether a damaged record was found, whose text is then in the history too. */
  async load() {
    const { damagedText } = this.#record;
    await this.#history.load();
    if (damagedText) await this.#remember(this.exercise.id, damagedText);
    // Workshop 1 records can hold one earlier version of each exercise.
    for (const [id, source] of Object.entries(this.#record.load("replaced"))) {
      const isMoved = typeof source === "string" && (await this.#remember(id, source));
      if (isMoved) this.#record.save("replaced", id, undefined);
    }
    return Boolean(damagedText);
  }

  /** The student's own code for the exercise. */
  get draft() {
    const draft = this.#record.load("code")[this.exercise.id];
    return typeof draft === "string" ? draft : this.startingCode;
  }

  /** The code that passed the hardest exercise, if any has. */
  get best() {
    const exercise = COURSE.filter((each) => this.hasPassed(each)).at(-1);
    if (!exercise) return undefined;
    // A pass may be stored as `true`, without its code.
    const stored = [this.#record.load("passed")[exercise.id], this.#record.load("code")[exercise.id]];
    const source = stored.find((value) => typeof value === "string");
    return source === undefined ? undefined : { exercise, source };
  }

  /** Free play starts from the student's best bot, and an exercise from their code in the nearest one before it. */
  get startingCode() {
    const { best } = this;
    if (!this.exercise.goal && best) return best.source;
    const code = this.#record.load("code");
    const earlier = EXERCISES.slice(0, EXERCISES.indexOf(this.exercise)).map(({ id }) => code[id]);
    return earlier.filter((source) => typeof source === "string").at(-1) ?? STARTER;
  }

  /** The code on show. */
  get source() {
    return this.linkedSource ?? this.draft;
  }

  /** The exercise's earlier versions, newest first. */
  get versions() {
    return this.#history.items.filter(({ exercise }) => exercise === this.exercise.id).reverse();
  }

  /** @param {Exercise} exercise */
  hasPassed(exercise) {
    return Boolean(this.#record.load("passed")[exercise.id]);
  }

  /** The code that passed is stored too, in case it was only inherited from the exercise before. */
  markPassed() {
    if (this.linkedSource !== undefined) return;
    this.#save("code", this.exercise.id, this.draft);
    this.#save("passed", this.exercise.id, this.draft);
  }

  /** @param {Exercise} exercise */
  open(exercise) {
    this.exercise = exercise;
    this.linkedSource = undefined;
    this.#record.save("view", "exercise", exercise.id);
    this.emit("open");
    this.emit("change");
  }

  /** @param {import("./link.js").Linked} linked */
  showLinked({ source, exercise }) {
    this.exercise = EXERCISES.find(({ id }) => id === exercise) ?? this.exercise;
    this.linkedSource = source;
    this.emit("open");
    this.emit("change");
  }

  /** The student has changed the code in the editor. @param {string} source */
  edit(source) {
    if (this.linkedSource !== undefined || source === this.draft) return;
    const lines = new Set(source.split("\n"));
    const lost = this.draft.split("\n").filter((line) => !lines.has(line));
    if (lost.length > MAX_LINES_LOST || source.length < this.draft.length / 2) this.keepVersion();
    this.#save("code", this.exercise.id, source);
  }

  /** Puts other code in the exercise, once the history has the code that was there. @param {string} source */
  async replace(source) {
    const { id } = this.exercise;
    if (this.linkedSource !== undefined) this.open(this.exercise);
    const isKept = await this.keepVersion();
    if (isKept || this.#mayLoseCode()) this.#save("code", id, source);
  }

  /** Puts the student's code in the history, unless it is only the starter. Returns whether it is safe. */
  async keepVersion() {
    return this.draft === STARTER || this.#remember(this.exercise.id, this.draft);
  }

  /**
   * Code that the history has already moves to its top. Returns whether it has been stored.
   * @param {string} exercise
   * @param {string} source
   */
  #remember(exercise, source) {
    const version = this.#history.create({ exercise, source });
    const twin = this.#history.items.find((item) => item.exercise === exercise && item.source === source);
    return this.#history.put({ ...version, id: twin?.id ?? version.id });
  }

  /** @type {(section: string, name: string, value: unknown) => void} */
  #save(section, name, value) {
    this.#record.save(section, name, value);
    this.emit("change");
  }
}
