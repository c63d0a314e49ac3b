// The two players in their private room: greeting, agreeing on the set-up, and parting. It knows
// nothing of the DOM or of WebRTC.

/** @import { Session } from "../../game/session/session.js" */
/** @import { Bye, Hello, Message } from "./protocol.js" */
/** @import { Seat } from "./seat.js" */

import { Emitter } from "../../shared/util/emitter.js";
import { readMessage } from "./protocol.js";
import { Series } from "./series.js";

/**
 * @typedef {{ join: [peer: string], leave: [peer: string], message: [peer: string, data: unknown], packet: [peer: string, bytes: Uint8Array] }} Arrivals
 * @typedef {Pick<Emitter<Arrivals>, "on"> & { send(peer: string, message: Message): void, sendPacket(peer: string, bytes: Uint8Array): void, close(): void }} Link
 * @typedef {Bye["reason"] | "quit" | "version" | "moved"} Ending `left` is the friend's doing, and `quit` this
 * player's. `moved` means that another tab has this seat now.
 */

/** @extends {Emitter<Record<"change" | "met", []>>} */
export class Pairing extends Emitter {
  /** Their matches, from the moment that both have agreed on the set-up. @type {Series | undefined} */
  series;
  /** @type {Ending | undefined} */
  ending;
  /** Whether this tab has ever been connected to the friend. After a reload, it has not. */
  hasConnected = false;
  /** The friend's connection, while there is one. @type {string | undefined} */
  #peer;
  #needs;

  /** @param {{ seat: Seat, link: Link, session: Session, version: string, isAway: () => boolean, saveSeat: () => void }} needs */
  constructor(needs) {
    super();
    this.#needs = needs;
    const { seat, link, version } = needs;
    this.seat = seat;
    link.on("join", (peer) => {
      link.send(peer, { type: "hello", version, side: seat.side, name: seat.setup[`${seat.side}Name`] });
    });
    link.on("leave", (peer) => {
      if (peer === this.#peer) this.#connect(undefined);
    });
    link.on("message", (peer, data) => {
      if (!this.ending) this.#hear(peer, readMessage(data));
    });
    link.on("packet", (peer, bytes) => {
      if (peer === this.#peer) this.series?.receive(bytes);
    });
  }

  /** Goes back into the match that a reload interrupted, if there was one. */
  restore() {
    if (this.seat.hasMet) this.#begin();
  }

  get isConnected() {
    return this.#peer !== undefined;
  }

  /** @type {(peer: string, message: Message | undefined) => void} */
  #hear(peer, message) {
    if (message?.type === "hello") return this.#greet(peer, message);
    if (peer !== this.#peer) return;
    if (!message) return this.end("malformed");
    if (message.type === "bye") return this.close(message.reason === "full" ? "moved" : message.reason);
    // The guest begins with the inviter's first status, which has the set-up.
    if (!this.series) {
      const { mode, points, seed, leftName, rightName } = message.setup;
      this.seat.setup = { mode, points, seed, leftName, rightName };
      this.#begin();
    }
    this.series?.hear(message);
  }

  /** @type {(peer: string, hello: Hello) => void} */
  #greet(peer, hello) {
    const { seat, link, version } = this.#needs;
    // A copy of this very tab is for the friend to choose between.
    if (hello.side === seat.side) return;
    if (hello.version !== version) return this.close("version");
    // Of two tabs with the friend's seat, the newer one plays.
    if (this.#peer && this.#peer !== peer) link.send(this.#peer, { type: "bye", reason: "full" });
    if (seat.side === "left" && !this.series) {
      seat.setup.rightName = hello.name;
      this.#begin();
    }
    this.#connect(peer);
  }

  /** @param {string | undefined} peer */
  #connect(peer) {
    this.#peer = peer;
    this.hasConnected = true;
    this.series?.interrupt();
    this.emit("change");
  }

  #begin() {
    const { link } = this.#needs;
    this.seat.hasMet = true;
    this.emit("met");
    this.series = new Series({
      ...this.#needs,
      send: (status) => {
        if (this.#peer) link.send(this.#peer, status);
      },
      sendPacket: (bytes) => {
        if (this.#peer) link.sendPacket(this.#peer, bytes);
      },
      onChange: () => this.emit("change"),
      onEnd: (ending) => this.end(ending),
    });
    this.series.begin();
  }

  /** Tells the friend, and ends it. @param {"quit" | "malformed" | "desync"} ending */
  end(ending) {
    const reason = ending === "quit" ? "left" : ending;
    if (this.#peer) this.#needs.link.send(this.#peer, { type: "bye", reason });
    this.close(ending);
  }

  /** Ends it without a word to the friend. @param {Ending} ending */
  close(ending) {
    if (this.ending) return;
    this.ending = ending;
    this.#peer = undefined;
    this.#needs.link.close();
    this.series?.close();
    this.emit("change");
  }
}
