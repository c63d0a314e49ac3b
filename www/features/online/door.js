// Decides who gets the guest's seat, among all who have opened the link.
//
// At the door, devices talk only through relays, so nobody learns an address there. A guest knocks
// with a public key, and the inviter welcomes one guest with another. From those two keys the pair
// work out the key of a private room, which is where they connect. Holding that key is what proves
// a seat, and it is never sent.

/** @import { DoorMessage } from "./protocol.js" */
/** @import { Seat } from "./seat.js" */

import { generateKeyPair, sharedSecret } from "./keys.js";
import { readDoorMessage } from "./protocol.js";

/** A guest who has never connected loses the seat once others have knocked this often since they last did. */
const KNOCKS_TO_REPLACE = 3;

/**
 * @typedef {object} Needs
 * @property {Seat} seat
 * @property {(message: DoorMessage) => void} send To everyone who has the link.
 * @property {() => void} saveSeat
 * @property {(roomKey: string) => void} onRoom
 * @property {() => void} onFull
 */

export class Door {
  #needs;
  #hasHadOthers = false;
  #knocksByOthers = 0;
  /** Whether the inviter's latest answer to this guest was that another is being connected. */
  isBusy = false;
  /** Working with keys is asynchronous, so each task waits here for the one before. @type {Promise<unknown>} */
  idle = Promise.resolve();

  /** @param {Needs} needs */
  constructor(needs) {
    this.#needs = needs;
  }

  /** @param {(keys: NonNullable<Seat["keys"]>) => unknown} task */
  #enqueue(task) {
    const { seat, saveSeat } = this.#needs;
    const run = async () => {
      if (!seat.keys) {
        seat.keys = await generateKeyPair();
        saveSeat();
      }
      await task(seat.keys);
    };
    // A task fails only if someone has sent a key that is no key, and they get no answer.
    this.idle = this.idle.then(run).catch(() => {});
  }

  /** Says whatever this device has to say just now. Call it when a relay has connected. */
  announce() {
    const { seat, send } = this.#needs;
    this.#enqueue(({ publicKey }) => {
      const guest = seat.side === "right" ? publicKey : (seat.friendKey ?? "");
      if (seat.hasMet) send({ type: "seated", guest });
      else send(seat.side === "right" ? { type: "knock", guest } : { type: "open" });
    });
  }

  /** Call it when the two have met, so that anyone who was waiting for the seat is told at once. */
  turnOthersAway() {
    if (this.#hasHadOthers) this.announce();
  }

  /** A guest knocks until the two have met. */
  knockIfWaiting() {
    const { side, hasMet } = this.#needs.seat;
    if (side === "right" && !hasMet) this.announce();
  }

  /** @param {unknown} data */
  hear(data) {
    const { seat, onFull } = this.#needs;
    const message = readDoorMessage(data);
    this.#enqueue(async (keys) => {
      const isWaitingGuest = seat.side === "right" && !seat.hasMet;
      if (message?.type === "open") this.knockIfWaiting();
      else if (message?.type === "knock") await this.#answer(message.guest, keys);
      else if (!message || !isWaitingGuest) return;
      else if (message.type === "seated" && message.guest !== keys.publicKey) onFull();
      else if (message.guest !== keys.publicKey) return;
      else if (message.type === "busy") this.isBusy = true;
      else if (message.type === "welcome") {
        this.isBusy = false;
        if (!seat.roomKey) await this.#pairWith(message.inviter, keys);
      }
    });
  }

  /** @type {(guest: string, keys: NonNullable<Seat["keys"]>) => Promise<void>} */
  async #answer(guest, keys) {
    const { seat, send } = this.#needs;
    if (seat.side === "left" && !seat.hasMet && guest !== seat.friendKey) {
      this.#knocksByOthers++;
      if (seat.friendKey) this.#hasHadOthers = true;
      if (!seat.friendKey || this.#knocksByOthers >= KNOCKS_TO_REPLACE) await this.#pairWith(guest, keys);
    }
    if (seat.side === "left" && guest === seat.friendKey) {
      this.#knocksByOthers = 0;
      send({ type: "welcome", guest, inviter: keys.publicKey });
    } else if (seat.hasMet) {
      this.announce();
    } else if (seat.side === "left") {
      send({ type: "busy", guest });
    }
  }

  /** @type {(friendKey: string, keys: NonNullable<Seat["keys"]>) => Promise<void>} */
  async #pairWith(friendKey, keys) {
    const { seat, saveSeat, onRoom } = this.#needs;
    const roomKey = await sharedSecret(keys, friendKey);
    // The friend may have connected while that was being worked out.
    if (seat.hasMet) return;
    seat.friendKey = friendKey;
    seat.roomKey = roomKey;
    saveSeat();
    onRoom(roomKey);
  }
}
