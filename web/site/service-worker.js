// Keeps the site for use offline. `cargo xtask site` puts `SITE` above this: the version, its page and its files.

/* global SITE */

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = service.registration.scope;
/** Other sites may share this origin, and so its caches. */
const PREFIX = `boggle ${ROOT} `;
const CACHE = PREFIX + SITE.version;
/** The folder of any version. */
const VERSION = /web-[0-9a-f]{16}/;
/** How long the host may take to begin an answer. */
const PATIENCE_MS = 10_000;

/**
 * The caches of the other versions, oldest first.
 * @returns {Promise<string[]>}
 */
async function olderCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

/**
 * Those of the files that not everyone needs which this browser does: its own catalogue, and all that it had before.
 * @returns {Promise<string[]>}
 */
async function wantedOfTheRest() {
  const codes = [...navigator.languages.map((tag) => tag.split("-")[0]), "en"];
  const own = codes.map((code) => `${SITE.version}/text/${code}.json`).find((file) => SITE.later.includes(file));
  const before = await Promise.all((await olderCaches()).map(async (name) => (await caches.open(name)).keys()));
  const had = before.flat().map(({ url }) => url.replace(VERSION, SITE.version));
  return SITE.later.filter((file) => file === own || had.includes(ROOT + file));
}

/** Fetches the files. If one fails, the version that is in use stays. */
async function install() {
  const cache = await caches.open(CACHE);
  // A file never changes under its name, so what the page has just loaded is not fetched again.
  const keep = (/** @type {string} */ file) => cache.add(new Request(file, { cache: "force-cache" }));
  await Promise.all([...SITE.files, ...(await wantedOfTheRest())].map(keep));
  const session = await cache.match(`${SITE.version}/site/session_bg.wasm`);
  if (session && !WebAssembly.validate(await session.arrayBuffer()))
    await keep(`${SITE.version}/site/session_plain.wasm`);
  // An open page plays on with what it has loaded, and gets this version when it is next loaded.
  await service.skipWaiting();
}

/** Drops the older versions, but for the last, which a page may be loading just now. */
async function activate() {
  await Promise.all((await olderCaches()).slice(0, -1).map((name) => caches.delete(name)));
  await service.clients.claim();
}

/**
 * Asks the host, and fails if it does not answer.
 * @param {string} address
 * @param {RequestCache} cache
 * @returns {Promise<Response>}
 */
function fromHost(address, cache = "default") {
  const impatience = new AbortController();
  const timer = setTimeout(() => impatience.abort(), PATIENCE_MS);
  return fetch(address, { cache, signal: impatience.signal }).finally(() => clearTimeout(timer));
}

/**
 * The same file of the version that the host has now. A deploy takes away the folder that an open page still asks in.
 * @param {string} address
 * @returns {Promise<Response>}
 */
async function fromLatestVersion(address) {
  const latest = (await (await fromHost(`${ROOT}index.html`, "no-cache")).text()).match(VERSION)?.[0];
  return fromHost(address.replace(VERSION, latest ?? SITE.version));
}

/**
 * A file from the cache, or else from the host, and then kept. An older page gets this version's if its own is not
 * here.
 * @param {string} address
 * @returns {Promise<Response>}
 */
async function file(address) {
  const own = address.replace(VERSION, SITE.version);
  const kept = (await caches.match(address, { ignoreVary: true })) ?? (await caches.match(own, { ignoreVary: true }));
  if (kept) return kept;
  const response = await fromHost(address);
  if (response.status === 404) return fromLatestVersion(address);
  if (response.ok) {
    const copy = response.clone();
    caches
      .open(CACHE)
      .then((cache) => cache.put(address, copy))
      .catch(() => {});
  }
  return response;
}

service.addEventListener("install", (event) => event.waitUntil(install()));
service.addEventListener("activate", (event) => event.waitUntil(activate()));
service.addEventListener("fetch", (event) => {
  const path = event.request.url.split(/[?#]/)[0];
  if (path === ROOT || path === `${ROOT}index.html`) {
    event.respondWith(new Response(SITE.page, { headers: { "content-type": "text/html; charset=utf-8" } }));
  } else if (path.startsWith(`${ROOT}web-`)) {
    event.respondWith(file(path));
  }
});
