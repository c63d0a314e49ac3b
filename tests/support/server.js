import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { addRelay, nameRelay } from "../../tools/lib/relay.js";
import { ROOT } from "../../tools/lib/run.js";

/** Serves the project, so the built site is under a sub-path (/dist/), and any pages added to it. */
export async function startServer() {
  const project = sirv(join(ROOT), { dev: true });
  const pages = new Map();
  const server = createServer((request, response) => {
    const page = pages.get(request.url);
    if (page) response.writeHead(200, { "content-type": "text/html; charset=utf-8", ...page.headers }).end(page.html);
    // Without it, a press of Play a friend would dial public relays.
    else if (request.url === "/dist/online.json") nameRelay(request, response);
    else project(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  addRelay(server);
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    close: () => server.close().closeAllConnections(),
    add(body, headers) {
      const path = `/blog/${pages.size}.html`;
      const html = `<!doctype html><html lang="en"><title>Host</title><link rel="icon" href="/dist/favicon.png"><body>${body}`;
      pages.set(path, { html, headers });
      return origin + path;
    },
  };
}
