// Who is in the tournament: the bots that have been added, and the built-in opponents that are ticked.

/** @import { Entrant } from "./league.js" */

import { playAll } from "../../sandbox/pool.js";
import { Collection } from "../../settings/collection.js";
import { messageOf } from "../../util/text.js";
import { readBot } from "./files.js";
import { compareEntrants, describeForfeit, unusedName } from "./league.js";

const MAX_BOTS = 64;

/** @typedef {Entrant & { fault?: string }} Entry */

/**
 * An entry is known by its id, and keeps the name that it was given as it was added. `fault` is
 * what is wrong with a bot from its very first call.
 * @extends {Collection<Entry>}
 */
export class Entries extends Collection {
  constructor() {
    super(
      "entries",
      ({ name, source, opponent }) => typeof name === "string" && typeof (source ?? opponent) === "string",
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
    if (isEntered) this.put({ ...this.create({ name: opponent, opponent }), id });
    else this.remove(id);
  }

  /** Returns the entries that it has added, and a sentence for each file that it could not. @param {File[]} files */
  async addFiles(files) {
    this.#checkRoomFor(files.length);
    const results = await Promise.allSettled(files.map(readBot));
    // Others may have been added while these were read.
    this.#checkRoomFor(files.length);
    const bots = results.flatMap((result) => (result.status === "fulfilled" ? result.value : []));
    const refusals = results.flatMap((result) => (result.status === "rejected" ? messageOf(result.reason) : []));
    const added = [];
    for (const { name, source } of bots.sort(compareEntrants)) {
      const entry = this.create({ name: unusedName(name, this.bots), source });
      this.put(entry);
      added.push(entry);
    }
    return { added, refusals };
  }

  /** @param {number} count */
  #checkRoomFor(count) {
    const total = this.bots.length + count;
    if (total > MAX_BOTS) throw new Error(`A tournament takes up to ${MAX_BOTS} files, and these would make ${total}.`);
  }

  /** Calls each bot once on each side, since Run tries a bot only on the left, and notes any fault. @param {Entries["items"]} bots */
  async tryOut(bots) {
    const jobs = bots.map(({ name, source = "" }) => ({
      options: { seed: 1 },
      bots: { left: { name, source }, right: { name, source } },
      hasForesight: true,
      maxTicks: 1,
    }));
    await playAll(jobs, new AbortController().signal, ({ forfeits: [forfeit] }, index) => {
      const isStillEntered = this.items.includes(bots[index]);
      if (!forfeit || !isStillEntered) return;
      const where = forfeit.side === "right" ? "It fails on the right side. " : "";
      this.put({ ...bots[index], fault: where + describeForfeit({ ...forfeit, tick: undefined }) });
    });
  }
}
