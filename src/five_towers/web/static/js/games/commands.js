/** What a player can do off the board: resign, abort, discard, offer a draw, claim the win, and send a message. */

import { blockButtons } from "../friends/in-game.js";
import { isOnLadder } from "../ladder/in-game.js";
import { ROOT, request } from "../lib/api.js";
/** @import { Button, Prompt } from "../stage/prompt.js" */
/** @import { View } from "../lib/types.js" */
/** @import { Game, Part } from "./state.js" */
import { drawAttributes, drawPart } from "../lib/draw.js";
import { ask, call, task } from "../lib/effects.js";
import { _, pgettext } from "../lib/language.js";
import { buttonOf } from "../stage/controls.js";
import { isShared } from "../stage/playback.js";
import { closeDialogs, confirmed, toast } from "../ui/dialogs.js";
import { nameOf, sentences } from "../ui/words.js";
import { about, connect, goHome } from "./connection.js";

/** @param {View} view */
function resigningSeat({ seat, yours, to_act }) {
  return seat ?? yours.find((each) => each === to_act) ?? yours[0];
}

/** @param {View} view */
function costOfResigning(view) {
  if (view.players.length === 2) return _("It counts as a loss.");
  if (view.players.filter(({ level }) => !level).length === 1)
    return _("It counts as a loss. No other person is playing, so the game ends with no winner.");
  return isShared(view)
    ? _("It counts as a loss. The CPU plays that seat, and the others go on.")
    : _("It counts as a loss. The CPU plays your seat, and you can stay to watch.");
}

/** @param {string} id @param {View} view */
async function resign(id, view) {
  const seat = resigningSeat(view);
  const question = isShared(view) ? _("Resign for {name}?", { name: nameOf(view, seat) }) : _("Resign?");
  if (!(await confirmed(question, costOfResigning(view), _("Resign")))) return null;
  return request("post", "/api/games/{id}/resign", { path: { id }, query: { seat } });
}

/** @param {string} id */
async function abort(id) {
  if (!(await confirmed(_("Abort this game?"), _("It will count for nobody."), _("Abort")))) return null;
  return request("post", "/api/games/{id}/abort", { path: { id } });
}

/** @param {string} id */
async function proposeDraw(id) {
  if (!(await confirmed(_("Offer a draw?"), _("If it is accepted, the game ends with no winner."), _("Offer it"))))
    return null;
  return request("post", "/api/games/{id}/draw", { path: { id } });
}

/** @param {string} id @param {View | null} view */
async function discard(id, view) {
  const lost = view && !view.outcome && isOnLadder(view) && _("It counts as a loss in the match.");
  const sure = await confirmed(
    _("Discard this game?"),
    sentences(_("It will be erased, and cannot be brought back."), lost),
    _("Discard"),
  );
  if (sure) await request("delete", "/api/games/{id}", { path: { id } });
  return sure;
}

/** @param {Game} game @param {View} view @returns {Button[]} */
function menuOf({ id }, view) {
  const resigning = isShared(view)
    ? _("Resign for {name}", { name: nameOf(view, resigningSeat(view) ?? 1) })
    : _("Resign");
  const all = [
    {
      key: "draw",
      shortcut: "d",
      label: view.draw_offers.length ? _("Accept the draw") : _("Offer a draw"),
      event: { type: "offer-draw" },
    },
    { key: "abort", label: _("Abort"), shortcut: "a", event: { type: "abort" } },
    { key: "resign", label: resigning, shortcut: "r", tone: "danger", event: { type: "resign" } },
    { key: "record", shortcut: "d", label: _("Download the record"), href: `${ROOT}/api/games/${id}/record` },
    { key: "discard", shortcut: "x", label: _("Discard this game"), tone: "danger", event: { type: "discard" } },
  ];
  const offered = [...view.can, ...(view.outcome ? ["record"] : [])];
  return [...all.filter(({ key }) => offered.includes(key)), ...blockButtons(view)];
}

/** @param {Game} game @param {View} view */
export function drawMenu(game, view) {
  drawPart("#menu-actions", menuOf(game, view), (buttons) => buttons.map(buttonOf));
  drawAttributes("#say", { hidden: !view.policy.offers || !view.yours.length });
}

/** Those of the menu's buttons that an online game keeps in sight. Each asks before it acts.
 * @param {View} view @param {Prompt} prompt
 */
export function drawTableActions({ policy, status, yours, can, draw_offers, previews, phase }, { buttons = [] }) {
  const offer = can.includes("draw") && !draw_offers.length ? { type: "propose-draw" } : undefined;
  const draw = { key: "table-draw", label: pgettext("to offer", "Draw"), icon: "half", event: offer };
  const leave = can.includes("abort")
    ? { key: "table-abort", label: _("Abort"), icon: "close", event: { type: "abort" } }
    : { key: "table-resign", label: _("Resign"), icon: "flag", event: { type: "resign" } };
  const shown = policy.offers && status === "playing" && yours.length > 0;
  // On a small screen they share the turn's row, and give way to any decision that needs it.
  const room =
    (!previews || phase === "turn") && buttons.every(({ key }) => ["back", "pass", "claim", "notify"].includes(key));
  drawPart("#table-actions", shown ? [draw, leave] : [], (all) => all.map(buttonOf));
  drawAttributes("#table-actions", { hidden: !shown, "data-room": shown && room });
}

/** @type {Part} */
export const commands = {
  update(game, event) {
    const [{ id }, { view }, options] = [game, game.stage, about(game)];
    const close = call(closeDialogs);
    switch (event.type) {
      case "resign":
        return [game, view && task("commanded", resign, id, view)];
      case "abort":
        return [game, task("commanded", abort, id)];
      case "discard":
        return [game, task("discarded", discard, id, view)];
      case "discarded":
        return event.answer ? goHome(game) : [game];
      case "offer-draw":
        return [game, close, ask("commanded", "post", "/api/games/{id}/draw", options)];
      case "propose-draw":
        return [game, task("commanded", proposeDraw, id)];
      case "refuse-draw":
        return [game, ask("commanded", "delete", "/api/games/{id}/draw", options)];
      case "claim":
        return [game, ask("commanded", "post", "/api/games/{id}/claim", options)];
      case "say":
        return [
          game,
          close,
          ask("commanded", "post", "/api/games/{id}/messages", { ...options, body: { message: event.message } }),
        ];
      case "failed":
        // A refusal may mean that the page is out of date.
        return event.of === "commanded" ? [game, call(toast, event.error), connect(game)] : null;
      default:
        return null;
    }
  },
};
