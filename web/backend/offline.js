// Gets the site ready for use with no network. The service worker keeps whatever of the site the page fetches.

import { IS_SITE, ROOT, SCRIPTS } from "../base/address.js";
import { download } from "../base/network.js";
import { today } from "../base/time.js";
import { profile } from "../store/tables.js";
import { catalogueAddress } from "../text/languages.js";
import { pageLanguage } from "../text/translate.js";
import { backend, usualSettings } from "./backend.js";

/** The sheets, the homework, the referee and the course's tools. */
const TOOLS = ["site/classroom.js", "site/classroom_bg.wasm"];
/** What play does not need, and so waits until play has begun, or for this long. */
const REST = ["credits.txt", "site/decoder.js", "site/decoder_bg.wasm", ...TOOLS];
const REST_AFTER_MS = 30_000;

/** @type {Set<string>} The languages whose rest has been fetched, or is on its way. */
const asked = new Set();

/**
 * Waits until the service worker sees this page's requests. Over plain HTTP there is none, and it waits for ever.
 * @returns {Promise<unknown>}
 */
function served() {
  return new Promise((resolve) => {
    if (navigator.serviceWorker?.controller) resolve(undefined);
    navigator.serviceWorker?.addEventListener("controllerchange", resolve);
  });
}

/** Fetches all that a round needs, whichever screen is the first, and sets the rest going. */
export function keepOffline() {
  if (!IS_SITE) return;
  // Without any of this, the game still plays online.
  navigator.serviceWorker?.register(new URL("service-worker.js", ROOT)).catch(() => {});
  backend.keepPacks?.({ language: usualSettings().language, withMeanings: false }).catch(() => {});
  served().then(() => download(catalogueAddress(pageLanguage)));
  const fetchUsual = () => keepTheRest(usualSettings().language);
  setTimeout(() => {
    fetchUsual();
    addEventListener("online", fetchUsual);
  }, REST_AFTER_MS);
}

/**
 * Fetches the meanings of a language, the coming puzzles, the credits, the tools and the reader of files, unless the
 * browser asks to save data.
 * @param {string} language
 */
export async function keepTheRest(language) {
  // eslint-disable-next-line compat/compat -- A browser that lacks it cannot ask.
  const savesData = /** @type {{connection?: {saveData?: boolean}}} */ (navigator).connection?.saveData;
  if (!IS_SITE || savesData || asked.has(language)) return;
  asked.add(language);
  await served();
  const packs = backend.keepPacks?.({ language, withMeanings: true, puzzlesFrom: today() }).then(
    () => true,
    () => false,
  );
  const files = REST.map(async (name) => (await download(new URL(name, SCRIPTS)))?.status === 200);
  if ((await Promise.all([packs, ...files])).every(Boolean)) profile.set({ isOffline: true });
  else asked.delete(language);
}

/** Keeps the tools for someone who has opened one. They may have come before the service worker could see them. */
export function keepTools() {
  if (IS_SITE) served().then(() => TOOLS.map((name) => download(new URL(name, SCRIPTS))));
}
