/** One turn to get right, in a lesson or a puzzle. The server judges each attempt from its start. */

import { analysisPath } from "../analysis/address.js";
import { ROOT, request } from "../lib/api.js";
/** @import { Failed } from "../lib/effects.js" */
/** @import { Next } from "../lib/loop.js" */
/** @import { Extra } from "./players.js" */
/** @import { Button, Prompt } from "./prompt.js" */
/** @import { Stage, StageEvent } from "./state.js" */
/** @import { Schemas } from "../lib/types.js" */
import { drawAttributes, drawPart } from "../lib/draw.js";
import { call, task } from "../lib/effects.js";
import { _, capital } from "../lib/language.js";
import { ownDay } from "../puzzles/progress.js";
import { toast } from "../ui/dialogs.js";
import { EMBLEMS } from "../ui/figures.js";
import { sentences } from "../ui/words.js";
import { lineInWords, spacesOf } from "./advice.js";
import { announce } from "./announcer.js";
import { isMoving } from "./playback.js";
import { explainRefusal } from "./refusals.js";
import { drawStage, stagePrompt } from "./render.js";
import { playSound } from "./sounds.js";
import { disarm, emptyStage, receive, updateStage, withStage } from "./state.js";

/**
 * @typedef {{key: string} | {puzzle: string}} Name A lesson's, or a puzzle's.
 *
 * @typedef {object} Attempt
 * @property {Name} name
 * @property {string[]} actions
 * @property {boolean} shown Whether these actions are the answer, which was asked for.
 * @property {string} [stones] Named in answer to a puzzle about the other hand.
 * @property {Schemas["Judged"] | Schemas["TriedPuzzle"]} judged
 *
 * @typedef {object} Exercise
 * @property {Stage} stage
 * @property {Attempt | null} start With no actions. It holds the task.
 * @property {Attempt | null} now
 * @property {string} problem Why there is nothing to show.
 * @property {number} asked Counts the requests, so that only the last one's answer is used.
 *
 * @typedef {object} Verdict What a page adds to one.
 * @property {string} praise
 * @property {string} [note] Beside the praise, or in its place.
 * @property {string} [answer] The one that was shown, if it is no line of play.
 * @property {Button[]} buttons
 *
 * @typedef {object} Aside What a page shows in place of the turn.
 * @property {Prompt} [prompt]
 * @property {string} [text] For the task's place.
 * @property {Record<number, Extra>} [bars] By seat.
 *
 * @typedef {{type: "opened" | "judged", answer: Attempt & {asked: number}}
 *   | {type: "retry" | "show-answer" | "reload"} | Failed | StageEvent} ExerciseEvent
 * @typedef {Next<Exercise, ExerciseEvent>} NextExercise
 */

/** @returns {Exercise} */
export function noExercise() {
  return { stage: emptyStage(), start: null, now: null, problem: "", asked: 0 };
}

/** Opening a puzzle needs no player, but trying one does. @param {Omit<Attempt, "judged">} attempt */
function judge({ name, actions, stones, shown }) {
  if ("key" in name) return request("post", "/api/lessons/{key}", { path: name, body: { actions } });
  const about = { path: name, query: ownDay() };
  if (!actions.length && !stones && !shown) return request("get", "/api/training/puzzles/{puzzle}", about);
  const body = { actions, stones, show: shown };
  return request("post", "/api/training/puzzles/{puzzle}", { ...about, body, asPlayer: true });
}

