// The game on `boggle serve`: its HTTP routes and its socket.

/** How long a request may take. A link that has gone silent would hold it for minutes. */
const PATIENCE_MS = 15_000;
/** How long to wait before each further try of a question that the server was too busy for. */
const PAUSES_MS = [500, 1000, 2000, 4000, 8000];

/**
 * Asks the server, and throws its sentence if it refuses.
 * @param {string} route
 * @param {object} [body]
 * @param {number[]} pauses before each further try, if asking twice does no harm
 * @returns {Promise<any>}
 */
async function ask(route, body, pauses = []) {
  const post = body && { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  const impatience = new AbortController();
  setTimeout(() => impatience.abort(), PATIENCE_MS);
  const response = await fetch(`/api/v1/${route}`, { ...post, signal: impatience.signal }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (pauses.length > 0 && ["too_fast", "unavailable"].includes(answer?.cause)) {
    // A whole class may have been refused together, and must not all come back together.
    await new Promise((resolve) => setTimeout(resolve, pauses[0] * (1 + Math.random())));
    return ask(route, body, pauses.slice(1));
  }
  if (!response?.ok || (!answer && response.status !== 204))
    throw new Error(answer?.message ?? "The server cannot be reached. Check the connection.");
  return answer;
}

/** @type {Backend} */
export const serverBackend = {
  options: () => ask("options"),
  open: (request) => ask("rooms", request),
  knock: (code) => ask(`rooms/${encodeURIComponent(code)}`),
  join: (code, request) => ask(`rooms/${encodeURIComponent(code)}/seats`, request),
  giveBack: (code, request) => ask(`rooms/${encodeURIComponent(code)}/maker`, request),
  define(request) {
    const given = Object.entries(request).filter(([, value]) => value !== undefined && value !== null);
    return ask(
      `define?${new URLSearchParams(given.map(([key, value]) => [key, String(value)]))}`,
      undefined,
      PAUSES_MS,
    );
  },
  tool: (name, request) => ask(`tools/${name}`, request, PAUSES_MS),
  connect(events) {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/v1/socket`);
    socket.onopen = events.open;
    socket.onmessage = ({ data }) => events.message(data);
    socket.onclose = events.close;
    return {
      send: (text) => socket.send(text),
      close() {
        socket.onopen = socket.onmessage = socket.onclose = null;
        socket.close();
      },
    };
  },
};
