// The project's own relay, and how the game judges any relay, clock and online.json.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { test } from "node:test";
import { WebSocket } from "ws";
import { probeRelay } from "../../www/features/online/probes.js";
import { Relay } from "../../www/features/online/relay.js";
import { RelayChannel } from "../../www/features/online/relay-channel.js";
import { clockErrorFrom, parseServers } from "../../www/features/online/servers.js";
import { startRelay } from "../support/relays.js";
import { startServer } from "../support/server.js";

Object.assign(globalThis, { WebSocket, navigator: { onLine: true } });

const next = (emitter, topic) => new Promise((resolve) => emitter.on(topic, resolve));

function lifetimeOf(t) {
  const lifetime = new AbortController();
  t.after(() => lifetime.abort());
  return lifetime.signal;
}

/** A device at an invitation's door, whose seconds pass only when the test says so. */
async function waitingAt(t, urls, clockError = 0) {
  const ticks = new Set();
  const clock = t.mock.method(globalThis, "setInterval", (tick) => {
    ticks.add(tick);
    return tick;
  });
  t.mock.method(globalThis, "clearInterval", (tick) => ticks.delete(tick));
  const signal = lifetimeOf(t);
  const relays = urls.map((url) => new Relay(url, signal));
  clock.mock.restore();
  const channel = new RelayChannel({ name: "door", secret: "s", relays, clockError, signal });
  const sending = [];
  channel.on("open", () => sending.push(channel.send("hello")));
  for (const relay of relays) relay.on("quiet", () => sending.push(channel.ping(relay)));
  async function pass(seconds) {
    for (let half = 0; half < 2 * seconds; half++) {
      for (const tick of ticks) tick();
      await Promise.all(sending);
      // Whatever is on its way over the loopback arrives within these turns of the event loop.
      for (let turn = 0; turn < 20; turn++) await new Promise(setImmediate);
    }
  }
  return { relay: relays[0], relays, channel, pass };
}

test("a malformed filter from one client is refused, and the relay goes on serving the others", async (t) => {
  const server = await startServer();
  t.after(server.close);
  const url = server.origin.replace("http", "ws");
  const careless = new WebSocket(url);
  await once(careless, "open");
  careless.send('["REQ","a",{"kinds":5}]');
  assert.equal((await once(careless, "close"))[0], 1003);
  assert.deepEqual(await probeRelay(url, { clockError: 0 }), { works: true, refusal: undefined, isSwallowing: false });
});

test("a relay that refuses events does not count as working, and a corrected clock gets past one that is strict", async (t) => {
  const refuse = ({ created_at }) => Math.abs(created_at - Date.now() / 1000) >= 60 && "invalid: created_at too early";
  const { url } = await startRelay(t, { refuse });
  for (const [clockError, refusal] of [
    [90_000, "invalid: created_at too early"],
    [0, undefined],
  ]) {
    const { relay, channel, pass } = await waitingAt(t, [url], clockError);
    await next(channel, "open");
    await pass(1);
    assert.deepEqual([relay.isWorking, relay.refusal], [!refusal, refusal]);
  }
});

test("a relay that has gone silent is dialled again", async (t) => {
  const { server, url } = await startRelay(t);
  const { relay, channel, pass } = await waitingAt(t, [url]);
  await next(channel, "open");
  const [first] = server.clients;
  first.isSilent = true;
  await pass(40);
  assert.ok(relay.isWorking && [...server.clients].some((socket) => socket !== first));
});

test("a waiting tab sends two messages a minute, repeats no request, and closes a subscription that it replaces", async (t) => {
  for (const notices of [false, true]) {
    const mock = await startRelay(t, { notices });
    const { relay, channel, pass } = await waitingAt(t, [mock.url]);
    await next(channel, "open");
    await pass(125);
    assert.deepEqual(mock.heard, ["REQ", "EVENT", "EVENT", "EVENT", "EVENT", "EVENT"]);
    relay.subscribe("door", { "#x": ["another"] });
    await next(relay, "ready");
    assert.deepEqual([mock.heard.slice(6, 8), mock.repeats, mock.dials], [["CLOSE", "REQ"], 0, 1]);
  }
});

test("each of nine relays hears one announcement", async (t) => {
  const mocks = await Promise.all(Array.from({ length: 9 }, () => startRelay(t)));
  const urls = mocks.map(({ url }) => url);
  const { relays, pass } = await waitingAt(t, urls);
  await Promise.all(relays.map((relay) => next(relay, "event")));
  await pass(5);
  for (const { heard } of mocks) assert.deepEqual(heard, ["REQ", "EVENT"]);
});

