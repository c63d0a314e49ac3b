// Decides who the friend is, among all who have opened the link, and tells the others that the
// match is full. It knows nothing of the DOM or of WebRTC.

/** @import { Session } from "../session/session.js" */
/** @import { Bye, Hello, Message } from "./protocol.js" */
/** @import { Seat } from "./seat.js" */

import { Emitter } from "../util/emitter.js";
import { readMessage } from "./protocol.js";
import { Series } from "./series.js";

/**
 * @typedef {{ join: [peer: string], leave: [peer: string], message: [peer: string, data: unknown], packet: [peer: string, bytes: Uint8Array] }} Arrivals
 * @typedef {Pick<Emitter<Arrivals>, "on"> & { send(peer: string, message: Message): void, sendPacket(peer: string, bytes: Uint8Array): void, close(): void }} Link
 * @typedef {Bye["reason"] | "quit" | "version"} Ending `left` is the friend's doing, and `quit` this player's.
 */

/** @extends {Emitter<Record<"change", []>>} */
export class Pairing extends Emitter {
  /** Their matches, from the moment that both have agreed on the set-up. @type {Series | undefined} */
  series;
  /** @type {Ending | undefined} */
  ending;
  /** The friend's connection, while there is one. @type {string | undefined} */
  #peer;
  /** Who greeted this guest from the inviter's seat. @type {Hello | undefined} */
  #inviter;
  #needs;

  /** @param {{ seat: Seat, link: Link, session: Session, version: string, isAway: () => boolean }} needs */
  constructor(needs) {
    super();
    this.#needs = needs;
    const { seat, link, version } = needs;
    this.seat = seat;
    link.on("join", (peer) => {
      const { side, token, setup } = seat;
      link.send(peer, { type: "hello", version, side, token, name: setup[`${side}Name`] });
    });
    link.on("leave", (peer) => peer === this.#peer && this.#connect(undefined));
    link.on("message", (peer, data) => this.ending || this.#hear(peer, readMessage(data)));
    link.on("packet", (peer, bytes) => peer === this.#peer && this.series?.receive(bytes));
  }

  /** Goes back into the match that a reload interrupted, if there was one. */
  restore() {
    if (this.seat.friendToken) this.#begin();
  }

  get isConnected() {
    return this.#peer !== undefined;
  }

  /** @type {(peer: string, message: Message | undefined) => void} */
  #hear(peer, message) {
    if (message?.type === "hello") return this.#greet(peer, message);
    const isRefusal =
      message?.type === "bye" && message.reason === "full" && this.seat.side === "right" && !this.series;
    if (peer !== this.#peer && !isRefusal) return;
    if (!message) return this.end("rubbish");
    if (message.type === "bye") return this.#close(message.reason);
    if (!this.series && this.#inviter) {
      const { mode, points, seed, leftName, rightName } = message.setup;
      this.seat.setup = { mode, points, seed, leftName, rightName };
      this.seat.friendToken = this.#inviter.token;
      this.#begin();
    }
    this.series?.hear(message);
  }

  /** @type {(peer: string, hello: Hello) => void} */
  #greet(peer, hello) {
    const { seat, link, version } = this.#needs;
    // A copy of this very tab is for the friend to choose between.
    if (hello.token === seat.token) return;
    if (seat.friendToken && hello.token !== seat.friendToken) return link.send(peer, { type: "bye", reason: "full" });
    if (hello.side === seat.side) return;
    if (hello.version !== version) return this.#close("version");
    if (this.#peer && this.#peer !== peer) link.send(this.#peer, { type: "bye", reason: "full" });
    if (seat.side === "right") this.#inviter = hello;
    else if (!this.series) {
      seat.setup.rightName = hello.name;
      seat.friendToken = hello.token;
      this.#begin();
    }
    this.#connect(peer);
  }

  /** @param {string | undefined} peer */
  #connect(peer) {
    this.#peer = peer;
    this.series?.interrupt();
    this.emit("change");
  }

  #begin() {
    const { link } = this.#needs;
    this.series = new Series({
      ...this.#needs,
      send: (status) => this.#peer && link.send(this.#peer, status),
      sendPacket: (bytes) => this.#peer && link.sendPacket(this.#peer, bytes),
      onChange: () => this.emit("change"),
      onEnd: (ending) => this.end(ending),
    });
    this.series.begin();
  }

  /** Tells the friend, and ends it. @param {"quit" | "rubbish" | "desync"} ending */
  end(ending) {
    const reason = ending === "quit" ? "left" : ending;
    if (this.#peer) this.#needs.link.send(this.#peer, { type: "bye", reason });
    this.#close(ending);
  }

  /** @param {Ending} ending */
  #close(ending) {
    if (this.ending) return;
    [this.ending, this.#peer] = [ending, undefined];
    this.#needs.link.close();
    this.series?.close();
    this.emit("change");
  }
}
