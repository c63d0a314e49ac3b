// One device's half of an online match. It lives in a second module, which has rollback in it.

/** @import { Side } from "../../types/core.js" */

import { initSync, RawGame, RawNetplay } from "../../build/online.js";
import { SIDES } from "../core/checks.js";
import { Match, optionWords } from "../core/match.js";

/** @type {WebAssembly.Memory | undefined} */
let memory;

/** @param {WebAssembly.Module} module */
export function startOnlineCore(module) {
  ({ memory } = initSync({ module }));
  return memory;
}

export class OnlineMatch extends Match {
  netplay;
  #isOver = false;
  /** @type {(packet: Uint8Array) => void} */
  onPacket = () => {};
  /** Told why play cannot go on. @type {(error: unknown) => void} */
  onFault = () => {};

  /** @param {object} options @param {Side} side This device's. */
  constructor(options, side) {
    const raw = new RawGame(optionWords({ ...options, left: "human", right: "human" }));
    const netplay = new RawNetplay(raw, SIDES.indexOf(side));
    super(raw, memory);
    this.netplay = netplay;
  }

  /** From now on it is an ordinary match, which can be looked back over. */
  conclude() {
    this.#isOver = true;
    this.netplay.end_leg();
  }

  get inputsTaken() {
    return this.netplay.frames();
  }

  /** Both devices play at normal speed. @type {Match["step"]} */
  step(seconds, speed, maxTicks) {
    if (this.#isOver) return super.step(seconds, speed, maxTicks);
    try {
      this.netplay.step(this.raw, seconds);
    } catch (error) {
      return this.onFault(error);
    }
    for (let packet = this.netplay.next_packet(); packet; packet = this.netplay.next_packet()) this.onPacket(packet);
  }

  /** @protected @type {Match["draw"]} */
  draw(canvas, look) {
    if (this.#isOver) return super.draw(canvas, look);
    return this.netplay.draw(this.raw, canvas.width, canvas.height, look.turned, look.feedback);
  }

  free() {
    this.netplay.free();
    super.free();
  }
}
