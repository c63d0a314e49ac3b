/** @import { Item, Mode } from "../../types/core.js" */

import { RawGame } from "#bindings";
import { list, next, readRow, text } from "./row.js";

const color = () => `#${next().toString(16).padStart(6, "0")}`;

/** In the order that src/web/reports.rs writes it. */
function decodeCatalogue() {
  return {
    /** Each palette is in the order of Rust's `Color`. */
    modes: list(() => ({ name: /** @type {Mode} */ (text()), points: next(), palette: list(color) })),
    opponents: list(() => ({ name: text(), about: text(), strength: next() })),
    items: list(() => ({ name: /** @type {Item} */ (text()), icon: list(next), color: color() })),
    /** In bytes. */
    replayLimit: next(),
    maxLevel: next(),
    /** The returns after which a rally counts as long. */
    longRally: next(),
  };
}

/** @type {ReturnType<typeof decodeCatalogue> | undefined} */
let known;

/** What the core has to offer. */
export function catalogue() {
  if (!known) {
    const game = new RawGame("");
    known = readRow(decodeCatalogue, game.catalogue());
    game.free();
  }
  return known;
}

/** @param {string} player Such as `adaptive:3`. */
export function opponentOf(player) {
  const named = (/** @type {string} */ name) => catalogue().opponents.find((entry) => entry.name === name);
  return named(player) ?? named(player.split(":")[0]);
}
