/** A puzzle's page. */

import { api, ROOT } from "../api.js";
import { toast } from "../dialogs.js";
import { $ } from "../dom.js";
import { markSolved, solved } from "../memory.js";
import { capital } from "../words.js";
import { Exercise } from "./exercise.js";

/** @type {{today: number, puzzles: {number: number, grade: string}[]}} */
let list = { today: 0, puzzles: [] };
let current = Number($("#stage").dataset.id);

const exercise = new Exercise({
  praise: "Solved",
  opened(title) {
    $("#title").textContent = title;
    document.title = `Puzzle ${current} · Five Towers`;
    history.replaceState(null, "", `${ROOT}/puzzles/${current}`);
    describe();
  },
  solved(shown) {
    if (!shown) markSolved("puzzles", String(current));
    describe();
  },
  next() {
    const inTurn = [...list.puzzles.slice(current), ...list.puzzles.slice(0, current - 1)];
    const following = inTurn.find(({ number }) => !isSolved(number));
    return following
      ? { key: "next", tone: "main", label: "Next puzzle", run: () => open(following.number) }
      : { key: "next", tone: "main", label: "All puzzles", href: `${ROOT}/puzzles` };
  },
});

/** @param {number} number */
function isSolved(number) {
  return solved("puzzles").includes(String(number));
}

function describe() {
  const name = current === list.today ? "Today's puzzle" : `Puzzle ${current} of ${list.puzzles.length}`;
  $("#about").textContent =
    `${name} · ${capital(list.puzzles[current - 1].grade)}${isSolved(current) ? " · Solved" : ""}`;
}

/** @param {number} number */
function open(number) {
  const before = current;
  current = number;
  exercise.open(`/puzzles/${number}`).catch((error) => {
    current = before;
    toast(error);
  });
}

api("GET", "/puzzles").then((answer) => {
  list = answer;
  open(current);
}, toast);
