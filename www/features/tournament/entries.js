// Who is in the tournament: each student who has handed something in, and the built-in opponents that are ticked.

/** @import { Item } from "../../shared/storage/collection.js" */
/** @import { HandIn, Work } from "./hand-in.js" */

import { playAll } from "../../ai/sandbox/pool.js";
import { opponentOf } from "../../core/catalogue.js";
import { Collection } from "../../shared/storage/collection.js";
import { describeForfeit } from "../../site/recording.js";
import { fileNameOf, readHandIns } from "./hand-in.js";
import { compareText, unusedName } from "./league.js";
import { studentByPlatform, studentCalled } from "./platforms.js";

export const MAX_STUDENTS = 64;

/**
 * A student with all their works, or a built-in opponent.
 * @typedef {{ name: string, key: string, studentId?: string, works: Work[], opponent?: string }} Content
 * @typedef {Item<Content>} Entry
 */

/** In version 1 an entry was one file. @param {any} item */
function fromVersion1({ path = "", source, network, fault, ...item }) {
  if (item.opponent) return { ...item, version: 2, key: item.id, works: [] };
  const student = studentByPlatform(path) ?? studentCalled(`${item.name}`);
  const works = [{ path, source, network, fault, isLoose: !path.includes("/") }];
  return { ...item, version: 2, key: student.key, studentId: Reflect.get(student, "id"), works };
}

/** The works that are bots or networks. @param {Content} entry */
export const aisOf = ({ works }) => works.filter(({ source, network }) => source !== undefined || network);

/** Why a student has nothing to play, if they have not. @param {Content} entry */
export function problemOf(entry) {
  if (aisOf(entry).length > 0) return undefined;
  return entry.works.map(({ problem }) => problem).join(" ") || "No file was handed in.";
}

/** What a list of works holds, wherever it was dropped from. @param {Work[]} works */
function contentsOf(works) {
  const lines = works.map(({ path, source, network }) => JSON.stringify([fileNameOf(path), source, network?.join()]));
  return lines.sort().join();
}

/** A platform or a folder gives all of a student's work afresh. A loose file replaces only its namesake. @type {(old: Work[], fresh: Work[]) => Work[]} */
function mergeWorks(old, fresh) {
  const isReplaced = (/** @type {Work} */ work) =>
    fresh.some((other) => fileNameOf(other.path) === fileNameOf(work.path) || (!other.isLoose && !work.isLoose));
  return [...old.filter((work) => !isReplaced(work)), ...fresh];
}

/** @extends {Collection<Content>} */
export class Entries extends Collection {
  constructor() {
    const isSound = (/** @type {any} */ { name, works }) => typeof name === "string" && Array.isArray(works);
    super("entries", isSound, { version: 2, migrate: fromVersion1 });
  }

  get students() {
    const students = this.items.filter(({ opponent }) => !opponent);
    return students.sort((a, b) => compareText(a.name, b.name) || compareText(a.studentId, b.studentId));
  }

  get opponents() {
    return this.items.filter(({ opponent }) => opponent);
  }

  /** A student's name, with their id if that is needed to tell them from another. @param {Entry} entry */
  labelOf({ id, name, studentId }) {
    const hasNamesake = this.students.some((other) => other.id !== id && other.name === name);
    return hasNamesake && studentId ? `${name} (${studentId})` : name;
  }

  /** @param {string} opponent */
  hasOpponent(opponent) {
    return this.opponents.some((entry) => entry.opponent === opponent);
  }

  /** Enters a built-in opponent, or takes it out. @type {(opponent: string, isEntered: boolean) => void} */
  setOpponent(opponent, isEntered) {
    // Its id is fixed, so that two tabs cannot enter it twice.
    const id = `opponent ${opponent}`;
    const name = opponentOf(opponent)?.title ?? opponent;
    if (isEntered) this.put({ ...this.create({ name, opponent, key: id, works: [] }), id });
    else this.remove(id);
  }

  /** @type {(entry: Entry, name: string) => void} */
  rename(entry, name) {
    const others = this.students.filter(({ id }) => id !== entry.id);
    if (name.trim()) this.put({ ...entry, name: entry.studentId ? name.trim() : unusedName(name.trim(), others) });
  }

  /** The entry of the same student. A late file that has only a typed name joins the one student who has that name. @param {HandIn} handIn */
  #entryFor({ key, name, id, works }) {
    const same = this.students.find((entry) => entry.key === key);
    const namesakes = this.students.filter((entry) => entry.name.toLowerCase() === name.toLowerCase());
    if (same || namesakes.length !== 1) return same;
    const [namesake] = namesakes;
    const isLateFile = !id && works.every(({ typedName }) => typedName);
    const cameAsLateFile = id && !namesake.studentId && namesake.works.every(({ isLoose }) => isLoose);
    return isLateFile || cameAsLateFile ? namesake : undefined;
  }

  /** Returns the entries that are new or changed, how many were as before, and a sentence for each file that is nobody's. @param {File[]} files */
  async addFiles(files) {
    const { handIns, refusals } = await readHandIns(files);
    const total = this.students.length + handIns.filter((handIn) => !this.#entryFor(handIn)).length;
    if (total > MAX_STUDENTS)
      throw new Error(`A tournament takes up to ${MAX_STUDENTS} students, and these would make ${total}.`);
    /** @type {Entry[]} */
    const added = [];
    /** @type {Entry[]} */
    const updated = [];
    for (const handIn of handIns) {
      const { key, name, id: studentId } = handIn;
      const known = this.#entryFor(handIn);
      const works = mergeWorks(known?.works ?? [], handIn.works);
      if (known && contentsOf(works) === contentsOf(known.works)) continue;
      const entry = known
        ? { ...known, works, ...(studentId && { key, studentId }) }
        : this.create({ key, studentId, works, name: studentId ? name : unusedName(name, this.students) });
      this.put(entry);
      if (known) updated.push(entry);
      else added.push(entry);
    }
    return { added, updated, unchanged: handIns.length - added.length - updated.length, refusals };
  }

  /** Calls each bot once on each side, and notes any fault. @param {Entry[]} entries */
  async tryOut(entries) {
    const bots = entries.flatMap(({ id, works }) =>
      works.filter(({ source }) => source !== undefined).map((work) => ({ id, work })),
    );
    const jobs = bots.map(({ work: { source } }) => ({
      options: { seed: 1 },
      seats: { left: { name: "", source }, right: { name: "", source } },
      maxTicks: 1,
    }));
    await playAll(jobs, new AbortController().signal, ({ forfeits: [forfeit] }, index) => {
      const { id, work } = bots[index];
      // It may have been renamed or removed meanwhile.
      const entry = this.get(id);
      if (!forfeit || !entry) return;
      const where = forfeit.side === "right" ? "It fails on the right side. " : "";
      const fault = where + describeForfeit({ ...forfeit, tick: undefined });
      this.put({ ...entry, works: entry.works.map((each) => (each === work ? { ...work, fault } : each)) });
    });
  }
}
