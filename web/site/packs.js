// The words and the meanings of each language. Each is fetched when it is first needed, and then kept.

/** The folder of this version of the site, which lies in the site's own. */
const VERSION = new URL("..", import.meta.url);
const CACHE = `boggle-words ${new URL("..", VERSION)}`;

const DID_NOT_LOAD = "The words did not load. Check the connection, and try again.";

/**
 * Hands a pack to the session. The copy that an older version kept will do while the host is out of reach.
 * @param {string} name
 * @param {(pack: Uint8Array) => void} use throws if the pack is damaged
 */
async function load(name, use) {
  const address = new URL(`../words/${name}.pack?${VERSION.pathname.split("/").at(-2)}`, VERSION);
  // Plain HTTP has no caches, and a browser may forbid them.
  const cache = await (async () => caches.open(CACHE))().catch(() => undefined);
  const anyVersion = { ignoreSearch: true };
  /** @type {(response?: Response) => Promise<ArrayBuffer>} */
  const read = async (response) => {
    if (!response?.ok) throw DID_NOT_LOAD;
    const bytes = await response.arrayBuffer();
    use(new Uint8Array(bytes));
    return bytes;
  };
  const fresh = async () => {
    const bytes = await read(await fetch(address));
    await cache
      ?.delete(address, anyVersion)
      .then(() => cache.put(address, new Response(bytes)))
      .catch(() => {});
  };
  /** @type {(options?: CacheQueryOptions) => Promise<unknown>} */
  const kept = async (options) => read(await cache?.match(address, options));
  await kept()
    .catch(fresh)
    .catch(() => kept(anyVersion));
}

/** @type {Map<string, Promise<void>>} The packs that are loaded, or on their way. */
const asked = new Map();

/**
 * Loads a pack once, or tries again if that failed. It throws a sentence.
 * @param {string} name a language's code for its words, or the name of a pack of meanings
 * @param {(pack: Uint8Array) => void} use
 * @returns {Promise<void>}
 */
export function loadPack(name, use) {
  const fail = () => {
    asked.delete(name);
    throw DID_NOT_LOAD;
  };
  const loading = asked.get(name) ?? load(name, use).catch(fail);
  asked.set(name, loading);
  return loading;
}
