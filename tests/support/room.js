// Devices in Node, each with a real session and core, and a pretend network between them.

import { readFileSync } from "node:fs";
import { startOnlineCore } from "../../www/core/online-match.js";
import { Pairing } from "../../www/features/online/pairing.js";
import { newSeat } from "../../www/features/online/seat.js";
import { Emitter } from "../../www/shared/util/emitter.js";
import { openSession } from "./session.js";

export const onlineMemory = startOnlineCore(
  new WebAssembly.Module(readFileSync(new URL("../../build/online.wasm", import.meta.url))),
);

export class Room {
  devices = new Set();
  /** Frames that each message and packet spends on its way. */
  delay = 1;
  /** May change a message or a packet, on its way to a device. */
  tamper = (data) => data;
  #inFlight = [];
  #now = 0;
  #ids = 0;

  enter(seat, { version = "1", ...options } = {}) {
    const device = { ...openSession(options), seat, id: `peer ${this.#ids++}`, isAway: false, input: {} };
    const post = (topic) => (peer, data) =>
      this.#inFlight.push({ at: this.#now + this.delay, topic, from: device.id, peer, data: structuredClone(data) });
    const close = () => this.#inFlight.push({ at: this.#now + this.delay, leaving: device });
    device.link = Object.assign(new Emitter(), { send: post("message"), sendPacket: post("packet"), close });
    const saveSeat = () => {
      device.savedSeat = structuredClone(seat);
    };
    saveSeat();
    device.pairing = new Pairing({ ...device, version, saveSeat, isAway: () => device.isAway });
    device.session.on("change", () => device.pairing.series?.followSession());
    device.pairing.restore();
    this.connect(device);
    return device;
  }

  invite({ mode = "classic", points = 2, ...options } = {}) {
    const seat = newSeat("secret", "left", { mode, points, leftName: "Ann", rightName: "" });
    seat.setup.seed = 1;
    return this.enter(seat, options);
  }

  join({ name = "Bo", ...options } = {}) {
    return this.enter(newSeat("secret", "right", { mode: "power", points: 9, leftName: "", rightName: name }), options);
  }

  connect(device) {
    for (const other of this.devices) {
      other.link.emit("join", device.id);
      device.link.emit("join", other.id);
    }
    this.devices.add(device);
  }

  disconnect(device) {
    if (!this.devices.delete(device)) return;
    for (const other of this.devices) {
      other.link.emit("leave", device.id);
      device.link.emit("leave", other.id);
    }
  }

  /** A sixtieth of a second on every device. */
  frame() {
    this.#now++;
    while (this.#inFlight[0]?.at <= this.#now) {
      const { topic, from, peer, data, leaving } = this.#inFlight.shift();
      const [sender, to] = [from, peer].map((id) => [...this.devices].find((device) => device.id === id));
      if (leaving) this.disconnect(leaving);
      else if (sender && to) to.link.emit(topic, from, this.tamper(data, to));
    }
    for (const { session, input, isAway } of this.devices) if (!isAway) session.frame(1 / 60, 1, () => input);
  }

  run(frames) {
    for (let frame = 0; frame < frames; frame++) this.frame();
  }

  until(isDone) {
    for (let frames = 0; !isDone(); frames++) {
      if (frames > 50_000) throw new Error(`it never came about that ${isDone}`);
      this.frame();
    }
  }
}

/** Two devices, a second into their match. */
export function playing(options) {
  const room = new Room();
  const ann = room.invite(options);
  const bo = room.join();
  room.until(() => ann.session.match?.tick > 120);
  return { room, ann, bo };
}
