/** The player's two ladders. The last that were seen are drawn at once, until the host has answered. */

/** @import { Schemas } from "../lib/types.js" */
import { request } from "../lib/api.js";
import { el, icon } from "../lib/dom.js";
import { _, ngettext } from "../lib/language.js";
import { recall, remember } from "../lib/memory.js";
import { LEVELS } from "../ui/levels.js";
import { ONE_SWAP } from "../ui/variants.js";

/**
 * @typedef {Record<string, Schemas["Ladder"] | undefined>} Ladders By their variants.
 * @typedef {{type: "ladders", ladders: Ladders}} LaddersEvent
 */

export const VARIANTS = ["", ONE_SWAP];

/** @returns {Ladders} */
export function recallLadders() {
  return recall("ladders", {});
}

/** @param {string} variants @param {string} [game] */
export async function loadLadder(variants, game) {
  const ladder = await request("get", "/api/me/ladder", { query: { variants, game } });
  remember("ladders", { ...recallLadders(), [variants]: ladder });
  return ladder;
}

/** @type {((event: LaddersEvent | {type: "ladders-failed"}) => void)[]} */
const followers = [];

export function refreshLadders() {
  Promise.all(VARIANTS.map((variants) => loadLadder(variants))).then(
    () => followers.map((tell) => tell({ type: "ladders", ladders: recallLadders() })),
    () => followers.map((tell) => tell({ type: "ladders-failed" })),
  );
}

/** Now, and whenever the player comes back to this page. @param {(typeof followers)[number]} dispatch */
export function followLadders(dispatch) {
  if (followers.push(dispatch) > 1) return;
  refreshLadders();
  addEventListener("pageshow", ({ persisted }) => persisted && refreshLadders());
  addEventListener("focus", refreshLadders);
  document.addEventListener("visibilitychange", () => document.hidden || refreshLadders());
}

/** @param {Schemas["Ladder"] | undefined} ladder */
export function crownsOf(ladder) {
  return ladder?.rungs.flatMap(({ level, crowned }) => (crowned ? level : [])) ?? [];
}

/** @param {Schemas["Ladder"] | undefined} ladder @param {string} level */
export function matchOf(ladder, level) {
  return ladder?.rungs.find((rung) => rung.level === level)?.match ?? { won: 0, lost: 0, seat: null, game: null };
}

/** It never breaks across lines. @param {string} level @param {{won: number, lost: number}} score */
export function scoreInWords(level, { won, lost }) {
  return _("You {won}, {name} {lost}", { won, lost, name: LEVELS[level].name }).replaceAll(" ", "\u00a0");
}

/** A crown for each rung, hollow until it is won. @param {string[]} crowns */
export function crownRow(crowns) {
  const levels = Object.keys(LEVELS);
  const label = ngettext("{count} crown of {all}", "{count} crowns of {all}", crowns.length, { all: levels.length });
  const all = levels.map((level) => el("i", { class: crowns.includes(level) && "crown" }, icon("crown")));
  return el("span", { class: "crowns", role: "img", "aria-label": label }, ...all);
}
