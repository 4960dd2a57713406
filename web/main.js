// Shows the screen that the address names.

import { IS_SITE, go, here, query } from "./address.js";
import { backend } from "./backend.js";
import { untilTomorrow } from "./daily.js";
import { dismissNotice, el, show } from "./dom.js";
import { door, makersDoor } from "./door.js";
import { recordFinished } from "./history.js";
import { challenge, deadEnd, home } from "./home.js";
import { wantedPageLanguage } from "./language.js";
import { lookUp } from "./lookup.js";
import { marks } from "./marks.js";
import { past } from "./past.js";
import { progress } from "./progress.js";
import { referee } from "./referee.js";
import { enterRoom } from "./room.js";
import { moveToArchive } from "./rounds.js";
import { challengeIn } from "./share.js";
import { sheets } from "./sheets.js";
import { solver } from "./solve.js";
import { ticketFor } from "./storage.js";
import { showTimer } from "./timer.js";
import { t, translateInto, translated } from "./translate.js";
import { upgradeStorage } from "./upgrade.js";

/** A room's address, with or without `/r` and a slash at the end. Without `/r`, only what can be a code counts. */
const ROOM = /^\/r\/([^/]+)|^\/([b-df-hj-np-tv-xz]{5})\/?$/i;
const RETRY_MS = 1500;

/** @type {(() => void) | undefined} */
let leaveScreen;

/**
 * Shows a screen that follows from what is stored, and draws it again when a round or the day ends.
 * @param {() => HTMLElement} screen
 * @returns {() => void} stops that
 */
function showStored(screen) {
  const again = () => {
    // A screen that is in use stays as it is.
    if (document.querySelector("details[open], input:focus, textarea:focus, .solved, .answer:not(:empty)")) return;
    leaveScreen?.();
    leaveScreen = showStored(screen);
  };
  const stop = recordFinished(again);
  const midnight = setTimeout(again, untilTomorrow());
  show(screen());
  return () => {
    stop();
    clearTimeout(midnight);
  };
}

/**
 * Leaves the last screen, and shows that of the address.
 * @param {Options} options
 */
function route(options) {
  leaveScreen?.();
  leaveScreen = undefined;
  dismissNotice();
  const path = here().toLowerCase().replace(/\/$/, "");
  const challenged = challengeIn(location.search);
  const code = here().match(ROOM)?.slice(1).join("").toUpperCase();
  // The site's rooms are all this browser's own, so they need no token.
  const ticket = code && (ticketFor(code) ?? (IS_SITE && { code, token: "" }));
  const key = !IS_SITE && location.hash.match(/^#key=(\w+)/)?.[1];
  if (code && key) show(makersDoor(code, key));
  else if (ticket) leaveScreen = enterRoom(ticket, options);
  else if (code) show(door(code));
  else if (path === "/past") leaveScreen = showStored(() => past(options));
  else if (path === "/progress") leaveScreen = showStored(() => progress(options));
  else if (path === "/marks") show(marks());
  else if (path === "/words") leaveScreen = showStored(() => lookUp(options));
  else if (path === "/solve") leaveScreen = showStored(() => solver(options));
  else if (path === "/referee" && query().has("timer")) leaveScreen = showTimer(options);
  else if (path === "/referee") show(referee(options));
  else if (path === "/sheets") show(sheets(options));
  else if (path) show(deadEnd(t("There is no page at this address.")));
  else if (challenged) show(challenge(challenged, options));
  else leaveScreen = showStored(() => home(options));
}

/** Asks what can be played, and shows the first screen. A server that does not answer is asked again. */
async function start() {
  try {
    const options = await backend().options();
    addEventListener("popstate", () => route(options));
    route(options);
    moveToArchive();
  } catch (error) {
    const sentence = translated(/** @type {Error} */ (error).message);
    if (!document.querySelector("[role=alert].sorry"))
      show(el("p.sorry", { role: "alert" }, sentence, !IS_SITE && ` ${t("Trying again…")}`));
    if (!IS_SITE) setTimeout(start, RETRY_MS);
  }
}

addEventListener("click", (event) => {
  const route = event.target instanceof Element && event.target.closest("a")?.dataset.route;
  if (!route || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(route);
});

translateInto(wantedPageLanguage());
upgradeStorage();
document.querySelector(".sorry.loading")?.replaceChildren(t("Loading Boggle…"));
start();
