// The argument of `missMap`.

import * as check from "./checks.js";

const DEFAULT_SIZES = { columns: 48, rows: 64, samples: 16 };
const MAX_COUNT = 2 ** 32 - 1;

/** @type {(what: string, range: unknown) => Float64Array} */
function readRange(what, range) {
  if (!Array.isArray(range) || range.length !== 2) return check.refuse(what, "a list of two speeds", range);
  return Float64Array.from(range, (speed) => check.number(`a speed in ${what}`, speed));
}

/** @param {unknown} given */
export function readGrid(given) {
  const grid = check.record("a map's options", given, ["dx", "dy", ...Object.keys(DEFAULT_SIZES)]);
  /** The core refuses a count that is too large, so it must not wrap around on its way there. @param {keyof typeof DEFAULT_SIZES} name */
  const count = (name) => Math.min(check.wholeNumber(name, grid[name] ?? DEFAULT_SIZES[name], 1), MAX_COUNT);
  return {
    dx: readRange("dx", grid.dx),
    dy: readRange("dy", grid.dy),
    columns: count("columns"),
    rows: count("rows"),
    samples: count("samples"),
  };
}
