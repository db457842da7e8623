/** Games as a list of cards. */

/** @import { Summary } from "../types.js" */
import { Board } from "../board/board.js";
import { el, patch } from "../dom.js";
import { variantsInWords } from "../variants.js";
import { listed, nameOf } from "../words.js";

/** @param {Summary} game */
export function titleOf(game) {
  if (game.origin === "imported") return game.players.map(({ name }) => name).join(" vs ");
  if (game.yours.length === game.players.length) return "On this device";
  const names = game.players.flatMap(({ name }, index) =>
    name && !game.yours.includes(index + 1) ? nameOf(game, index + 1) : [],
  );
  if (game.yours.length) return names.length ? `Against ${listed(names)}` : "Your open game";
  return names.join(" vs ");
}

/**
 * @template {Summary} Game
 * @param {HTMLElement} list Its data-empty is shown when there are no games.
 * @param {Game[]} games
 * @param {(game: Game) => {href: string, detail: string, call: string, beside?: Node}} describe
 */
export function drawGames(list, games, describe) {
  const cards = games.map((game) => {
    const { href, detail, call, beside } = describe(game);
    const board = new Board().draw(game).element;
    board.setAttribute("aria-hidden", "true");
    const words = el(
      "span",
      {},
      el("b", {}, titleOf(game)),
      game.variants && el("small", { class: "variants" }, variantsInWords(game.variants)),
      el("small", {}, detail),
    );
    return el(
      "li",
      {},
      el("a", { class: "button", href }, board, words, el("em", { "data-call": call }, call)),
      beside,
    );
  });
  patch(list, cards.length ? cards : [el("li", { class: "none" }, list.dataset.empty)]);
}
