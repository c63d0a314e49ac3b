// Who is in the tournament: the bots and networks that have been added, and the built-in opponents that are ticked.

/** @import { Entrant } from "./league.js" */

import { opponentOf } from "../../core/catalogue.js";
import { playAll } from "../../sandbox/pool.js";
import { Collection } from "../../settings/collection.js";
import { describeForfeit } from "../screen.js";
import { readHandIn } from "./hand-in.js";
import { compareEntrants, unusedName } from "./league.js";

export const MAX_BOTS = 64;

/** @typedef {Entrant & { path?: string, fault?: string }} Entry */

/**
 * An entry is known by its id, whatever its name. `fault` is what is wrong with a bot from its very first call.
 * @extends {Collection<Entry>}
 */
export class Entries extends Collection {
  constructor() {
    super(
      "entries",
      ({ name, source, opponent, network }) =>
        typeof name === "string" && (typeof (source ?? opponent) === "string" || network instanceof Uint8Array),
    );
  }

  get bots() {
    return this.items.filter(({ opponent }) => !opponent).sort(compareEntrants);
  }

  /** @param {string} opponent */
  hasOpponent(opponent) {
    return this.items.some((entry) => entry.opponent === opponent);
  }

  /** Enters a built-in opponent, or takes it out. @type {(opponent: string, isEntered: boolean) => void} */
  setOpponent(opponent, isEntered) {
    // Its id is fixed, so that two tabs cannot enter it twice.
    const id = `opponent ${opponent}`;
    if (isEntered) this.put({ ...this.create({ name: opponentOf(opponent)?.title ?? opponent, opponent }), id });
    else this.remove(id);
  }

  /** @type {(entry: Entries["items"][number], name: string) => void} */
  rename(entry, name) {
    const others = this.bots.filter(({ id }) => id !== entry.id);
    this.put({ ...entry, name: unusedName(name.trim() || entry.name, others) });
  }

  /** Returns the entries that it has added, and a sentence for each file that it could not. @param {File[]} files */
  async addFiles(files) {
    const { works, refusals } = await readHandIn(files);
    const total = this.bots.length + works.length;
    if (total > MAX_BOTS) throw new Error(`A tournament takes up to ${MAX_BOTS} files, and these would make ${total}.`);
    const added = [];
    for (const work of works.sort(compareEntrants)) {
      const entry = this.create({ ...work, name: unusedName(work.name, this.bots) });
      this.put(entry);
      added.push(entry);
    }
    return { added, refusals };
  }

  /** Calls each bot once on each side, and notes any fault. @param {Entries["items"]} entries */
  async tryOut(entries) {
    const bots = entries.filter(({ source }) => source !== undefined);
    const jobs = bots.map(({ name, source }) => ({
      options: { seed: 1 },
      bots: { left: { name, source }, right: { name, source } },
      maxTicks: 1,
    }));
    await playAll(jobs, new AbortController().signal, ({ forfeits: [forfeit] }, index) => {
      // It may have been renamed or removed meanwhile.
      const entry = this.items.find(({ id }) => id === bots[index].id);
      if (!forfeit || !entry) return;
      const where = forfeit.side === "right" ? "It fails on the right side. " : "";
      this.put({ ...entry, fault: where + describeForfeit({ ...forfeit, tick: undefined }) });
    });
  }
}
