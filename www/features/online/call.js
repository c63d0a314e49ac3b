// One attempt at a WebRTC connection, and then that connection. It has a reliable channel for
// messages, and an unreliable one for play.

import { Emitter } from "../../shared/util/emitter.js";
import { MAX_MESSAGE_BYTES } from "./protocol.js";

/** Relays limit how often a device may send, so a proposal waits this long for more candidates, unless all have come. */
const GATHERING_MS = 600;
/** Time for a last message to arrive, even if its first packet is lost. */
const GOODBYE_MS = 2500;
const HEARTBEAT = new Uint8Array();

/**
 * All that one end has to say to set a call up. Each replaces the one before, so any can be lost.
 * @typedef {{ sdp: string, candidates: RTCIceCandidateInit[] }} Proposal
 *
 * @typedef {{ proposal: [], open: [], close: [], message: [data: unknown], packet: [bytes: Uint8Array] }} Topics
 */

/** @extends {Emitter<Topics>} */
export class Call extends Emitter {
  isOpen = false;
  /** How often `beat` has been called since it began, or once it is open, since the other end was heard. */
  silentBeats = 0;
  #connection;
  #messages;
  #packets;
  #isCaller;
  /** @type {RTCIceCandidateInit[]} */
  #candidates = [];
  #candidatesAdded = 0;
  #gathering = 0;
  #sdp = "";
  /** @type {Promise<unknown>} */
  #negotiation = Promise.resolve();

  /**
   * @param {RTCConfiguration} configuration
   * @param {boolean} isCaller The caller makes the offer, and the other end answers.
   */
  constructor(configuration, isCaller) {
    super();
    const connection = new RTCPeerConnection(configuration);
    this.#connection = connection;
    this.#isCaller = isCaller;
    this.#messages = connection.createDataChannel("messages", { negotiated: true, id: 0 });
    this.#packets = connection.createDataChannel("play", {
      negotiated: true,
      id: 1,
      ordered: false,
      maxRetransmits: 0,
    });
    this.#packets.binaryType = "arraybuffer";
    this.#messages.onopen = () => this.#open();
    this.#messages.onclose = () => this.emit("close");
    this.#messages.onmessage = ({ data }) => {
      this.#open();
      this.emit("message", parseMessage(data));
    };
    this.#packets.onmessage = ({ data }) => {
      this.#open();
      if (data instanceof ArrayBuffer && data.byteLength > 0) this.emit("packet", new Uint8Array(data));
    };
    connection.onicecandidate = ({ candidate }) => {
      if (!candidate && this.#gathering) this.#propose();
      if (!candidate?.candidate) return;
      this.#candidates.push(candidate.toJSON());
      this.#proposeSoon();
    };
    if (isCaller) this.#negotiate(() => this.#describe());
  }

  /** The other end has been heard from. */
  #open() {
    this.silentBeats = 0;
    if (this.isOpen || this.#messages.readyState !== "open") return;
    this.isOpen = true;
    this.emit("open");
  }

  /** A step that fails leaves the call unanswered, and another takes its place. @param {() => Promise<unknown>} step */
  #negotiate(step) {
    this.#negotiation = this.#negotiation.then(step).catch(() => {});
  }

  async #describe() {
    await this.#connection.setLocalDescription();
    this.#sdp = this.#connection.localDescription?.sdp ?? "";
    this.#proposeSoon();
  }

  #proposeSoon() {
    this.#gathering ||= window.setTimeout(() => this.#propose(), GATHERING_MS);
  }

  #propose() {
    clearTimeout(this.#gathering);
    this.#gathering = 0;
    this.emit("proposal");
  }

  /** @returns {Proposal | undefined} */
  get proposal() {
    return this.#sdp ? { sdp: this.#sdp, candidates: this.#candidates } : undefined;
  }

  /** @param {Proposal} proposal The other end's. */
  accept({ sdp, candidates }) {
    const connection = this.#connection;
    this.#negotiate(async () => {
      if (!connection.remoteDescription) {
        await connection.setRemoteDescription({ type: this.#isCaller ? "answer" : "offer", sdp });
        if (!this.#isCaller) await this.#describe();
      }
      while (this.#candidatesAdded < candidates.length) {
        const candidate = candidates[this.#candidatesAdded];
        this.#candidatesAdded++;
        // A candidate that this browser cannot use is no reason to drop the rest.
        connection.addIceCandidate(candidate).catch(() => {});
      }
    });
  }

  /** A browser takes many seconds to notice that a connection has gone, so each end keeps saying that it is there. */
  beat() {
    this.silentBeats++;
    this.sendPacket(HEARTBEAT);
  }

  /** @param {unknown} message */
  send(message) {
    if (this.#messages.readyState === "open") this.#messages.send(JSON.stringify(message));
  }

  /** @param {Uint8Array} bytes */
  sendPacket(bytes) {
    if (this.#packets.readyState === "open") this.#packets.send(/** @type {Uint8Array<ArrayBuffer>} */ (bytes));
  }

  /** @param {{ isAbrupt?: boolean }} [how] An abrupt end waits for no message to arrive. */
  hangUp({ isAbrupt = false } = {}) {
    this.clear();
    clearTimeout(this.#gathering);
    if (isAbrupt || !this.isOpen) this.#connection.close();
    else setTimeout(() => this.#connection.close(), GOODBYE_MS);
  }
}

/** It is undefined for anything that is not a short piece of JSON. @param {unknown} data */
function parseMessage(data) {
  try {
    return typeof data === "string" && data.length <= MAX_MESSAGE_BYTES ? JSON.parse(data) : undefined;
  } catch {
    return undefined;
  }
}
