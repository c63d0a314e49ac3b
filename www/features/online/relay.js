// One Nostr relay (NIP-01), which is judged by its answers. An open socket proves nothing: a relay
// may refuse every event, or take them and pass none on, and a socket can go silent for good when
// the network changes. A relay also limits how much one address may send, and a whole school may
// share an address, so this says as little as it can.

/** @import { Event as NostrEvent, Filter } from "nostr-tools" */

import { Emitter } from "../../shared/util/emitter.js";

const TICK_MS = 500;
/** It dials again if the relay has not answered within this many ticks: at first, and once it has been heard from. */
const TICKS_TO_CONNECT = 8;
const TICKS_TO_ANSWER = 4;
/** How long a relay may be quiet before it is asked for a sign of life: while it is needed, and while it is not. */
const MAX_QUIET_TICKS = { urgent: 60, idle: 240 };
/** The wait before dialling again doubles with each failure, up to this many ticks. */
const MAX_TICKS_TO_REDIAL = { urgent: 8, idle: 120 };
/** After `rate-limited`, nothing is sent for this many ticks at first, and for twice as many each time after. */
const FIRST_HOLD_TICKS = 10;
const MAX_HOLD_TICKS = 120;
/** NIP-01's prefixes for a refusal that trying again will not change. */
const FINAL_REFUSAL = /^(blocked|restricted|auth-required|pow):/;
const RATE_LIMIT = /rate.?limit/i;

/**
 * @typedef {object} Topics
 * @property {[name: string]} ready A subscription has begun to be served.
 * @property {[name: string, content: string]} event
 * @property {[]} quiet Publishing an event now would show whether it still works.
 */

/** @extends {Emitter<Topics>} */
export class Relay extends Emitter {
  /** `urgent` while two players are trying to find each other. @type {"urgent" | "idle"} */
  pace = "urgent";
  /** Why it turned down the latest event or subscription, if it did. @type {string | undefined} */
  refusal;
  /** Whether it has taken an event, and never passed it on. */
  isSwallowing = false;
  /** @type {WebSocket | undefined} */
  #socket;
  /** By name. One is live once it has had its `EOSE`; what comes before that is old. @type {Map<string, { filter: Filter, id?: string, isLive: boolean }>} */
  #subscriptions = new Map();
  /** Some relays ignore a `REQ` that repeats an earlier one, so each has an id of its own. */
  #requestCount = 0;
  /** The requests and events that have not been answered, and the events that have not come back, by id. @type {Map<string, { sentAt: number, isAccepted: boolean }>} */
  #pending = new Map();
  /** Time is counted in ticks, and not read from a clock, so that a page that has been frozen blames nobody. */
  #now = 0;
  /** When it was last dialled, hung up or heard from. */
  #activeAt = 0;
  #heldUntil = 0;
  #holds = 0;
  #failures = 0;
  #hasLeft = false;
  #ticking;

