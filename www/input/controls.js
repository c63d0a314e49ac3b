// Gathers every device into one input for each person, in the frame that uses it.

/** @import { Input, Side } from "../../types/core.js" */

import { Gamepads } from "./gamepads.js";
import { Keyboard } from "./keyboard.js";
import { Pointers } from "./pointers.js";

/**
 * @template {new (needs: any) => unknown} Device
 * @typedef {ConstructorParameters<Device>[0]} NeedsOf
 */

export class Controls {
  /** The sides whose on-screen Sprint is held. @type {Set<Side>} */
  sprinting = new Set();
  /** The slots asked for by pointer since the last tick. @type {Partial<Record<Side, 0 | 1>>} */
  #uses = {};
  #session;
  #keyboard;
  #pointers;

  /** @param {NeedsOf<typeof Keyboard> & Omit<NeedsOf<typeof Pointers>, "use"> & Omit<NeedsOf<typeof Gamepads>, "isSteered">} needs */
  constructor(needs) {
    const { session } = needs;
    this.#session = session;
    this.#keyboard = new Keyboard(needs);
    this.#pointers = new Pointers({ ...needs, use: this.use });
    this.gamepads = new Gamepads({ ...needs, isSteered: () => session.isSteered });
    let lastTick = 0;
    // On a fast display many frames have no tick in them, and a tap must wait for one.
    session.on("frame", () => {
      const tick = session.match?.raw.tick() ?? 0;
      if (tick !== lastTick) this.#forgetTaps();
      lastTick = tick;
    });
    let wasSteered = false;
    session.on("change", () => {
      if (session.isSteered !== wasSteered) this.#forgetTaps();
      if (!session.isSteered) this.#pointers.release();
      wasSteered = session.isSteered;
    });
  }

  /** @type {(side: Side) => Input} */
  inputOf = (side) => {
    const owner = this.#session.people.length > 1 ? side : null;
    const [keys, pad] = [this.#keyboard.input(owner), this.gamepads.input(owner)];
    const move = keys.move ?? pad.move;
    if (move) this.#pointers.forgetMouse(owner);
    const pointer = this.#pointers.input(owner);
    return {
      move,
      target: move ? undefined : pointer.target,
      sprint: Boolean(keys.sprint || pad.sprint || pointer.sprint) || this.sprinting.has(side),
      use: keys.use ?? pad.use ?? this.#uses[side],
    };
  };

  /** @type {(side: Side, slot: 0 | 1) => void} */
  use = (side, slot) => {
    this.#uses[side] = slot;
  };

  #forgetTaps() {
    for (const device of [this.#keyboard, this.#pointers, this.gamepads]) device.forgetTaps();
    this.#uses = {};
  }

  /** Lets go of everything, for when releases will not be heard. */
  release() {
    this.#keyboard.release();
    this.#pointers.release();
    this.sprinting.clear();
  }
}
