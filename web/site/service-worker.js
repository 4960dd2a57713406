// Keeps the site for use offline. `cargo xtask site` puts `SITE` above this: the version, its page and its files.

/* global SITE */

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = service.registration.scope;
/** Other sites may share this origin, and so its caches. */
const PREFIX = `boggle ${ROOT} `;

/** Fetches every file. If one fails, the version that is in use stays. */
async function install() {
  const cache = await caches.open(PREFIX + SITE.version);
  // A file never changes under its name, so what the page has just loaded is not fetched again.
  const keep = (/** @type {string} */ file) => cache.add(new Request(file, { cache: "force-cache" }));
  await Promise.all(SITE.files.map(keep));
  const session = await cache.match(`${SITE.version}/site/session_bg.wasm`);
  if (session && !WebAssembly.validate(await session.arrayBuffer()))
    await keep(`${SITE.version}/site/session_plain.wasm`);
  // An open page has loaded all that it needs, so it plays on, and gets this version when it is next loaded.
  await service.skipWaiting();
}

/** Drops the older versions, but for the last, which a page may be loading just now. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + SITE.version);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await service.clients.claim();
}

/**
 * A file from the cache, or else from the network.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function file(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

service.addEventListener("install", (event) => event.waitUntil(install()));
service.addEventListener("activate", (event) => event.waitUntil(activate()));
service.addEventListener("fetch", (event) => {
  const path = event.request.url.split(/[?#]/)[0];
  if (path === ROOT || path === `${ROOT}index.html`) {
    event.respondWith(new Response(SITE.page, { headers: { "content-type": "text/html; charset=utf-8" } }));
  } else if (path.startsWith(`${ROOT}web-`)) {
    event.respondWith(file(event.request));
  }
});
