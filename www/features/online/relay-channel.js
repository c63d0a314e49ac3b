// Messages to everyone who knows a secret, through Nostr relays. They are encrypted with it, so a
// relay can read none of them.

/** @import { Event as NostrEvent } from "nostr-tools" */
/** @import { Relay } from "./relay.js" */

import { finalizeEvent, generateSecretKey } from "nostr-tools/pure";
import { bytesToHex } from "nostr-tools/utils";
import { fromBase64, toBase64 } from "../../shared/util/base64.js";
import { Emitter } from "../../shared/util/emitter.js";

const NONCE_BYTES = 12;
const MAX_REMEMBERED_EVENTS = 1000;
/** Relays pass on the kinds from 20000 to 29999, and do not keep them. */
const EPHEMERAL_KIND = 21972;
const TOPIC_TAG = "x";
/** A relay that begins to listen late is given the events of this many milliseconds before. */
const RECENT_MS = 3000;

/** @param {string} text */
const sha256 = (text) => crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));

/** @typedef {{ open: [], message: [data: unknown] }} Topics `open` comes when a relay starts to listen, and no other works. */

/** @extends {Emitter<Topics>} */
export class RelayChannel extends Emitter {
  #name;
  #relays;
  /** @type {{ event: NostrEvent, time: number }[]} */
  #sent = [];
  #clockError;
  #topic;
  #key;
  /** A relay demands a signature. This key stands for nobody, and lasts as long as the channel. */
  #signingKey = generateSecretKey();
  /** Every relay passes on the same event, and passes this device's own back. @type {Set<string>} */
  #seenContents = new Set();

  /**
   * @param {object} needs
   * @param {string} needs.name A relay has one channel of each name at a time.
   * @param {string} needs.secret
   * @param {Relay[]} needs.relays
   * @param {number} needs.clockError
   * @param {AbortSignal} needs.signal
   */
  constructor({ name, secret, relays, clockError, signal }) {
    super();
    this.#name = name;
    this.#relays = relays;
    this.#clockError = clockError;
    this.#topic = sha256(`topic ${secret}`).then((hash) => bytesToHex(new Uint8Array(hash)));
    this.#key = sha256(`key ${secret}`).then((hash) =>
      crypto.subtle.importKey("raw", hash, "AES-GCM", false, ["encrypt", "decrypt"]),
    );
    for (const relay of relays) {
      relay.on("ready", (id) => id === name && this.#welcome(relay), signal);
      // A message that cannot be read is not from anyone who has the secret.
      relay.on("event", (id, content) => id === name && this.#receive(content).catch(() => {}), signal);
    }
    this.#topic.then((topic) => {
      // It has no `since`, which would hide the events of a device whose clock is behind.
      const filter = { kinds: [EPHEMERAL_KIND], [`#${TOPIC_TAG}`]: [topic] };
      for (const relay of signal.aborted ? [] : relays) relay.subscribe(name, filter);
    });
  }

  get #recent() {
    return this.#sent.filter(({ time }) => performance.now() - time < RECENT_MS);
  }

  /** Speaking afresh for each relay would multiply the traffic by their number. @param {Relay} relay */
  #welcome(relay) {
    const hasAnother = this.#relays.some((other) => other !== relay && other.isLive(this.#name) && other.isWorking);
    if (!hasAnother) return this.emit("open");
    for (const { event } of this.#recent) relay.publish(event);
  }

  /** @param {unknown} message */
  async send(message) {
    const event = await this.#seal(message);
    this.#sent = [...this.#recent, { event, time: performance.now() }];
    for (const relay of this.#relays) {
      if (relay.isLive(this.#name)) relay.publish(event);
    }
  }

  /** Sends one relay a message that means nothing, to see whether it comes back. @param {Relay} relay */
  async ping(relay) {
    const event = await this.#seal(null);
    if (relay.isLive(this.#name)) relay.publish(event);
  }

  /** @param {unknown} message */
  async #seal(message) {
    const nonce = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
    const plain = new TextEncoder().encode(JSON.stringify(message));
    const cipher = await crypto.subtle.encrypt({ name: "AES-GCM", iv: nonce }, await this.#key, plain);
    const content = toBase64(Uint8Array.of(...nonce, ...new Uint8Array(cipher)));
    this.#seenContents.add(content);
    const created_at = Math.floor((Date.now() - this.#clockError) / 1000);
    const tags = [[TOPIC_TAG, await this.#topic]];
    return finalizeEvent({ kind: EPHEMERAL_KIND, tags, created_at, content }, this.#signingKey);
  }

  /** @param {string} content */
  async #receive(content) {
    if (this.#seenContents.has(content)) return;
    if (this.#seenContents.size >= MAX_REMEMBERED_EVENTS) this.#seenContents.clear();
    this.#seenContents.add(content);
    const bytes = fromBase64(content);
    const algorithm = { name: "AES-GCM", iv: bytes.subarray(0, NONCE_BYTES) };
    const plain = await crypto.subtle.decrypt(algorithm, await this.#key, bytes.subarray(NONCE_BYTES));
    this.emit("message", JSON.parse(new TextDecoder().decode(plain)));
  }
}
