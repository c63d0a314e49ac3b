/** @import { Item, Mode } from "../../types/core.js" */

import { catalogue as fromCore } from "#bindings";

function read() {
  /** @type {[[Mode, string[]][], [string, string][], [Item, number[], string][], number]} */
  const [modes, opponents, items, replayLimit] = JSON.parse(fromCore());
  return {
    /** Each palette is in the order of Rust's `Color`. */
    modes: modes.map(([name, palette]) => ({ name, palette })),
    opponents: opponents.map(([name, about]) => ({ name, about })),
    items: items.map(([name, icon, color]) => ({ name, icon, color })),
    /** In bytes. */
    replayLimit,
  };
}

/** @type {ReturnType<typeof read> | undefined} */
let known;

/** What the core has to offer. */
export function catalogue() {
  known ??= read();
  return known;
}

/** @param {string} player Such as `adaptive:3`. */
export function opponentOf(player) {
  const named = (/** @type {string} */ name) => catalogue().opponents.find((entry) => entry.name === name);
  return named(player) ?? named(player.split(":")[0]);
}
