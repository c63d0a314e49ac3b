import assert from "node:assert/strict";
import { on, once } from "node:events";
import { test } from "node:test";
import { createEvent, subscribe } from "@trystero-p2p/nostr";
import { WebSocket } from "ws";
import { startServer } from "../support/server.js";

test("a malformed filter from one client is refused, and the relay goes on serving the others", async (t) => {
  const server = await startServer();
  const clients = [0, 1, 2].map(() => new WebSocket(server.origin.replace("http", "ws")));
  t.after(() => {
    for (const client of clients) client.terminate();
    server.close();
  });
  await Promise.all(clients.map((client) => once(client, "open")));
  const [careless, listener, speaker] = clients;

  careless.send('["REQ","a",{"kinds":5}]');
  const [code] = await Promise.race([once(careless, "close"), once(careless, "message")]);
  assert.equal(code, 1003);

  const messages = on(listener, "message");
  const next = async () => JSON.parse((await messages.next()).value[0]);
  listener.send(subscribe("b", "topic"));
  assert.equal((await next())[0], "EOSE");
  speaker.send(await createEvent("topic", "hello"));
  assert.equal((await next())[2].content, "hello");
});
