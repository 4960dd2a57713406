// Shows the screen that the address names.

import { ask, go } from "./api.js";
import { guarded, notify, show } from "./dom.js";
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
  notify("");
  const code = location.pathname.match(/^\/r\/(.+)/)?.[1].toUpperCase();
  const [ticket, settings] = [code && ticketFor(code), challengeIn(location.search)];
  leaveRoom = ticket ? enterRoom(ticket, options) : undefined;
  if (ticket) return;
  if (code) show(door(code));
  else if (location.pathname === "/past") show(past(options));
  else show(settings ? challenge(settings, options) : home(options));
}

addEventListener("click", (event) => {
  const href = event.target instanceof Element && event.target.closest("a")?.getAttribute("href");
  if (!href || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(href);
});

guarded(async () => {
  const options = await ask("options");
  addEventListener("popstate", () => route(options));
  route(options);
})();
