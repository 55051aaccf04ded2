/** The static studio's service worker. It keeps the page's files, so that they load without a network. */

/** The build writes these two. @type {string[]} */
const FIRST_LOAD = [];
const BUILD = "";

const worker = /** @type {any} */ (self);
/** Several studios may share a host, each under its own path. */
const PREFIX = `tokeru ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD;

async function keepFirstLoad() {
  const cache = await caches.open(CACHE);
  // The browser's own cache may still hold files of the last build, so the host is asked if they changed.
  await cache.addAll(FIRST_LOAD.map((path) => new Request(path, { cache: "no-cache" })));
}

async function dropOtherBuilds() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/**
 * A part that loads on demand is kept from its first use.
 * @param {Request} request
 */
async function answer(request) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(request, { ignoreSearch: true });
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok && request.url.startsWith(`${worker.registration.scope}tokeru/`)) {
    await cache.put(request, response.clone());
  }
  return response;
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(keepFirstLoad()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(dropOtherBuilds()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
