// Requests that cannot hang. On a train, a host may accept one and never answer.

/** How long a host may be silent. A download that keeps coming may take any time. */
const PATIENCE_MS = 15_000;

/**
 * Fetches all of a response, or gives nothing if the host cannot be reached or falls silent.
 * @param {string | URL} address
 * @param {RequestInit} init
 * @returns {Promise<{status: number, body: Blob} | undefined>}
 */
export async function download(address, init = {}) {
  const impatience = new AbortController();
  const wait = () => setTimeout(() => impatience.abort(), PATIENCE_MS);
  let timer = wait();
  try {
    const response = await fetch(address, { ...init, signal: impatience.signal });
    const reader = response.body?.getReader();
    const pieces = [];
    for (let piece = await reader?.read(); piece?.value; piece = await reader?.read()) {
      pieces.push(piece.value);
      clearTimeout(timer);
      timer = wait();
    }
    return { status: response.status, body: new Blob(pieces) };
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * The JSON in a body, if it is JSON.
 * @param {Blob | undefined} body
 * @returns {Promise<any>}
 */
export async function jsonIn(body) {
  return body && new Response(body).json().catch(() => undefined);
}
