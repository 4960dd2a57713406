// The game on `boggle serve`: its HTTP routes and its socket.

import { Failure, refusal } from "../base/failure.js";
import { download, jsonIn } from "../base/network.js";
import { pause } from "../base/time.js";

/** How long to wait before each further try of a question that the server was too busy for. */
const PAUSES_MS = [500, 1000, 2000, 4000, 8000];

/**
 * Asks the server, and fails if it refuses or does not answer.
 * @param {string} route
 * @param {object} [body]
 * @param {number[]} pauses before each further try, if asking twice does no harm
 * @returns {Promise<any>}
 */
async function ask(route, body, pauses = []) {
  const post = body && { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  const response = await download(`/api/v1/${route}`, post);
  const answer = await jsonIn(response?.body);
  if (response?.status === 204 || (response?.status === 200 && answer)) return answer;
  if (pauses.length > 0 && ["too_fast", "unavailable"].includes(answer?.cause)) {
    // A whole class may have been refused together, and must not all come back together.
    await pause(pauses[0] * (1 + Math.random()));
    return ask(route, body, pauses.slice(1));
  }
  throw answer?.phrase ? refusal(answer) : new Failure({ key: "error.no_server" });
}

/**
 * The route of a room.
 * @param {string} code
 * @returns {string}
 */
function room(code) {
  return `rooms/${encodeURIComponent(code)}`;
}

/** @type {Backend} */
export const serverBackend = {
  options: () => ask("options"),
  open: (request) => ask("rooms", request),
  rooms: {
    checkDoor: (code) => ask(`${room(code)}/seats`),
    join: (code, request) => ask(`${room(code)}/seats`, request),
    giveBack: (code, request) => ask(`${room(code)}/maker`, request),
  },
  define(request) {
    const query = new URLSearchParams();
    for (const [key, value] of Object.entries(request)) if (value !== undefined) query.set(key, String(value));
    return ask(`define?${query}`, undefined, PAUSES_MS);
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
