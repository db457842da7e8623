/** The tutorial: the lessons in order, and then a first game. */

import { api, asPlayer, gameUrl, ROOT } from "../api.js";
import { toast } from "../dialogs.js";
import { $, el, patch } from "../dom.js";
import { markSolved, remember, solved } from "../memory.js";
import { Exercise } from "./exercise.js";

/** The keys and titles of the sequence. @type {{key: string, title: string, extra: boolean}[]} */
let lessons = [];
/** The lessons on the variants. @type {typeof lessons} */
let extras = [];
let current = $("#stage").dataset.id ?? "";
let starting = false;

const exercise = new Exercise({
  praise: "Well done",
  opened(title) {
    $("#title").textContent = place() < 0 ? title : `${place() + 1}. ${title}`;
    document.title = `${title} · Five Towers`;
    history.replaceState(null, "", `${ROOT}/learn/${current}`);
    drawProgress();
  },
  solved() {
    markSolved("lessons", current);
    if (current === lessons.at(-1)?.key) remember("welcomed", true);
    drawProgress();
  },
  next() {
    const next = { key: "next", tone: "main" };
    const following = place() < 0 ? extras[extras.findIndex(({ key }) => key === current) + 1] : lessons[place() + 1];
    if (place() < 0 && !following) return { ...next, label: "New game", href: `${ROOT}/` };
    return following
      ? { ...next, label: "Next lesson", run: () => open(following.key) }
      : { ...next, label: "Play a first game against Novice", run: firstGame };
  },
});

/** Below 0 for a lesson outside the sequence. */
function place() {
  return lessons.findIndex(({ key }) => key === current);
}

/** @param {string} key */
function open(key) {
  const before = current;
  current = key;
  exercise.open(`/lessons/${key}`).catch((error) => {
    current = before;
    toast(error);
  });
}

function drawProgress() {
  const done = (/** @type {{key: string}} */ { key }) => solved("lessons").includes(key);
  $("#progress").hidden = place() < 0;
  $("#progress").setAttribute("aria-label", `${lessons.filter(done).length} of ${lessons.length} lessons done`);
  patch(
    $("#progress"),
    lessons.map((each) =>
      el("span", { class: `${done(each) ? "done" : ""} ${each.key === current ? "current" : ""}` }),
    ),
  );
  const links = lessons.map((each) =>
    el(
      "a",
      { class: "button", href: `${ROOT}/learn/${each.key}`, "aria-current": each.key === current ? "step" : null },
      each.title,
      done(each) && el("span", { class: "verified", role: "img", "aria-label": "done" }, "✓"),
    ),
  );
  patch(
    $("#lessons"),
    links.map((link) => el("li", {}, link)),
  );
}

async function firstGame() {
  if (starting) return;
  starting = true;
  try {
    location.assign(gameUrl((await asPlayer("POST", "/games", { mode: "cpu", level: "novice" })).id));
  } catch (error) {
    toast(error);
  }
  starting = false;
}

api("GET", "/lessons").then((/** @type {typeof lessons} */ all) => {
  lessons = all.filter(({ extra }) => !extra);
  extras = all.filter(({ extra }) => extra);
  open(current || (lessons.find(({ key }) => !solved("lessons").includes(key)) ?? lessons[0]).key);
}, toast);
