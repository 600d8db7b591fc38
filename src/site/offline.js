// The service worker. A deploy's files never change and sit in a folder named after them, so whichever
// index.html is served, it gets a whole set: the network's if that answers, and otherwise the cached one.

// scripts/lib/seal.sh fills these in.
const FOLDER = "";
/** @type {string[]} */
const FILES = [];

/** How long the network may take over index.html, in milliseconds, before the cached one is used. */
const PATIENCE = 3000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
// Caches belong to the whole host, so the name says which copy of the site this is.
const prefix = `quadrille ${home} `;
const current = prefix + FOLDER;

async function install() {
  const index = await fetch(home, { cache: "no-cache" });
  if (!(await index.clone().text()).includes(FOLDER)) throw new Error("The deploy is not all there yet.");
  const cache = await caches.open(current);
  await cache.addAll(FILES);
  await cache.put(home, index);
  await worker.skipWaiting();
}

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(prefix));

/** The deploy before this one is kept, for tabs that are still open on it. */
async function activate() {
  const earlier = (await ownCaches()).filter((name) => name !== current);
  await Promise.all(earlier.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function page(request) {
  const cached = await caches.match(home, { cacheName: current });
  const fresh = fetch(request.url, { cache: "no-cache" });
  if (!cached) return fresh;
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, cached));
  const usable = (/** @type {Response} */ response) =>
    response.ok && !response.redirected ? response : cached;
  return Promise.race([fresh.then(usable, () => cached), late]);
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function file(request) {
  for (const cacheName of [current, ...(await ownCaches())]) {
    const cached = await caches.match(request, { cacheName, ignoreSearch: true, ignoreVary: true });
    if (cached) return cached;
  }
  return fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const [url] = event.request.url.split(/[?#]/);
  if (event.request.method !== "GET" || !url.startsWith(home)) return;
  if (url === home || url === `${home}index.html`) event.respondWith(page(event.request));
  else if (event.request.mode !== "navigate") event.respondWith(file(event.request));
});
