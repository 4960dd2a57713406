// Shows the screen that the address names.

import { IS_SITE, go, here } from "./address.js";
import { backend } from "./backend.js";
import { dismissNotice, el, show } from "./dom.js";
import { challenge, door, home } from "./home.js";
import { past } from "./past.js";
import { enterRoom } from "./room.js";
import { challengeIn } from "./share.js";
import { ticketFor } from "./storage.js";

/** @type {(() => void) | undefined} */
let leaveRoom;

/**
 * Leaves any room, and shows the screen of the address.
 * @param {Options} options
 */
function route(options) {
  leaveRoom?.();
  dismissNotice();
  const code = here()
    .match(/^\/r\/(.+)/)?.[1]
    .toUpperCase();
  // The site's rooms are all this browser's own, so they need no token.
  const ticket = code && (ticketFor(code) ?? (IS_SITE && { code, token: "" }));
  const settings = challengeIn(location.search);
  leaveRoom = ticket ? enterRoom(ticket, options) : undefined;
  if (ticket) return;
  if (code) show(door(code));
  else if (here() === "/past") show(past(options));
  else show(settings ? challenge(settings, options) : home(options));
}

/** Asks what can be played, and shows the first screen. */
async function start() {
  const options = await backend().options();
  addEventListener("popstate", () => route(options));
  route(options);
}

addEventListener("click", (event) => {
  const route = event.target instanceof Element && event.target.closest("a")?.dataset.route;
  if (!route || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(route);
});

start().catch((error) => show(el("p.sorry", { role: "alert" }, error.message)));
