// Reads and writes the links that people pass on.

/** What a sentence may leave stuck to the end of a link. */
const PUNCTUATION = /(?:[.,;:!?)\]'"…]|%22|%27|%E2%80%A6)+$/i;

/**
 * The parts of a route, without any punctuation at its end.
 * @param {string} route
 * @returns {{path: string, query: URLSearchParams, key: string | undefined}}
 */
export function partsOf(route) {
  // A dot that completes the last row of a board is a blocked cell.
  const rows = route.match(/[?&]board=([^&#]*\.)$/)?.[1].split(/\/|%2F/i);
  const endsInCell = rows !== undefined && rows[0].length === rows[rows.length - 1].length;
  const [address, fragment] = (endsInCell ? route : route.replace(PUNCTUATION, "")).split("#");
  const [path, ...query] = address.split("?");
  return {
    path: path.toLowerCase().replace(/(.)\/$/, "$1"),
    query: new URLSearchParams(query.join("?")),
    key: fragment?.match(/^key=(\w+)/)?.[1],
  };
}

/**
 * The route that plays a round again. Its first key and its last show whether all of it has arrived.
 * @param {Settings} challenge
 * @param {number | null} toBeat
 * @returns {string}
 */
export function challengeRoute(challenge, toBeat) {
  const query = new URLSearchParams();
  for (const [key, value] of Object.entries({ link: 2, ...challenge, coop: null, beat: toBeat, end: 1 })) {
    if (value !== null && value !== undefined) query.set(key, String(value));
  }
  return `/?${query}`;
}

/**
 * What a challenge link says, if a query is one.
 * @param {URLSearchParams} query
 * @returns {Challenge | null}
 */
export function challengeIn(query) {
  if (!["board", "seed", "link"].some((key) => query.has(key))) return null;
  /** @type {<T>(keys: string, read: (text: string) => T) => Record<string, T>} */
  const some = (keys, read) => {
    const given = [...query].filter(([key]) => keys.split(" ").includes(key));
    return Object.fromEntries(given.map(([key, text]) => [key, read(text)]));
  };
  /** @type {(text: string) => number} */
  const number = (text) => (/^\d{1,15}$/.test(text) ? Number(text) : NaN);
  const { beat, ...numbers } = some("seconds min_length seed rating beat", number);
  const texts = some("board rules language scoring clock difficulty opponent opponent_seed", String);
  const lacksItsEnd = query.has("link") && query.get("end") !== "1";
  return {
    settings: { opponent: "none", ...texts, ...numbers, ...some("plain_q clean", (text) => text === "true") },
    toBeat: Number.isFinite(beat) ? beat : undefined,
    isCut: lacksItsEnd || Object.values(numbers).includes(NaN) || texts.board === "",
  };
}
