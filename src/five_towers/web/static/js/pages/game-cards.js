/** Games as cards, each with its real board. */

/** @import { Summary, Tower } from "../types.js" */
import { Board } from "../board/board.js";
import { el } from "../dom.js";
import { _, listed } from "../language.js";
import { variantsInWords } from "../variants.js";
import { nameOf } from "../words.js";

/** @param {string[]} names */
function versus(names) {
  const [first, second, third] = names;
  if (third) return _("{first} vs {second} vs {third}", { first, second, third });
  return second ? _("{first} vs {second}", { first, second }) : (first ?? "");
}

/** @param {Summary} game */
export function titleOf(game) {
  if (game.origin === "imported") return versus(game.players.map(({ name }) => name ?? ""));
  if (game.yours.length === game.players.length) return _("On this device");
  const names = game.players.flatMap(({ name }, index) =>
    name && !game.yours.includes(index + 1) ? nameOf(game, index + 1) : [],
  );
  if (!game.yours.length) return versus(names);
  return names.length ? _("Against {opponents}", { opponents: listed(names) }) : _("Your open game");
}

/**
 * A link with a board beside its words.
 * @param {{towers: Tower[]}} scene
 * @param {{href: string, title: string, variants?: string, details: string[], call: string, tone?: string}} words
 * `call` is the word at its end, and `tone` a class that colours it.
 */
export function card(scene, { href, title, variants, details, call, tone }) {
  const board = new Board().draw(scene).element;
  board.setAttribute("aria-hidden", "true");
  const words = el(
    "span",
    {},
    el("b", {}, title),
    variants && el("small", { class: "variants" }, variants),
    ...details.map((detail) => el("small", {}, detail)),
  );
  return el("a", { class: "button game-card", href }, board, words, el("em", { class: tone }, call));
}

/**
 * An item of a list of games. It keeps its node, and so the focus, when the list changes round it.
 * @param {Summary} game @param {{href: string, details: string[], call: string, tone?: string}} words
 * @param {Node} [beside]
 */
export function gameItem(game, words, beside) {
  const link = card(game, { title: titleOf(game), variants: variantsInWords(game.rules), ...words });
  return el("li", { "data-key": game.id }, link, beside);
}

/** @param {Node[]} items @param {string} sentence Shown if there are none. */
export function orElse(items, sentence) {
  return items.length ? items : [el("li", { class: "none" }, sentence)];
}
