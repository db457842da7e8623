/** A game's place in its match for a crown: the score, what follows the result, and the moment of winning one. */

/** @import { Game, Part } from "../games/state.js" */
/** @import { View } from "../lib/types.js" */
/** @import { Extra } from "../stage/players.js" */
/** @import { Button } from "../stage/prompt.js" */
import { gameUrl, request } from "../lib/api.js";
import { el } from "../lib/dom.js";
import { drawPart } from "../lib/draw.js";
import { call, task } from "../lib/effects.js";
import { _ } from "../lib/language.js";
import { press } from "../lib/loop.js";
import { isMoving } from "../stage/playback.js";
import { confirmed, openDialog } from "../ui/dialogs.js";
import { face, LEVELS, portrait } from "../ui/levels.js";
import { crownRow, crownsOf, loadLadder, matchOf, scoreInWords, VARIANTS } from "./progress.js";

/** Whether the viewer plays this game for a crown. @param {View} view */
export function isOnLadder({ mode, origin, variants, yours }) {
  return mode === "cpu" && origin === "played" && VARIANTS.includes(variants) && yours.length > 0;
}

/** Before the first hint. */
export function agreeToHelp() {
  const cost = _("This game will not count towards a crown. A loss still counts in the match.");
  return confirmed(_("Take a hint?"), cost, _("Show the hint"));
}

/** @param {Game} game @param {View} view @param {number} seat @returns {Extra} */
export function pipsOf({ climb: { ladder } }, view, seat) {
  if (!isOnLadder(view)) return {};
  const won = ladder?.match?.[view.yours.includes(seat) ? "won" : "lost"];
  return { wins: undefined, pips: ladder && won !== undefined ? { won, of: ladder.to_win } : undefined };
}

/** The ladder as this finished game left it. @param {Game} game */
function settled({ climb: { ladder, final } }) {
  return final && ladder?.match ? { ladder, match: ladder.match } : null;
}

/** In place of the result's title, and after its text. @param {Game} game @param {View} view */
export function matchInWords(game, view) {
  const { match } = settled(game) ?? {};
  if (!match) return {};
  const [score, { name }] = [scoreInWords(match.level, match), LEVELS[match.level]];
  if (match.result === "won") return { title: _("You win the match"), text: `${score}.` };
  if (match.result === "lost") return { title: _("{name} wins the match", { name }), text: `${score}.` };
  const helped = view.assisted && view.result === "won";
  return { text: helped ? _("With help, it does not count in the match.") : `${_("Match: {score}", { score })}.` };
}

/** @param {Game} game @param {Button} button The rematch's. @returns {Button[]} */
export function waysUp(game, button) {
  const again = { ...button, event: { type: "next-game" } };
  const { ladder, match } = settled(game) ?? {};
  if (!ladder || !match) return [again];
  if (!match.result) return [{ ...again, label: _("Next game") }];
  const rematch = { ...again, label: _("New match") };
  if (ladder.next === match.level) return [rematch];
  const label = _("Play {name}", { name: LEVELS[ladder.next].name });
  const next = { key: "next-level", label, face: ladder.next, shortcut: "n", event: { type: "next-level" } };
  return match.result === "won"
    ? [
        { ...rematch, tone: "" },
        { ...next, tone: "main" },
      ]
    : [next, rematch];
}

/** @param {Game} game */
export function drawCrown(game) {
  const { ladder, match } = settled(game) ?? {};
  if (!ladder || match?.result !== "won") return;
  drawPart("#crowning", [match, ladder.next], () => {
    const [crowns, { name }] = [crownsOf(ladder), LEVELS[ladder.next]];
    const onward = { type: "button", class: "main", ...press({ type: "next-level" }) };
    const all = crowns.length === ladder.rungs.length;
    return [
      portrait(match.level, true),
      el("b", {}, all ? _("Every crown is yours") : _("You take {name}'s crown", { name: LEVELS[match.level].name })),
      el("span", {}, scoreInWords(match.level, match)),
      crownRow(crowns),
      !all && el("button", onward, face(ladder.next), _("Play {name}", { name })),
    ];
  });
}

/**
 * The match goes on as it stands now, since this may be an old result, and a second game would forfeit one in play.
 * @param {View} view @param {boolean} same Against this game's opponent, and not the ladder's next.
 */
async function goToNext({ variants, rated, players, yours: [own] }, same) {
  const ladder = await loadLadder(variants);
  const level = (same && players[2 - own].level) || ladder.next;
  const { game, seat } = matchOf(ladder, level);
  const body = { mode: /** @type {const} */ ("cpu"), level, seat: seat ?? (same ? 3 - own : 1), variants, rated };
  location.assign(gameUrl(game ?? (await request("post", "/api/games", { body })).id));
}

/** @param {View} view */
async function load({ variants, id, outcome }) {
  return { ladder: await loadLadder(variants, id), final: outcome !== null };
}

/** @param {Game} game @param {Partial<Game["climb"]>} changes @returns {Game} */
function noting(game, changes) {
  return { ...game, climb: { ...game.climb, ...changes } };
}

/** @type {Part} */
export const climb = {
  update(game, event) {
    const { view } = game.stage;
    if (event.type === "climbed") return [game.climb.final ? game : noting(game, event.answer)];
    if (event.type === "failed" && event.of === "climbed") return [game];
    const same = event.type === "next-game";
    if ((!same && event.type !== "next-level") || !view) return null;
    return game.leaving ? [game] : [{ ...game, leaving: true }, task("left", goToNext, view, same)];
  },

  follow(game, before) {
    const { stage, climb: now } = game;
    if (!stage.view || !isOnLadder(stage.view)) return null;
    const asked = stage.view.outcome ? "over" : "playing";
    const back = game.online && !before.online && !now.final;
    if (asked !== now.asked || back) {
      return [noting(game, { asked, watched: now.watched || asked === "playing" }), task("climbed", load, stage.view)];
    }
    const match = settled(game)?.match;
    if (!now.watched || !match || isMoving(stage)) return null;
    return [noting(game, { watched: false }), match.result === "won" && !match.crowned && call(openDialog, "crown")];
  },
};
