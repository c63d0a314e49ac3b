import { once } from "node:events";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { join } from "node:path";
import sirv from "sirv";
import { addRelay, nameRelay } from "./relay.js";
import { ROOT } from "./run.js";

/**
 * Serves the built site at /, the examples beside what they import, and a relay for online play.
 * @param {number} port 0 picks a free one.
 * @param {{ host?: string, tls?: { cert: Buffer, key: Buffer } }} [options] By default it answers only this machine.
 */
export async function serve(port, { host = "127.0.0.1", tls } = {}) {
  const site = sirv(join(ROOT, "dist"), { dev: true });
  const project = sirv(ROOT, { dev: true });
  /** @type {import("node:http").RequestListener} */
  const answer = (request, response) => {
    if (request.url === "/online.json") return nameRelay(request, response);
    const isBesideTheSite = /^\/(examples|lib|dist)\/(?!.*(\.\.|%))/.test(request.url ?? "");
    const files = isBesideTheSite ? project : site;
    files(request, response);
  };
  const server = tls ? createSecureServer(tls, answer) : createServer(answer);
  await once(server.listen(port, host), "listening");
  const relay = addRelay(server);
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    server,
    relay,
    url: `${tls ? "https" : "http"}://${host === "0.0.0.0" ? "127.0.0.1" : host}:${address.port}/`,
  };
}
