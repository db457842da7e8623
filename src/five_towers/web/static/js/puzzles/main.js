/** A puzzle's page. It goes on to the next at the player's level, within the theme that its address names. */

import { ROOT, request } from "../lib/api.js";
import { $ } from "../lib/dom.js";
/** @import { Next } from "../lib/loop.js" */
/** @import { Extra } from "../stage/players.js" */
/** @import { Button } from "../stage/prompt.js" */
/** @import { Schemas } from "../lib/types.js" */
/** @import { Attempt, Exercise, ExerciseEvent, NextExercise, Verdict } from "../stage/exercise.js" */
/** @import { Reading, ReadingEvent } from "./hand-reading.js" */
import { drawAttributes, drawPart } from "../lib/draw.js";
import { call, go, task } from "../lib/effects.js";
import { _, listed, ngettext } from "../lib/language.js";
import { run } from "../lib/loop.js";
import { setTitle } from "../lib/title.js";
import {
  drawAnalysisLinks,
  drawExercise,
  drawProblem,
  nameStones,
  noExercise,
  openExercise,
  retryButton,
  updateExercise,
} from "../stage/exercise.js";
import { listenToStage } from "../stage/input.js";
import { withStage } from "../stage/state.js";
import { sentences, stonesInWords } from "../ui/words.js";
import { handSoFar, isWatching, readingPrompt, stepTo, UNREAD, withStone } from "./hand-reading.js";
import { bringIn, loadTraining } from "./progress.js";

/**
 * @typedef {Schemas["TriedPuzzle"]} Puzzle
 * @typedef {{exercise: Exercise, reading: Reading, standing: Schemas["Standing"] | null}} State
 * @typedef {{type: "next"} | {type: "found", answer: string | null} | ReadingEvent | ExerciseEvent} Event
 */

const THEME = /** @type {Schemas["Themed"]["key"] | "own" | null} */ (
  new URLSearchParams(location.search).get("theme")
);
/** Gestures that a puzzle about the other hand has no use for. */
const MOVES = ["pick", "lift", "space", "tower"];

/** @param {Attempt | null} attempt */
function puzzleOf(attempt) {
  return attempt && "id" in attempt.judged ? attempt.judged : null;
}

/** The id that the address stands for. @param {string} key @param {string} [after] */
async function find(key, after) {
  if (key === "daily") return (await loadTraining()).today.id;
  await bringIn();
  return key === "next" ? (await request("get", "/api/training/next", { query: { theme: THEME, after } })).id : key;
}

/** @param {string} id */
function setAddress(id) {
  history.replaceState(null, "", `${ROOT}/puzzles/${id}${location.search}`);
}

/** @param {State} state @param {NextExercise} next @returns {Next<State, Event>} */
function withExercise(state, [exercise, ...effects]) {
  if (exercise === state.exercise) return [state, ...effects];
  const { start, now } = exercise;
  // Trying again goes back to the start, whose standing is out of date.
  const fresh = now !== start || start !== state.exercise.start;
  const standing = (fresh && puzzleOf(now)?.standing) || state.standing;
  const opened = start !== state.exercise.start && puzzleOf(start);
  if (!opened) return [{ ...state, exercise, standing }, ...effects];
  const [rewound, ...more] =
    opened.goal === "hand" ? withStage(exercise, stepTo(exercise.stage, opened, 0, 0)) : [exercise];
  return [{ exercise: rewound, reading: UNREAD, standing }, ...effects, ...more, call(setAddress, opened.id)];
}

/** @param {State} state @param {Event} event @returns {Next<State, Event>} */
function update(state, event) {
  const { exercise, reading } = state;
  const puzzle = puzzleOf(exercise.start);
  switch (event.type) {
    case "next":
      return [state, task("found", find, "next", puzzle?.id)];
    case "found":
      if (!event.answer) return [state, go(`${ROOT}/puzzles`, puzzle ? "assign" : "replace")];
      return withExercise(state, openExercise(exercise, { puzzle: event.answer }));
    case "step": {
      if (!puzzle) return [state];
      const stepped = withStage(exercise, stepTo(exercise.stage, puzzle, reading.shown, event.to));
      return withExercise({ ...state, reading: { ...reading, shown: event.to } }, stepped);
    }
    case "name":
      return [
        puzzle ? { ...state, reading: { ...reading, named: withStone(reading.named, event.stone, puzzle) } } : state,
      ];
    case "unname":
      return [{ ...state, reading: { ...reading, named: "" } }];
    case "name-them":
      return withExercise(state, nameStones(exercise, reading.named));
    case "retry": {
      const [again, ...effects] = withExercise({ ...state, reading: UNREAD }, updateExercise(exercise, event));
      if (puzzle?.goal !== "hand") return [again, ...effects];
      return withExercise(again, withStage(again.exercise, stepTo(again.exercise.stage, puzzle, 0, 0)));
    }
    default: {
      const unused = puzzle?.goal === "hand" && MOVES.includes(event.type);
      return withExercise(state, updateExercise(exercise, unused ? { type: "hurry" } : event));
    }
  }
}

