// The core's puzzles. It must have loaded.

/** @import { ContestOptions } from "#bindings" */

import { Puzzle as CorePuzzle, PuzzleSearch } from "#bindings";
import { catalogue } from "./catalogue.js";
import { report } from "./report.js";

/** Work is done for this many milliseconds at a time, so that no frame is late. */
const SLICE_MS = 5;

/** Returns a function to await between two pieces of work. It gives way to the page when a slice has been used. */
function createBreaks() {
  let start = performance.now();
  return async () => {
    if (performance.now() - start < SLICE_MS) return;
    const { port1, port2 } = new MessageChannel();
    // A timer would add four milliseconds to every slice.
    await new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
    port1.close();
    start = performance.now();
  };
}

/**
 * @typedef {object} Puzzle
 * @property {"belief" | "path" | "start"} help What is shown of a shot while it is aimed.
 * @property {ContestOptions} options All but the position.
 * @property {Map<number, { position: string, wins: boolean }>} shots By their angles, in degrees below the level.
 */

/** @type {(raw: CorePuzzle) => Promise<Puzzle>} */
async function solve(raw) {
  const takeBreak = createBreaks();
  const shots = new Map();
  for (let angle = -catalogue.widestAngle; angle <= catalogue.widestAngle; angle++) {
    shots.set(angle, { position: raw.position(angle), wins: raw.wins(angle) });
    await takeBreak();
  }
  const puzzle = { help: raw.help(), options: report((target) => raw.options(target)), shots };
  raw.free();
  return puzzle;
}

/** @param {number} number From 1 to `catalogue.maxPuzzle`. */
export async function numberedPuzzle(number) {
  const takeBreak = createBreaks();
  const search = new PuzzleSearch(number);
  let found = search.try_next();
  while (!found) {
    await takeBreak();
    found = search.try_next();
  }
  search.free();
  return solve(found);
}

/** @param {number} index The rung's place on the ladder, from 0. */
export const puzzleOfRung = (index) => solve(CorePuzzle.of_rung(index));
