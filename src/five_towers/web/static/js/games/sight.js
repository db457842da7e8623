/** Whoever is shown their hand in a rated or tournament game is held to the deal. A hidden page shows nothing. */

import { request } from "../lib/api.js";

/** The query that says so, for a request that is answered with a view. */
export function sight() {
  return { hidden: document.hidden || undefined };
}

/** @param {string} id @param {number | null} [seat] */
export function fetchView(id, seat) {
  return request("get", "/api/games/{id}", { path: { id }, query: { seat, ...sight() } });
}
