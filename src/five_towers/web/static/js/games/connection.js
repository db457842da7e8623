/**
 * Views in, and moves out. A move goes over the socket, or by POST when there is none or it stays silent. It names
 * its step, so it can be sent again until the game has moved on, and is never made twice. With no socket, the page
 * asks for the view every little while.
 */

/** @import { ApiError } from "../lib/api.js" */
/** @import { Request } from "../stage/state.js" */
/** @import { View } from "../lib/types.js" */
/** @import { Game, GameEvent, Message, NextGame, Part } from "./state.js" */
import { ROOT, request } from "../lib/api.js";
import { after, ask, call, go, task } from "../lib/effects.js";
import { Socket } from "../lib/socket.js";
import { explainRefusal } from "../stage/refusals.js";
import { receive, withStage } from "../stage/state.js";
import { toast } from "../ui/dialogs.js";
import { behindCover } from "./cover.js";
import { witness } from "./fairness.js";
import { patched, withWholeLog } from "./patches.js";
import { fetchView } from "./sight.js";

const SILENCE = 2500;
const TRY_AGAIN = 500;
const POLL = 2000;

/** @type {Socket<Message> | undefined} */
let socket;

/** @param {(event: GameEvent) => void} dispatch @param {string} path */
function open(dispatch, path) {
  socket ??= new Socket(dispatch, { sight: true });
  socket.open(path);
}

/** Start afresh, as the seat that is uncovered. @param {Game} game */
export function connect({ id, uncovered }) {
  return { run: open, args: [`/games/${id}/live?patches=1${uncovered ? `&seat=${uncovered}` : ""}`] };
}

/** @param {(event: GameEvent) => void} dispatch @param {Request} move */
function sendOnSocket(dispatch, move) {
  if (!socket?.send(move)) dispatch({ type: "resend" });
}

/** The options that every request about this game has. @param {Game} game */
export function about({ id, uncovered }) {
  return { path: { id }, query: { seat: uncovered } };
}

/** @param {Game} game @param {Request} move */
function post(game, move) {
  return "actions" in move
    ? ask("moved", "post", "/api/games/{id}/actions", { path: { id: game.id }, body: move })
    : ask("moved", "post", "/api/games/{id}/takeback", { path: { id: game.id }, body: { step: move.step } });
}

/** @param {Game} game @param {Request} move @returns {import("../lib/loop.js").Effect<GameEvent>[]} */
function send(game, move) {
  if (!("actions" in move)) return [post(game, move)];
  return [after(SILENCE, { type: "resend" }), { run: sendOnSocket, args: [move] }];
}

/** Show a view, unless a newer one has overtaken it. @param {Game} game @param {View} view @returns {NextGame} */
function show(game, view) {
  const { stage, uncovered } = game;
  const meantForAnother = uncovered && view.seat !== uncovered && view.yours.includes(uncovered);
  if (view.version < (stage.view?.version ?? 0) || meantForAnother) return [game];
  const unseated = Boolean(stage.view?.yours.length) && view.status === "playing" && !view.given_up.length;
  const signedOut = !view.yours.length && (game.signedOut || unseated);
  const counted = { ...game, signedOut, spectators: view.spectators };
  return [...withStage(counted, receive(stage, behindCover(view, uncovered))), call(witness, view)];
}

/** The game is gone. The socket and a request may both say so, and the page leaves once. @param {Game} game @returns {NextGame} */
export function goHome(game) {
  return game.leaving ? [game] : [{ ...game, leaving: true }, call(() => socket?.close()), go(`${ROOT}/`, "replace")];
}

/** @param {Game} game @param {string} detail @returns {NextGame} */
function giveUp(game, detail) {
  return [{ ...game, stage: { ...game.stage, request: null } }, call(toast, detail)];
}

/** @param {Game} game @param {Message} message @param {boolean} first @returns {NextGame} */
function hear(game, message, first) {
  const { socketView: last, stage } = game;
  if (message.type === "spectators")
    return [{ ...game, spectators: message.count, socketView: last && { ...last, spectators: message.count } }];
  if (message.type === "ratings") return [{ ...game, ratings: { ...game.ratings, ...message } }];
  if (message.type === "error") {
    if (message.code === "no_such_game") return goHome(game);
    if (message.code === "not_your_seat") return [{ ...game, uncovered: null }];
    // If the game has moved on, a view is on its way. If the server is in trouble, the move is sent again.
    const passing = first || [409, 429].includes(message.status) || message.status >= 500;
    return stage.request && !passing ? giveUp(game, message.detail) : [game];
  }
  const view =
    message.type === "view" ? withWholeLog(last, message) : message.type === "patch" && last && patched(last, message);
  if (!view) return [game];
  const [next, ...effects] = show({ ...game, socketView: view }, view);
  const unanswered = first && next.stage.request;
  return [next, ...effects, ...(unanswered ? send(next, unanswered) : [])];
}

/** @param {Game} game @param {ApiError} error @returns {NextGame} */
function postFailed(game, { code, status, message }) {
  if (!game.stage.request) return [game];
  if (code === "unreachable" || status === 429 || status >= 500) return [game, after(TRY_AGAIN, { type: "resend" })];
  return status === 409 ? [game, look(game, "caught-up")] : giveUp(game, message);
}

/** @template {string} T @param {Game} game @param {T} type */
function look({ id, uncovered }, type) {
  return task(type, fetchView, id, uncovered);
}

/** @param {Game} game */
function poll(game) {
  return look(game, "polled");
}

/** @param {Game} game @param {ApiError} error @returns {NextGame} */
function pollFailed(game, { code }) {
  if (code === "no_such_game") return goHome(game);
  if (code === "not_your_seat") return [{ ...game, uncovered: null }];
  return [{ ...game, online: !game.polling }, after(POLL, { type: "poll" })];
}

/** @type {Part} */
export const connection = {
  update(game, event) {
    const { request: move } = game.stage;
    switch (event.type) {
      case "message":
        return hear(game, event.message, event.first);
      case "connection":
        if (event.online) return [{ ...game, online: true, polling: false }];
        return [{ ...game, polling: true }, move ? post(game, move) : null, poll(game)];
      case "poll":
        return [game, game.polling && poll(game)];
      case "polled":
        return [...show({ ...game, online: true }, event.answer), after(POLL, { type: "poll" })];
      case "resend":
        return [game, move && post(game, move)];
      case "moved":
      case "caught-up":
      case "commanded":
        return event.answer ? show(game, event.answer) : [game];
      case "failed":
        if (event.of === "polled") return pollFailed(game, event.error);
        return ["moved", "caught-up"].includes(event.of) ? postFailed(game, event.error) : null;
      default:
        return null;
    }
  },

  follow(game, before) {
    const { request: move, remark, view } = game.stage;
    if (game.uncovered !== before.uncovered) return [game, connect(game), game.polling && poll(game)];
    if (move && move !== before.stage.request) return [game, ...send(game, move)];
    if (!view || !remark?.action || remark === before.stage.remark) return null;
    const body = { action: remark.action, step: view.step };
    const attempt = () => request("post", "/api/games/{id}/actions", { path: { id: game.id }, body });
    return [game, task("explained", explainRefusal, remark.action, attempt)];
  },
};
