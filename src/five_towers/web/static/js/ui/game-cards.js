/** Games as cards, each with its real board. */

/** @import { Summary, Tower } from "../lib/types.js" */
import { Board } from "../board/board.js";
import { titleOf } from "../feed/words.js";
import { el } from "../lib/dom.js";
import { _ } from "../lib/language.js";
import { termsInWords } from "./variants.js";

/**
 * `call` is the word at a card's end, and `tone` a class that colours it. `timer` leaves a place after it for a time.
 * @typedef {{href: string, details: string[], call: string, tone?: string, timer?: boolean}} Words
 */

/** @param {{towers: Tower[]}} scene */
export function isBlank({ towers }) {
  return towers.every(({ owner }) => !owner);
}

/**
 * A link with a board beside its words.
 * @param {{towers: Tower[]}} scene
 * @param {Words & {id?: string, title: string, variants?: string}} words
 */
export function card(scene, { id, href, title, variants, details, call, tone, timer }) {
  const board = new Board().draw(scene).element;
  board.setAttribute("aria-hidden", "true");
  const words = el(
    "span",
    {},
    el("b", {}, title),
    variants && el("small", { class: "variants" }, variants),
    ...details.map((detail) => el("small", {}, detail)),
  );
  const end = el("p", {}, el("em", { class: tone }, call), " ", timer && el("small", { role: "timer" }));
  return el(
    "a",
    { id, class: isBlank(scene) ? "button game-card blank" : "button game-card", href },
    board,
    words,
    end,
  );
}

/**
 * An item of a list of games. It keeps its node, and so the focus, when the list changes round it.
 * @param {Summary} game @param {Words} words @param {Node} [beside]
 */
export function gameItem(game, words, beside) {
  const variants = [game.tournament && _("Tournament"), termsInWords(game)].filter(Boolean).join(" · ");
  const named = { id: `game-${game.id}`, title: titleOf(game), variants };
  const link = card(game, { ...named, ...words });
  return el("li", { "data-key": game.id }, link, beside);
}

/** @param {Node[]} items @param {string} sentence Shown if there are none. */
export function orElse(items, sentence) {
  return items.length ? items : [el("li", { class: "none" }, sentence)];
}
