/** Learning from a mistake: the decision is played again in place, and the server judges each try from its start. */

import { LONG_PATIENCE, request } from "../lib/api.js";
/** @import { Failed } from "../lib/effects.js" */
/** @import { Button, Prompt } from "../stage/prompt.js" */
/** @import { StageEvent } from "../stage/state.js" */
/** @import { Decision, Schemas } from "../lib/types.js" */
/** @import { Timeline } from "./timeline.js" */
/** @import { NextState, State } from "./update.js" */
import { drawPart } from "../lib/draw.js";
import { call, task } from "../lib/effects.js";
import { _ } from "../lib/language.js";
import { lineInWords } from "../stage/advice.js";
import { turnInWords } from "../stage/narration.js";
import { explainRefusal } from "../stage/refusals.js";
import { drawStage, stagePrompt } from "../stage/render.js";
import { disarm, receive, updateStage, withStage } from "../stage/state.js";
import { toast } from "../ui/dialogs.js";
import { sentences } from "../ui/words.js";
import { lessonsOf } from "./findings.js";
import { faultInWords, pointsOf } from "./verdicts.js";

/**
 * @typedef {object} Try
 * @property {string[]} actions
 * @property {"own" | "answer" | "played-out"} kind
 *
 * @typedef {object} Trying
 * @property {Decision} fault
 * @property {(Try & Schemas["Tried"]) | null} last The newest that has been judged.
 * @property {number} asked Counts the requests, so that only the last one's answer is used.
 *
 * @typedef {{type: "tried", answer: Try & Schemas["Tried"] & {asked: number, at: number}}
 *   | {type: "try-again" | "show-answer" | "play-out"}} TryEvent
 */

/** @param {string} id @param {number} at @param {Try} attempt */
function judge(id, at, { actions, kind }) {
  const body = { at, actions, played_out: kind === "played-out" };
  return request("post", "/api/games/{id}/tries", { path: { id }, body, patience: LONG_PATIENCE });
}

/** @param {string} id @param {number} at @param {Try} attempt @param {number} asked */
async function judged(id, at, attempt, asked) {
  return { ...attempt, ...(await judge(id, at, attempt)), asked, at };
}

/** @param {State} state @param {Trying} trying @param {Try} attempt @returns {NextState} */
function send(state, trying, attempt) {
  const asked = trying.asked + 1;
  return [{ ...state, trying: { ...trying, asked } }, task("tried", judged, state.id, trying.fault.at, attempt, asked)];
}

/** @param {State} state @param {Decision} fault @returns {NextState} */
export function startTrying(state, fault) {
  return send(state, { fault, last: null, asked: state.trying?.asked ?? 0 }, { actions: [], kind: "own" });
}

/** @param {State} state @param {Trying} trying @param {Try & Schemas["Tried"]} last @returns {NextState} */
function show(state, trying, last) {
  const { view, status, kind, actions } = last;
  // Steps only ever grow, so that a fresh start is never taken for the one before it.
  const step = (state.stage.view?.step ?? 0) + 1;
  const shown = { ...view, step, previews: status === "playing" && kind === "own" ? view.previews : null };
  const start = { ...view, step, log: view.log.filter(({ at }) => at <= trying.fault.at) };
  const [from] = kind === "answer" ? receive(state.stage, start, "jump") : [state.stage];
  const [stage, ...effects] = receive(from, shown, kind !== "own" ? "slowly" : actions.length ? "play" : "jump");
  const next = { ...state, stage, trying: { ...trying, last } };
  return [...(status === "playing" ? /** @type {NextState} */ ([next]) : withStage(next, disarm(stage))), ...effects];
}

