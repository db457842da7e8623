/** Draws the game page. */

/** @import { Prompt } from "../stage/prompt.js" */
/** @import { View } from "../lib/types.js" */
/** @import { Game } from "./state.js" */
import { drawCrown, pipsOf } from "../ladder/in-game.js";
import { _ } from "../lib/language.js";
import { setTitle } from "../lib/title.js";
import { withOfferToNotify } from "../push/in-game.js";
import { ratingOf } from "../ratings/in-game.js";
import { isShared } from "../stage/playback.js";
import { drawStage, heldStones, stagePrompt } from "../stage/render.js";
import { drawTournament, waysToStandings } from "../tournaments/in-game.js";
import { leavingInWords, sentences, shortName } from "../ui/words.js";
import { absencePrompt } from "./absence.js";
import { titleOf } from "./alerts.js";
import { clockOf } from "./clocks.js";
import { drawMenu, drawTableActions } from "./commands.js";
import { countOf } from "./counter.js";
import { coverPrompt, drawCover } from "./cover.js";
import { drawHint, withHint } from "./hint.js";
import { drawNotice } from "./notices.js";
import { drawVerdict, endingPrompt } from "./result.js";
import { drawSpectators } from "./spectators.js";
import { whileUnsent } from "./unsent.js";
import { drawSheet, waitingPrompt } from "./waiting-sheet.js";

/** What stands in the hand's place while another seat acts. @param {View} view */
function inPlaceOfHand(view) {
  if (view.yours.length) return isShared(view) && view.hand === null ? _("Hands are covered") : undefined;
  const [seat] = view.given_up;
  if (!seat) return _("You are watching. The hands stay hidden.");
  return sentences(
    leavingInWords(view, seat, view.players[seat - 1].left, true),
    _("You have lost, and are watching while the CPU plays your seat."),
  );
}

/** @param {View} view @param {number} seat */
function awaiting(view, seat) {
  const { level, left } = view.players[seat - 1];
  const name = shortName(view, seat);
  if (!level) return _("Waiting for {name} to play…", { name });
  if (view.cpu_compiling) return left ? _("The CPU is getting ready…") : _("{name} is getting ready…", { name });
  return left ? _("The CPU is thinking, in {name}'s seat…", { name }) : _("{name} is thinking…", { name });
}

/** @param {Game} game @param {View} view @returns {Prompt} */
function promptOf(game, view) {
  const own = stagePrompt(game.stage);
  if (own) return whileUnsent(game, own) ?? withHint(game, own);
  if (view.outcome) return endingPrompt(game, view);
  if (!view.to_act) return withOfferToNotify(game, view, waitingPrompt(game, view));
  // A binding game's hand is sent only to a page that is in sight.
  if (view.yours.length && !view.seat && !isShared(view)) return { title: _("The game has started.") };
  if (view.yours.includes(view.to_act)) return coverPrompt(view, view.to_act);
  const onlooker = view.tournament && !view.yours.length && !view.held;
  const buttons = onlooker ? waysToStandings(game, view) : heldStones(view.held);
  const waiting = { title: "", text: awaiting(view, view.to_act), buttons };
  const prompt = { ...waiting, instead: inPlaceOfHand(view), ...absencePrompt(view, view.to_act, game.elapsed) };
  return withOfferToNotify(game, view, prompt);
}

/** @param {Game} game */
export function render(game) {
  const { stage, saying, elapsed } = game;
  const { view } = stage;
  drawNotice(game);
  if (!view) return drawStage(stage, { title: "" });
  const extras = view.players.map((_player, index) => {
    const seat = index + 1;
    return [
      seat,
      {
        ...countOf(game, seat),
        ...ratingOf(game, seat),
        ...clockOf(view, seat, elapsed),
        saying: saying[seat],
        wins: view.score?.[index],
        ...pipsOf(game, view, seat),
      },
    ];
  });
  const prompt = promptOf(game, view);
  setTitle(titleOf(view));
  drawSheet(game, view);
  drawCover(stage, view);
  drawVerdict(game);
  drawCrown(game);
  drawHint(game, view);
  drawMenu(game, view);
  drawSpectators(game, view);
  drawTournament(view);
  drawTableActions(view, prompt);
  drawStage(stage, prompt, Object.fromEntries(extras));
}
