// Brings what earlier releases left in localStorage up to date.

import { readKey, requestKey, roomKey, stored, writeKey } from "./storage.js";

/** Gives each request that waits in a room's own key a key of its own. */
export function upgradeStorage() {
  for (const { code } of stored().tickets) {
    const { waiting, ...room } = /** @type {{waiting?: Waiting[]}} */ (readKey(roomKey(code)) ?? {});
    if (!waiting) continue;
    for (const request of waiting) writeKey(requestKey(code, request.id), request);
    writeKey(roomKey(code), room);
  }
}