/** @param {State} state @param {Trying} trying @param {StageEvent} event @returns {NextState} */
function passToStage(state, trying, event) {
  const [before, actions] = [state.stage, trying.last?.actions ?? []];
  const [next, ...effects] = withStage(state, updateStage(before, event));
  const { request: move, remark } = next.stage;
  if (move && move !== before.request) {
    const longer = "actions" in move ? [...actions, ...move.actions] : actions.slice(0, -1);
    return [...send(next, trying, { actions: longer, kind: "own" }), ...effects];
  }
  if (!remark?.action || remark === before.remark) return [next, ...effects];
  const attempt = judge.bind(null, state.id, trying.fault.at, { actions: [...actions, remark.action], kind: "own" });
  return [next, ...effects, task("explained", explainRefusal, remark.action, attempt)];
}

/** @param {State} state @param {Trying} trying @param {TryEvent | Failed | StageEvent} event @returns {NextState} */
export function updateTrying(state, trying, event) {
  switch (event.type) {
    case "tried":
      return event.answer.asked === trying.asked && event.answer.at === trying.fault.at
        ? show(state, trying, event.answer)
        : [state];
    case "try-again":
      return send(state, trying, { actions: [], kind: "own" });
    case "show-answer":
      return send(state, trying, { actions: trying.fault.line, kind: "answer" });
    case "play-out":
      return send(state, trying, { actions: trying.last?.actions ?? [], kind: "played-out" });
    case "failed":
      return [{ ...state, stage: { ...state.stage, request: null } }, call(toast, event.error)];
    default:
      return passToStage(state, trying, event);
  }
}

/** @param {Try & Schemas["Tried"]} last @param {Decision} fault */
function whatFollows({ view }, fault) {
  const reply = view.log.filter(({ turn, kind }) => turn > fault.turn && kind !== "drew");
  return reply.length ? turnInWords(view, reply) : _("The game ends there.");
}

/** @param {Try & Schemas["Tried"]} last @param {Decision} fault @param {Decision | undefined} next @returns {Prompt} */
function verdictOf(last, fault, next) {
  const { status, kind, loss, missed_win, actions } = last;
  /** @type {Button} */
  const again = { key: "retry", label: _("Try again"), shortcut: "r", event: { type: "try-again" } };
  /** @type {Button} */
  const on = next
    ? { key: "next", label: _("Next mistake"), shortcut: "n", event: { type: "try", at: next.at } }
    : { key: "next", label: _("Back to the review"), shortcut: "n", event: { type: "stop-trying" } };
  const solved = { result: /** @type {const} */ ("win"), instead: "", buttons: [again, { ...on, tone: "main" }] };
  if (kind === "answer")
    return { ...solved, title: _("Like this"), text: sentences(lineInWords(actions), fault.remedy) };
  if (status === "solved") {
    const best = actions.join() === fault.line.join();
    const text = best ? fault.remedy : _("The review's own choice: {line}", { line: lineInWords(fault.line) });
    return { ...solved, title: best ? _("The best move") : _("Good enough"), text };
  }
  const cost = missed_win ? _("That lets the win go.") : _("That gives up {points}.", { points: pointsOf(loss) });
  const answer = { key: "answer", label: _("Show the answer"), shortcut: "h", event: { type: "show-answer" } };
  const playOut = { key: "play-out", label: _("See what follows"), shortcut: "f", event: { type: "play-out" } };
  return {
    result: "lose",
    title: kind === "own" ? _("Not good enough") : _("Their best reply"),
    text: kind === "own" ? cost : whatFollows(last, fault),
    buttons: [kind === "own" ? playOut : answer, { ...again, tone: "main" }],
    footer: kind === "own" ? [answer, on] : [on],
  };
}

/** @param {State} state @param {Timeline} timeline @param {Trying} trying */
export function drawTrying({ stage, eyes, reviewing }, { game }, { fault, last }) {
  const lessons = lessonsOf(game, reviewing.review, eyes);
  const { played } = faultInWords(game, fault);
  drawPart("#task", sentences(played, _("Find something better.")));
  const next = lessons.find(({ at }) => at > fault.at);
  const settled =
    last && last.status !== "playing" ? verdictOf(last, fault, next) : { title: "", text: _("Thinking…") };
  drawStage(stage, (last && stagePrompt(stage)) ?? settled);
}
