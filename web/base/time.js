// Days, waits and repeats.

export const MINUTE_MS = 60_000;
export const DAY_MS = 86_400_000;

/**
 * The player's own date, in days since 1970.
 * @returns {number}
 */
export function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

/**
 * A time as `2:05`.
 * @param {number} seconds
 * @returns {string}
 */
export function minutes(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * Waits a while.
 * @param {number} milliseconds
 * @returns {Promise<undefined>}
 */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * Does something again and again, until a signal.
 * @param {number} milliseconds
 * @param {() => void} action
 * @param {AbortSignal} signal
 */
export function every(milliseconds, action, signal) {
  const ticker = setInterval(action, milliseconds);
  signal.addEventListener("abort", () => clearInterval(ticker));
}
