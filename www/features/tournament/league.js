// A gauntlet or a round robin: who plays whom, and the table that comes of it.

/** @import { Mode, Side } from "../../../types/core.js" */
/** @import { Seat } from "../../core/seat.js" */
/** @import { Job, Outcome } from "../../ai/sandbox/referee.js" */

import { otherSide, SIDES } from "../../core/checks.js";
import { describeForfeit } from "../../site/recording.js";
import { COURSE } from "../course/index.js";

/**
 * @typedef {Seat & { entryId?: string, studentId?: string, isBoss?: boolean }} Entrant
 * `entryId` is the entry that it stands for. A gauntlet's bosses are played, and not ranked.
 *
 * @typedef {{ format?: "gauntlet" | "round robin", mode: Mode, points: number, seed: number, seeds: number, hasForesight: boolean }} Rules
 * @typedef {{ seats: Record<Side, number>, seed: number }} Fixture `seats` are indices into the list of entrants.
 * @typedef {Fixture & Pick<Outcome, "score" | "winner" | "forfeits">} PlayedMatch
 * @typedef {{ entrants: Entrant[], rules: Rules, matches: PlayedMatch[], final?: FinalRecord }} Result
 *
 * @typedef {object} FinalRecord
 * @property {number[]} lots The entrants' indices in a random order, which parts those who are level.
 * @property {Pick<Outcome, "score" | "winner">[]} outcomes Those of the ties that have been played, in order.
 */

/** @type {Rules} */
export const DEFAULT_RULES = { format: "gauntlet", mode: "arcade", points: 2, seed: 1, seeds: 2, hasForesight: false };

/**
 * The bosses of the course's exercises, but for the extra one. Chasing the ball happens to upset some of
 * them, so two more reward the step from chasing to leading.
 * @type {Entrant[]}
 */
const BOSSES = [
  ...COURSE.filter(({ mode }) => mode === "arcade").map(({ boss }) => boss),
  { name: "Hard Adaptive", opponent: "adaptive", difficulty: "hard" },
  { name: "Keen Adaptive", opponent: "adaptive:4" },
].map((boss) => ({ ...boss, isBoss: true }));

/** Unlike `localeCompare`, it gives the same order on every machine. @type {(a?: string, b?: string) => number} */
export const compareText = (a = "", b = "") => Number(a > b) - Number(a < b);

/** @type {(a: Entrant, b: Entrant) => number} */
const compareEntrants = (a, b) => compareText(a.name, b.name) || compareText(a.source, b.source);

/** @type {(name: string, others: Entrant[]) => boolean} */
const isTaken = (name, others) => others.some((other) => other.name.toLowerCase() === name.toLowerCase());

/** The name, with a number after it if one of the others has it. @type {(name: string, others: Entrant[]) => string} */
export function unusedName(name, others) {
  let candidate = name;
  for (let copy = 2; isTaken(candidate, others); copy++) candidate = `${name} (${copy})`;
  return candidate;
}

/** In one order, however they arrived. A bot always keeps its name. @type {(entries: Entrant[], rules: Rules) => Entrant[]} */
export function lineUp(entries, { format }) {
  const bots = entries.filter(({ opponent }) => !opponent);
  const entrants = entries.map((entrant) => {
    const { name, opponent } = entrant;
    if (!opponent) return entrant;
    return { name: isTaken(name, bots) ? `${name} (built-in)` : name, opponent };
  });
  return [...entrants.sort(compareEntrants), ...(format === "gauntlet" ? BOSSES : [])];
}

/**
 * In a gauntlet everyone meets every boss, and in a round robin everyone else. Each pair plays from both sides, on the same seeds.
 * @type {(entrants: Entrant[], rules: Rules) => Fixture[]}
 */
export function fixturesOf(entrants, { format, seed, seeds }) {
  const fixtures = [];
  for (const left of entrants.keys()) {
    for (const right of entrants.keys()) {
      const doMeet = format === "gauntlet" ? entrants[left].isBoss !== entrants[right].isBoss : left !== right;
      if (!doMeet) continue;
      for (let offset = 0; offset < seeds; offset++) {
        fixtures.push({ seats: { left, right }, seed: (seed + offset) % 2 ** 32 });
      }
    }
  }
  return fixtures;
}

/** What the sandbox is asked to play. @type {(fixture: Fixture, entrants: Entrant[], rules: Rules) => Job} */
export function jobOf({ seats, seed }, entrants, { mode, points, hasForesight }) {
  const options = { mode, points, seed };
  return { options, seats: { left: entrants[seats.left], right: entrants[seats.right] }, hasForesight };
}

/** A forfeit counts as the heaviest defeat. @type {(match: PlayedMatch, rules: Rules) => Record<Side, number>} */
export function scoreOf({ score, winner, forfeits }, { points }) {
  if (forfeits.length === 0) return score;
  return { left: winner === "left" ? points : 0, right: winner === "right" ? points : 0 };
}

/** A row for each entrant, ranked by wins and then by the difference in points. @param {Result} result */
export function standings({ entrants, rules, matches }) {
  const blank = { won: 0, lost: 0, scored: 0, conceded: 0, forfeits: 0, reason: "" };
  const rows = entrants.map(({ name }, index) => ({ index, name, ...blank }));
  for (const match of matches) {
    const score = scoreOf(match, rules);
    for (const side of SIDES) {
      const row = rows[match.seats[side]];
      if (match.winner === side) row.won++;
      else row.lost++;
      row.scored += score[side];
      row.conceded += score[otherSide(side)];
      const forfeit = match.forfeits.find((forfeit) => forfeit.side === side);
      if (!forfeit) continue;
      row.forfeits++;
      row.reason ||= describeForfeit(forfeit);
    }
  }
  const margin = (/** @type {typeof blank} */ row) => row.scored - row.conceded;
  /** @type {(a: typeof blank, b: typeof blank) => number} */
  const order = (a, b) => b.won - a.won || margin(b) - margin(a);
  const ranked = rows.filter(({ index }) => !entrants[index].isBoss).sort(order);
  // Those who are level share the rank of the first of them.
  return ranked.map((row) => ({ rank: 1 + ranked.findIndex((other) => order(other, row) === 0), ...row }));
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

/** The ranking's heading and rows. @param {Result} result */
export function rankingLines(result) {
  const rows = standings(result);
  const lines = rows.map((row) => COLUMNS.map(([field]) => row[field]));
  const ids = rows.map(({ index }) => result.entrants[index].studentId);
  return withColumn([COLUMNS.map(([, heading]) => heading), ...lines], 2, "Id", ids);
}

/**
 * Adds a column to a heading and its lines, unless it would be empty.
 * @type {(table: (string | number)[][], place: number, heading: string, cells: (string | undefined)[]) => (string | number)[][]}
 */
export function withColumn(table, place, heading, cells) {
  if (!cells.some(Boolean)) return table;
  const column = [heading, ...cells];
  return table.map((line, row) => [...line.slice(0, place), column[row] ?? "", ...line.slice(place)]);
}

/** @param {(string | number)[][]} lines */
export function toCsv(lines) {
  /** A spreadsheet would run text that starts like a formula. @param {string | number} value */
  const cell = (value) =>
    typeof value === "number" ? value : `"${value.replace(/^\s*[=+\-@＝＋－＠]/, "'$&").replaceAll('"', '""')}"`;
  // Without the byte-order mark, Excel takes it for another encoding.
  return `\ufeff${lines.map((line) => `${line.map(cell).join(",")}\r\n`).join("")}`;
}
