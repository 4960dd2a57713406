// The game on `boggle serve`: its HTTP routes and its socket.

/**
 * Asks the server, and throws its sentence if it refuses.
 * @param {string} route
 * @param {NewRoom | Join} [body]
 * @returns {Promise<any>}
 */
async function ask(route, body) {
  const post = body && { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`/api/v1/${route}`, post).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (!response?.ok) throw new Error(answer?.message ?? "The server cannot be reached. Check the connection.");
  return answer;
}

/** @type {Backend} */
export const serverBackend = {
  options: () => ask("options"),
  open: (request) => ask("rooms", request),
  join: (code, request) => ask(`rooms/${encodeURIComponent(code)}/seats`, request),
  define: (word, language) => ask(`define?${new URLSearchParams({ word, language })}`),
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
