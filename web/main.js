// Starts the page, and shows the screen that the address names.

import { startBackend } from "./backend/backend.js";
import { keepOffline } from "./backend/offline.js";
import { catchUp, collectResults } from "./backend/recorder.js";
import { IS_SITE, here } from "./base/address.js";
import { asFailure } from "./base/failure.js";
import { partsOf } from "./base/links.js";
import { pause } from "./base/time.js";
import { screenFor } from "./routes.js";
import { closePrimer, primerScreen } from "./screens/round/primer.js";
import { storeEvents } from "./store/keys.js";
import { upgradeStorage } from "./store/migrations.js";
import { profile } from "./store/tables.js";
import { browserLanguages, translateInto } from "./text/languages.js";
import { explain, t } from "./text/translate.js";
import { arriveAt } from "./ui/focus.js";
import { dismissNotice, notice, notify } from "./ui/notice.js";
import { h, mount, redraw } from "./ui/render.js";

const RETRY_MS = 1500;
/** How often the page looks for a round whose time has run out. */
const WATCH_MS = 1000;

/** @type {() => View} What shows. */
let shown = () => h("p.sorry.loading", {}, t("common.loading"));
/** How many screens there have been. Each starts with elements of its own. */
let visits = 0;
let leaving = new AbortController();

/**
 * Whether the browser is one of those that the manual names. The older ones lack at least one of these.
 * @returns {boolean}
 */
function isRecentBrowser() {
  const hasEngine = !IS_SITE || typeof WebAssembly === "object";
  return hasEngine && "inert" in HTMLElement.prototype && CSS.supports("height", "1dvh");
}

/** Leaves the last screen, and starts that of the address. */
function route() {
  leaving.abort();
  leaving = new AbortController();
  visits++;
  closePrimer();
  dismissNotice(({ lasts }) => lasts !== "next screen");
  const visit = { ...partsOf(here()), memo: history.state, signal: leaving.signal };
  const screen = screenFor(visit);
  const state = screen.start(visit);
  shown = () => screen.view(state);
  redraw();
}

/**
 * The present screen. One with another tag or key is another screen, even at the same address.
 * @returns {View}
 */
function view() {
  const { tag, props, children } = primerScreen() ?? shown();
  const print = { "data-lower-case": profile.get("isLowerCase"), "data-large-print": profile.get("isLargePrint") };
  return h(tag, { ...print, ...props, key: `${visits} ${props.key}`, made: arriveAt }, children);
}

/**
 * Shows a sentence in place of any screen.
 * @param {string} sentence
 */
function apologise(sentence) {
  shown = () => h("p.sorry", { role: "alert" }, sentence);
  redraw();
}

/** Puts the page into the player's choice of language, or the browser's, or English. It tries until one has come. */
async function translate() {
  try {
    await translateInto([profile.get("pageLanguage"), ...browserLanguages(), "en"]);
  } catch {
    await pause(RETRY_MS);
    await translate();
  }
  redraw();
}

/**
 * Shows the first screen, once the backend has said what it offers. A server that does not answer is asked again.
 * @param {Promise<void>} started
 */
async function open(started) {
  try {
    await started;
  } catch (thrown) {
    if (IS_SITE) return apologise(explain(asFailure(thrown)));
    apologise(`${explain(asFailure(thrown))} ${t("error.trying_again")}`);
    return void open(pause(RETRY_MS).then(startBackend));
  }
  addEventListener("popstate", route);
  route();
  catchUp();
  setInterval(collectResults, WATCH_MS);
  keepOffline();
}

/** Starts everything. The catalogue and the backend are fetched side by side. */
async function start() {
  const unsaved = new Promise((resolve) => storeEvents.addEventListener("unsaved", resolve, { once: true }));
  upgradeStorage();
  const started = isRecentBrowser() ? startBackend() : undefined;
  // Its failure is told once there are words to tell it in.
  started?.catch(() => {});
  await translate();
  mount(/** @type {Element} */ (document.querySelector("main")), view);
  mount(/** @type {Element} */ (document.getElementById("notice")), notice);
  if (!started) return apologise(t("error.old_browser"));
  unsaved.then(() => notify(t("error.unsaved"), "next screen"));
  storeEvents.addEventListener("change", redraw);
  profile.watch("pageLanguage", translate);
  await open(started);
}

start();
