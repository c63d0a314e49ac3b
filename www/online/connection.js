// The only file that knows Trystero, which finds the others in a room through Nostr relays and
// connects to each by WebRTC. Its channel is reliable, so play has a second one that is not.

/** @import { Arrivals, Link } from "./pairing.js" */
/** @import { Servers } from "./servers.js" */

import { getRelaySockets, joinRoom, pauseRelayReconnection, resumeRelayReconnection } from "@trystero-p2p/nostr";
import { Emitter } from "../util/emitter.js";
import { MAX_MESSAGE_BYTES } from "./protocol.js";

/** The milliseconds after which each step of meeting is taken to have gone wrong. It keeps trying. */
const PATIENCE = { relay: 4000, route: 8000, nobody: 10_000 };
const PLAY_CHANNEL = { negotiated: true, id: 100, ordered: false, maxRetransmits: 0 };

/** Trystero keeps a connection for the next room, and its channel with it. @type {WeakMap<RTCPeerConnection, RTCDataChannel>} */
const channels = new WeakMap();

/** @extends {Emitter<Arrivals>} */
export class Connection extends Emitter {
  #room;
  #action;
  #lifetime = new AbortController();
  /** @type {Map<string, RTCDataChannel>} */
  #channels = new Map();
  /** Messages go one at a time, so that a long one is never overtaken. */
  #sending = Promise.resolve();
  #openedAt = performance.now();
  #relaySeenAt = this.#openedAt;
  /** When another device first answered through a relay, if it has not connected since. @type {number | undefined} */
  #answeredAt;

  /** @param {string} secret @param {Servers} servers */
  constructor(secret, { relays, iceServers }) {
    super();
    const onAnswer = () => {
      this.#answeredAt ??= performance.now();
    };
    // Trystero itself takes 23 s to report that there is no route.
    class WatchedConnection extends RTCPeerConnection {
      /** @param {RTCSessionDescriptionInit} description */
      setRemoteDescription(description) {
        onAnswer();
        return super.setRemoteDescription(description);
      }
    }
    const config = {
      appId: "pong-wasm",
      password: secret,
      relayConfig: { urls: relays, warnOnRelayFailure: false },
      rtcConfig: iceServers && { iceServers },
      rtcPolyfill: WatchedConnection,
      maxReceiveBytes: MAX_MESSAGE_BYTES,
    };
    this.#room = joinRoom(config, secret);
    this.#action = this.#room.makeAction("pong");
    this.#action.onMessage = (data, { peerId }) => this.emit("message", peerId, data);
    this.#room.onPeerJoin = (peer) => this.#admit(peer);
    this.#room.onPeerLeave = (peer) => this.#channels.delete(peer) && this.emit("leave", peer);

    // A phone drops a hidden tab's sockets. Retries that failed meanwhile would slow down the next.
    const followVisibility = () => {
      this.#relaySeenAt = performance.now();
      if (document.hidden) pauseRelayReconnection();
      else resumeRelayReconnection();
    };
    document.addEventListener("visibilitychange", followVisibility, { signal: this.#lifetime.signal });
  }

  /** @param {string} peer */
  #admit(peer) {
    const connection = this.#room.getPeers()[peer];
    const channel = channels.get(connection) ?? connection.createDataChannel("play", PLAY_CHANNEL);
    channels.set(connection, channel);
    channel.binaryType = "arraybuffer";
    channel.onmessage = ({ data }) =>
      this.emit("packet", peer, new Uint8Array(data instanceof ArrayBuffer ? data : []));
    this.#channels.set(peer, channel);
    this.#answeredAt = undefined;
    this.emit("join", peer);
  }

  /** What seems to be keeping the two apart, if anything does yet. @returns {keyof typeof PATIENCE | undefined} */
  diagnose() {
    const now = performance.now();
    const sockets = /** @type {WebSocket[]} */ (Object.values(getRelaySockets()));
    if (sockets.some(({ readyState }) => readyState === WebSocket.OPEN)) this.#relaySeenAt = now;
    if (now - this.#relaySeenAt > PATIENCE.relay) return "relay";
    if (this.#answeredAt) return now - this.#answeredAt > PATIENCE.route ? "route" : undefined;
    return now - this.#openedAt > PATIENCE.nobody ? "nobody" : undefined;
  }

  /** @type {Link["send"]} */
  send(peer, message) {
    const send = () => (this.#channels.has(peer) ? this.#action.send(message, { target: peer }) : undefined);
    // A send fails only if the peer has gone, and `leave` tells of that.
    this.#sending = this.#sending.then(send).catch(() => {});
  }

  /** @type {Link["sendPacket"]} */
  sendPacket(peer, bytes) {
    const channel = this.#channels.get(peer);
    if (channel?.readyState === "open") channel.send(/** @type {Uint8Array<ArrayBuffer>} */ (bytes));
  }

  close() {
    this.#lifetime.abort();
    this.clear();
    resumeRelayReconnection();
    this.#sending.then(() => this.#room.leave());
  }
}
