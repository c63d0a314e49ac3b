/** @import { Side } from "../../../types/core.js" */
/** @import { Cabinet } from "../cabinet.js" */
/** @import { Wish } from "./controls.js" */

import { SIDES } from "../../core/checks.js";

const DEAD_ZONE = 0.2;
/** Asking is costly, so with no pad in sight it asks seldom, or when the browser announces one. */
const FRAMES_BETWEEN_LOOKS = 30;
/** How far a stick must lean to count as a press in a menu. */
const MENU_LEAN = 0.6;

/** In the standard mapping. */
const BUTTONS = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  leftBumper: 4,
  rightBumper: 5,
  rightTrigger: 7,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};

/** @typedef {keyof typeof BUTTONS} Button */
/** @typedef {{ index: number, across: number, down: number, held: Button[] }} Pad */

/** @returns {Gamepad[]} */
function connectedPads() {
  try {
    return [...navigator.getGamepads()].flatMap((pad) => (pad && pad.connected !== false ? [pad] : []));
  } catch {
    // A permissions policy can forbid asking.
    return [];
  }
}

/**
 * @param {Gamepad} gamepad
 * @returns {Pad}
 */
function read({ index, axes, buttons }) {
  const held = /** @type {Button[]} */ (Object.keys(BUTTONS)).filter((name) => buttons[BUTTONS[name]]?.pressed);
  /** @type {(lean: number, less: Button, more: Button) => number} */
  const axis = (lean, less, more) => {
    const beyond = Math.min(1, Math.max(0, ((Math.abs(lean) || 0) - DEAD_ZONE) / (1 - DEAD_ZONE)));
    return Number(held.includes(more)) - Number(held.includes(less)) || (lean < 0 ? -beyond : beyond);
  };
  const [across, down] = [axis(axes[0], "left", "right"), axis(axes[1], "up", "down")];
  if (Math.abs(down) > MENU_LEAN) held.push(down < 0 ? "up" : "down");
  else if (Math.abs(across) > MENU_LEAN) held.push(across < 0 ? "left" : "right");
  return { index, across, down, held: [...new Set(held)] };
}

export class Gamepads {
  #cabinet;
  /** @type {Pad[]} */
  #pads = [];
  /** The index of each side's pad. A pad keeps its side while another comes and goes. @type {Partial<Record<Side, number>>} */
  #seats = {};
  #menuRequest = 0;
  #framesToSkip = 0;

  /** @param {Cabinet} cabinet */
  constructor(cabinet) {
    this.#cabinet = cabinet;
    const { signal } = cabinet.lifetime;
    addEventListener("gamepadconnected", () => this.watchMenus(), { signal });
    signal.addEventListener("abort", () => cancelAnimationFrame(this.#menuRequest));
  }

  /** Pads send no events for their buttons, so a menu polls while one is there to be used. */
  watchMenus() {
    cancelAnimationFrame(this.#menuRequest);
    this.#framesToSkip = 0;
    const { isOpen, presence, session } = this.#cabinet;
    if (!isOpen || !session.paused || !presence.isVisible || !presence.isFocused || connectedPads().length === 0)
      return;
    this.#menuRequest = requestAnimationFrame(() => {
      this.poll();
      this.watchMenus();
    });
  }

  poll() {
    const { presence, session } = this.#cabinet;
    const before = this.#pads;
    if (before.length === 0 && this.#framesToSkip-- > 0) return;
    const connected = connectedPads();
    this.#framesToSkip = connected.length > 0 ? 0 : FRAMES_BETWEEN_LOOKS;
    if (connected.length + before.length === 0) return;
    this.#pads = presence.isFocused ? connected.map(read) : [];
    const isHere = (/** @type {number | undefined} */ index) => connected.some((pad) => pad.index === index);
    if (!session.paused && !before.every((pad) => isHere(pad.index)) && session.people.length > 0) {
      session.pause();
      this.#cabinet.notify("A gamepad was disconnected.");
    }
    for (const pad of this.#pads) {
      const free = SIDES.find((side) => !isHere(this.#seats[side]));
      if (free && !Object.values(this.#seats).includes(pad.index)) this.#seats[free] = pad.index;
      const wasHeld = before.find((old) => old.index === pad.index)?.held ?? [];
      for (const button of pad.held) if (!wasHeld.includes(button)) this.#press(button, pad);
    }
  }

  /**
   * @param {Button} button
   * @param {Pad} pad
   */
  #press(button, pad) {
    const cabinet = this.#cabinet;
    const { menu, session } = cabinet;
    cabinet.speaker.wake();
    if (button === "y") cabinet.toggleOverlay("predictions");
    else if (menu.screen) {
      if (button === "start") menu.pressPrimary();
      else if (button === "a") menu.pressFocused();
      else if (button === "b") menu.escape();
      else if (button === "up" || button === "down") menu.moveFocus(button === "up" ? -1 : 1);
      else if (button === "left" || button === "right") menu.adjustFocused(button === "left" ? -1 : 1);
    } else if (button === "start") session.toggle();
    else if (session.paused && button === "b") cabinet.toggleOverlay("inspector");
    else {
      const side = session.people.find((side) => session.people.length === 1 || this.#seats[side] === pad.index);
      if (side && (button === "x" || button === "leftBumper")) cabinet.controls.use(side, 0);
      if (side && (button === "b" || button === "rightBumper")) cabinet.controls.use(side, 1);
    }
  }

  /**
   * @param {Side | null} side Null for a lone player, who may use any pad.
   * @returns {Wish}
   */
  wish(side) {
    const { court, session } = this.#cabinet;
    /** @type {Wish} */
    const wish = {};
    for (const pad of this.#pads) {
      if (side && this.#seats[side] !== pad.index) continue;
      const move = court.isTurned ? (session.setup?.near === "left" ? pad.across : -pad.across) : pad.down;
      if (move) wish.move = move;
      wish.sprint ||= pad.held.includes("a") || pad.held.includes("rightTrigger");
    }
    return wish;
  }
}
