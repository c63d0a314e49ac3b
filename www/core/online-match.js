// One device's half of an online match. It lives in a second module, which has rollback in it.

/** @import { Side } from "../../types/core.js" */

import { Game as CoreGame, initSync, Netplay } from "../../build/online.js";
import { SIDES } from "./checks.js";
import { Match } from "./match.js";
import { optionEntries } from "./options.js";

/** @type {WebAssembly.Memory} */
let memory;

/** @param {WebAssembly.Module} module */
export function startOnlineCore(module) {
  memory = initSync({ module }).memory;
  return memory;
}

export class OnlineMatch extends Match {
  #raw;
  #netplay;
  #isOver = false;
  /** It is told after each frame of a leg, with the packets to send. @type {(packets: Uint8Array[]) => void} */
  onFrame = () => {};
  /** It is told why play cannot go on. @type {(error: unknown) => void} */
  onFault = () => {};

  /**
   * @param {object} options
   * @param {Side} side This device's.
   */
  constructor(options, side) {
    const raw = new CoreGame(optionEntries({ ...options, left: "human", right: "human" }));
    super(raw, memory);
    this.#raw = raw;
    this.#netplay = new Netplay(raw, SIDES.indexOf(side));
  }

  /** Starts a countdown, and then play. @param {number} number Both devices give the same. */
  beginLeg(number) {
    this.#netplay.begin_leg(this.#raw, number % 256);
  }

  endLeg() {
    this.#netplay.end_leg();
  }

  /** @param {Uint8Array} packet */
  receive(packet) {
    this.#netplay.receive(packet);
  }

  /** The last ticks that this device has confirmed. */
  account() {
    return this.#netplay.account();
  }

  /** Plays whatever the other device's account has beyond this one's. Throws if it is untrue. @param {Uint8Array} account */
  adopt(account) {
    this.#netplay.adopt(this.#raw, account);
  }

  /** The inputs that have been sent for ticks beyond the replay. */
  sentInputs() {
    return this.#netplay.sent_inputs();
  }

  /** Goes to where this device was when it saved these. @type {(replay: Uint8Array, sentInputs: Uint8Array) => void} */
  restore(replay, sentInputs) {
    this.#netplay.restore(this.#raw, replay, sentInputs);
  }

  /** The number to show before play, or 0. */
  get countdown() {
    return this.#netplay.countdown();
  }

  /** In milliseconds, once it has been measured. */
  get roundTrip() {
    return this.#netplay.round_trip();
  }

  /** From now on it is an ordinary match, which can be looked back over. */
  conclude() {
    this.#isOver = true;
    this.endLeg();
  }

  get inputsTaken() {
    return this.#netplay.frames();
  }

  /** Both devices play at normal speed. @type {Match["step"]} */
  step(seconds, speed, maxTicks) {
    if (this.#isOver) return super.step(seconds, speed, maxTicks);
    try {
      this.#netplay.step(this.#raw, seconds);
    } catch (error) {
      return this.onFault(error);
    }
    const packets = [];
    for (let packet = this.#netplay.next_packet(); packet; packet = this.#netplay.next_packet()) packets.push(packet);
    this.onFrame(packets);
  }

  /** @type {Match["render"]} */
  render(context, look) {
    if (this.#isOver) return super.render(context, look);
    const { colors = {}, turned = false, feedback = false } = look;
    this.#netplay.render(this.#raw, /** @type {CanvasRenderingContext2D} */ (context), colors, turned, feedback);
  }

  free() {
    this.#netplay.free();
    super.free();
  }
}
