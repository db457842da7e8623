/** The home page's ways to play. games.js does the rest. */

/** @import { Ladders, LaddersEvent } from "../ladder/progress.js" */
import { crownRow, crownsOf, followLadders, matchOf, recallLadders, scoreInWords } from "../ladder/progress.js";
import { $, el } from "../lib/dom.js";
/** @import { Next } from "../lib/loop.js" */
/** @import { Way } from "../new-game/choices.js" */
import { draw, drawAttributes } from "../lib/draw.js";
import { call, focus } from "../lib/effects.js";
import { _ } from "../lib/language.js";
import { listen, run } from "../lib/loop.js";
import { recall, remember, solved } from "../lib/memory.js";
import { recallOneSwap } from "../new-game/choices.js";
import { offerNewGame } from "../new-game/dialog.js";
import { face, LEVELS } from "../ui/levels.js";
import { ONE_SWAP } from "../ui/variants.js";

/**
 * @typedef {object} State
 * @property {"new" | "begun" | "dismissed"} tutorial
 * @property {Ladders} ladders
 *
 * @typedef {{type: "play", way: Way} | {type: "dismiss" | "ladders-failed"} | LaddersEvent} Event
 */

/** On this device, or against the CPU on any. @param {Ladders} ladders */
function hasPlayed(ladders) {
  const rungs = Object.values(ladders).flatMap((ladder) => ladder?.rungs ?? []);
  const started = ["cpu", "local", "online"].some((way) => recall(`new:${way}`, null));
  return started || rungs.some(({ won, lost, match }) => won + lost > 0 || match.seat);
}

/** @param {State} state @param {Event} event @returns {Next<State, Event>} */
function update(state, event) {
  if (event.type === "play") return [state, call(offerNewGame, event.way)];
  if (event.type === "ladders") return [{ ...state, ladders: event.ladders }];
  if (event.type !== "dismiss") return [state];
  return [{ ...state, tutorial: "dismissed" }, call(remember, "welcomed", true), focus(".way.main")];
}

/** @param {State} state */
function render({ tutorial, ladders }) {
  const oneSwap = recallOneSwap();
  const ladder = ladders[oneSwap ? ONE_SWAP : ""];
  const level = ladder?.next ?? "novice";
  const [match, { name }] = [matchOf(ladder, level), LEVELS[level]];
  drawAttributes("#welcome", { hidden: tutorial === "dismissed" || hasPlayed(ladders) });
  draw("#welcome b", tutorial === "begun" ? _("Go on with the tutorial") : _("New here? Learn by playing"));
  draw("#opponent", face(level));
  const next = match.won + match.lost ? scoreInWords(level, match) : _("Next: {name}", { name });
  draw(
    ".way.main small",
    el("span", {}, oneSwap ? `${_("One swap")} · ${next}` : next),
    " ",
    crownRow(crownsOf(ladder)),
  );
}

/** Other pages link to #cpu. A reload should not open the dialog again. */
function offerCpu() {
  history.replaceState(null, "", location.pathname);
  offerNewGame("cpu");
}

/** @type {State} */
const first = {
  ladders: recallLadders(),
  tutorial: recall("welcomed", false) ? "dismissed" : solved("lessons").length ? "begun" : "new",
};
const dispatch = run([first, location.hash === "#cpu" && call(offerCpu)], update, render);
listen($(".ways"), dispatch);
followLadders(dispatch);

// So that the board is there at once. Safari ignores a link that asks to prefetch.
addEventListener("load", () => {
  for (const file of $("#next-files").dataset.files?.split(" ") ?? []) {
    fetch(file, { priority: "low" })
      .then((answer) => answer.blob())
      .catch(() => {});
  }
});
