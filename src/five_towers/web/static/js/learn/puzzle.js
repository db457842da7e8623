/** A puzzle's page. */

/** @import { Next } from "../loop.js" */
/** @import { Schemas } from "../types.js" */
/** @import { Exercise, ExerciseEvent } from "./exercise.js" */
import { ROOT } from "../api.js";
import { $ } from "../dom.js";
import { ask, call } from "../effects.js";
import { _, capital } from "../language.js";
import { run } from "../loop.js";
import { markSolved, solved } from "../memory.js";
import { listenToStage } from "../stage/input.js";
import { drawText } from "../stage/parts.js";
import { setTitle } from "../title.js";
import { drawExercise, justSolved, noExercise, openExercise, updateExercise } from "./exercise.js";

/**
 * @typedef {{exercise: Exercise, list: Schemas["Puzzles"] | null, solved: string[]}} State
 * @typedef {{type: "listed", answer: Schemas["Puzzles"]} | {type: "open", number: number} | ExerciseEvent} Event
 */

/** @param {Exercise} exercise */
function numberOf({ start }) {
  return start && "number" in start.name ? start.name.number : 0;
}

/** @param {string} path */
function setAddress(path) {
  history.replaceState(null, "", ROOT + path);
}

/** @param {State} state @param {Event} event @returns {Next<State, Event>} */
function update(state, event) {
  if (event.type === "listed") return [{ ...state, list: event.answer }];
  const before = state.exercise;
  const [exercise, ...effects] =
    event.type === "open" ? openExercise(before, { number: event.number }) : updateExercise(before, event);
  if (exercise === before) return [state, ...effects];
  const number = String(numberOf(exercise));
  const counts = justSolved(exercise, before) && !exercise.helped;
  return [
    { ...state, exercise, solved: counts ? [...state.solved, number] : state.solved },
    ...effects,
    counts && call(markSolved, "puzzles", number),
    exercise.start !== before.start && call(setAddress, `/puzzles/${number}`),
  ];
}

/** @param {State} state */
function render({ exercise, list, solved: done }) {
  const [number, puzzles] = [numberOf(exercise), list?.puzzles ?? []];
  const isSolved = (/** @type {{number: number}} */ puzzle) => done.includes(String(puzzle.number));
  const following = [...puzzles.slice(number), ...puzzles.slice(0, number - 1)].find((puzzle) => !isSolved(puzzle));
  const next = following
    ? { key: "next", label: _("Next puzzle"), event: { type: "open", number: following.number } }
    : { key: "next", label: _("All puzzles"), href: `${ROOT}/puzzles` };
  drawExercise(exercise, _("Solved"), next);
  if (!exercise.start || !list) return;
  const name =
    number === list.today ? _("Today's puzzle") : _("Puzzle {number} of {count}", { number, count: puzzles.length });
  drawText("#title", exercise.start.judged.title);
  setTitle(_("Puzzle {number}", { number }));
  drawText(
    "#about",
    [name, capital(puzzles[number - 1].grade), ...(isSolved({ number }) ? [_("Solved")] : [])].join(" · "),
  );
}

const [exercise, ...opening] = openExercise(noExercise(), { number: Number($("#stage").dataset.id) });
/** @type {Next<State, Event>} */
const first = [{ exercise, list: null, solved: solved("puzzles") }, ...opening, ask("listed", "get", "/api/puzzles")];
listenToStage(run(first, update, render));
