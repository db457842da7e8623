/** Which seek this tab waits at. It is kept for the tab's next page. */

/** @import { Summary } from "../lib/types.js" */
import { AT } from "../feed/feed.js";

const KEY = "five-towers:seek";
const MEANWHILE = "five-towers:seek-meanwhile";

/** One with days for each turn goes on waiting without its maker. @param {Summary} game */
export function isFastSeek({ status, listing, policy, players }) {
  return status === "waiting" && listing === "quick" && policy.claims && players.some(({ name }) => !name);
}

/** Note that this tab is about to wait at a game. @param {Summary} game */
export function noteSeek(game) {
  try {
    if (isFastSeek(game)) sessionStorage.setItem(KEY, game.id);
  } catch {
    // Where storage is refused, the server's own watch has to do.
  }
}

/** Note that this tab is about to play other games while it waits. @param {Summary} game @returns {boolean} */
export function keepSeek(game) {
  try {
    if (isFastSeek(game)) for (const key of [KEY, MEANWHILE]) sessionStorage.setItem(key, game.id);
    return true;
  } catch {
    return false;
  }
}

export function forgetSeek() {
  for (const key of [KEY, MEANWHILE]) sessionStorage.removeItem(key);
}

/** What this page is to do with the seek that its tab last waited at. @returns {{left?: string, kept?: string}} */
export function takeSeek() {
  try {
    const id = sessionStorage.getItem(KEY);
    if (id && AT && id !== AT && sessionStorage.getItem(MEANWHILE) === id) return { kept: id };
    forgetSeek();
    if (id && id === AT) sessionStorage.setItem(KEY, id);
    return id && id !== AT ? { left: id } : {};
  } catch {
    return {};
  }
}
