/** @import { Input, Side } from "../../../types/core.js" */
/** @import { Action, Dispatch } from "./actions.js" */

import { SIDES } from "../../core/checks.js";

const DEAD_ZONE = 0.2;
/** Polling is costly, so with no pad connected it waits this many frames between polls. */
const IDLE_POLL_INTERVAL = 30;
/** How far a stick must lean to count as a press in a menu. */
const MENU_LEAN = 0.6;

/** The buttons of the standard mapping, in order. */
const BUTTONS = "a b x y leftBumper rightBumper leftTrigger rightTrigger select start - - up down left right".split(
  " ",
);
/** Those of a pad that the browser has not mapped, as Linux gives them. Its d-pad is axes 6 and 7. */
const UNMAPPED_BUTTONS = "a b x y leftBumper rightBumper select start".split(" ");

/** @typedef {{ index: number, across: number, down: number, held: string[] }} Pad */

/** @type {Record<string, Action | undefined>} */
const ACTIONS = {
  a: "press",
  b: "close",
  y: "predictions",
  start: "pause",
  up: "previous",
  down: "next",
  left: "less",
  right: "more",
};
/** @type {Record<string, 0 | 1 | undefined>} */
const SLOTS = { x: 0, leftBumper: 0, b: 1, rightBumper: 1 };

/** @type {(navigator: Navigator) => Gamepad[]} */
function connectedPads(navigator) {
  try {
    return [...navigator.getGamepads()].flatMap((pad) => (pad && pad.connected !== false ? [pad] : []));
  } catch {
    // A permissions policy can forbid asking.
    return [];
  }
}

/** @param {Gamepad} gamepad @returns {Pad} */
function read({ index, mapping, axes, buttons }) {
  const isUnmapped = mapping === "" && axes.length > 7;
  const held = (isUnmapped ? UNMAPPED_BUTTONS : BUTTONS).filter((_, index) => buttons[index]?.pressed);
  if (isUnmapped && Math.abs(axes[6]) > MENU_LEAN) held.push(axes[6] < 0 ? "left" : "right");
  if (isUnmapped && Math.abs(axes[7]) > MENU_LEAN) held.push(axes[7] < 0 ? "up" : "down");
  /** @type {(lean: number, less: string, more: string) => number} */
  const axis = (lean, less, more) => {
    const dPad = Number(held.includes(more)) - Number(held.includes(less));
    if (dPad !== 0) return dPad;
    if (!(Math.abs(lean) > DEAD_ZONE)) return 0;
    return Math.sign(lean) * Math.min(1, (Math.abs(lean) - DEAD_ZONE) / (1 - DEAD_ZONE));
  };
  const across = axis(axes[0], "left", "right");
  const down = axis(axes[1], "up", "down");
  if (Math.abs(down) > MENU_LEAN) held.push(down < 0 ? "up" : "down");
  else if (Math.abs(across) > MENU_LEAN) held.push(across < 0 ? "left" : "right");
  return { index, across, down, held: [...new Set(held)] };
}

export class Gamepads {
  #needs;
  /** @type {Pad[]} */
  #pads = [];
  /** The index of each side's pad. A pad keeps its side while another comes and goes. @type {Partial<Record<Side, number>>} */
  #seats = {};
  /** The slot that each pad has asked for since the last tick. @type {Map<number, 0 | 1>} */
  #uses = new Map();
  #framesToSkip = 0;

  /** @param {{ win: Window, signal: AbortSignal, dispatch: Dispatch, isFocused: () => boolean, isSteered: () => boolean, bottomSide: () => Side | undefined, onLost: () => void, onPress: () => void }} needs */
  constructor(needs) {
    this.#needs = needs;
    const pollAtOnce = () => {
      this.#framesToSkip = 0;
    };
    needs.win.addEventListener("gamepadconnected", pollAtOnce, { signal: needs.signal });
  }

  /** Pads send no events for their buttons, so they must be polled even in a menu. */
  get needsPolling() {
    return this.#needs.isFocused() && connectedPads(this.#needs.win.navigator).length > 0;
  }

  poll() {
    const before = this.#pads;
    // Outside a match, frames come only because a pad is there, so none of them is skipped.
    if (before.length === 0 && this.#needs.isSteered() && this.#framesToSkip > 0) {
      this.#framesToSkip--;
      return;
    }
    const connected = connectedPads(this.#needs.win.navigator);
    this.#framesToSkip = connected.length > 0 ? 0 : IDLE_POLL_INTERVAL;
    this.#pads = connected.length > 0 && this.#needs.isFocused() ? connected.map(read) : [];
    const isHere = (/** @type {number | undefined} */ index) => connected.some((pad) => pad.index === index);
    if (this.#needs.isSteered() && !before.every((pad) => isHere(pad.index))) this.#needs.onLost();
    for (const pad of this.#pads) {
      const freeSide = SIDES.find((side) => !isHere(this.#seats[side]));
      const isSeated = Object.values(this.#seats).includes(pad.index);
      if (freeSide && !isSeated) this.#seats[freeSide] = pad.index;
      const wasHeld = before.find((old) => old.index === pad.index)?.held ?? [];
      const pressed = pad.held.filter((button) => !wasHeld.includes(button));
      for (const button of pressed) this.#press(pad, button);
    }
  }

  /** @type {(pad: Pad, button: string) => void} */
  #press(pad, button) {
    this.#needs.onPress();
    const slot = SLOTS[button];
    const action = ACTIONS[button];
    if (slot !== undefined && this.#needs.isSteered()) this.#uses.set(pad.index, slot);
    else if (action) this.#needs.dispatch(action);
  }

  /** @param {Side | null} side Null for a lone player, who may use any pad. */
  input(side) {
    const bottom = this.#needs.bottomSide();
    /** @type {Input} */
    const input = {};
    for (const pad of this.#pads.filter(({ index }) => !side || this.#seats[side] === index)) {
      input.move = (bottom ? pad.across * (bottom === "left" ? 1 : -1) : pad.down) || input.move;
      input.sprint ||= pad.held.includes("a") || pad.held.includes("rightTrigger");
      input.use ??= this.#uses.get(pad.index);
    }
    return input;
  }

  forgetTaps() {
    this.#uses.clear();
  }
}
