// Relays with the rules that public ones have. They are modelled on nostr-rs-relay and nostream.

import { once } from "node:events";
import { WebSocketServer } from "ws";

/** What nostream allows one address in a minute. */
export const MESSAGES_A_MINUTE = 240;

/**
 * `refuse` gives the reason to turn an event down, if there is one. A relay that `swallows` accepts events, and passes
 * none on. A repeated `REQ` is ignored, or with `notices` gets a `NOTICE` alone, as does a message over the `limit`.
 */
export async function startRelay(t, rules = {}) {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  t.after(() => {
    for (const socket of server.clients) socket.terminate();
    server.close();
  });
  const relay = { rules, server, url: `ws://127.0.0.1:${server.address().port}`, heard: [], dials: 0, repeats: 0 };

  function pass(event) {
    for (const socket of server.clients) {
      for (const [id, filter] of socket.filters) {
        if (filter["#x"]?.includes(event.tags[0][1])) socket.say("EVENT", id, event);
      }
    }
  }

  function hear(socket, [type, subject, filter]) {
    relay.heard.push(type);
    if (relay.heard.length > (rules.limit ?? MESSAGES_A_MINUTE)) {
      socket.say("NOTICE", "rate limited");
    } else if (type === "CLOSE") {
      socket.filters.delete(subject);
    } else if (type === "EVENT") {
      const reason = rules.refuse?.(subject);
      socket.say("OK", subject.id, !reason, reason || "");
      if (!reason && !rules.swallows) pass(subject);
    } else if (socket.filters.has(subject)) {
      relay.repeats++;
      if (rules.notices) socket.say("NOTICE", `Subscription rejected: Duplicate subscription ${subject}: Ignoring`);
    } else {
      socket.filters.set(subject, filter);
      socket.say("EOSE", subject);
    }
  }

  server.on("connection", (socket) => {
    relay.dials++;
    socket.filters = new Map();
    socket.say = (...message) => socket.isSilent || socket.send(JSON.stringify(message));
    socket.on("message", (data) => hear(socket, JSON.parse(data)));
  });
  return relay;
}
