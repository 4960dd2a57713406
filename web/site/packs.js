// The words and the meanings of each language, and the daily puzzles. Each pack is fetched once, and kept until it changes.

import { Failure } from "../base/failure.js";
import { download } from "../base/network.js";
import { pause } from "../base/time.js";
import { HASHES } from "./hashes.js";

/** The site's own folder. */
const ROOT = new URL("../..", import.meta.url);
const CACHE = `boggle-words ${ROOT}`;
const ANY_VERSION = { ignoreSearch: true };
/** How long a newer pack is waited for, if an older one is here. */
const GRACE_MS = 2000;

/** @type {Map<string, Promise<Blob | undefined>>} The packs that are on their way, by their paths. */
const downloads = new Map();
/** @type {Map<object, Map<string, Promise<void>>>} The packs that each module has, or is about to get. */
const loadsByModule = new Map();

/**
 * The path of a language's words.
 * @param {string} language
 * @returns {string}
 */
export function wordsPack(language) {
  return `words/${language}.pack`;
}

/**
 * The path of its meanings. The English ones have the name under which browsers have kept them.
 * @param {string} language
 * @returns {string}
 */
export function meaningsPack(language) {
  return language === "en" ? "words/meanings.pack" : `words/meanings-${language}.pack`;
}

/**
 * The path of a volume of the English daily puzzles.
 * @param {number} volume
 * @returns {string}
 */
export function puzzlesPack(volume) {
  return `words/puzzles-${volume}.txt`;
}

/**
 * Whether the site has a pack.
 * @param {string} path
 * @returns {boolean}
 */
export function hasPack(path) {
  return path in HASHES;
}

/**
 * The address of a pack as it is in this version of the site.
 * @param {string} path
 * @returns {URL}
 */
function addressOf(path) {
  return new URL(`${path}?${HASHES[path]}`, ROOT);
}

/**
 * The cache. Plain HTTP has none, and a browser may forbid it.
 * @returns {Promise<Cache | undefined>}
 */
async function openCache() {
  try {
    return await caches.open(CACHE);
  } catch {
    return undefined;
  }
}

/**
 * The copy of a pack that is kept.
 * @param {string} path
 * @param {CacheQueryOptions} [options]
 * @returns {Promise<Blob | undefined>}
 */
async function kept(path, options) {
  return (await (await openCache())?.match(addressOf(path), options))?.blob();
}

/**
 * Fetches a pack, and keeps it in place of any older one.
 * @param {string} path
 * @returns {Promise<Blob | undefined>}
 */
function fresh(path) {
  const fetchAndKeep = async () => {
    const response = await download(addressOf(path));
    // A host may answer a wrong address with a page of its own.
    if (response?.status !== 200 || (await response.body.slice(0, 6).text()) !== "boggle") return undefined;
    const cache = await openCache();
    const older = (await cache?.keys(addressOf(path), ANY_VERSION)) ?? [];
    try {
      await cache?.put(addressOf(path), new Response(response.body));
      for (const request of older) if (request.url !== addressOf(path).href) await cache?.delete(request);
    } catch {
      // With the storage full, the pack still serves this visit.
    }
    return response.body;
  };
  if (!downloads.has(path))
    downloads.set(
      path,
      fetchAndKeep().finally(() => downloads.delete(path)),
    );
  return /** @type {Promise<Blob | undefined>} */ (downloads.get(path));
}

/**
 * The failure of a pack that cannot be had.
 * @returns {Failure}
 */
function didNotLoad() {
  return new Failure({ key: "error.no_words" });
}

/**
 * Makes sure that a pack is kept, if the site has such a one.
 * @param {string} path
 */
export async function keepPack(path) {
  if (!hasPack(path) || (await kept(path))) return;
  if (!(await fresh(path)) || !(await kept(path))) throw didNotLoad();
}

/**
 * Hands a pack to a module. An older copy will do while the host is slow or out of reach.
 * @param {string} path
 * @param {(pack: Uint8Array) => void} use throws if the pack is damaged
 */
async function load(path, use) {
  /** @type {(pack: Blob | undefined) => Promise<boolean>} */
  const isTaken = async (pack) => {
    try {
      if (pack) use(new Uint8Array(await pack.arrayBuffer()));
      return pack !== undefined;
    } catch {
      return false;
    }
  };
  if (await isTaken(await kept(path))) return;
  const older = await kept(path, ANY_VERSION);
  const newer = fresh(path);
  if (older && (await isTaken((await Promise.race([newer, pause(GRACE_MS)])) ?? older))) return;
  if (!(await isTaken(await newer))) throw didNotLoad();
}

/**
 * Loads a pack into a module once, or tries again if that failed.
 * @param {object} module
 * @param {string} path
 * @param {(pack: Uint8Array) => void} use
 */
export async function loadPack(module, path, use) {
  const loads = loadsByModule.get(module) ?? new Map();
  loadsByModule.set(module, loads);
  if (!loads.has(path)) loads.set(path, load(path, use));
  try {
    await loads.get(path);
  } catch {
    loads.delete(path);
    throw didNotLoad();
  }
}
