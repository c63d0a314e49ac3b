// A round robin: who plays whom, the table that comes of it, and that table as CSV.

/** @import { Mode, Player, Side } from "../../../types/core.js" */
/** @import { Job, Outcome } from "../../sandbox/referee.js" */

import { SIDES } from "../../core/checks.js";

/**
 * @typedef {{ name: string, source?: string }} Entrant One with no source is the built-in opponent of that name.
 * @typedef {{ mode: Mode, points: number, seed: number, seeds: number, hasForesight: boolean }} Rules
 * @typedef {{ seats: Record<Side, number>, job: Job }} Fixture `seats` are places in the list of entrants.
 */

/** @type {(a?: string, b?: string) => number} */
const compare = (a = "", b = "") => Number(a > b) - Number(a < b);

/** In one order however they arrived, and each with a name of its own. @type {<E extends Entrant>(entrants: E[]) => E[]} */
export function lineUp(entrants) {
  const taken = new Set();
  const sorted = [...entrants].sort((a, b) => compare(a.name, b.name) || compare(a.source, b.source));
  return sorted.map((entrant) => {
    let { name } = entrant;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${entrant.name} (${copy})`;
    taken.add(name.toLowerCase());
    return { ...entrant, name };
  });
}

/** Every pair, from both sides, on the same seeds. @type {(entrants: Entrant[], rules: Rules) => Fixture[]} */
export function fixturesOf(entrants, { mode, points, seed, seeds, hasForesight }) {
  const places = [...entrants.keys()];
  const pairs = places.flatMap((left) => places.filter((right) => right !== left).map((right) => ({ left, right })));
  return pairs.flatMap((seats) =>
    Array.from({ length: seeds }, (_, offset) => {
      /** @type {Job} */
      const job = {
        options: { mode, points, seed: (seed + offset) >>> 0, difficulty: "normal" },
        bots: {},
        hasForesight,
      };
      for (const side of SIDES) {
        const { name, source } = entrants[seats[side]];
        job.options[side] = /** @type {Player} */ (source === undefined ? name : "human");
        if (source !== undefined) job.bots[side] = { name, source };
      }
      return { seats, job };
    }),
  );
}

/** A forfeit counts as the heaviest defeat. @type {(fixture: Fixture, outcome: Outcome) => Record<Side, number>} */
export function scoreOf({ job }, { score, winner, forfeits }) {
  return forfeits.length > 0 ? { left: 0, right: 0, ...(winner && { [winner]: job.options.points }) } : score;
}

/** Ranked by wins, and then by the difference in points. @type {(entrants: Entrant[], fixtures: Fixture[], outcomes: Outcome[]) => { rank: number, place: number, name: string, won: number, lost: number, scored: number, conceded: number, forfeits: number, reason: string }[]} */
export function standings(entrants, fixtures, outcomes) {
  const blank = { won: 0, lost: 0, scored: 0, conceded: 0, forfeits: 0, reason: "" };
  const rows = entrants.map(({ name }, place) => ({ place, name, ...blank }));
  for (const [index, fixture] of fixtures.entries()) {
    const [{ winner, forfeits }, score] = [outcomes[index], scoreOf(fixture, outcomes[index])];
    for (const [side, other] of [SIDES, [SIDES[1], SIDES[0]]]) {
      const [row, forfeit] = [rows[fixture.seats[side]], forfeits.find((forfeit) => forfeit.side === side)];
      row[winner === side ? "won" : "lost"]++;
      row.scored += score[side];
      row.conceded += score[other];
      row.forfeits += Number(Boolean(forfeit));
      row.reason ||= forfeit ? describeForfeit(forfeit) : "";
    }
  }
  /** @type {(a: typeof blank, b: typeof blank) => number} */
  const order = (a, b) => b.won - a.won || b.scored - b.conceded - (a.scored - a.conceded);
  return rows.sort(order).map((row) => ({ rank: 1 + rows.findIndex((other) => order(other, row) === 0), ...row }));
}

/** @param {Outcome["forfeits"][0]} forfeit */
export function describeForfeit({ line, tick, reason }) {
  const where = [line && `line ${line}`, tick !== undefined && `tick ${tick}`].filter(Boolean).join(", ");
  return where ? `At ${where}: ${reason}` : reason;
}

/** Each column's heading, by its field. */
export const COLUMNS = /** @type {const} */ ([
  ["rank", "Rank"],
  ["name", "Name"],
  ["won", "Won"],
  ["lost", "Lost"],
  ["scored", "Points for"],
  ["conceded", "Points against"],
  ["forfeits", "Forfeits"],
  ["reason", "First forfeit"],
]);

/** @param {ReturnType<typeof standings>} rows */
export function toCsv(rows) {
  /** A spreadsheet would run text that starts like a formula. @param {string | number} value */
  const cell = (value) =>
    typeof value === "number" ? value : `"${value.replace(/^\s*[=+\-@＝＋－＠]/, "'$&").replaceAll('"', '""')}"`;
  const lines = [COLUMNS.map(([, heading]) => heading), ...rows.map((row) => COLUMNS.map(([field]) => row[field]))];
  // Without the byte-order mark, Excel takes it for another encoding.
  return `\ufeff${lines.map((line) => `${line.map(cell).join(",")}\r\n`).join("")}`;
}
