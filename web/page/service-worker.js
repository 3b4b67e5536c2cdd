// Serves the page's files from the network while there is one, and else from the last release seen.
// The build sets RELEASE, so that each release has a new worker and a new cache.

/**
 * @typedef {{ waitUntil(work: Promise<unknown>): void }} LifeEvent
 * @typedef {{ request: Request, respondWith(response: Promise<Response>): void }} FetchEvent
 * @typedef {{ install: LifeEvent, activate: LifeEvent, fetch: FetchEvent }} Events
 *
 * @typedef {object} WorkerScope The parts of a service worker's scope that this one uses.
 * @property {ServiceWorkerRegistration} registration
 * @property {{ claim(): Promise<void> }} clients
 * @property {() => Promise<void>} skipWaiting
 * @property {<T extends keyof Events>(type: T, on: (event: Events[T]) => void) => void} addEventListener
 * @property {{ hash: string, files: string[] }} RELEASE
 */
const worker = /** @type {WorkerScope} */ (/** @type {unknown} */ (self));

/** A network that has not answered by now is treated as absent. */
const PATIENCE_MS = 3000;

const { scope } = worker.registration;
const { hash, files } = worker.RELEASE;
const addresses = files.map((file) => scope + file);

/** Copies of the page at other paths of the site have their own caches. */
const PREFIX = `sudoku-wasm ${scope} `;
const CACHE = PREFIX + hash;

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(addresses.map((address) => new Request(address, { cache: 'no-cache' })));
  await worker.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @param {string} address
 */
async function respond(request, address) {
  const cached = await caches.match(address, { cacheName: CACHE });
  const fresh = fetch(request, { cache: 'no-cache' });
  if (!cached) return fresh;
  return Promise.race([
    fresh.then((response) => (response.status < 400 ? response : cached)).catch(() => cached),
    /** @type {Promise<Response>} */ (new Promise((go) => setTimeout(go, PATIENCE_MS, cached))),
  ]);
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname.replace(/\/$/, '/index.html');
  if (addresses.includes(address)) event.respondWith(respond(event.request, address));
});
