// The final: a knockout among the best of a tournament.

/** @import { Job } from "../../ai/sandbox/referee.js" */
/** @import { FinalRecord, Result } from "./league.js" */

import { jobOf, standings } from "./league.js";

const MAX_FINALISTS = 8;
const POINTS = 3;

/**
 * @typedef {object} Tie
 * @property {(number | undefined)[]} seats The left and the right entrant's index. One is undefined until it is known.
 * @property {number} [winner]
 * @property {number[]} [score]
 */

/** The ranks in a bracket of this size, in an order that keeps the best apart for longest. @type {(size: number) => number[]} */
const seeding = (size) => (size === 1 ? [0] : seeding(size / 2).flatMap((rank) => [rank, size - 1 - rank]));

/** A final that has yet to begin. @type {(result: Result) => FinalRecord} */
export function drawLots({ entrants }) {
  const draws = crypto.getRandomValues(new Uint32Array(entrants.length));
  const lots = [...entrants.keys()].sort((a, b) => draws[a] - draws[b]);
  return { lots, outcomes: [] };
}

/** A final's bracket, as far as it has been played. */
export class Knockout {
  /** @type {Tie[][]} */
  rounds = [];
  /** Those who were level for the last places, and so were taken or left out by lot. @type {{ through: number[], out: number[] }} */
  draw;
  #ranking;

  /**
   * @param {Result} result
   * @param {FinalRecord} record
   */
  constructor(result, { lots, outcomes }) {
    this.result = result;
    const rows = standings(result).sort((a, b) => a.rank - b.rank || lots.indexOf(a.index) - lots.indexOf(b.index));
    this.#ranking = rows.slice(0, MAX_FINALISTS).map(({ index }) => index);
    const level = rows.filter(({ rank }) => rank === rows[MAX_FINALISTS]?.rank).map(({ index }) => index);
    this.draw = {
      through: level.filter((index) => this.#ranking.includes(index)),
      out: level.filter((index) => !this.#ranking.includes(index)),
    };

    const size = 2 ** Math.ceil(Math.log2(this.#ranking.length));
    for (let ties = size / 2; ties >= 1; ties /= 2) {
      this.rounds.push(Array.from({ length: ties }, () => ({ seats: [undefined, undefined] })));
    }
    const order = seeding(size).map((rank) => this.#ranking[rank]);
    for (const [index, tie] of this.rounds[0].entries()) {
      tie.seats = order.slice(2 * index, 2 * index + 2);
      // With fewer than a full bracket, the best have a bye.
      if (tie.seats[1] === undefined) this.#promote(tie, tie.seats[0]);
    }
    for (const outcome of outcomes) {
      if (this.next) this.#decide(this.next, outcome);
    }
  }

  /** The next tie to play, if there is one. */
  get next() {
    return this.rounds.flat().find(({ winner }) => winner === undefined);
  }

  get champion() {
    return this.rounds.at(-1)?.[0].winner;
  }

  /** @type {(tie: Tie) => Job} */
  jobFor(tie) {
    const { entrants, rules } = this.result;
    const [left = 0, right = 0] = tie.seats;
    const seed = (rules.seed + this.rounds.flat().indexOf(tie)) % 2 ** 32;
    return { ...jobOf({ seats: { left, right }, seed }, entrants, { ...rules, points: POINTS }), isWatched: true };
  }

  /** If both forfeit, the one that was ranked higher goes through. @type {(tie: Tie, outcome: FinalRecord["outcomes"][number]) => void} */
  #decide(tie, { winner, score }) {
    const higher = this.#ranking.find((index) => tie.seats.includes(index));
    tie.score = [score.left, score.right];
    this.#promote(tie, winner ? tie.seats[winner === "left" ? 0 : 1] : higher);
  }

  /** @type {(tie: Tie, winner: number | undefined) => void} */
  #promote(tie, winner) {
    tie.winner = winner;
    const depth = this.rounds.findIndex((round) => round.includes(tie));
    const place = this.rounds[depth].indexOf(tie);
    const following = this.rounds[depth + 1]?.[Math.floor(place / 2)];
    if (following) following.seats[place % 2] = winner;
  }
}
