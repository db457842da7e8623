/** One turn to get right, in a lesson or a puzzle. The server judges each attempt from its start. */

/** @import { Failed } from "../effects.js" */
/** @import { Next } from "../loop.js" */
/** @import { Button, Prompt } from "../stage/prompt.js" */
/** @import { Stage, StageEvent } from "../stage/state.js" */
/** @import { Schemas } from "../types.js" */
import { request } from "../api.js";
import { toast } from "../dialogs.js";
import { call, task } from "../effects.js";
import { EMBLEMS } from "../figures.js";
import { _ } from "../language.js";
import { lineInWords } from "../stage/advice.js";
import { announce } from "../stage/announcer.js";
import { drawAttributes, drawText } from "../stage/parts.js";
import { isMoving } from "../stage/playback.js";
import { explainRefusal } from "../stage/refusals.js";
import { drawStage, stagePrompt } from "../stage/render.js";
import { playSound } from "../stage/sounds.js";
import { disarm, emptyStage, receive, updateStage, withStage } from "../stage/state.js";
import { sentences } from "../words.js";

/**
 * @typedef {{key: string} | {number: number}} Name A lesson's, or a puzzle's.
 *
 * @typedef {object} Attempt
 * @property {Name} name
 * @property {string[]} actions
 * @property {boolean} shown Whether these actions are the answer, which was asked for.
 * @property {Schemas["Judged"]} judged
 *
 * @typedef {object} Exercise
 * @property {Stage} stage
 * @property {Attempt | null} start With no actions. It holds the task.
 * @property {Attempt | null} now
 * @property {boolean} helped Whether the answer has been shown since this exercise was opened.
 * @property {number} asked Counts the requests, so that only the last one's answer is used.
 *
 * @typedef {{type: "opened" | "judged", answer: Attempt & {asked: number}}
 *   | {type: "retry" | "show-answer"} | Failed | StageEvent} ExerciseEvent
 * @typedef {Next<Exercise, ExerciseEvent>} NextExercise
 */

/** @returns {Exercise} */
export function noExercise() {
  return { stage: emptyStage(), start: null, now: null, helped: false, asked: 0 };
}

/** @param {Name} name @param {string[]} actions */
function judge(name, actions) {
  return "key" in name
    ? request("post", "/api/lessons/{key}", { path: name, body: { actions } })
    : request("post", "/api/puzzles/{number}", { path: name, body: { actions } });
}

/** @param {Omit<Attempt, "judged"> & {asked: number}} attempt */
async function judged(attempt) {
  return { ...attempt, judged: await judge(attempt.name, attempt.actions) };
}

/** @param {Exercise} exercise @param {"opened" | "judged"} type @param {Omit<Attempt, "judged">} attempt @returns {NextExercise} */
function send(exercise, type, attempt) {
  const asked = exercise.asked + 1;
  return [{ ...exercise, asked }, task(type, judged, { ...attempt, asked })];
}

/** @param {Exercise} exercise @param {Name} name */
export function openExercise(exercise, name) {
  return send(exercise, "opened", { name, actions: [], shown: false });
}

/** @param {Exercise} exercise @param {Attempt} now @returns {NextExercise} */
function show(exercise, now) {
  const { view, status } = now.judged;
  const previews = status === "playing" ? view.previews : null;
  const players = view.players.map((player, n) => (n + 1 === view.seat ? { ...player, name: EMBLEMS[n] } : player));
  // Steps only ever grow, so that a fresh start is never taken for the one before it.
  const step = (exercise.stage.view?.step ?? 0) + 1;
  const how = now.shown ? "slowly" : now.actions.length ? "play" : "jump";
  const [stage, ...effects] = receive(exercise.stage, { ...view, players, previews, step }, how);
  return [{ ...exercise, stage, now, helped: exercise.helped || now.shown }, ...effects];
}

