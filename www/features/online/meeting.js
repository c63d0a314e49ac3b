// Brings two devices together, at the door and then in their room, and says what is keeping them apart.

/** @import { Seat } from "./seat.js" */
/** @import { Servers } from "./servers.js" */

import { Backoff } from "./backoff.js";
import { Connection } from "./connection.js";
import { Door } from "./door.js";
import { Relay } from "./relay.js";
import { RelayChannel } from "./relay-channel.js";

/** The milliseconds after which each step of meeting is taken to have gone wrong. It keeps trying. */
const PATIENCE = { relay: 4000, route: 7000, nobody: 10_000 };
const SECONDS_TO_SECOND_KNOCK = 4;
const MAX_SECONDS_BETWEEN_KNOCKS = 16;

export class Meeting {
  #relays;
  #clockError;
  #lifetime = new AbortController();
  #roomLifetime = new AbortController();
  #startedAt = performance.now();
  #relaySeenAt = this.#startedAt;
  /** Whether any relay was working when that was last looked at. */
  #hadRelay = false;

  /** @param {{ seat: Seat, servers: Servers, saveSeat: () => void, onFull: () => void }} needs */
  constructor({ seat, servers, saveSeat, onFull }) {
    const { signal } = this.#lifetime;
    this.#relays = servers.relays.map((url) => new Relay(url, signal));
    this.#clockError = servers.clockError;
    this.connection = new Connection(seat.side, servers.iceServers);

    const channel = this.#openChannel("door", seat.secret, signal);
    const onRoom = (/** @type {string} */ roomKey) => this.#enterRoom(roomKey, seat.side === "left");
    this.door = new Door({ seat, saveSeat, onFull, onRoom, send: (message) => channel.send(message) });
    channel.on("open", () => this.door.announce());
    channel.on("message", (data) => this.door.hear(data));
    if (seat.roomKey) this.#enterRoom(seat.roomKey, false);
    const knocks = new Backoff(SECONDS_TO_SECOND_KNOCK, MAX_SECONDS_BETWEEN_KNOCKS);
    const knocking = setInterval(() => knocks.isDue() && this.door.knockIfWaiting(), 1000);
    signal.addEventListener("abort", () => clearInterval(knocking));

    for (const relay of this.#relays) {
      relay.on("ready", () => this.#followRelays());
      relay.on("quiet", () => channel.ping(relay));
    }
    this.connection.on("join", () => this.#setPace());
    this.connection.on("leave", () => this.#checkRelays());
    // A phone drops a hidden tab's sockets.
    document.addEventListener("visibilitychange", () => this.#checkRelays(), { signal });
    addEventListener("online", () => this.#checkRelays(), { signal });
  }

  /** @type {(name: string, secret: string, signal: AbortSignal) => RelayChannel} */
  #openChannel(name, secret, signal) {
    return new RelayChannel({ name, secret, relays: this.#relays, clockError: this.#clockError, signal });
  }

  /** @type {(roomKey: string, isFirstIn: boolean) => void} */
  #enterRoom(roomKey, isFirstIn) {
    if (this.#lifetime.signal.aborted) return;
    this.#roomLifetime.abort();
    this.#roomLifetime = new AbortController();
    this.connection.enter(this.#openChannel("room", roomKey, this.#roomLifetime.signal), isFirstIn);
  }

  /** A relay that is down is left in peace while another works, and so are all of them during a match. */
  #setPace() {
    const hasRelay = this.#relays.some(({ isWorking }) => isWorking);
    for (const relay of this.#relays) {
      const isNeeded = !this.connection.isOpen && (relay.isWorking || !hasRelay);
      relay.pace = isNeeded ? "urgent" : "idle";
    }
  }

  #checkRelays() {
    this.#relaySeenAt = performance.now();
    this.#startedAt = performance.now();
    this.#setPace();
    for (const relay of this.#relays) relay.check();
  }

  #followRelays() {
    const hasRelay = this.#relays.some(({ isWorking }) => isWorking);
    if (hasRelay && !this.#hadRelay) this.connection.startAfresh();
    this.#hadRelay = hasRelay;
    this.#setPace();
    if (hasRelay) this.#relaySeenAt = performance.now();
    // Nobody can be said to be missing until there has been a way to hear them.
    else this.#startedAt = performance.now();
  }

  /** Call it often. It gives what seems to be keeping the two apart, if anything does yet. @returns {keyof typeof PATIENCE | "refused" | "busy" | undefined} */
  diagnose() {
    this.#followRelays();
    const now = performance.now();
    const { isOpen, answeringFor } = this.connection;
    if (isOpen) return undefined;
    if (now - this.#relaySeenAt > PATIENCE.relay) {
      const isRefused = this.#relays.some(({ refusal, isSwallowing }) => refusal !== undefined || isSwallowing);
      return isRefused ? "refused" : "relay";
    }
    if (this.door.isBusy) return "busy";
    if (answeringFor !== undefined) return answeringFor > PATIENCE.route ? "route" : undefined;
    return now - this.#startedAt > PATIENCE.nobody ? "nobody" : undefined;
  }

  /** The pairing closes the connection, once its last message has gone. */
  close() {
    this.#roomLifetime.abort();
    this.#lifetime.abort();
  }
}
