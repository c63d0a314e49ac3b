// A Nostr relay that stores nothing. Two players only pass it the few messages by which they meet.

/** @import { Server } from "node:http" */

import { EventRepository, LogLevel } from "@nostr-relay/common";
import { NostrRelay } from "@nostr-relay/core";
import { Validator } from "@nostr-relay/validator";
import { WebSocketServer } from "ws";

/** An offer with all its candidates is a few kilobytes. */
const MAX_MESSAGE_BYTES = 64 * 1024;

class NoStorage extends EventRepository {
  isSearchSupported = () => false;
  upsert = () => ({ isDuplicate: false });
  find = () => [];
  destroy = async () => {};
}

/** Answers WebSockets on the server's own port. @param {Server} server */
export function addRelay(server) {
  const relay = new NostrRelay(new NoStorage(), { logLevel: LogLevel.ERROR });
  // The relay trusts what it is given, so one bad filter would make it fail for every client.
  const validator = new Validator();
  const sockets = new WebSocketServer({ server, maxPayload: MAX_MESSAGE_BYTES });
  sockets.on("connection", (socket) => {
    relay.handleConnection(socket);
    socket.on("message", async (data) => {
      try {
        await relay.handleMessage(socket, await validator.validateIncomingMessage(`${data}`));
      } catch {
        socket.close(1003, "not a Nostr message");
      }
    });
    socket.on("error", () => socket.terminate());
    socket.on("close", () => relay.handleDisconnect(socket));
  });
  server.on("close", () => relay.destroy());
  return sockets;
}

/** Answers with an online.json that names this server's relay, and no other. @type {import("node:http").RequestListener} */
export function nameRelay(request, response) {
  const scheme = "encrypted" in request.socket ? "wss" : "ws";
  const servers = { relays: [`${scheme}://${request.headers.host}/`], iceServers: [] };
  response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(servers));
}
