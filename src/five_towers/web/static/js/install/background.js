/** On every page, once it has loaded: the service worker, the icon's badge, and notifications that are out of date. */

import { AT, onFeed, waitsForYou } from "../feed/feed.js";
/** @import { Card } from "../feed/feed.js" */
import { identity, ROOT } from "../lib/api.js";
import { recall } from "../lib/memory.js";

/** The worker's downloads must not compete with the page's own. */
const QUIET = 1000;

/** Null until the server has answered. @type {Card[] | null} */
let cards = null;
/** On a game's page: the feed leaves its turns out. @type {boolean | null} */
let waitsHere = null;
/** @type {ServiceWorkerRegistration | null} */
let worker = null;

async function tidy() {
  if (!cards) return;
  const known = cards;
  const waiting = known.filter((card) =>
    card.id === AT && !card.outcome ? (waitsHere ?? waitsForYou(card)) : waitsForYou(card),
  );
  if ("setAppBadge" in navigator) navigator.setAppBadge(waiting.length).catch(() => {});
  if (document.hidden) return;
  for (const notification of (await worker?.getNotifications?.().catch(() => [])) ?? []) {
    const game = notification.data?.game;
    // A game that has started is news until the player's first turn, whoever is to act.
    const news = (/** @type {Card} */ card) =>
      card.id === game && !card.outcome && (waitsForYou(card) || card.turn < card.yours[0]);
    if (game && (game === AT || !known.some(news))) notification.close();
  }
}

/** What was played here with no network. If it fails, the next page tries again. */
function sendUp() {
  if (!("solo" in document.documentElement.dataset && recall(`opened ${ROOT}/solo`, false))) return;
  import("../device/upload.js").then(({ upload }) => upload()).catch(() => {});
}

async function start() {
  const [{ registration }, { renew }] = await Promise.all([import("./worker.js"), import("../push/subscription.js")]);
  sendUp();
  worker = await registration();
  // A browser looks for a new worker by itself, but only when it sees fit.
  if (worker?.active) worker.update().catch(() => {});
  identity.addEventListener("signed-in", renew);
  renew();
  tidy();
}

/** For the game's page to call. @param {boolean} waits Whether its game waits for the player. */
export function setWaitsHere(waits) {
  waitsHere = waits;
  tidy();
}

if (isSecureContext) {
  onFeed((event) => {
    cards = event.online && !event.unheard ? event.cards : null;
    tidy();
  });
  document.addEventListener("visibilitychange", tidy);
  addEventListener("online", sendUp);
  // Without a network, the next page tries again.
  const startSoon = () => setTimeout(() => start().catch(() => {}), QUIET);
  if (document.readyState === "complete") startSoon();
  else addEventListener("load", startSoon);
}
