// Messages to everyone who has an invitation's link, through Nostr relays. They are encrypted with
// the link's secret, so a relay can read none of them.

import { makeSocket, toHex } from "@trystero-p2p/core";
import { createEvent, subscribe } from "@trystero-p2p/nostr";
import { fromBase64, toBase64 } from "../core/base64.js";
import { Emitter } from "../util/emitter.js";

const NONCE_BYTES = 12;
const MAX_REMEMBERED_EVENTS = 1000;

/** @param {string} text */
const sha256 = (text) => crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));

/** @typedef {{ open: [], message: [data: unknown] }} Topics */

/** @extends {Emitter<Topics>} */
export class RelayChannel extends Emitter {
  #sockets;
  #topic;
  #key;
  /** Every relay passes on the same event, and passes this device's own back. @type {Set<string>} */
  #seenContents = new Set();

  /**
   * @param {string} secret
   * @param {string[]} relays
   */
  constructor(secret, relays) {
    super();
    this.#topic = sha256(`topic ${secret}`).then((hash) => toHex(new Uint8Array(hash)));
    this.#key = sha256(`key ${secret}`).then((hash) =>
      crypto.subtle.importKey("raw", hash, "AES-GCM", false, ["encrypt", "decrypt"]),
    );
    this.#sockets = relays.map((url) => this.#dial(url));
  }

  /** @param {string} url */
  #dial(url) {
    const listen = async () => {
      socket.send(subscribe("door", await this.#topic));
      this.emit("open");
    };
    // A message that cannot be read is not from anyone who has the link.
    const socket = makeSocket(url, (text) => this.#receive(text).catch(() => {}), listen);
    socket.ready.then(listen);
    return socket;
  }

  get isOpen() {
    return this.#sockets.some(({ socket }) => socket.readyState === WebSocket.OPEN);
  }

  /** @param {unknown} message */
  async send(message) {
    const nonce = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
    const plain = new TextEncoder().encode(JSON.stringify(message));
    const cipher = await crypto.subtle.encrypt({ name: "AES-GCM", iv: nonce }, await this.#key, plain);
    const content = toBase64(Uint8Array.of(...nonce, ...new Uint8Array(cipher)));
    this.#seenContents.add(content);
    const event = await createEvent(await this.#topic, content);
    for (const socket of this.#sockets) socket.send(event);
  }

  /** @param {string} text */
  async #receive(text) {
    const [type, , event] = JSON.parse(text);
    if (type !== "EVENT" || this.#seenContents.has(event.content)) return;
    if (this.#seenContents.size >= MAX_REMEMBERED_EVENTS) this.#seenContents.clear();
    this.#seenContents.add(event.content);
    const bytes = fromBase64(event.content);
    const algorithm = { name: "AES-GCM", iv: bytes.subarray(0, NONCE_BYTES) };
    const plain = await crypto.subtle.decrypt(algorithm, await this.#key, bytes.subarray(NONCE_BYTES));
    this.emit("message", JSON.parse(new TextDecoder().decode(plain)));
  }

  close() {
    this.clear();
    for (const socket of this.#sockets) socket.close?.();
  }
}
