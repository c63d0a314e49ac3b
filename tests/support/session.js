// A session and its settings in Node, from the source, with no DOM.

import { readFileSync } from "node:fs";
import { start } from "../../www/core/wasm.js";
import { translator } from "../../www/messages/index.js";
import { Session } from "../../www/session/session.js";
import { BestScore } from "../../www/settings/best-score.js";
import { Settings } from "../../www/settings/settings.js";

start(new WebAssembly.Module(readFileSync(new URL("../../build/pong.wasm", import.meta.url))));

/** Gives storage a fresh record, or none. */
export function useStorage(record) {
  let text = record && JSON.stringify(record);
  globalThis.localStorage = { getItem: () => text ?? null, setItem: (_, value) => (text = value) };
  return () => JSON.parse(text ?? "{}");
}

export function openSession(options = {}) {
  const settings = new Settings();
  settings.restore();
  for (const [name, value] of Object.entries({ seed: 1, ...options })) settings.set(name, value);
  const [session, best, heard] = [new Session(settings), new BestScore(), []];
  best.follow(session);
  session.on("event", (type, detail) => heard.push([type, detail]));
  session.on("error", (code) => heard.push(["error", code]));
  session.open();
  /** Plays frames of a tenth of a second until the session stops running, or this many have passed. */
  const run = (frames = 100_000, input = () => ({}), speed = 1) => {
    for (let frame = 0; frame < frames && session.isRunning; frame++) session.frame(0.1, speed, input);
  };
  const types = () => heard.map(([type]) => type).filter((type) => type !== "hit");
  return { session, settings, best, heard, types, run, t: translator(), state: () => session.driver.match.state() };
}
