// Connects the two players' tabs, and connects them again whenever that is lost. They set each call
// up in their private room on the relays. The inviter always makes the call.

/** @import { Side } from "../../../types/core.js" */
/** @import { Arrivals, Link } from "./pairing.js" */
/** @import { RoomMessage } from "./protocol.js" */
/** @import { RelayChannel } from "./relay-channel.js" */

import { Emitter } from "../../shared/util/emitter.js";
import { randomId } from "../../shared/util/random.js";
import { Backoff } from "./backoff.js";
import { Call } from "./call.js";
import { readRoomMessage } from "./protocol.js";

const BEAT_MS = 500;
/** An open call is given up after this many beats of silence. */
const MAX_SILENT_BEATS = 5;
/** A call that has not opened after this many beats is made afresh, since its addresses may be out of date. */
const MAX_CALLING_BEATS = 40;
/** While the two are apart, each speaks up after this many beats, and then less and less often. */
const BEATS_TO_FIRST_REMINDER = 6;
const MAX_BEATS_BETWEEN_REMINDERS = 32;
/** The other tab is taken to have gone if it has been silent on the relays for this long. */
const PRESENCE_MS = 20_000;

/** @typedef {{ call: Call, id: string, epoch: number }} Line `epoch` is the other tab's, when the call was made. */

/** @extends {Emitter<Arrivals>} */
export class Connection extends Emitter {
  /** Tells this tab from a reloaded or a second one with the same seat. */
  #tab = randomId();
  /** It goes up whenever this tab's addresses may have changed. */
  #epoch = 0;
  /** By the other tab's id. @type {Map<string, Line>} */
  #lines = new Map();
  /** The ids of calls that are over. A late message must not bring one back. @type {Set<string>} */
  #endedCalls = new Set();
  /** @type {RelayChannel | undefined} */
  #room;
  #reminders = new Backoff(BEATS_TO_FIRST_REMINDER, MAX_BEATS_BETWEEN_REMINDERS);
  #heardAt = Number.NEGATIVE_INFINITY;
  #firstHeardAt = 0;
  #lifetime = new AbortController();
  #side;
  #iceServers;

  /**
   * @param {Side} side
   * @param {RTCIceServer[]} iceServers
   */
  constructor(side, iceServers) {
    super();
    this.#side = side;
    this.#iceServers = iceServers;
    const { signal } = this.#lifetime;
    const beating = setInterval(() => this.#beat(), BEAT_MS);
    signal.addEventListener("abort", () => clearInterval(beating));
    // Not `beforeunload`, which also comes for a link that turns out to be a download.
    addEventListener("pagehide", () => this.#dropAll({ isAbrupt: true }), { signal });
  }

  get isOpen() {
    return [...this.#lines.values()].some(({ call }) => call.isOpen);
  }

  /** For how many milliseconds the other tab has been answering through the relays, if it still is. */
  get answeringFor() {
    const isPresent = performance.now() - this.#heardAt < PRESENCE_MS;
    return isPresent ? this.#heardAt - this.#firstHeardAt : undefined;
  }

  /**
   * Enters a room, and leaves any other.
   * @param {RelayChannel} room
   * @param {boolean} isFirstIn Whether the friend has yet to come, and so will speak first.
   */
  enter(room, isFirstIn) {
    this.#dropAll();
    this.#room = room;
    const { signal } = this.#lifetime;
    this.#reminders.reset();
    if (!isFirstIn) room.on("open", () => this.#remind(), signal);
    room.on("message", (data) => this.#hear(readRoomMessage(data)), signal);
  }

  /** The network is back, or is another one, so any call that is being set up has the wrong addresses. */
  startAfresh() {
    this.#epoch++;
    this.#reminders.reset();
    for (const [peer, { call }] of this.#lines) {
      if (!call.isOpen) this.#drop(peer);
    }
    this.#remind();
  }

  /** @param {Partial<RoomMessage>} [fields] */
  #say(fields) {
    this.#room?.send({ tab: this.#tab, side: this.#side, epoch: this.#epoch, ...fields });
  }

  #remind() {
    if (this.isOpen) return;
    if (this.#lines.size === 0) this.#say();
    for (const peer of this.#lines.keys()) this.#propose(peer);
  }

  /** @param {string} peer */
  #propose(peer) {
    const line = this.#lines.get(peer);
    const proposal = line?.call.proposal;
    if (proposal && !line.call.isOpen) this.#say({ to: peer, call: line.id, proposal });
  }

  /** @param {RoomMessage | undefined} message */
  #hear(message) {
    if (!message || message.side === this.#side || (message.to && message.to !== this.#tab)) return;
    if (this.answeringFor === undefined) this.#firstHeardAt = performance.now();
    this.#heardAt = performance.now();
    const { tab, epoch, call: id, proposal } = message;
    const line = this.#lines.get(tab);
    if (id && proposal && line?.id === id) {
      line.call.accept(proposal);
    } else if (this.#side === "left") {
      const isCalling = line && (line.call.isOpen || line.epoch === epoch);
      if (!isCalling) this.#dial(tab, randomId(), epoch);
    } else if (id && proposal) {
      if (!this.#endedCalls.has(id)) this.#dial(tab, id, epoch).accept(proposal);
    } else if (!line?.call.isOpen) {
      this.#say({ to: tab });
    }
  }

  /** @type {(peer: string, id: string, epoch: number) => Call} */
  #dial(peer, id, epoch) {
    if (this.#lines.get(peer)?.epoch !== epoch) this.#reminders.reset();
    this.#drop(peer);
    const call = new Call({ iceServers: this.#iceServers }, this.#side === "left");
    this.#lines.set(peer, { call, id, epoch });
    call.on("proposal", () => this.#propose(peer));
    call.on("open", () => {
      this.#heardAt = Number.NEGATIVE_INFINITY;
      this.emit("join", peer);
    });
    call.on("close", () => this.#lose(peer));
    call.on("message", (data) => this.emit("message", peer, data));
    call.on("packet", (bytes) => this.emit("packet", peer, bytes));
    return call;
  }

  /** @type {(peer: string, how?: { isAbrupt: boolean }) => void} */
  #drop(peer, how) {
    const line = this.#lines.get(peer);
    if (!line) return;
    this.#lines.delete(peer);
    this.#endedCalls.add(line.id);
    line.call.hangUp(how);
    if (line.call.isOpen) this.emit("leave", peer);
  }

  /** @param {{ isAbrupt: boolean }} [how] */
  #dropAll(how) {
    for (const peer of this.#lines.keys()) this.#drop(peer, how);
  }

  /** @param {string} peer */
  #lose(peer) {
    if (this.#lines.get(peer)?.call.isOpen) this.#reminders.reset();
    this.#drop(peer, { isAbrupt: true });
    this.#remind();
  }

  #beat() {
    for (const [peer, { call }] of this.#lines) {
      call.beat();
      if (call.silentBeats > (call.isOpen ? MAX_SILENT_BEATS : MAX_CALLING_BEATS)) this.#lose(peer);
    }
    if (this.#reminders.isDue()) this.#remind();
  }

  /** @type {Link["send"]} */
  send(peer, message) {
    this.#lines.get(peer)?.call.send(message);
  }

  /** @type {Link["sendPacket"]} */
  sendPacket(peer, bytes) {
    this.#lines.get(peer)?.call.sendPacket(bytes);
  }

  close() {
    this.clear();
    this.#lifetime.abort();
    this.#dropAll();
  }
}
