// Gathers every device into one input for each person, in the frame that uses it.

/** @import { Input, Side } from "../../../types/core.js" */

import { Gamepads } from "./gamepads.js";
import { keepSteeringFromHost } from "./gestures.js";
import { Keyboard } from "./keyboard.js";
import { Mouse } from "./mouse.js";
import { Touches } from "./touches.js";

/**
 * @template {new (needs: any) => unknown} Device
 * @typedef {ConstructorParameters<Device>[0]} NeedsOf
 */

export class Controls {
  /** The sides whose on-screen Sprint is held. @type {Set<Side>} */
  sprinting = new Set();
  /** The slots asked for by pointer since the last tick. @type {Partial<Record<Side, 0 | 1>>} */
  #uses = {};
  /** The kind of device that was pressed last. @type {"keyboard" | "mouse" | "touch" | "gamepad"} */
  device = "keyboard";
  #session;
  #keyboard;
  #touches;
  #mouse;
  #inputsTaken = 0;
  #wasSteered = false;
  /** When any device last asked a paddle to do anything, by `performance.now()`. */
  lastUsed = Number.NEGATIVE_INFINITY;

  /** @param {NeedsOf<typeof Keyboard> & NeedsOf<typeof Touches> & Omit<NeedsOf<typeof Gamepads>, "isSteered" | "onPress">} needs */
  constructor(needs) {
    const { session, signal } = needs;
    this.#session = session;
    this.#keyboard = new Keyboard(needs);
    this.#touches = new Touches(needs);
    this.#mouse = new Mouse({ ...needs, use: this.use });
    this.gamepads = new Gamepads({
      ...needs,
      isSteered: () => session.isSteered,
      onPress: () => this.#note("gamepad"),
    });
    keepSteeringFromHost(needs);
    const early = { signal, capture: true };
    const notePointer = (/** @type {PointerEvent} */ event) =>
      this.#note(event.pointerType === "mouse" ? "mouse" : "touch");
    this.#note(needs.win.matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard");
    needs.scope.addEventListener("keydown", () => this.#note("keyboard"), early);
    needs.scope.addEventListener("pointerdown", notePointer, early);
    session.on("frame", () => this.#afterFrame(), signal);
    session.on("change", () => this.#afterChange(), signal);
  }

  /** On a fast display many frames have no tick in them, and a tap must wait for one. */
  #afterFrame() {
    const inputsTaken = this.#session.match?.inputsTaken ?? 0;
    if (inputsTaken !== this.#inputsTaken) this.#forgetTaps();
    this.#inputsTaken = inputsTaken;
  }

  /** A tap that was meant for a menu must not move a paddle. */
  #afterChange() {
    if (this.#session.isSteered !== this.#wasSteered) this.#forgetTaps();
    this.#wasSteered = this.#session.isSteered;
  }

  /** @type {(side: Side) => Input} */
  inputOf = (side) => {
    const owner = this.#session.people.length > 1 ? side : null;
    const keys = this.#keyboard.input(owner);
    const pad = this.gamepads.input(owner);
    const move = keys.move ?? pad.move;
    const touch = this.#touches.input(owner);
    if (move || touch.target !== undefined) this.#mouse.standDown(owner);
    const mouse = this.#mouse.input(owner);
    const input = {
      move,
      target: move ? undefined : (touch.target ?? mouse.target),
      sprint: Boolean(keys.sprint || pad.sprint || mouse.sprint) || this.sprinting.has(side),
      use: keys.use ?? pad.use ?? this.#uses[side],
    };
    if (move || input.sprint || touch.target !== undefined || input.use !== undefined)
      this.lastUsed = performance.now();
    return input;
  };

  /** @type {(side: Side, slot: 0 | 1) => void} */
  use = (side, slot) => {
    this.#uses[side] = slot;
  };

  /** @param {Controls["device"]} device */
  #note(device) {
    this.device = device;
  }

  #forgetTaps() {
    for (const device of [this.#keyboard, this.#touches, this.gamepads]) device.forgetTaps();
    this.#uses = {};
  }

  /** Lets go of everything, for when releases will not be heard. */
  release() {
    this.#keyboard.release();
    this.#touches.release();
    this.sprinting.clear();
  }
}