/** @param {Omit<Attempt, "judged"> & {asked: number}} attempt */
async function judged(attempt) {
  return { ...attempt, judged: await judge(attempt) };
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

/** It is sent once, however often it is asked for. @param {Exercise} exercise @param {string} stones @returns {NextExercise} */
export function nameStones(exercise, stones) {
  const { start, stage } = exercise;
  if (!start || stage.request) return [exercise];
  const sending = { ...exercise, stage: { ...stage, request: { step: stage.view?.step ?? 0, actions: [] } } };
  return send(sending, "judged", { name: start.name, actions: [], stones, shown: false });
}

/** A defence that fails goes on to the win that beats it. @param {Exercise} exercise @param {Attempt} now @returns {NextExercise} */
function show(exercise, now) {
  const { status, refutation } = now.judged;
  const { view } = refutation ?? now.judged;
  const previews = status === "playing" ? view.previews : null;
  const players = view.players.map((player, n) =>
    n + 1 === view.seat || view.players.length > 2 ? { ...player, name: EMBLEMS[n] } : player,
  );
  // Steps only ever grow, so that a fresh start is never taken for the one before it.
  const step = (exercise.stage.view?.step ?? 0) + 1;
  const how = now.shown ? "slowly" : now.actions.length || now.stones ? "play" : "jump";
  const [stage, ...effects] = receive(exercise.stage, { ...view, players, previews, step }, how);
  return [{ ...exercise, stage, now }, ...effects];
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
  const attempt = judge.bind(null, { name: now.name, actions: [...now.actions, remark.action], shown: false });
  return [next, ...effects, task("explained", explainRefusal, remark.action, attempt)];
}

/** @param {Exercise} exercise @param {ExerciseEvent} event @returns {NextExercise} */
function handle(exercise, event) {
  const { start, stage, asked } = exercise;
  switch (event.type) {
    case "opened": {
      if (event.answer.asked !== asked) return [exercise];
      const { title, text } = event.answer.judged;
      return [...show({ ...exercise, start: event.answer }, event.answer), call(announce, `${title}. ${text}`)];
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
    case "reload":
      return [exercise, call(() => location.reload())];
    case "failed":
      if (!start) return [{ ...exercise, problem: event.error.message }];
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
  return [...withStage(exercise, disarm(exercise.stage)), ...effects, sound, call(announce, explanationOf(now))];
}

/** Whether this change solved the exercise. @param {Exercise} exercise @param {Exercise} before */
export function justSolved({ now }, before) {
  return now !== before.now && now?.judged.status === "solved";
}

/** @param {Attempt} now @returns {Button} */
export function retryButton({ shown, judged: { status } }) {
  const label = shown ? _("Try it yourself") : status === "solved" ? _("Play it again") : _("Try again");
  return { key: "retry", label, shortcut: "r", event: { type: "retry" } };
}

/** @param {Attempt} now */
function explanationOf({ name, judged: { text, refutation } }) {
  // A lesson's own words say what to do instead, and a puzzle's only repeat the refutation.
  return sentences(refutation?.text, ("key" in name || !refutation) && text);
}

/** The explanation takes the task's place, so the hand stays in sight. @param {Attempt} now @param {Verdict} verdict @returns {Prompt} */
function verdictPrompt({ shown, judged: { status, points, refutation } }, { praise, note, buttons }) {
  return {
    title: shown ? _("Like this.") : status === "solved" ? praise : _("Not quite."),
    text: note,
    buttons,
    marks: { pointed: refutation ? spacesOf(refutation.line).filter((space) => space !== "center") : points },
    focus: buttons.find(({ tone }) => tone === "main")?.key,
  };
}

/** @param {Exercise} exercise @returns {Prompt | null} */
function playPrompt({ stage, now }) {
  const prompt = stagePrompt(stage);
  const pointed = now?.judged.status === "playing" && !stage.request ? now.judged.points : [];
  return prompt && { ...prompt, marks: { ...prompt.marks, pointed } };
}

/** In the menu, and with `beside` also by a solved exercise.
 * @param {Exercise} exercise @param {string | null | undefined} position
 */
export function drawAnalysisLinks(exercise, position, beside = true) {
  const href = position ? ROOT + analysisPath(position) : null;
  drawAttributes("#open-analysis", { href, hidden: !href });
  drawAttributes("#analyse", { href, hidden: !href || !beside || verdictOnShow(exercise)?.judged.status !== "solved" });
}

/** For when the first request has failed. @param {Exercise} exercise */
export function drawProblem({ start, problem }) {
  drawAttributes("#unloaded", { hidden: Boolean(start) || !problem });
  drawPart("#unloaded span", capital(problem));
}

/** @param {Exercise} exercise @param {Verdict} verdict For when there is one. @param {Aside} [aside] */
export function drawExercise(exercise, verdict, { prompt, text, bars = {} } = {}) {
  const { stage, start, now } = exercise;
  const ended = verdictOnShow(exercise);
  const answer = ended?.shown && (verdict.answer ?? lineInWords(ended.judged.answer));
  drawPart("#task", text ?? (ended ? sentences(answer, explanationOf(ended)) : (start?.judged.text ?? "")));
  drawAttributes("#stage", { "data-status": ended?.judged.status ?? "playing" });
  drawAttributes("#show-me", { hidden: Boolean(text) || ended?.judged.status === "solved" });
  const { refutation, view } = now?.judged ?? {};
  const beaten = refutation ? { [3 - (view?.seat ?? 1)]: { hand: refutation.hand, harmless: true } } : {};
  const asked = (!isMoving(stage) && prompt) || (ended ? verdictPrompt(ended, verdict) : playPrompt(exercise));
  drawStage(stage, asked ?? { title: "" }, { ...bars, ...beaten });
}
