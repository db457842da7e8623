/** The home page's ways to play. games.js does the rest. */

import { $ } from "../lib/dom.js";
/** @import { Next } from "../lib/loop.js" */
/** @import { Way } from "../new-game/choices.js" */
import { draw, drawAttributes } from "../lib/draw.js";
import { call, focus } from "../lib/effects.js";
import { _ } from "../lib/language.js";
import { listen, run } from "../lib/loop.js";
import { recall, remember, solved } from "../lib/memory.js";
import { recallChoices } from "../new-game/choices.js";
import { offerNewGame } from "../new-game/dialog.js";
import { face } from "../ui/levels.js";

/**
 * @typedef {object} State
 * @property {"new" | "begun" | "dismissed"} tutorial
 * @property {string} level The one that "Play the CPU" would start with.
 *
 * @typedef {{type: "play", way: Way} | {type: "dismiss"}} Event
 */

/** @param {State} state @param {Event} event @returns {Next<State, Event>} */
function update(state, event) {
  if (event.type === "play") return [state, call(offerNewGame, event.way)];
  return [{ ...state, tutorial: "dismissed" }, call(remember, "welcomed", true), focus(".way.main")];
}

/** @param {State} state */
function render({ tutorial, level }) {
  drawAttributes("#welcome", { hidden: tutorial === "dismissed" });
  draw("#welcome b", tutorial === "begun" ? _("Go on with the tutorial") : _("New here? Learn by playing"));
  draw("#opponent", face(level));
}

/** Other pages link to #cpu. A reload should not open the dialog again. */
function offerCpu() {
  history.replaceState(null, "", location.pathname);
  offerNewGame("cpu");
}

/** @type {State} */
const first = {
  level: recallChoices("cpu").level,
  tutorial: recall("welcomed", false) ? "dismissed" : solved("lessons").length ? "begun" : "new",
};
listen($(".ways"), run([first, location.hash === "#cpu" && call(offerCpu)], update, render));

// So that the board is there at once. Safari ignores a link that asks to prefetch.
addEventListener("load", () => {
  for (const file of $("#next-files").dataset.files?.split(" ") ?? []) {
    fetch(file, { priority: "low" })
      .then((answer) => answer.blob())
      .catch(() => {});
  }
});
