/** The page of puzzles: the next one, the day's, those from the player's own games, and the themes. */

import { titleOf } from "../feed/words.js";
import { ROOT } from "../lib/api.js";
import { el } from "../lib/dom.js";
/** @import { Failed } from "../lib/effects.js" */
/** @import { Next } from "../lib/loop.js" */
/** @import { Schemas } from "../lib/types.js" */
import { draw, drawAttributes } from "../lib/draw.js";
import { ask, call, task } from "../lib/effects.js";
import { _, ngettext, number, pgettext } from "../lib/language.js";
import { run } from "../lib/loop.js";
import { toast } from "../ui/dialogs.js";
import { card } from "../ui/game-cards.js";
import { callOf, isSolved, loadTraining } from "./progress.js";
import "../ui/page.js";

/**
 * @typedef {{training: Schemas["Training"] | null, own: Schemas["FromGame"][]}} State
 * @typedef {{type: "training", answer: Schemas["Training"]} | {type: "own", answer: Schemas["FromGame"][]}
 *   | {type: "refresh"} | Failed} Event
 */

const OWN_SHOWN = 2;

/** @param {State} state @returns {Next<State, Event>} */
function load(state) {
  return [state, task("training", loadTraining), ask("own", "get", "/api/training/own")];
}

/** @param {State} state @param {Event} event @returns {Next<State, Event>} */
function update(state, event) {
  switch (event.type) {
    case "refresh":
      return load(state);
    case "training":
      return [{ ...state, training: event.answer }];
    case "own":
      return [{ ...state, own: event.answer.filter(({ result }) => !result || result === "failed") }];
    case "failed":
      return [state, call(toast, event.error)];
  }
}

/** @param {string} name @param {string} value */
function figure(name, value) {
  return el("div", {}, el("dt", {}, name), el("dd", {}, value));
}

/** @param {Schemas["Themed"]} theme */
function themeLink({ key, title, solved, count }) {
  const score = el("small", {}, _("{solved} of {count}", { solved: number(solved), count: number(count) }));
  return el(
    "li",
    {},
    el("a", { class: "button", href: `${ROOT}/puzzles/next?theme=${key}` }, el("b", {}, title), " ", score),
  );
}

/** @param {Schemas["FromGame"]} puzzle */
function ownCard(puzzle) {
  const { id, kind, turn, game, result } = puzzle;
  const title =
    kind === "blunder" ? _("A blunder on turn {turn}", { turn }) : _("A missed win on turn {turn}", { turn });
  const href = `${ROOT}/puzzles/${id}?theme=own`;
  return el("li", {}, card(puzzle, { href, title, details: [titleOf(game)], call: callOf(result) }));
}

/** @param {State} state */
function render({ training, own }) {
  drawAttributes("#own", { hidden: !own.length });
  draw("#own small", ngettext("One to put right", "{count} to put right", own.length));
  draw("#own ul", ...own.slice(0, OWN_SHOWN).map(ownCard));
  if (!training) return;
  const { standing, solved, today, themes } = training;
  draw(
    "#standing",
    figure(_("Rating"), String(standing.rating)),
    figure(_("Streak"), number(standing.streak)),
    figure(_("Best streak"), number(standing.best_streak)),
    figure(pgettext("how many", "Solved"), number(solved)),
  );
  const days = standing.days > 1 ? [ngettext("{count} day in a row", "{count} days in a row", standing.days)] : [];
  const link = card(today, {
    href: `${ROOT}/puzzles/${today.id}`,
    title: _("Today's puzzle"),
    details: [today.title, ...days],
    call: callOf(today.result),
    tone: isSolved(today.result) ? "won" : undefined,
  });
  draw("#today", el("li", {}, link));
  draw("#themes", ...themes.map(themeLink));
}

const dispatch = run(load({ training: null, own: [] }), update, render);
addEventListener("pageshow", ({ persisted }) => persisted && dispatch({ type: "refresh" }));
