/**
 * A quick match is sought only while its tab waits at it. The server stops pairing a seek whose socket has closed,
 * but cannot know of one that was left before its socket opened. So the tab's next page withdraws it,
 * unless that is a game played meanwhile, whose page keeps the seek going.
 */

/** @import { Summary } from "../types.js" */
import { request } from "../api.js";
import { AT, onFeed } from "./feed.js";

const KEY = "five-towers:seek";
const MEANWHILE = "five-towers:seek-meanwhile";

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
function takeSeek() {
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

const { left: LEFT, kept: KEPT } = takeSeek();
if (KEPT) import("../game/meanwhile.js").then(({ keepSeeking }) => keepSeeking(KEPT));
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
