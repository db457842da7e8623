/** Where the player is in their list. The browser's own history keeps it, so Back and a reload return there. */

import { $ } from "../lib/dom.js";
import { filtersIn, queryOf } from "./filters.js";

/**
 * @typedef {object} Place
 * @property {import("./filters.js").Filters} filters
 * @property {string[]} trail Where each page after the first begins, up to this one.
 */

/** @type {Place} */
export const FIRST_PAGE = { filters: filtersIn(new URLSearchParams()), trail: [] };

/** @returns {Place} */
export function placeOnArrival() {
  return { filters: filtersIn(new URLSearchParams(location.search)), trail: history.state?.trail ?? [] };
}

/** @param {Place} place */
export function keepPlace({ filters, trail }) {
  const search = new URLSearchParams(/** @type {Record<string, string>} */ (queryOf(filters))).toString();
  history.replaceState({ trail }, "", location.pathname + (search && `?${search}`));
}

export function noteOpenedGames() {
  $("#games").addEventListener("click", ({ target }) => {
    const card = target instanceof Element && target.closest(".game-card");
    if (card) history.replaceState({ ...history.state, opened: card.id, top: card.getBoundingClientRect().top }, "");
  });
}

/** Put the game that was opened where it was on the screen. The list comes too late for the browser to do so. */
export function returnToGame() {
  const card = document.getElementById(history.state?.opened ?? "");
  if (!card) return;
  card.focus({ preventScroll: true });
  scrollBy(0, card.getBoundingClientRect().top - history.state.top);
}