  /**
   * @param {string} url
   * @param {AbortSignal} signal
   */
  constructor(url, signal) {
    super();
    this.url = url;
    this.#ticking = setInterval(() => this.#tick(), TICK_MS);
    signal.addEventListener("abort", () => this.#leave());
    this.#dial();
  }

  get isWorking() {
    const isServing = [...this.#subscriptions.values()].some(({ isLive }) => isLive);
    return isServing && this.refusal === undefined && !this.isSwallowing;
  }

  /** @param {string} name */
  isLive(name) {
    return this.#subscriptions.get(name)?.isLive ?? false;
  }

  /** It takes the place of any other of that name. @type {(name: string, filter: Filter) => void} */
  subscribe(name, filter) {
    const oldId = this.#subscriptions.get(name)?.id;
    if (oldId) {
      this.#pending.delete(oldId);
      this.#send(["CLOSE", oldId]);
    }
    this.#subscriptions.set(name, { filter, isLive: false });
    this.#request();
  }

  /** The event must match a live subscription, so that it comes back. @param {NostrEvent} event */
  publish(event) {
    if (this.#send(["EVENT", event])) this.#expect(event.id);
  }

  /** Asks for a sign of life now, or dials now if it is waiting to. */
  check() {
    if (this.#hasLeft || this.#isHeld) return;
    if (!this.#socket) return this.#dial();
    this.#activeAt = this.#now;
    this.#request();
    if (this.#pending.size === 0) this.emit("quiet");
  }

  get #isHeld() {
    return this.#now < this.#heldUntil;
  }

  /** Asks for each subscription that the relay does not have. */
  #request() {
    for (const [name, subscription] of this.#subscriptions) {
      if (subscription.id) continue;
      this.#requestCount++;
      const id = `${name}-${this.#requestCount}`;
      if (!this.#send(["REQ", id, subscription.filter])) return;
      subscription.id = id;
      this.#expect(id);
    }
  }

  /** Returns whether it was sent. @param {unknown[]} message */
  #send(message) {
    if (this.#isHeld || this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  /** @param {string} id */
  #expect(id) {
    this.#pending.set(id, { sentAt: this.#now, isAccepted: false });
  }

  #dial() {
    const socket = new WebSocket(this.url);
    this.#socket = socket;
    this.#activeAt = this.#now;
    socket.onopen = () => this.#request();
    socket.onmessage = ({ data }) => this.#hear(`${data}`);
    socket.onclose = () => this.#fail();
  }

  #fail() {
    this.#failures++;
    this.#hangUp();
  }

  #hangUp() {
    if (this.#socket) {
      this.#socket.onopen = null;
      this.#socket.onclose = null;
      this.#socket.onmessage = null;
      this.#socket.close();
    }
    this.#socket = undefined;
    this.#pending.clear();
    this.#activeAt = this.#now;
    for (const [name, { filter }] of this.#subscriptions) this.#subscriptions.set(name, { filter, isLive: false });
  }

  #leave() {
    this.#hasLeft = true;
    clearInterval(this.#ticking);
    this.#hangUp();
  }

  #tick() {
    this.#now++;
    if (this.#isHeld) return;
    const quietTicks = this.#now - this.#activeAt;
    if (!this.#socket) {
      const wait = Math.min(2 ** (this.#failures - 1), MAX_TICKS_TO_REDIAL[this.pace]);
      if (quietTicks >= wait && navigator.onLine !== false) this.#dial();
    } else if (this.#socket.readyState !== WebSocket.OPEN) {
      if (quietTicks > TICKS_TO_CONNECT) this.#fail();
    } else if (this.#pending.size > 0) {
      this.#checkPending();
    } else if (this.#now === this.#heldUntil || quietTicks >= MAX_QUIET_TICKS[this.pace]) {
      this.check();
    }
  }

  #checkPending() {
    const hasServed = [...this.#subscriptions.values()].some(({ isLive }) => isLive);
    const patience = hasServed ? TICKS_TO_ANSWER : TICKS_TO_CONNECT;
    for (const [id, { sentAt, isAccepted }] of this.#pending) {
      if (this.#now - sentAt <= patience) continue;
      if (!isAccepted) return this.#fail();
      this.isSwallowing = true;
      this.#pending.delete(id);
    }
  }

  /** @param {string} text */
  #hear(text) {
    this.#activeAt = this.#now;
    const [type, id, detail, reason] = parseList(text);
    const [name, subscription] = [...this.#subscriptions].find(([, each]) => each.id === id) ?? [];
    if (type === "OK") {
      this.#hearVerdict(id, Boolean(detail), `${reason}`);
    } else if (type === "NOTICE") {
      if (RATE_LIMIT.test(`${id}`)) this.#takeRefusal(`${id}`);
    } else if (!name || !subscription) {
      return;
    } else if (type === "CLOSED") {
      this.#pending.delete(id);
      this.#subscriptions.set(name, { filter: subscription.filter, isLive: false });
      this.#takeRefusal(`${detail}`);
    } else if (type === "EOSE" && !subscription.isLive) {
      this.#pending.delete(id);
      subscription.isLive = true;
      this.emit("ready", name);
    } else if (type === "EVENT" && subscription.isLive && typeof detail?.content === "string") {
      if (this.#pending.delete(detail.id)) this.#noteSuccess();
      this.emit("event", name, detail.content);
    }
  }

  /** Some relays never acknowledge an ephemeral event, so an acceptance proves less than its coming back. @type {(id: string, isAccepted: boolean, reason: string) => void} */
  #hearVerdict(id, isAccepted, reason) {
    const sent = this.#pending.get(id);
    if (!isAccepted) {
      this.#pending.delete(id);
      this.#takeRefusal(reason);
    } else if (sent) {
      sent.isAccepted = true;
    }
  }

  #noteSuccess() {
    this.refusal = undefined;
    this.isSwallowing = false;
    this.#failures = 0;
    this.#holds = 0;
  }

  /** @param {string} reason */
  #takeRefusal(reason) {
    this.refusal = reason;
    if (FINAL_REFUSAL.test(reason)) this.#leave();
    else if (RATE_LIMIT.test(reason) && !this.#isHeld) this.#hold();
  }

  #hold() {
    const ticks = Math.min(FIRST_HOLD_TICKS * 2 ** this.#holds, MAX_HOLD_TICKS);
    // Those who share an address are limited together, and must not all come back at once.
    this.#heldUntil = this.#now + Math.ceil(ticks * (1 + Math.random() / 2));
    this.#holds++;
    // Whatever is unanswered was dropped, so those subscriptions are asked for again after the hold.
    for (const subscription of this.#subscriptions.values()) {
      if (!subscription.isLive) subscription.id = undefined;
    }
    this.#pending.clear();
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