test("it backs off from a relay that limits its rate, and comes back", async (t) => {
  for (const rules of [{ refuse: () => "rate-limited: slow down" }, { limit: 0 }]) {
    const mock = await startRelay(t, rules);
    const { relay, channel, pass } = await waitingAt(t, [mock.url]);
    await once(mock.server, "connection");
    for (let second = 0; second < 60; second++) {
      await channel.send("knock");
      await pass(1);
    }
    assert.ok(mock.heard.length <= 6 && mock.dials === 1, mock.heard.join());
    assert.equal(relay.isWorking, false);
    Object.assign(rules, { refuse: undefined, limit: undefined });
    await pass(100);
    assert.equal(relay.isWorking, true);
  }
});

test("it leaves a relay whose refusal is final", async (t) => {
  for (const prefix of ["blocked", "restricted", "auth-required", "pow"]) {
    const mock = await startRelay(t, { refuse: () => `${prefix}: no` });
    const { relay, channel, pass } = await waitingAt(t, [mock.url]);
    await next(channel, "open");
    await pass(90);
    relay.check();
    await pass(1);
    assert.deepEqual([mock.heard, mock.dials, mock.server.clients.size], [["REQ", "EVENT"], 1, 0]);
  }
});

test("it waits longer after each dial that times out", async (t) => {
  const sockets = [];
  const deaf = createServer((socket) => sockets.push(socket)).listen(0, "127.0.0.1");
  await once(deaf, "listening");
  t.after(() => {
    for (const socket of sockets) socket.destroy();
    deaf.close();
  });
  // Closing a socket that is still connecting is an error in `ws`, though not in a browser.
  t.mock.method(WebSocket.prototype, "close", function () {
    this.on("error", () => {}).terminate();
  });
  const { relay, pass } = await waitingAt(t, [`ws://127.0.0.1:${deaf.address().port}`]);
  relay.pace = "idle";
  await pass(120);
  assert.ok(sockets.length >= 2 && sockets.length <= 8, `${sockets.length} dials, where no wait would give 27`);
});

test("a relay that accepts events and passes none on does not count as working", async (t) => {
  const { url } = await startRelay(t, { swallows: true });
  const { relay, channel, pass } = await waitingAt(t, [url]);
  await next(channel, "open");
  await pass(4);
  assert.deepEqual([relay.isWorking, relay.isSwallowing], [false, true]);
});

test("a device's clock is set by the site's, allowing for whole seconds and a cache", () => {
  const date = "Tue, 05 Jan 2027 12:00:00 GMT";
  const errorAt = (seconds, more) =>
    clockErrorFrom(new Headers({ date, ...more }), Date.parse(date) + 1000 * seconds) / 1000;
  assert.deepEqual([errorAt(0.5), errorAt(-90), errorAt(86_401), errorAt(500, { age: "600" })], [0, -90, 86_400, 0]);
  assert.equal(clockErrorFrom(new Headers()), 0);
});

test("each field of online.json has its own default, and the built site has the file", () => {
  const built = readFileSync(new URL("../../dist/online.json", import.meta.url), "utf8");
  const defaults = parseServers("{}");
  assert.deepEqual(parseServers(built), defaults);
  assert.ok(defaults.arePublic && defaults.relays.length >= 8 && defaults.relays.length <= 10);
  assert.deepEqual(parseServers('{ "relays": [" wss://a.example "] }'), { ...defaults, relays: ["wss://a.example"] });
  const iceServers = [{ urls: "turn:a.example", username: "a", credential: "b" }];
  assert.deepEqual(parseServers(JSON.stringify({ iceServers })), { ...defaults, iceServers });
  const own = { relays: ["wss://a.example"], iceServers: [] };
  assert.deepEqual(parseServers(JSON.stringify(own)), { ...own, arePublic: false });
});

test("a malformed online.json is refused with its cause", () => {
  const causes = {
    "<!doctype html>": /not JSON/,
    null: /must be an object/,
    '{ "relays": [] }': /relays is empty/,
    '{ "relays": ["https://a.example"] }': /relays must be/,
    '{ "relays": ["ws://127.0.0.1:99999/"] }': /relays must be/,
    '{ "iceservers": [] }': /unknown field, "iceservers"/,
    '{ "iceServers": null }': /iceServers must be/,
    '{ "iceServers": ["stun:a"] }': /iceServers must be/,
  };
  for (const [text, cause] of Object.entries(causes)) assert.throws(() => parseServers(text), cause);
});
