/** The hint, in two steps: the stone, then the line. It stays for as long as the player follows it, and never outlasts the turn. */

import { agreeToHelp, isOnLadder } from "../ladder/in-game.js";
import { LONG_PATIENCE } from "../lib/api.js";
import { el } from "../lib/dom.js";
/** @import { Effect } from "../lib/loop.js" */
/** @import { Prompt } from "../stage/prompt.js" */
/** @import { Line, View } from "../lib/types.js" */
/** @import { Game, Part } from "./state.js" */
import { drawAttributes, drawPart } from "../lib/draw.js";
import { after, ask, call, task } from "../lib/effects.js";
import { _ } from "../lib/language.js";
import { lineInWords, lineMarks, spacesOf } from "../stage/advice.js";
import { announce } from "../stage/announcer.js";
import { toast } from "../ui/dialogs.js";
import { aStone, chanceInWords, sentences } from "../ui/words.js";

const SLOW = 4000;

/** What is left of the hint, if the player has kept to it. @param {Game} game @returns {Line | null} */
function restOf({ hint, stage: { view } }) {
  const { view: then, best } = hint ?? {};
  if (!view || !then || !best || view.seat !== then.seat || view.turn !== then.turn) return null;
  const played = view.history.slice(then.history.length);
  const kept = view.history.length >= then.history.length && played.every((action, n) => action === best.line[n]);
  const line = best.line.slice(played.length);
  return kept && line.length ? { ...best, line } : null;
}

/** @param {Line} best */
function wordsOf({ line, reason, chance }) {
  return [lineInWords(line), sentences(reason, _("Win chance {chance}.", { chance: chanceInWords(chance) }))];
}

/** The first step. If there is no stone to pick, the line is all that there is to tell.
 * @param {Game} game @returns {string | null}
 */
function stoneToTell({ hint }) {
  const [first] = hint?.best?.line ?? [];
  const stone = first?.match(/^(\w)@/)?.[1];
  return stone && !hint?.whole ? stone : null;
}

/** @param {Game} game @param {Line} best */
function toldOf(game, best) {
  const stone = stoneToTell(game);
  return stone
    ? [_("Play {stone}.", { stone: aStone(stone) }), _("Press Hint again for the whole turn.")]
    : wordsOf(best);
}

/** The turn's prompt, with the hint drawn in. @param {Game} game @param {Prompt} prompt @returns {Prompt} */
export function withHint(game, prompt) {
  const best = prompt.targets && !stoneToTell(game) && restOf(game);
  if (!best) return prompt;
  const { open = [], doomed = [], focus = [] } = prompt.marks ?? {};
  if (!open.length && !doomed.length && !focus.length) return { ...prompt, marks: lineMarks(best) };
  // During a choice on the board, ghosts and crosses are the player's own.
  const [next] = best.line;
  const advised = next.startsWith("x:") ? next.slice(2).split(",") : spacesOf(best.line);
  return { ...prompt, marks: { ...prompt.marks, advised } };
}

/** @param {Game} game @param {View} view */
export function drawHint(game, view) {
  const [{ hint }, best] = [game, restOf(game)];
  const thinking = hint?.slow ? _("Still thinking. The very first hint can take half a minute.") : _("Thinking…");
  drawAttributes("#ask-hint", {
    hidden: !view.policy.hints || !view.yours.length || view.outcome !== null,
    "aria-pressed": String(hint !== null),
    "data-dim": !view.previews,
  });
  drawAttributes("#hint", { hidden: !hint });
  drawPart("#hint", hint && (best ? toldOf(game, best) : ["", thinking]), (words) => [
    words && el("span", {}, el("b", {}, words[0]), " ", words[1]),
  ]);
}

/** @param {Game} game @param {Line} best @returns {[Game, Effect<never>]} */
function tell(game, best) {
  return [game, call(announce, _("Hint: {hint}", { hint: toldOf(game, best).join(" ") }))];
}

/** @param {Game} game @returns {import("./state.js").NextGame} */
function askFor(game) {
  const { view } = game.stage;
  if (!view?.previews) return [game];
  const options = { path: { id: game.id }, query: { seat: view.seat }, patience: LONG_PATIENCE };
  const asking = ask("hinted", "get", "/api/games/{id}/hint", options);
  return [{ ...game, hint: { view } }, asking, after(SLOW, { type: "hint-slow" })];
}

/** @type {Part} */
export const hint = {
  update(game, event) {
    const { hint: asked, stage } = game;
    if (event.type === "hint") {
      if (!stage.view?.previews) return [game, call(toast, _("Hints are for your own turn."))];
      if (asked?.best && stoneToTell(game)) return tell({ ...game, hint: { ...asked, whole: true } }, asked.best);
      if (asked) return [{ ...game, hint: null }];
      return isOnLadder(stage.view) && !stage.view.assisted ? [game, task("help-agreed", agreeToHelp)] : askFor(game);
    }
    if (event.type === "help-agreed") return event.answer ? askFor(game) : [game];
    if (event.type === "hint-slow") return [asked ? { ...game, hint: { ...asked, slow: true } } : game];
    if (event.type === "hinted") {
      if (asked?.view.step !== event.answer.step) return [game];
      return tell({ ...game, hint: { ...asked, best: event.answer } }, event.answer);
    }
    if (event.type !== "failed" || event.of !== "hinted") return null;
    return asked ? [{ ...game, hint: null }, call(toast, event.error)] : [game];
  },

  follow(game) {
    const { view } = game.stage;
    const holds = view?.previews && (game.hint?.view.step === view.step || (!stoneToTell(game) && restOf(game)));
    return game.hint && !holds ? [{ ...game, hint: null }] : null;
  },
};
