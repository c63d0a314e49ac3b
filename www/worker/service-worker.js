// Makes the site work offline. A page is asked of the network first, so a new deploy arrives at the
// next visit. Nothing ever reloads a page, so it never arrives in mid-match.

import { cleanupOutdatedCaches, matchPrecache, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { CacheFirst, NetworkOnly } from "workbox-strategies";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** The build puts the list of the site's files here. @type {{ url: string, revision: string }[]} */
const FILES = Reflect.get(worker, "PRECACHE");

/** @param {URL} url */
const storedPage = ({ origin, pathname }) => matchPrecache(origin + pathname.replace(/\/$/, "/index.html"));

const network = new NetworkOnly({
  networkTimeoutSeconds: 3,
  plugins: [{ handlerDidError: ({ request }) => storedPage(new URL(request.url)) }],
});
const pages = FILES.filter(({ url }) => url.endsWith(".html")).map(({ url }) => new URL(url, location.href).pathname);
const isOwnPage = (/** @type {{ url: URL }} */ { url }) => pages.includes(url.pathname.replace(/\/$/, "/index.html"));

registerRoute((match) => match.request.mode === "navigate" && isOwnPage(match), network);
registerRoute(
  ({ url }) => url.pathname.includes("/assets/languages/"),
  new CacheFirst({ cacheName: "pong-languages" }),
);
precacheAndRoute(FILES);
cleanupOutdatedCaches();
// A page that is open has loaded all that it needs, so a new worker can take over at once.
worker.addEventListener("install", () => worker.skipWaiting());
