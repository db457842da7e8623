/** The tutorial: the lessons in order, and then a first game. */

/** @import { Next } from "../loop.js" */
/** @import { Button } from "../stage/prompt.js" */
/** @import { Schemas } from "../types.js" */
/** @import { Exercise, ExerciseEvent } from "./exercise.js" */
import { gameUrl, ROOT } from "../api.js";
import { $, el } from "../dom.js";
import { ask, call, go } from "../effects.js";
import { _ } from "../language.js";
import { run } from "../loop.js";
import { markSolved, remember, solved } from "../memory.js";
import { listenToStage } from "../stage/input.js";
import { drawAttributes, drawPart, drawText } from "../stage/parts.js";
import { setTitle } from "../title.js";
import { drawExercise, justSolved, noExercise, openExercise, updateExercise } from "./exercise.js";

/**
 * @typedef {object} State
 * @property {Exercise} exercise
 * @property {string} wanted The lesson that the address named, if any.
 * @property {Schemas["Lesson"][]} lessons The tutorial's, and the extra ones on the variants.
 * @property {string[]} solved
 * @property {boolean} starting Whether the first game has been asked for.
 *
 * @typedef {{type: "listed", answer: Schemas["Lesson"][]} | {type: "open", key: string} | {type: "first-game"}
 *   | {type: "started", answer: {id: string}} | ExerciseEvent} Event
 */

/** @param {Exercise} exercise */
function keyOf({ start }) {
  return start && "key" in start.name ? start.name.key : "";
}

/** @param {State} state */
function sequenceOf({ lessons }) {
  return lessons.filter(({ extra }) => !extra);
}

/** @param {string} path */
function setAddress(path) {
  history.replaceState(null, "", ROOT + path);
}

/** @param {State} state @param {import("./exercise.js").NextExercise} next @returns {Next<State, Event>} */
function withExercise(state, [exercise, ...effects]) {
  if (exercise === state.exercise) return [state, ...effects];
  const [key, done] = [keyOf(exercise), justSolved(exercise, state.exercise)];
  return [
    { ...state, exercise, solved: done ? [...state.solved, key] : state.solved },
    ...effects,
    done && call(markSolved, "lessons", key),
    done && key === sequenceOf(state).at(-1)?.key && call(remember, "welcomed", true),
    exercise.start !== state.exercise.start && call(setAddress, `/learn/${key}`),
  ];
}

/** @param {State} state @param {Event} event @returns {Next<State, Event>} */
function update(state, event) {
  switch (event.type) {
    case "listed": {
      const listed = { ...state, lessons: event.answer };
      const unsolved = sequenceOf(listed).find(({ key }) => !state.solved.includes(key)) ?? event.answer[0];
      return withExercise(listed, openExercise(state.exercise, { key: state.wanted || unsolved.key }));
    }
    case "open":
      return withExercise(state, openExercise(state.exercise, { key: event.key }));
    case "first-game": {
      const asking = ask("started", "post", "/api/games", { body: { mode: "cpu", level: "novice" }, asPlayer: true });
      return [{ ...state, starting: true }, !state.starting && asking];
    }
    case "started":
      return [{ ...state, starting: false }, go(gameUrl(event.answer.id))];
    case "failed":
      return withExercise({ ...state, starting: false }, updateExercise(state.exercise, event));
    default:
      return withExercise(state, updateExercise(state.exercise, event));
  }
}

/** @param {State} state @returns {Button} */
function nextButton({ lessons, exercise }) {
  const place = lessons.findIndex(({ key }) => key === keyOf(exercise));
  const extra = lessons[place]?.extra;
  const following = lessons.slice(place + 1).find((lesson) => lesson.extra === extra);
  if (following) return { key: "next", label: _("Next lesson"), event: { type: "open", key: following.key } };
  if (extra) return { key: "next", label: _("New game"), href: `${ROOT}/` };
  return { key: "next", label: _("Play a first game against Novice"), event: { type: "first-game" } };
}

/** @param {{key: string, title: string, done: boolean, current: boolean}} lesson */
function lessonLink({ key, title, done, current }) {
  const tick = done && el("span", { class: "verified", role: "img", "aria-label": _("done") }, "✓");
  return el(
    "li",
    {},
    el("a", { class: "button", href: `${ROOT}/learn/${key}`, "aria-current": current ? "step" : null }, title, tick),
  );
}

/** @param {State} state */
function render(state) {
  const { exercise } = state;
  drawExercise(exercise, _("Well done"), nextButton(state));
  if (!exercise.start) return;
  const { title } = exercise.start.judged;
  const steps = sequenceOf(state).map((lesson) => ({
    ...lesson,
    done: state.solved.includes(lesson.key),
    current: lesson.key === keyOf(exercise),
  }));
  const place = steps.findIndex(({ current }) => current);
  const label = _("{done} of {count} lessons done", {
    done: steps.filter(({ done }) => done).length,
    count: steps.length,
  });
  drawText("#title", place < 0 ? title : `${place + 1}. ${title}`);
  setTitle(title);
  drawAttributes("#progress", { hidden: place < 0, "aria-label": label });
  drawPart("#progress", steps, () =>
    steps.map(({ done, current }) => el("span", { class: `${done ? "done" : ""} ${current ? "current" : ""}` })),
  );
  drawPart("#lessons", steps, () => steps.map(lessonLink));
}

const wanted = $("#stage").dataset.id ?? "";
/** @type {State} */
const first = { exercise: noExercise(), wanted, lessons: [], solved: solved("lessons"), starting: false };
listenToStage(run([first, ask("listed", "get", "/api/lessons")], update, render));
