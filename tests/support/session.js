// A session and its settings in Node, from the source, with no DOM.

import { readFileSync } from "node:fs";
import { start } from "../../www/core/wasm.js";
import { BestScore } from "../../www/game/session/best-score.js";
import { loopMatches } from "../../www/game/session/looping.js";
import { Session } from "../../www/game/session/session.js";
import { Tracker } from "../../www/game/session/tracker.js";
import { Settings } from "../../www/game/settings/settings.js";
import { translator } from "../../www/shared/messages/index.js";

start(new WebAssembly.Module(readFileSync(new URL("../../build/pong.wasm", import.meta.url))));

/** Like a browser's, its items are its own properties. */
class Storage {
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

/** Empties storage, and gives it a record of settings if there is one. Returns the way to read that record. */
export function useStorage(record) {
  globalThis.localStorage = new Storage();
  globalThis.sessionStorage = new Storage();
  if (record) localStorage.setItem("pong-wasm", JSON.stringify(record));
  return () => JSON.parse(localStorage.getItem("pong-wasm") ?? "{}");
}

export function openSession(options = {}) {
  const settings = new Settings();
  settings.restore();
  for (const [name, value] of Object.entries({ seed: 1, ...options })) settings.set(name, value);
  const session = new Session(settings);
  loopMatches(session, settings);
  const tracker = new Tracker(session);
  const best = new BestScore(session, tracker);
  const heard = [];
  session.on("event", (type, detail) => heard.push([type, detail]));
  session.on("error", (code) => heard.push(["error", code]));
  session.open();
  /** Plays frames of a tenth of a second until the session stops running, or this many have passed. */
  const run = (frames = 100_000, input = () => ({}), speed = 1) => {
    for (let frame = 0; frame < frames && session.isRunning; frame++) session.frame(0.1, speed, input);
  };
  const types = () => heard.map(([type]) => type).filter((type) => type !== "hit");
  return {
    session,
    settings,
    tracker,
    best,
    heard,
    types,
    run,
    t: translator(),
    state: () => session.driver.match.state(),
  };
}

export const seatBot = (session, side, bot) => session.handOver(side, bot ? { name: "", start: () => bot } : undefined);
