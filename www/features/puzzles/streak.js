// A run of puzzles that get harder, until three have been missed.

import { catalogue } from "../../core/catalogue.js";
import { puzzles } from "../../shared/storage/records.js";

export const LIVES = 3;

export function bestStreak() {
  const { best } = puzzles.load("streak");
  return Number.isInteger(best) && best > 0 ? /** @type {number} */ (best) : 0;
}

/** @type {(value: unknown, below: number) => boolean} */
const isCount = (value, below) => Number.isInteger(value) && Number(value) >= 0 && Number(value) < below;

export class Streak {
  solved = 0;
  missed = 0;
  isBest = false;
  /** That of the puzzle which is to be played next. */
  number;

  /** It goes on from where the last one was left, if that has not ended. */
  constructor() {
    const { solved, missed, number, isBest } = Object(puzzles.load("streak").run);
    const isSound = isCount(solved, Infinity) && isCount(missed, LIVES) && isCount(number - 1, catalogue.maxPuzzle);
    if (isSound) Object.assign(this, { solved, missed, isBest: isBest === true });
    this.number = isSound ? Number(number) : this.#drawNumber();
  }

  get isOver() {
    return this.missed === LIVES;
  }

  /** A puzzle's level goes by its number, which counts through the levels and then starts again. */
  #drawNumber() {
    const { puzzleLevels, maxPuzzle } = catalogue;
    const level = Math.min(this.solved + 1, puzzleLevels);
    const round = Math.floor(Math.random() * Math.floor(maxPuzzle / puzzleLevels));
    return round * puzzleLevels + level;
  }

  /** It is stored at once, so leaving in mid-streak loses nothing. @param {boolean} isSolved */
  count(isSolved) {
    if (isSolved) this.solved++;
    else this.missed++;
    this.number = this.#drawNumber();
    if (this.solved > bestStreak()) {
      this.isBest = true;
      puzzles.save("streak", "best", this.solved);
    }
    const { solved, missed, number, isBest } = this;
    puzzles.save("streak", "run", this.isOver ? undefined : { solved, missed, number, isBest });
  }
}
