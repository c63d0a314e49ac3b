// The two players' private room. Trystero finds the other through Nostr relays, and connects by
// WebRTC. Its channel is reliable, so play has a second one that is not.

/** @import { Arrivals, Link } from "./pairing.js" */
/** @import { Servers } from "./servers.js" */

import { joinRoom } from "@trystero-p2p/nostr";
import { Emitter } from "../util/emitter.js";
import { MAX_MESSAGE_BYTES } from "./protocol.js";
import { APP_ID, relaysOf } from "./relays.js";

const PLAY_CHANNEL = { negotiated: true, id: 100, ordered: false, maxRetransmits: 0 };

/** Trystero keeps a connection for the next room, and its channel with it. @type {WeakMap<RTCPeerConnection, RTCDataChannel>} */
const channels = new WeakMap();

/** @extends {Emitter<Arrivals>} */
export class Connection extends Emitter {
  /** When the other device first answered through a relay, if it has not connected since. @type {number | undefined} */
  answeredAt;
  #servers;
  /** @type {ReturnType<typeof joinRoom> | undefined} */
  #room;
  /** @type {Link["send"]} */
  #sendNow = () => {};
  /** @type {Map<string, RTCDataChannel>} */
  #channels = new Map();
  /** Messages go one at a time, so that none is overtaken. */
  #sending = Promise.resolve();

  /** @param {Servers} servers */
  constructor(servers) {
    super();
    this.#servers = servers;
  }

  /** Enters a room, and leaves any other. @param {string} roomKey */
  enter(roomKey) {
    const { iceServers } = this.#servers;
    const onAnswer = () => {
      this.answeredAt ??= performance.now();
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
      appId: APP_ID,
      password: roomKey,
      relayConfig: { urls: relaysOf(this.#servers), warnOnRelayFailure: false },
      rtcConfig: iceServers && { iceServers },
      rtcPolyfill: WatchedConnection,
      maxReceiveBytes: MAX_MESSAGE_BYTES,
    };
    this.#room?.leave();
    this.answeredAt = undefined;
    const room = joinRoom(config, roomKey);
    const action = room.makeAction("pong");
    action.onMessage = (data, { peerId }) => this.emit("message", peerId, data);
    room.onPeerJoin = (peer) => this.#admit(peer, room.getPeers()[peer]);
    room.onPeerLeave = (peer) => {
      if (this.#channels.delete(peer)) this.emit("leave", peer);
    };
    this.#sendNow = (peer, message) => action.send(message, { target: peer });
    this.#room = room;
  }

  /** @type {(peer: string, connection: RTCPeerConnection) => void} */
  #admit(peer, connection) {
    const channel = channels.get(connection) ?? connection.createDataChannel("play", PLAY_CHANNEL);
    channels.set(connection, channel);
    channel.binaryType = "arraybuffer";
    channel.onmessage = ({ data }) =>
      this.emit("packet", peer, new Uint8Array(data instanceof ArrayBuffer ? data : []));
    this.#channels.set(peer, channel);
    this.answeredAt = undefined;
    this.emit("join", peer);
  }

  /** @type {Link["send"]} */
  send(peer, message) {
    const send = () => (this.#channels.has(peer) ? this.#sendNow(peer, message) : undefined);
    // A send fails only if the peer has gone, and `leave` tells of that.
    this.#sending = this.#sending.then(send).catch(() => {});
  }

  /** @type {Link["sendPacket"]} */
  sendPacket(peer, bytes) {
    const channel = this.#channels.get(peer);
    if (channel?.readyState === "open") channel.send(/** @type {Uint8Array<ArrayBuffer>} */ (bytes));
  }

  close() {
    this.clear();
    this.#sending.then(() => this.#room?.leave());
  }
}
