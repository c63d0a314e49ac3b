// Brings two devices together, at the door and then in their room, and says what is keeping them apart.

/** @import { Seat } from "./seat.js" */
/** @import { Servers } from "./servers.js" */

import { pauseRelayReconnection, resumeRelayReconnection } from "@trystero-p2p/nostr";
import { Connection } from "./connection.js";
import { Door } from "./door.js";
import { RelayChannel } from "./relay-channel.js";
import { relaysOf } from "./relays.js";

/** The milliseconds after which each step of meeting is taken to have gone wrong. It keeps trying. */
const PATIENCE = { relay: 4000, route: 8000, nobody: 10_000 };
const MILLISECONDS_BETWEEN_KNOCKS = 4000;

export class Meeting {
  #channel;
  #lifetime = new AbortController();
  #startedAt = performance.now();
  #relaySeenAt = this.#startedAt;

  /** @param {{ seat: Seat, servers: Servers, saveSeat: () => void, onFull: () => void }} needs */
  constructor({ seat, servers, saveSeat, onFull }) {
    const { signal } = this.#lifetime;
    const channel = new RelayChannel(seat.secret, relaysOf(servers));
    this.#channel = channel;
    this.connection = new Connection(servers);
    /** @param {string} roomKey */
    const onRoom = (roomKey) => {
      if (!signal.aborted) this.connection.enter(roomKey);
    };
    this.door = new Door({ seat, saveSeat, onFull, onRoom, send: (message) => channel.send(message) });
    channel.on("open", () => this.door.announce());
    channel.on("message", (data) => this.door.hear(data));
    if (seat.roomKey) onRoom(seat.roomKey);
    const knocking = setInterval(() => this.door.knockIfWaiting(), MILLISECONDS_BETWEEN_KNOCKS);
    signal.addEventListener("abort", () => clearInterval(knocking));

    // A phone drops a hidden tab's sockets. Retries that failed meanwhile would slow down the next.
    const followVisibility = () => {
      this.#relaySeenAt = performance.now();
      if (document.hidden) pauseRelayReconnection();
      else resumeRelayReconnection();
    };
    document.addEventListener("visibilitychange", followVisibility, { signal });
  }

  /** What seems to be keeping the two apart, if anything does yet. @returns {keyof typeof PATIENCE | undefined} */
  diagnose() {
    const now = performance.now();
    const { answeredAt } = this.connection;
    if (this.#channel.isOpen) this.#relaySeenAt = now;
    if (now - this.#relaySeenAt > PATIENCE.relay) return "relay";
    if (answeredAt) return now - answeredAt > PATIENCE.route ? "route" : undefined;
    return now - this.#startedAt > PATIENCE.nobody ? "nobody" : undefined;
  }

  /** The pairing closes the connection, once its last message has gone. */
  close() {
    this.#lifetime.abort();
    this.#channel.close();
    resumeRelayReconnection();
  }
}
