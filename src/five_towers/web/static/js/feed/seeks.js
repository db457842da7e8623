/**
 * A quick match is sought only while its tab waits at it. The server stops pairing a seek whose socket has closed,
 * but cannot know of one that was left before its socket opened. So the tab's next page withdraws it.
 */

/** @import { Summary } from "../types.js" */
import { request } from "../api.js";
import { AT, onFeed } from "./feed.js";

const KEY = "five-towers:seek";

/** One with days for each turn goes on waiting without its maker. @param {Summary} game */
function isFastSeek({ status, listing, policy, players }) {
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

function takeLeftSeek() {
  try {
    const id = sessionStorage.getItem(KEY);
    if (id === AT) return null;
    sessionStorage.removeItem(KEY);
    return id;
  } catch {
    return null;
  }
}

const LEFT = takeLeftSeek();
let withdrawn = false;

/** Whether this is the seek that this tab has left, which no list should show. @param {Summary} game */
export function isLeft(game) {
  return game.id === LEFT && isFastSeek(game);
}

onFeed(({ cards }) => {
  const here = cards.find(({ id }) => id === AT);
  if (here) noteSeek(here);
  const left = cards.find(isLeft);
  if (!left || withdrawn) return;
  withdrawn = true;
  request("post", "/api/games/{id}/abort", { path: { id: left.id } }).catch(() => {
    withdrawn = false;
  });
});
