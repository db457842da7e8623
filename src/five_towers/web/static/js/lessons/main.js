/** The tutorial: the lessons in order, and then a first game. */

import { gameUrl, ROOT } from "../lib/api.js";
import { $, el } from "../lib/dom.js";
/** @import { Next } from "../lib/loop.js" */
/** @import { Button, Prompt } from "../stage/prompt.js" */
/** @import { Schemas } from "../lib/types.js" */
/** @import { Exercise, ExerciseEvent } from "../stage/exercise.js" */
import { drawAttributes, drawPart } from "../lib/draw.js";
import { ask, call, focus, go } from "../lib/effects.js";
import { _ } from "../lib/language.js";
import { run } from "../lib/loop.js";
import { markSolved, remember, solved } from "../lib/memory.js";
import { setTitle } from "../lib/title.js";
import { announce } from "../stage/announcer.js";
import {
  drawAnalysisLinks,
  drawExercise,
  drawProblem,
  justSolved,
  noExercise,
  openExercise,
  retryButton,
  updateExercise,
} from "../stage/exercise.js";
import { listenToStage } from "../stage/input.js";
import { playSound } from "../stage/sounds.js";
import { LEVELS } from "../ui/levels.js";
import { finishSheet, slidePrompt } from "./slides.js";

/**
 * @typedef {object} State
 * @property {Exercise} exercise
 * @property {string} wanted The lesson that the address named, if any.
 * @property {Schemas["Lesson"][]} lessons The tutorial's, and the extra ones on the variants.
 * @property {string[]} solved
 * @property {number} slide Which part of the lesson's introduction is on show. Past the last is the task.
 * @property {string} pressed The last space that was pressed on that slide.
 * @property {boolean} finished Whether the tutorial's finish is on show.
 * @property {boolean} starting Whether the first game has been asked for.
 *
 * @typedef {{type: "listed", answer: Schemas["Lesson"][]} | {type: "open", key: string} | {type: "slide", to: number}
 *   | {type: "finish" | "first-game"} | {type: "started", answer: {id: string}} | ExerciseEvent} Event
 */

/** @param {Exercise} exercise */
function keyOf({ start }) {
  return start && "key" in start.name ? start.name.key : "";
}

/** @param {State} state */
function sequenceOf({ lessons, exercise }) {
  const onStrategy = lessons.find(({ key }) => key === keyOf(exercise))?.strategy;
  return lessons.filter(({ extra, strategy }) => (onStrategy ? strategy : !extra));
}

/** @param {State} state */
function introOf({ lessons, exercise }) {
  return lessons.find(({ key }) => key === keyOf(exercise))?.intro ?? [];
}

/** @param {string} path */
function setAddress(path) {
  history.replaceState(null, "", ROOT + path);
}

/** @param {State} state @param {import("../stage/exercise.js").NextExercise} next @returns {Next<State, Event>} */
function withExercise(state, [exercise, ...effects]) {
  if (exercise === state.exercise) return [state, ...effects];
  const [key, done] = [keyOf(exercise), justSolved(exercise, state.exercise)];
  const opened = exercise.start !== state.exercise.start;
  return [
    {
      ...state,
      ...(opened && { slide: 0, pressed: "" }),
      exercise,
      solved: done ? [...state.solved, key] : state.solved,
    },
    ...effects,
    done && call(markSolved, "lessons", key),
    done && key === sequenceOf(state).at(-1)?.key && call(remember, "welcomed", true),
    opened && call(setAddress, `/learn/${key}`),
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
    case "slide": {
      const text = introOf(state)[event.to]?.title ?? state.exercise.start?.judged.text ?? "";
      return [{ ...state, slide: event.to, pressed: "" }, call(announce, text)];
    }
    case "finish":
      return [{ ...state, finished: true }, call(playSound, "win"), focus("#sheet h2")];
    case "first-game": {
      const asking = ask("started", "post", "/api/games", { body: { mode: "cpu", level: "novice" }, asPlayer: true });
      return [{ ...state, starting: true }, !state.starting && asking];
    }
    case "started":
      return [{ ...state, starting: false }, go(gameUrl(event.answer.id))];
    case "failed":
      return withExercise({ ...state, starting: false }, updateExercise(state.exercise, event));
    default: {
      const slide = introOf(state)[state.slide];
      if (slide && event.type === "space") return [{ ...state, pressed: event.space }];
      if (slide && event.type === "tower") return [state];
      return withExercise(state, updateExercise(state.exercise, event));
    }
  }
}

