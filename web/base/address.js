// The page's own addresses. A route is written as the server has it: `/`, `/past`, `/r/CODE` or `/solve?board=…`.

/** Whether this is the site, which has no server of ours. Its host knows one page only, so routes go behind a `#`. */
export const IS_SITE = document.documentElement.hasAttribute("data-site");
/** The folder of the page's scripts. */
export const SCRIPTS = new URL("..", import.meta.url);
/** The folder that the page is served from. */
export const ROOT = new URL("..", SCRIPTS);
/** The starts of the routes that carry homework or a duel. They always go behind a `#`, which no host is sent. */
export const WORK_ROUTE = "/homework?d=";
export const DUEL_ROUTE = "/duel?d=";

/**
 * The address of a route.
 * @param {string} route
 * @returns {string}
 */
export function href(route) {
  const isBehindHash = IS_SITE
    ? /^\/[^?]/.test(route)
    : [WORK_ROUTE, DUEL_ROUTE].some((start) => route.startsWith(start));
  return ROOT.href + (isBehindHash ? `#${route}` : route.slice(1));
}

/**
 * The present route, with its query.
 * @returns {string}
 */
export function here() {
  if (location.hash.length > 2 && (IS_SITE || location.hash.startsWith("#/"))) return location.hash.slice(1);
  if (IS_SITE) return `/${location.search}`;
  return location.pathname + location.search + location.hash;
}

/**
 * Goes to another screen.
 * @param {string} route
 * @param {boolean} replaces whether Back passes over the screen that is left
 * @param {string | null} memo for that screen, such as the id of a past round to open
 */
export function go(route, replaces = false, memo = null) {
  history[replaces || href(route) === location.href ? "replaceState" : "pushState"](memo, "", href(route));
  dispatchEvent(new PopStateEvent("popstate"));
}

/**
 * Changes the address of the present screen, or the memo that it gets when someone comes back to it.
 * @param {string} route
 * @param {string | null} memo
 */
export function stayAt(route, memo = null) {
  history.replaceState(memo, "", href(route));
}

/** Makes Back lead to the present screen afresh, since something now stands in front of it. */
export function addStep() {
  history.pushState(history.state, "", location.href);
}

/**
 * Whether the page's own address works on this device alone.
 * @returns {boolean}
 */
export function isLocal() {
  return /^(localhost|127\.|\[::1\])/.test(location.hostname);
}
