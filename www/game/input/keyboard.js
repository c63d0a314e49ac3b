/** @import { Input, Side } from "../../../types/core.js" */
/** @import { Session } from "../session/session.js" */
/** @import { Settings } from "../settings/settings.js" */
/** @import { Action, Dispatch } from "./actions.js" */

/** @type {Record<string, Action | undefined>} */
const MENU_KEYS = { Escape: "back", Enter: "accept", Up: "previous", Left: "previous", Down: "next", Right: "next" };

export class Keyboard {
  #needs;
  /** The binding of each steering key that is down, oldest first. @type {Map<string, string>} */
  #held = new Map();
  /** Bindings pressed since the last tick, so that the shortest tap still counts. @type {string[]} */
  #tapped = [];
  /** What each key that the game took did when it went down. Its repeats can do nothing else. @type {Map<string, Action | "steer">} */
  #taken = new Map();

  /**
   * @param {object} needs
   * @param {HTMLElement} needs.scope
   * @param {Window} needs.win
   * @param {AbortSignal} needs.signal
   * @param {Settings} needs.settings
   * @param {Session} needs.session
   * @param {Dispatch} needs.dispatch
   * @param {{ absorbs(): boolean }} needs.guard
   * @param {() => boolean} needs.isOutOfSight
   * @param {() => Side | undefined} needs.bottomSide
   */
  constructor(needs) {
    this.#needs = needs;
    const { scope, win, signal } = needs;
    scope.addEventListener("keydown", (event) => this.#down(event), { signal });
    scope.addEventListener("keyup", (event) => this.#up(event), { signal });
    // A release counts wherever it lands, and before the host page can stop it.
    const early = { signal, capture: true };
    win.addEventListener("keyup", ({ code }) => this.#held.delete(code), early);
    // A browser sends no release for a key that is let go under Meta on a Mac, or under its own menus.
    /** @param {KeyboardEvent} event */
    const releaseUnderMeta = (event) => {
      if (event.metaKey || event.key === "Meta") this.release();
    };
    /** @param {Event} event */
    const releaseUnlessPrevented = (event) => {
      if (!event.defaultPrevented) this.release();
    };
    win.addEventListener("keydown", releaseUnderMeta, early);
    win.addEventListener("keyup", releaseUnderMeta, early);
    for (const type of ["contextmenu", "dragstart", "fullscreenchange", "compositionstart", "beforeprint"]) {
      win.addEventListener(type, releaseUnlessPrevented, { signal });
    }
  }

  /** @param {KeyboardEvent} event */
  #down(event) {
    const { session, dispatch, guard, isOutOfSight } = this.#needs;
    const { code, repeat } = event;
    if (!repeat) this.#taken.delete(code);
    if (event.ctrlKey || event.altKey || event.metaKey || code === "Tab" || isOutOfSight()) return;
    const target = /** @type {Element} */ (event.composedPath()[0]);
    const binding = this.#bindingOf(code);
    const steering = binding?.includes(" ") ? binding : undefined;
    // Space can be bound to a sprint, and would then press the first button of a screen that has just opened.
    const isStillPlaying = Boolean(steering) && guard.absorbs();
    if (!this.#taken.has(code) && !isStillPlaying && isForTheControl(target, code)) return this.#keepFromHost(event);

    const action = binding && !steering ? /** @type {Action} */ (binding) : menuActionOf(code);
    const mayAct = !repeat || (this.#taken.get(code) === action && (action === "next" || action === "previous"));
    if (steering) this.#held.set(code, steering);
    // A key that steers is the game's only while somebody plays.
    const isForPlay = steering && session.people.length > 0;
    if (action && mayAct && dispatch(action, Boolean(steering))) this.#taken.set(code, action);
    else if (!this.#taken.has(code) && isForPlay) {
      this.#taken.set(code, "steer");
      if (steering && !repeat) this.#tapped.push(steering);
    }
    // The host may have a use for an arrow that does not steer, but it must not scroll a match away.
    if (session.isSteered && code.startsWith("Arrow")) event.preventDefault();
    if (!this.#taken.has(code)) return;
    event.preventDefault();
    this.#keepFromHost(event);
  }

  /** @param {KeyboardEvent} event */
  #up(event) {
    if (!this.#taken.delete(event.code)) return;
    // Otherwise the release of Space would press whichever button has the focus by now.
    event.preventDefault();
    this.#keepFromHost(event);
  }

  /** A key that the game uses must not also set off a shortcut of the page around it. @param {KeyboardEvent} event */
  #keepFromHost(event) {
    if (this.#needs.scope !== this.#needs.scope.ownerDocument.documentElement) event.stopPropagation();
  }

  /** @param {string} code */
  #bindingOf(code) {
    const bound = Object.entries(this.#needs.settings.values.keys).find(([, codes]) => codes.includes(code))?.[0];
    const bottom = this.#needs.bottomSide();
    // On a turned court the paddles move sideways, so the sideways arrows steer too.
    if (bound || !bottom || (code !== "ArrowLeft" && code !== "ArrowRight")) return bound;
    return (code === "ArrowLeft") === (bottom === "left") ? "right up" : "right down";
  }

  /** @param {Side | null} side Null for a lone player, who may use either side's keys. */
  input(side) {
    /** @type {Input} */
    const input = {};
    // Later presses win, and anything held wins over a tap that is over.
    for (const binding of [...this.#tapped, ...this.#held.values()]) {
      const [owner, verb, slot] = binding.split(" ");
      if (side && owner !== side) continue;
      if (verb === "sprint") input.sprint = true;
      else if (verb !== "item") input.move = verb === "up" ? -1 : 1;
      else if (this.#tapped.includes(binding)) input.use = slot === "1" ? 0 : 1;
    }
    return input;
  }

  forgetTaps() {
    this.#tapped.length = 0;
  }

  release() {
    this.#held.clear();
  }
}

/** @param {string} code */
function menuActionOf(code) {
  const people = /^(?:Digit|Numpad)([012])$/.exec(code)?.[1];
  return people ? /** @type {Action} */ (`players${people}`) : MENU_KEYS[code.replace(/^(Arrow|Numpad)/, "")];
}

/** Whether a focused control has its own use for a key. @type {(target: Element, code: string) => boolean} */
function isForTheControl(target, code) {
  if (code === "Escape") return false;
  if (target.matches("textarea, .menu select, [type=text], [type=url], [type=number]")) return true;
  if (/^Arrow/.test(code)) return target.matches("select, [type=range], [type=radio], [role=slider], .panels");
  return /^Space|Enter$/.test(code) && target.matches("button, select, input:not([type=range]), a, summary");
}
