import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { addRelay, nameRelay } from "./relay.js";
import { ROOT } from "./run.js";

/**
 * Serves the built site at /, the examples beside what they import, and a relay for online play.
 * @param {number} port 0 picks a free one.
 */
export async function serve(port) {
  const site = sirv(join(ROOT, "dist"), { dev: true });
  const project = sirv(ROOT, { dev: true });
  const server = createServer((request, response) => {
    if (request.url === "/online.json") return nameRelay(request, response);
    const isBesideTheSite = /^\/(examples|lib|dist)\/(?!.*(\.\.|%))/.test(request.url ?? "");
    (isBesideTheSite ? project : site)(request, response);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const relay = addRelay(server);
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, relay, url: `http://127.0.0.1:${address.port}/` };
}
