/** A result leaves the feed once its game or its replay has been on a page in sight. */

/** @import { Card } from "./feed.js" */
import { request } from "../lib/api.js";
import { onFeed } from "./feed.js";

const SHOWN = document.querySelector(".stage-game, .stage-replay")?.getAttribute("data-id");

/** @type {Card | undefined} */
let unseen;
let told = -1;

/** @param {{id: string, version: number}} game */
export function markSeen({ id, version }) {
  return request("post", "/api/games/{id}/seen", { path: { id }, body: { version } });
}

function look() {
  if (!unseen || unseen.version === told || document.hidden) return;
  told = unseen.version;
  markSeen(unseen).catch(() => {
    told = -1;
  });
}

onFeed(({ cards }) => {
  unseen = cards.find(({ id, outcome }) => id === SHOWN && outcome);
  look();
});
document.addEventListener("visibilitychange", look);
