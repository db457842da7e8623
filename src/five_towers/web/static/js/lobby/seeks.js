/**
 * A quick match is sought only while its tab waits at it. The server stops pairing a seek whose socket has closed,
 * but cannot know of one that was left before its socket opened. So the tab's next page withdraws it,
 * unless that is a game played meanwhile, whose page keeps the seek going.
 */

import { AT, onFeed } from "../feed/feed.js";
/** @import { Summary } from "../lib/types.js" */
import { request } from "../lib/api.js";
import { isFastSeek, noteSeek, takeSeek } from "./tab-seek.js";

const { left: LEFT, kept: KEPT } = takeSeek();
if (KEPT) import("./meanwhile.js").then(({ keepSeeking }) => keepSeeking(KEPT));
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
