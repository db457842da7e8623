/** A player's open games as items of a list, and what can be done to them there. */

import { gameUrl } from "../lib/api.js";
import { $$, el, icon } from "../lib/dom.js";
/** @import { Card } from "./feed.js" */
/** @import { Schemas } from "../lib/types.js" */
import { draw } from "../lib/draw.js";
import { ask } from "../lib/effects.js";
import { _, capital } from "../lib/language.js";
import { press } from "../lib/loop.js";
import { gameItem } from "../ui/game-cards.js";
import { clockInWords, resultInWords, sentences } from "../ui/words.js";
import { waitsForYou } from "./feed.js";
import { headlineOf, timeLeft, titleOf } from "./words.js";

/** @typedef {{type: "withdraw", id: string, challenge: boolean}} Withdraw */

const LOW_MILLISECONDS = 30_000;

/** Or decline, if it is another player's challenge. @param {Withdraw} event */
export function withdraw({ id, challenge }) {
  if (challenge) return ask("withdrawn", "delete", "/api/challenges/{id}", { path: { id } });
  return ask("withdrawn", "post", "/api/games/{id}/abort", { path: { id } });
}

/** For a finished game whose last word is an offer. @param {Schemas["Summary"]} game */
export function resultAndHow(game) {
  const result = { won: _("You won."), lost: _("You lost."), drawn: _("A draw.") }[String(game.result)];
  return sentences(result, resultInWords(game)[1]);
}

/** The class that colours a card's last word. @param {Card} card */
export function toneOf(card) {
  if (card.waits === "result") return String(card.result);
  return waitsForYou(card) || card.waits === "solo" ? "due" : "idle";
}

/** @param {Card} card */
function detailOf(card) {
  if (card.outcome) {
    const [headline, how] = resultInWords(card);
    return card.waits === "offer" ? resultAndHow(card) : how || headline;
  }
  const offered = card.waits === "your_turn" && card.draw_offers.some((seat) => !card.yours.includes(seat));
  const progress = card.to_act && _("Turn {turn}", { turn: card.turn });
  const pace = card.claimable ? _("Go back to it, or you may lose") : capital(clockInWords(card.clock));
  return [progress, offered ? _("Draw offered") : pace].filter(Boolean).join(" · ");
}

/** @param {Card} card */
function buttonOf(card) {
  const { id, version, waits } = card;
  const game = `${titleOf(card)}, ${detailOf(card)}`;
  if (waits === "opponent" || waits === "challenge") {
    const [text, label] =
      waits === "opponent"
        ? [_("Withdraw"), _("Withdraw: {game}", { game })]
        : [_("Decline"), _("Decline: {game}", { game })];
    const attributes = { id: `withdraw-${id}`, type: "button", class: "withdraw", "aria-label": label };
    return el(
      "button",
      { ...attributes, ...press({ type: "withdraw", id, challenge: card.challenge !== null }) },
      text,
    );
  }
  if (waits !== "result") return undefined;
  const attributes = { id: `seen-${id}`, type: "button", class: "plain", "aria-label": _("Dismiss: {game}", { game }) };
  return el("button", { ...attributes, ...press({ type: "seen", id, version }) }, icon("close"));
}

/** `showTimes` fills in its time. @param {Card} card */
export function openItem(card) {
  const words = { href: gameUrl(card.id), details: [detailOf(card)], call: headlineOf(card), tone: toneOf(card) };
  return gameItem(card, { ...words, timer: card.due_in !== null }, buttonOf(card));
}

/** It is drawn each second, so it leaves the boards alone. @param {Card[]} cards @param {number} now */
export function showTimes(cards, now) {
  for (const card of cards.filter(({ due_in }) => due_in !== null)) {
    for (const timer of $$(`#game-${card.id} [role=timer]`)) {
      draw(timer, timeLeft(card, now));
      timer.classList.toggle("low", card.waits === "your_turn" && card.deadline - now < LOW_MILLISECONDS);
    }
  }
}
