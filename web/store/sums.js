// What the history added up to when it was last summed, since a long one takes a second to read. It is only a copy.

import { SCRIPTS } from "../base/address.js";
import { archiveCount } from "./archive.js";
import { Database } from "./database.js";

/** The name of the one entry. It has the version of `Sums`, which takes in that of the core's `Stats`. */
const NAME = "sums.1";
/** Another release may sum up by other rules. A server marks each of its runs, and a site has a folder for each. */
const RELEASE = document.documentElement.dataset.run ?? SCRIPTS.pathname;

const database = new Database("boggle-sums", "name");

/**
 * The sums of the history at some revision, if this release has kept them and they can be read.
 * @param {number} revision
 * @returns {Promise<Sums | undefined>}
 */
export async function keptSums(revision) {
  /** @type {IDBRequest<KeptSums | undefined> | undefined} */
  let reading;
  try {
    await database.transact("readonly", (entries) => (reading = entries.get(NAME)));
    const kept = reading?.result;
    return kept?.release === RELEASE && kept.revision === revision ? kept.sums : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Keeps the sums of the history at some revision, if the browser lets it.
 * @param {number} revision
 * @param {Sums} sums
 */
export async function keepSums(revision, sums) {
  try {
    // An archive that could not be read passes for an empty one, and such sums must not last.
    if ((await archiveCount()) > sums.stats.game_count) return;
    await database.transact("readwrite", (entries) => entries.put({ name: NAME, release: RELEASE, revision, sums }));
  } catch {
    // They are worked out again when they are next wanted.
  }
}
