// Makes the game work offline. A page is asked of the network first, so a new deploy arrives at the
// next visit. Nothing ever reloads a page, so it never arrives in mid-match.
//
// Other apps can share the origin, so this worker answers only for the addresses in its own list,
// and touches no cache but its own.

import { copyResponse } from "workbox-core";
import { PrecacheController } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { NetworkOnly } from "workbox-strategies";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Workbox's usual name has "-precache-" in it, and other apps' workers delete such caches. */
const CACHE_NAME = `pong-wasm ${worker.registration.scope}`;
const NETWORK_TIMEOUT_SECONDS = 3;
/** These are too large to store for everyone who plays. */
const UNSTORED_PAGES = ["builder", "learn", "workshop", "class"];

const precache = new PrecacheController({
  cacheName: CACHE_NAME,
  plugins: [{ cacheWillUpdate: async ({ request, response }) => (isTheFile(request.url, response) ? response : null) }],
});
// @ts-expect-error The build puts the list of files here.
precache.addToCacheList(self.__WB_MANIFEST);
const storedUrls = new Set(precache.getCachedURLs());

/**
 * Some hosts answer every unknown path with a page, which must not be stored as a script.
 * @param {string} url
 * @param {Response} response
 */
function isTheFile(url, response) {
  const isPage = response.headers.get("content-type")?.includes("text/html");
  return response.ok && (url.endsWith(".html") || !isPage);
}

/**
 * The stored page that an address stands for, if there is one. Hosts serve `x.html` as `x` too.
 * @param {URL} url
 */
function storedPageAt({ origin, pathname }) {
  const candidates = [pathname, `${pathname}.html`, `${pathname}index.html`].map((path) => origin + path);
  return candidates.find((url) => url.endsWith(".html") && storedUrls.has(url));
}

/** Stores again whatever another app has deleted from the cache. */
async function repairCache() {
  const cache = await caches.open(CACHE_NAME);
  for (const [url, cacheKey] of precache.getURLsToCacheKeys()) {
    if (await cache.match(cacheKey)) continue;
    const response = await fetch(url, { cache: "no-cache" });
    // A browser refuses to show a page from a response that was redirected, but takes a copy of one.
    if (isTheFile(url, response)) await cache.put(cacheKey, await copyResponse(response));
  }
}

/** @param {Request} request */
const storedResponseTo = (request) => precache.matchPrecache(storedPageAt(new URL(request.url)) ?? "");

const networkThenStoredPage = new NetworkOnly({
  networkTimeoutSeconds: NETWORK_TIMEOUT_SECONDS,
  plugins: [
    {
      async fetchDidSucceed({ request, response, event }) {
        if (response.status >= 500) return (await storedResponseTo(request)) ?? response;
        // If the network fails meanwhile, the next visit tries again.
        event.waitUntil(repairCache().catch(() => {}));
        return response;
      },
      handlerDidError: ({ request }) => storedResponseTo(request),
    },
  ],
});

const networkThenOfflinePage = new NetworkOnly({
  plugins: [{ handlerDidError: () => precache.matchPrecache("offline.html") }],
});

/** @param {URL} url */
function isUnstoredPage({ origin, pathname }) {
  const address = origin + pathname.replace(/\.html$/, "");
  return UNSTORED_PAGES.some((page) => address === worker.registration.scope + page);
}

registerRoute(({ request, url }) => request.mode === "navigate" && storedPageAt(url), networkThenStoredPage);
registerRoute(({ request, url }) => request.mode === "navigate" && isUnstoredPage(url), networkThenOfflinePage);
registerRoute(({ url }) => storedUrls.has(url.href) && !url.href.endsWith(".html"), precache.strategy);

worker.addEventListener("install", (event) => {
  precache.install(event);
  worker.skipWaiting();
});
worker.addEventListener("activate", (event) => precache.activate(event));
