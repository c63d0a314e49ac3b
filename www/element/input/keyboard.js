/** @import { Side } from "../../../types/core.js" */
/** @import { Cabinet } from "../cabinet.js" */
/** @import { Wish } from "./controls.js" */

import { startWith } from "../menus/screens.js";

export class Keyboard {
  /** Takes the next key press instead of the game, when set. @type {((code: string) => void) | undefined} */
  capture;
  #cabinet;
  /** The action of each key that is down, oldest first. @type {Map<string, string>} */
  #held = new Map();
  /** Actions pressed since the last tick, so that the shortest tap still counts. @type {string[]} */
  #tapped = [];
  /** Keys whose press the game took. Their release must not press a button either. */
  #taken = new Set();

  /** @param {Cabinet} cabinet */
  constructor(cabinet) {
    this.#cabinet = cabinet;
  }

  /**
   * @param {HTMLElement} scope
   * @param {AbortSignal} signal
   */
  listen(scope, signal) {
    /** @param {KeyboardEvent} event */
    const down = (event) => {
      // A Mac sends no release for a key that is let go while Meta is down.
      if (event.metaKey) this.release();
      if (event.ctrlKey || event.altKey || event.metaKey || event.code === "Tab") return;
      if (this.#press(event) || (event.repeat && this.#taken.has(event.code))) {
        this.#taken.add(event.code);
        event.preventDefault();
      }
    };
    /** @param {KeyboardEvent} event */
    const up = (event) => {
      this.#held.delete(event.code);
      if (this.#taken.delete(event.code)) event.preventDefault();
    };
    scope.addEventListener("keydown", down, { signal });
    scope.addEventListener("keyup", up, { signal });
  }

  /**
   * Returns whether the game took the key.
   * @param {KeyboardEvent} event
   */
  #press(event) {
    const { code, repeat } = event;
    const cabinet = this.#cabinet;
    const { menu, session } = cabinet;
    if (this.capture) {
      if (!repeat) this.capture(code);
      return true;
    }
    const target = /** @type {Element} */ (event.composedPath()[0]);
    if (code !== "Escape" && isForTheControl(target, code)) return false;
    if (menu.screen && code.startsWith("Arrow")) {
      // A key that is still down from the rally must not walk through the menu that ended it.
      if (!this.#held.has(code)) menu.moveFocus(code === "ArrowUp" || code === "ArrowLeft" ? -1 : 1);
      return true;
    }

    const action = this.#actionOf(code);
    const players = /^(?:Digit|Numpad)([012])$/.exec(code)?.[1];
    /** @type {(() => void) | undefined} */
    let once;
    if (code === "Escape") once = () => menu.escape();
    else if (players && menu.canStart) once = () => cabinet.whenOpen(() => startWith(cabinet, Number(players)));
    else if (action === "predictions") once = () => cabinet.toggleOverlay("predictions");
    else if (action === "mute") once = () => cabinet.toggleMute();
    else if (menu.screen && (action === "pause" || code === "Enter"))
      once = () => cabinet.whenOpen(() => menu.pressPrimary());
    else if (action === "pause") once = () => session.toggle();
    else if (action) {
      if (session.isRunning && !repeat) this.#tapped.push(action);
      this.#held.set(code, action);
    }
    if (once && !repeat) {
      cabinet.notify("");
      once();
    }
    return Boolean(once ?? action) || code.startsWith("Arrow");
  }

  /** @param {string} code */
  #actionOf(code) {
    const { court, session, settings } = this.#cabinet;
    const bound = Object.entries(settings.values.keys).find(([, codes]) => codes.includes(code))?.[0];
    // On a turned court the paddles move sideways, so the sideways arrows steer too.
    if (bound || !court.isTurned || (code !== "ArrowLeft" && code !== "ArrowRight")) return bound;
    return (code === "ArrowLeft") === (session.setup?.near === "left") ? "right up" : "right down";
  }

  /**
   * @param {Side | null} side Null for a lone player, who may use either side's keys.
   * @returns {Wish}
   */
  wish(side) {
    /** @type {Wish} */
    const wish = {};
    // Later presses win, and anything held wins over a tap that is over.
    for (const action of [...this.#tapped, ...this.#held.values()]) {
      const [owner, verb, slot] = action.split(" ");
      if (side && owner !== side) continue;
      if (verb === "sprint") wish.sprint = true;
      else if (verb !== "item") wish.move = verb === "up" ? -1 : 1;
      else if (this.#tapped.includes(action)) wish.use = slot === "1" ? 0 : 1;
    }
    return wish;
  }

  forgetTaps() {
    this.#tapped.length = 0;
  }

  release() {
    this.#held.clear();
  }
}

/**
 * Whether a focused control has its own use for a key.
 * @param {Element} target
 * @param {string} code
 */
function isForTheControl(target, code) {
  if (target.matches("textarea, .menu select")) return true;
  if (/^Arrow/.test(code)) return target.matches("select, [type=range], [type=radio], .readout");
  return /^Space|Enter$/.test(code) && target.matches("button, select, input:not([type=range]), a");
}