/** What this try counted for. @param {Attempt} now @param {Puzzle} puzzle */
function scoreInWords({ shown }, { status, result, change, standing, rating }) {
  if (change !== null) {
    const facts = { rating: standing.rating, change: `${change < 0 ? "−" : "+"}${Math.abs(change)}` };
    const streak = standing.streak > 1 && ngettext("{count} in a row.", "{count} in a row.", standing.streak);
    return sentences(_("Your rating is {rating} ({change}).", facts), streak);
  }
  if (shown || status !== "solved") return "";
  if (result === "shown") return _("It does not count as solved, since you saw the answer.");
  return rating === null ? "" : _("Only the first try is rated.");
}

/** @param {Attempt} now @param {Puzzle} puzzle @returns {Verdict} */
function verdictOf(now, puzzle) {
  const { status, result, goal, answer } = puzzle;
  /** @type {Button} */
  const next = { key: "next", label: _("Next puzzle"), shortcut: "n", event: { type: "next" } };
  const retry = retryButton(now);
  return {
    praise: result === "shown" ? _("That is it.") : _("Solved."),
    note: scoreInWords(now, puzzle),
    answer: goal === "hand" ? _("They must hold {stones}.", { stones: stonesInWords(answer.join("")) }) : undefined,
    buttons: status === "solved" ? [retry, { ...next, tone: "main" }] : [next, { ...retry, tone: "main" }],
  };
}

/** Threats would give a hand away. @param {State} state @param {Puzzle} puzzle @returns {Record<number, Extra>} */
function handBars({ exercise, reading }, puzzle) {
  const [own, named] = [puzzle.view.seat ?? 1, exercise.now?.shown ? puzzle.answer.join("") : reading.named];
  const still = exercise.stage.view?.log.length === puzzle.view.log.length;
  const hand = named && still ? handSoFar(named, puzzle) : undefined;
  return { [own]: { harmless: true }, [3 - own]: { harmless: true, hand } };
}

/** @param {State} state */
function render(state) {
  const { exercise, reading, standing } = state;
  const { now, stage } = exercise;
  const puzzle = puzzleOf(now);
  drawProblem(exercise);
  if (!now || !puzzle || !stage.view || !standing) return;
  const reads = puzzle.goal === "hand";
  drawExercise(exercise, verdictOf(now, puzzle), {
    prompt: reads && puzzle.status === "playing" ? readingPrompt(reading, puzzle, stage.view) : undefined,
    bars: reads ? handBars(state, puzzle) : {},
  });
  const { id, daily, rating, themes, title } = puzzle;
  const name = daily ? _("Today's puzzle") : rating === null ? _("From your game") : _("Puzzle {id}", { id });
  const watching = reads && puzzle.status === "playing" && isWatching(reading, puzzle);
  drawAttributes("#stage", { "data-telling": watching });
  // Turns may be stepped through as fast as one likes, since no answer can be given by mistake.
  drawAttributes(".controls", { class: watching ? "controls repeats" : "controls" });
  drawAnalysisLinks(exercise, puzzle.position);
  drawPart("#title", title);
  setTitle(name);
  drawPart("#about", [name, _("Your rating: {rating}", { rating: standing.rating })].join(" · "));
  drawPart(
    "#facts",
    sentences(
      rating !== null && _("This puzzle is rated {rating}.", { rating }),
      themes.length > 0 && _("Themes: {themes}.", { themes: listed(themes) }),
    ),
  );
}

/** @type {Next<State, Event>} */
const first = [
  { exercise: noExercise(), reading: UNREAD, standing: null },
  task("found", find, $("#stage").dataset.id ?? ""),
];
listenToStage(run(first, update, render));
