// The page's own addresses. A route is written as the server has it: `/`, `/past`, `/r/CODE` or `/solve?board=…`.

/** Whether this is the site, which has no server of ours. Its host knows one page only, so routes go behind a `#`. */
export const IS_SITE = document.documentElement.hasAttribute("data-site");
/** The folder that the page is served from. */
export const ROOT = new URL("..", import.meta.url);

/**
 * The address of a route.
 * @param {string} route
 * @returns {string}
 */
export function href(route) {
  return ROOT.href + (IS_SITE && /^\/[^?]/.test(route) ? `#${route}` : route.slice(1));
}

/**
 * The present route, without its query.
 * @returns {string}
 */
export function here() {
  return IS_SITE ? location.hash.slice(1).split("?")[0] || "/" : location.pathname;
}

/**
 * The query of a route other than `/`.
 * @returns {URLSearchParams}
 */
export function query() {
  return new URLSearchParams(IS_SITE ? location.hash.replace(/^[^?]*/, "") : location.search);
}

/**
 * Goes to another screen.
 * @param {string} route
 * @param {boolean} replaces whether Back passes over the screen that is left
 * @param {string | null} opened the id of a past round that is to be open there
 */
export function go(route, replaces = false, opened = null) {
  history[replaces || href(route) === location.href ? "replaceState" : "pushState"](opened, "", href(route));
  dispatchEvent(new PopStateEvent("popstate"));
}