/** @param {State} state @returns {Button} */
function nextButton({ lessons, exercise }) {
  const place = lessons.findIndex(({ key }) => key === keyOf(exercise));
  const { extra, strategy } = lessons[place] ?? {};
  const following = lessons.slice(place + 1).find((lesson) => lesson.extra === extra && lesson.strategy === strategy);
  if (following) return { key: "next", label: _("Next lesson"), event: { type: "open", key: following.key } };
  if (strategy) return { key: "next", label: _("How to play well"), href: `${ROOT}/strategy` };
  if (extra) return { key: "next", label: _("New game"), href: `${ROOT}/` };
  return { key: "next", label: _("Finish"), event: { type: "finish" } };
}

/** @returns {Prompt} */
function finishPrompt() {
  return {
    title: _("Now play a real game."),
    text: _("Pip is gentle, and hints are there if you want them."),
    instead: "",
    buttons: [
      { key: "puzzle", label: _("Try a puzzle"), href: `${ROOT}/puzzles/next` },
      {
        key: "play",
        label: _("Play {name}", { name: LEVELS.novice.name }),
        tone: "main",
        face: "novice",
        shortcut: "n",
        event: { type: "first-game" },
      },
    ],
  };
}

/** Lessons speak of the line under each name, so it shows whatever the setting. @param {State} state */
function drawLesson(state) {
  const { exercise, finished, pressed } = state;
  const { stage, now } = exercise;
  const intro = introOf(state);
  const slide = intro[state.slide];
  const view = stage.view && slide?.towers ? { ...stage.view, towers: slide.towers } : stage.view;
  const shown = { ...exercise, stage: { ...stage, view, settings: { ...stage.settings, threats: true } } };
  const retry = now ? [retryButton(now)] : [];
  const [others, main] = now?.judged.status === "solved" ? [retry, [nextButton(state)]] : [[], retry];
  const buttons = [...others, ...main.map((button) => ({ shortcut: "n", ...button, tone: "main" }))];
  const aside = slide ? { prompt: slidePrompt(intro, state.slide, pressed), text: slide.title } : {};
  drawExercise(shown, { praise: _("Well done."), buttons }, finished ? { prompt: finishPrompt() } : aside);
  drawAttributes("#stage", {
    "data-points-at": slide?.bar,
    "data-finished": finished,
    "data-telling": Boolean(slide) || finished,
  });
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
  drawProblem(exercise);
  drawLesson(state);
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
  drawAttributes("#sheet", { hidden: !state.finished });
  drawPart("#sheet", steps.filter(({ done }) => !done).length, finishSheet);
  drawPart("#title", state.finished ? _("The finish") : place < 0 ? title : `${place + 1}. ${title}`);
  drawAnalysisLinks(exercise, state.lessons.find(({ key }) => key === keyOf(exercise))?.position, place < 0);
  setTitle(title);
  drawAttributes("#progress", { hidden: place < 0, "aria-label": label });
  drawPart("#progress", steps, () =>
    steps.map(({ done, current }) => el("span", { class: `${done ? "done" : ""} ${current ? "current" : ""}` })),
  );
  drawPart("#lessons", steps, () => steps.map(lessonLink));
}

const wanted = $("#stage").dataset.id ?? "";
/** @type {State} */
const first = {
  exercise: noExercise(),
  wanted,
  lessons: [],
  solved: solved("lessons"),
  slide: 0,
  pressed: "",
  finished: false,
  starting: false,
};
listenToStage(run([first, ask("listed", "get", "/api/lessons")], update, render));
