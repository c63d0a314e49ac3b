// A run of puzzles that get harder, until three have been missed.

import { catalogue } from "../../core/catalogue.js";
import { puzzles } from "../../shared/storage/records.js";

export const LIVES = 3;

export function bestStreak() {
  const { best } = puzzles.load("streak");
  return Number.isInteger(best) && best > 0 ? /** @type {number} */ (best) : 0;
}

export class Streak {
  solved = 0;
  missed = 0;
  isBest = false;

  get isOver() {
    return this.missed === LIVES;
  }

  /** A puzzle's level goes by its number, which counts through the levels and then starts again. */
  nextNumber() {
    const { puzzleLevels, maxPuzzle } = catalogue;
    const level = Math.min(this.solved + 1, puzzleLevels);
    const round = Math.floor(Math.random() * Math.floor(maxPuzzle / puzzleLevels));
    return round * puzzleLevels + level;
  }

  /** The best is stored at once, so leaving in mid-streak loses nothing. @param {boolean} isSolved */
  count(isSolved) {
    if (isSolved) this.solved++;
    else this.missed++;
    if (this.solved <= bestStreak()) return;
    this.isBest = true;
    puzzles.save("streak", "best", this.solved);
  }
}
