/** The pool that a page shows is in its address, so that Back and a shared link bring the same one. */

/** @import { Pool } from "./marks.js" */

/** @returns {Pool | null} */
export function poolInAddress() {
  const pool = new URLSearchParams(location.search).get("pool");
  return pool === "standard" || pool === "one_swap" ? pool : null;
}

/** @param {Record<string, string>} choices An empty one is left out. */
export function keepInAddress(choices) {
  const query = new URLSearchParams(Object.entries(choices).filter(([, value]) => value)).toString();
  history.replaceState(history.state, "", location.pathname + (query && `?${query}`));
}
