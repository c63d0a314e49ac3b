// What is being played in the puzzles' place, and what comes next: a streak, a shared puzzle, or a rung's practice.

/** @import { Tone } from "../../game/audio/tones.js" */
/** @import { Puzzle } from "../../core/puzzle.js" */
/** @import { Uses } from "../../game/views/needs.js" */
/** @import { Lesson } from "../../game/views/plugin.js" */

import { catalogue } from "../../core/catalogue.js";
import { numberedPuzzle, puzzleOfRung } from "../../core/puzzle.js";
import { rewriteAddress, setParameter } from "../../shared/util/address.js";
import { Emitter } from "../../shared/util/emitter.js";
import { Attempt } from "./attempt.js";
import { Drill } from "./drill.js";
import { Streak } from "./streak.js";

/** @type {Record<string, Tone>} */
const TUNES = {
  solved: { tune: [0.4, 523, 659, 1047], timbre: "bell" },
  missed: { tune: [0.3, 294, 196], timbre: "thud" },
};

/** @extends {Emitter<Record<"change", []>>} */
export class Room extends Emitter {
  /** @type {Attempt | undefined} */
  attempt;
  /** @type {Drill | undefined} */
  drill;
  /** @type {Streak | undefined} */
  streak;
  /** @type {Lesson | undefined} */
  lesson;
  /** That of the puzzle on show, unless it is a rung's. @type {number | undefined} */
  number;
  /** The puzzle that is being made. Leaving forgets it. @type {Promise<Puzzle> | undefined} */
  #awaited;
  #session;
  #navigation;

  /** @param {Uses<"session" | "navigation"> & { playTune: (tone: Tone) => void }} needs */
  constructor({ session, navigation, playTune }) {
    super();
    this.#session = session;
    this.#navigation = navigation;
    session.on("match", () => {
      if (!session.purpose?.hasOwnControls) this.#forget();
    });
    session.on("finish", () => {
      const { attempt } = this;
      if (attempt?.phase !== "flying") return;
      attempt.finish();
      this.streak?.count(attempt.isSolved);
      playTune(attempt.isSolved ? TUNES.solved : TUNES.missed);
      this.emit("change");
    });
    session.on("event", (type, detail) => {
      const event = /** @type {import("../../../types/core.js").GameEvent} */ (detail);
      if (type === "hit") this.attempt?.noteReturn(event.tick);
      if (detail && this.drill?.follow(event)) this.emit("change");
    });
  }

  /** Whether its controls are on show, and not the board's. */
  get isOnShow() {
    return Boolean(this.#session.purpose?.hasOwnControls) && !this.#session.hasTransport;
  }

  #forget() {
    if (this.number && !this.streak) rewriteAddress((url) => setParameter(url, "puzzle", undefined));
    this.attempt = undefined;
    this.drill = undefined;
    this.streak = undefined;
    this.lesson = undefined;
    this.number = undefined;
    this.#awaited = undefined;
  }

  /** Opens the next puzzle of the streak, which may be a new one. */
  startStreak() {
    const streak = new Streak();
    this.#open(numberedPuzzle(streak.number), { streak, number: streak.number });
  }

  /** @param {number} number */
  openShared(number) {
    this.#navigation.askFirst(() => this.#open(numberedPuzzle(number), { number }));
  }

  /** @param {Lesson} lesson */
  practise(lesson) {
    this.#open(puzzleOfRung(lesson.index), { lesson });
  }

  /** @type {(making: Promise<Puzzle>, reason: { streak?: Streak, lesson?: Lesson, number?: number }) => Promise<void>} */
  async #open(making, { streak, lesson, number }) {
    this.#awaited = making;
    const puzzle = await making;
    if (this.#awaited !== making) return;
    // The player may have tired of waiting, and begun a match.
    if (this.#session.isInProgress) return this.#forget();
    this.#forget();
    this.streak = streak;
    this.lesson = lesson;
    this.number = number;
    this.attempt = new Attempt(this.#session, puzzle);
    this.attempt.show();
    this.emit("change");
  }

  /** Does the one thing that there is to do next. */
  proceed() {
    const { attempt, drill, lesson } = this;
    if (this.#awaited) return;
    if (drill?.isOver) {
      lesson?.play();
    } else if (drill) {
      this.#session.toggle();
    } else if (attempt?.phase !== "done") {
      attempt?.shoot();
    } else if (lesson) {
      this.attempt = undefined;
      this.drill = new Drill(this.#session, catalogue.rungs[lesson.index]);
      this.drill.show();
    } else {
      this.startStreak();
    }
    this.emit("change");
  }

  leave() {
    this.#session.stop();
  }

  /** Returns whether an action of the keys or of a gamepad was meant for it. @param {string} action */
  act(action) {
    const { attempt } = this;
    if (!this.isOnShow) return false;
    const isSteering = this.#session.isSteered;
    if (action === "close" && !isSteering) this.leave();
    else if (action === "pause" || (/^(accept|press)$/.test(action) && !isSteering)) this.proceed();
    else if (attempt && /^(previous|less)$/.test(action)) attempt.aim(attempt.angle - 1);
    else if (attempt && /^(next|more)$/.test(action)) attempt.aim(attempt.angle + 1);
    // What is shown is part of the puzzle.
    else return action === "predictions";
    return true;
  }
}
