/** The list of puzzles. */

import { api, ROOT } from "../api.js";
import { Board } from "../board/board.js";
import { toast } from "../dialogs.js";
import { $, el } from "../dom.js";
import { solved } from "../memory.js";
import { capital } from "../words.js";

/** @typedef {{number: number, goal: string, grade: string}} Puzzle */

/** @param {Puzzle} puzzle */
function isSolved({ number }) {
  return solved("puzzles").includes(String(number));
}

/** @param {Puzzle} puzzle */
function tile(puzzle) {
  const done = isSolved(puzzle);
  const attributes = {
    class: done ? "button solved" : "button",
    href: `${ROOT}/puzzles/${puzzle.number}`,
    "aria-label": `Puzzle ${puzzle.number}${done ? ", solved" : ""}`,
  };
  return el("li", {}, el("a", attributes, String(puzzle.number), done && "✓"));
}

/** @param {string} grade @param {Puzzle[]} puzzles */
function section(grade, puzzles) {
  const score = el("small", {}, `${puzzles.filter(isSolved).length} of ${puzzles.length} solved`);
  return el(
    "section",
    {},
    el("h2", {}, `${capital(grade)} `, score),
    el("ul", { class: "puzzles" }, ...puzzles.map(tile)),
  );
}

/** @param {{today: number, puzzles: Puzzle[]}} list */
async function draw({ today, puzzles }) {
  const grades = [...new Set(puzzles.map(({ grade }) => grade))];
  $("#grades").replaceChildren(
    ...grades.map((grade) =>
      section(
        grade,
        puzzles.filter((each) => each.grade === grade),
      ),
    ),
  );
  const { title, view } = await api("POST", `/puzzles/${today}`, { actions: [] });
  const puzzle = puzzles[today - 1];
  const board = new Board().draw(view).element;
  board.setAttribute("aria-hidden", "true");
  const words = el("span", {}, el("b", {}, "Today's puzzle"), el("small", {}, `${title}. ${capital(puzzle.grade)}.`));
  const call = el("em", {}, isSolved(puzzle) ? "Solved" : "Solve");
  $("#today").replaceChildren(
    el("li", {}, el("a", { class: "button", href: `${ROOT}/puzzles/${today}` }, board, words, call)),
  );
}

api("GET", "/puzzles").then(draw).catch(toast);
addEventListener("pageshow", (event) => event.persisted && location.reload());
