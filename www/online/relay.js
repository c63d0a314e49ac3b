// One Nostr relay (NIP-01), which is judged by its answers. An open socket proves nothing: a relay
// may refuse every event, and a socket can go silent for good when the network changes.

/** @import { Event as NostrEvent, Filter } from "nostr-tools" */

import { Emitter } from "../util/emitter.js";

const TICK_MS = 500;
/** It dials again if the relay has not answered within this many ticks: at first, and once it has been heard from. */
const TICKS_TO_CONNECT = 8;
const TICKS_TO_ANSWER = 4;
/** How often a quiet relay is asked for a sign of life: while it is needed, and while it is not. */
const TICKS_BETWEEN_PROBES = { urgent: 3, idle: 40 };
/** After each failure it waits a tick longer, up to this many. */
const MAX_TICKS_TO_REDIAL = { urgent: 4, idle: 60 };
/** No event has this id, so the answer is an `EOSE` alone. */
const PROBE = { ids: ["0".repeat(64)] };

/** @typedef {{ ready: [subscription: string], event: [subscription: string, content: string] }} Topics */

/** @extends {Emitter<Topics>} */
export class Relay extends Emitter {
  /** `urgent` while two players are trying to find each other. @type {"urgent" | "idle"} */
  pace = "urgent";
  /** Why it turned down the latest event or subscription, if it did. @type {string | undefined} */
  refusal;
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Map<string, Filter>} */
  #filters = new Map();
  /** The subscriptions that have had their `EOSE`. What comes before that is old. @type {Set<string>} */
  #live = new Set();
  /** Timers are counted and not timed, so that a page that has been frozen blames nobody. */
  #quietTicks = 0;
  #isAwaitingAnswer = false;
  #failures = 0;

  /**
   * @param {string} url
   * @param {AbortSignal} signal
   */
  constructor(url, signal) {
    super();
    this.url = url;
    const ticking = setInterval(() => this.#tick(), TICK_MS);
    signal.addEventListener("abort", () => {
      clearInterval(ticking);
      this.#hangUp();
    });
    this.#dial();
  }

  get isWorking() {
    return this.#live.size > 0 && this.refusal === undefined;
  }

  /** @type {(id: string, filter: Filter) => void} */
  subscribe(id, filter) {
    this.#filters.set(id, filter);
    this.#live.delete(id);
    this.#ask(["REQ", id, filter]);
  }

  /** @param {NostrEvent} event */
  publish(event) {
    this.#ask(["EVENT", event]);
  }

  /** Asks for a sign of life now, or dials now if it is waiting to. */
  check() {
    if (!this.#socket) return this.#dial();
    if (this.refusal === undefined) return this.#ask(["REQ", "probe", PROBE]);
    // Subscribing again makes each channel speak again, which shows whether the relay still refuses.
    this.#subscribeAgain();
  }

  #subscribeAgain() {
    for (const [id, filter] of this.#filters) this.subscribe(id, filter);
  }

  /** @param {unknown[]} message */
  #ask(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    // Some relays never acknowledge an ephemeral event, but every one answers a subscription.
    if (this.#isAwaitingAnswer || message[0] !== "REQ") return;
    this.#isAwaitingAnswer = true;
    this.#quietTicks = 0;
  }

  #dial() {
    this.#hangUp();
    const socket = new WebSocket(this.url);
    this.#socket = socket;
    this.#isAwaitingAnswer = true;
    socket.onopen = () => {
      this.#quietTicks = 0;
      this.#subscribeAgain();
    };
    socket.onmessage = ({ data }) => this.#hear(`${data}`);
    socket.onclose = () => {
      this.#failures++;
      this.#hangUp();
    };
  }

  #hangUp() {
    if (this.#socket) {
      this.#socket.onclose = null;
      this.#socket.onmessage = null;
      this.#socket.close();
    }
    this.#socket = undefined;
    this.#live.clear();
    this.#quietTicks = 0;
  }

  #tick() {
    this.#quietTicks++;
    if (!this.#socket) {
      const wait = Math.min(this.#failures, MAX_TICKS_TO_REDIAL[this.pace]);
      if (this.#quietTicks >= wait && navigator.onLine !== false) this.#dial();
    } else if (this.#isAwaitingAnswer) {
      if (this.#quietTicks > (this.#live.size > 0 ? TICKS_TO_ANSWER : TICKS_TO_CONNECT)) this.#dial();
    } else if (this.#quietTicks >= TICKS_BETWEEN_PROBES[this.pace]) {
      this.check();
    }
  }

  /** @param {string} text */
  #hear(text) {
    this.#quietTicks = 0;
    this.#isAwaitingAnswer = false;
    const [type, id, detail, reason] = parseList(text);
    if (type === "OK") {
      this.refusal = detail ? undefined : `${reason}`;
    } else if (type === "CLOSED" && this.#filters.has(id)) {
      this.refusal = `${detail}`;
      this.#live.delete(id);
    } else if (type === "EOSE" && this.#filters.has(id)) {
      this.#failures = 0;
      this.#live.add(id);
      this.emit("ready", id);
    } else if (type === "EVENT" && this.#live.has(id) && typeof detail?.content === "string") {
      this.emit("event", id, detail.content);
    }
  }
}

/** A relay is a stranger, and may send anything. @param {string} text */
function parseList(text) {
  try {
    return Array.from(JSON.parse(text));
  } catch {
    return [];
  }
}
