/** The list of puzzles. */

/** @import { Failed } from "../effects.js" */
/** @import { Next } from "../loop.js" */
/** @import { Schemas } from "../types.js" */
import { ROOT } from "../api.js";
import { toast } from "../dialogs.js";
import { $, el, morph } from "../dom.js";
import { ask, call } from "../effects.js";
import { _, number } from "../language.js";
import { run } from "../loop.js";
import { solved } from "../memory.js";
import { card } from "./game-cards.js";
import "./site.js";

/**
 * @typedef {Schemas["Puzzle"]} Puzzle
 * @typedef {{list: Schemas["Puzzles"] | null, today: Schemas["Judged"] | null, solved: string[]}} State
 * @typedef {{type: "list", answer: Schemas["Puzzles"]} | {type: "today", answer: Schemas["Judged"]} | Failed} Event
 */

/** @type {Record<string, string>} */
const GRADES = { easy: _("Easy"), medium: _("Medium"), hard: _("Hard") };

/** @param {State} state @param {Event} event @returns {Next<State, Event>} */
function update(state, event) {
  switch (event.type) {
    case "list":
      return [
        { ...state, list: event.answer },
        ask("today", "post", "/api/puzzles/{number}", { path: { number: event.answer.today }, body: { actions: [] } }),
      ];
    case "today":
      return [{ ...state, today: event.answer }];
    case "failed":
      return [state, call(toast, event.error)];
  }
}

/** @param {Puzzle} puzzle @param {boolean} done */
function tile(puzzle, done) {
  const facts = { number: puzzle.number };
  const attributes = {
    class: done ? "button solved" : "button",
    href: `${ROOT}/puzzles/${puzzle.number}`,
    "aria-label": done ? _("Puzzle {number}, solved", facts) : _("Puzzle {number}", facts),
  };
  return el("li", {}, el("a", attributes, number(puzzle.number), done && "✓"));
}

/** @param {State} state */
function render({ list, today, solved }) {
  if (!list) return;
  const isSolved = (/** @type {Puzzle} */ puzzle) => solved.includes(String(puzzle.number));
  const sections = Object.entries(GRADES).map(([grade, name]) => {
    const puzzles = list.puzzles.filter((puzzle) => puzzle.grade === grade);
    const score = _("{solved} of {total} solved", { solved: puzzles.filter(isSolved).length, total: puzzles.length });
    return el(
      "section",
      {},
      el("h2", {}, name, " ", el("small", {}, score)),
      el("ul", { class: "puzzles" }, ...puzzles.map((puzzle) => tile(puzzle, isSolved(puzzle)))),
    );
  });
  morph($("#grades"), ...sections);
  if (!today) return;
  const puzzle = list.puzzles[list.today - 1];
  const link = card(/** @type {Schemas["View"]} */ (today.view), {
    href: `${ROOT}/puzzles/${puzzle.number}`,
    title: _("Today's puzzle"),
    details: [today.title, GRADES[puzzle.grade]],
    call: isSolved(puzzle) ? _("Solved") : _("Solve"),
  });
  morph($("#today"), el("li", {}, link));
}

/** @type {State} */
const first = { list: null, today: null, solved: solved("puzzles") };
run([first, ask("list", "get", "/api/puzzles")], update, render);
