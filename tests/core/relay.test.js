// The project's own relay, and how the game judges any relay, clock and online.json.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { WebSocket, WebSocketServer } from "ws";
import { probeRelay } from "../../www/online/probes.js";
import { Relay } from "../../www/online/relay.js";
import { RelayChannel } from "../../www/online/relay-channel.js";
import { clockErrorFrom, parseServers } from "../../www/online/servers.js";
import { startServer } from "../support/server.js";

Object.assign(globalThis, { WebSocket, navigator: { onLine: true } });

const next = (emitter, topic) => new Promise((resolve) => emitter.on(topic, resolve));

function lifetimeOf(t) {
  const lifetime = new AbortController();
  t.after(() => lifetime.abort());
  return lifetime.signal;
}

/** A relay that answers every subscription, and leaves each event to `onEvent`. */
async function mockRelay(t, onEvent) {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  t.after(() => server.close());
  server.on("connection", (socket) => {
    const send = (...message) => socket.isSilent || socket.send(JSON.stringify(message));
    socket.on("message", (data) => {
      const [type, subject] = JSON.parse(data);
      if (type === "REQ") send("EOSE", subject);
      else onEvent(subject, send);
    });
  });
  return { server, url: `ws://127.0.0.1:${server.address().port}` };
}

test("a malformed filter from one client is refused, and the relay goes on serving the others", async (t) => {
  const server = await startServer();
  t.after(server.close);
  const url = server.origin.replace("http", "ws");
  const careless = new WebSocket(url);
  await once(careless, "open");
  careless.send('["REQ","a",{"kinds":5}]');
  assert.equal((await once(careless, "close"))[0], 1003);
  assert.deepEqual(await probeRelay(url, { clockError: 0 }), { works: true, refusal: undefined });
});

test("a relay that refuses events does not count as working, and a corrected clock gets past one that is strict", async (t) => {
  const { url } = await mockRelay(t, ({ id, created_at }, send) => {
    const isFresh = Math.abs(created_at - Date.now() / 1000) < 60;
    send("OK", id, isFresh, isFresh ? "" : "invalid: created_at too early");
    send("EOSE", "room");
  });
  const signal = lifetimeOf(t);
  for (const [clockError, refusal] of [
    [90_000, "invalid: created_at too early"],
    [0, undefined],
  ]) {
    const relay = new Relay(url, signal);
    const channel = new RelayChannel({ name: "room", secret: "s", relays: [relay], clockError, signal });
    await next(channel, "open");
    channel.send("hello");
    await next(channel, "open");
    assert.deepEqual([relay.isWorking, relay.refusal], [!refusal, refusal]);
  }
});

test("a relay that has gone silent is dialled again", async (t) => {
  const { server, url } = await mockRelay(t, () => {});
  const relay = new Relay(url, lifetimeOf(t));
  relay.subscribe("room", {});
  await next(relay, "ready");
  const [first] = server.clients;
  first.isSilent = true;
  await next(relay, "ready");
  assert.ok(relay.isWorking && [...server.clients].some((socket) => socket !== first));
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