/** @param {Exercise} exercise @param {StageEvent} event @returns {NextExercise} */
function passToStage(exercise, event) {
  const { stage: before, now } = exercise;
  const [stage, ...effects] = updateStage(before, event);
  const { request: move, remark } = stage;
  const next = stage === before ? exercise : { ...exercise, stage };
  if (now && move && move !== before.request) {
    const actions = "actions" in move ? [...now.actions, ...move.actions] : now.actions.slice(0, -1);
    return [...send(next, "judged", { name: now.name, actions, shown: false }), ...effects];
  }
  if (!now || !remark?.action || remark === before.remark) return [next, ...effects];
  const attempt = judge.bind(null, now.name, [...now.actions, remark.action]);
  return [next, ...effects, task("explained", explainRefusal, remark.action, attempt)];
}

/** @param {Exercise} exercise @param {ExerciseEvent} event @returns {NextExercise} */
function handle(exercise, event) {
  const { start, stage, asked } = exercise;
  switch (event.type) {
    case "opened": {
      if (event.answer.asked !== asked) return [exercise];
      const { title, text } = event.answer.judged;
      return [
        ...show({ ...exercise, start: event.answer, helped: false }, event.answer),
        call(announce, `${title}. ${text}`),
      ];
    }
    case "judged":
      return event.answer.asked === asked ? show(exercise, event.answer) : [exercise];
    case "retry":
      return start ? show({ ...exercise, asked: asked + 1 }, start) : [exercise];
    case "show-answer": {
      if (!start) return [exercise];
      const [restarted, ...effects] = show(exercise, start);
      return [
        ...send(restarted, "judged", { name: start.name, actions: start.judged.answer, shown: true }),
        ...effects,
      ];
    }
    case "failed":
      return [{ ...exercise, stage: { ...stage, request: null } }, call(toast, event.error)];
    default:
      return passToStage(exercise, event);
  }
}

/** The attempt whose verdict is on show, if any is. @param {Exercise} exercise */
function verdictOnShow({ stage, now }) {
  return now && now.judged.status !== "playing" && !isMoving(stage) ? now : null;
}

/** @param {Exercise} before @param {ExerciseEvent} event @returns {NextExercise} */
export function updateExercise(before, event) {
  const [exercise, ...effects] = handle(before, event);
  const now = verdictOnShow(exercise);
  if (!now || now === verdictOnShow(before)) return [exercise, ...effects];
  const sound = !now.shown && call(playSound, now.judged.status === "solved" ? "turn" : "refuse");
  return [...withStage(exercise, disarm(exercise.stage)), ...effects, sound];
}

/** Whether this change solved the exercise. @param {Exercise} exercise @param {Exercise} before */
export function justSolved({ now }, before) {
  return now !== before.now && now?.judged.status === "solved";
}

/** @param {Attempt} now @param {string} praise @param {Button} next @returns {Prompt} */
function verdictOf({ actions, shown, judged: { status, text } }, praise, next) {
  const retry = { key: "retry", label: _("Try again"), shortcut: "r", event: { type: "retry" } };
  const ended = { text, result: /** @type {"win" | "lose"} */ (status === "solved" ? "win" : "lose"), instead: "" };
  if (status !== "solved") return { ...ended, title: _("Not quite"), buttons: [{ ...retry, tone: "main" }] };
  return {
    ...ended,
    title: shown ? _("Like this") : praise,
    text: sentences(shown && lineInWords(actions), text),
    buttons: [
      { ...retry, label: shown ? _("Try it yourself") : _("Play it again") },
      { ...next, tone: "main", shortcut: "n" },
    ],
  };
}

/** @param {Exercise} exercise @param {string} praise @param {Button} next Leads on from a solved exercise. */
export function drawExercise({ stage, start, now }, praise, next) {
  drawText("#task", start?.judged.text ?? "");
  drawAttributes("#stage", { "data-status": now?.judged.status });
  drawStage(stage, stagePrompt(stage) ?? (now ? verdictOf(now, praise, next) : { title: "" }));
}
