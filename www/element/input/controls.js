// Gathers every device into one input for each person, in the frame that uses it.

/** @import { GameEvent, Input, Side } from "../../../types/core.js" */
/** @import { Match } from "../../core/match.js" */
/** @import { Cabinet } from "../cabinet.js" */

import { Gamepads } from "./gamepads.js";
import { Keyboard } from "./keyboard.js";
import { Pointers } from "./pointers.js";
import { TouchButtons } from "./touch-buttons.js";

/** @typedef {Input} Wish What one device is asking for. */

export class Controls {
  #cabinet;
  /** Items asked for by button since the last frame. @type {Partial<Record<Side, 0 | 1>>} */
  #uses = {};

  /** @param {Cabinet} cabinet */
  constructor(cabinet) {
    this.#cabinet = cabinet;
    this.keyboard = new Keyboard(cabinet);
    this.pointers = new Pointers(cabinet);
    this.gamepads = new Gamepads(cabinet);
    this.touchButtons = new TouchButtons(cabinet);
  }

  /**
   * Gives the match each person's input, and then moves it.
   * @param {Match} match
   * @param {(match: Match) => GameEvent[]} move
   */
  steer(match, move) {
    const { people } = this.#cabinet.session;
    if (people.length === 0) {
      this.#forgetTaps();
      return move(match);
    }
    for (const side of people) match.input(side, this.#input(side, people.length > 1 ? side : null));
    const before = match.raw.tick();
    const events = move(match);
    // On a fast display, many frames have no tick in them.
    if (match.raw.tick() > before) this.#forgetTaps();
    return events;
  }

  /**
   * @param {Side} side
   * @param {Side | null} owner Whose devices to read; null for everyone's.
   * @returns {Input}
   */
  #input(side, owner) {
    const [keys, pad] = [this.keyboard.wish(owner), this.gamepads.wish(owner)];
    const move = keys.move ?? pad.move;
    if (move) this.pointers.forgetMouse(owner);
    const pointer = this.pointers.wish(owner);
    return {
      move,
      target: move ? undefined : pointer.target,
      sprint: Boolean(keys.sprint || pad.sprint || pointer.sprint) || this.touchButtons.sprinting.has(side),
      use: keys.use ?? this.#uses[side],
    };
  }

  /**
   * @param {Side} side
   * @param {0 | 1} slot
   */
  use(side, slot) {
    this.#uses[side] = slot;
  }

  #forgetTaps() {
    this.keyboard.forgetTaps();
    this.pointers.forgetTaps();
    this.#uses = {};
  }

  /** Follows the session's state. */
  update() {
    if (!this.#cabinet.session.isRunning) {
      this.#forgetTaps();
      this.pointers.release();
    }
    this.touchButtons.update();
    this.gamepads.watchMenus();
  }

  /** Lets go of everything, since releases will not be heard. */
  release() {
    this.keyboard.release();
    this.pointers.release();
    this.touchButtons.sprinting.clear();
  }
}
