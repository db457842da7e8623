/** The home page. */

/** @import { Failed } from "../effects.js" */
/** @import { Next } from "../loop.js" */
/** @import { Summary } from "../types.js" */
/** @import { Way } from "./new-game-choices.js" */
import { gameUrl } from "../api.js";
import { Board } from "../board/board.js";
import { toast } from "../dialogs.js";
import { $, el, morph } from "../dom.js";
import { ask, call, focus } from "../effects.js";
import { _, capital, ngettext } from "../language.js";
import { face } from "../levels.js";
import { listen, run } from "../loop.js";
import { recall, remember, solved } from "../memory.js";
import { clockInWords, isYou } from "../words.js";
import { gameItem, titleOf } from "./game-cards.js";
import { offerNewGame } from "./new-game.js";
import { recallChoices } from "./new-game-choices.js";
import "./site.js";

/**
 * @typedef {object} State
 * @property {Summary[]} games Those in progress.
 * @property {"new" | "begun" | "dismissed"} tutorial
 * @property {string} level The one that "Play the CPU" would start with.
 *
 * @typedef {{type: "games", answer: {games: Summary[]}} | {type: "play", way: Way} | {type: "dismiss"} | Failed} Event
 */

const SHOWPIECE = JSON.parse($(".hero-board").dataset.start ?? "");

/** @param {State} state @param {Event} event @returns {Next<State, Event>} */
function update(state, event) {
  switch (event.type) {
    case "games":
      return [{ ...state, games: event.answer.games }];
    case "play":
      return [state, call(offerNewGame, event.way)];
    case "dismiss":
      return [{ ...state, tutorial: "dismissed" }, call(remember, "welcomed", true), focus(".way.main")];
    case "failed":
      return [state, call(toast, event.error)];
  }
}

/** @param {Summary} game */
function isDue(game) {
  return isYou(game, game.to_act);
}

/** @param {Summary} game */
function item(game) {
  const progress = game.to_act ? _("Turn {turn}", { turn: game.turn }) : _("Not started");
  return gameItem(game, {
    href: gameUrl(game.id),
    details: [[progress, capital(clockInWords(game.clock))].join(" · ")],
    call: isDue(game) ? _("Your turn") : _("Continue"),
  });
}

/** The big board is that of the game that most wants the player, and leads to it. @param {Summary[]} games */
function renderBoard(games) {
  const due = games.filter(isDue);
  const meant = due.length ? due : games;
  morph($(".hero-board"), new Board().draw(meant[0] ?? SHOWPIECE).element);
  $(".hero-hand").hidden = games.length > 0;
  $("#resume").hidden = !games.length;
  $("#all-games").hidden = games.length < 2 || meant.length > 1;
  morph($("#all-games"), ngettext("{count} game", "{count} games", games.length));
  if (!games.length) return;
  const which = meant.length > 1 ? ngettext("{count} game", "{count} games", meant.length) : titleOf(meant[0]);
  morph($("#resume"), el("b", {}, due.length ? _("Your turn") : _("Continue")), " ", el("span", {}, which));
  $("#resume").setAttribute("href", meant.length > 1 ? "#continue" : gameUrl(meant[0].id));
}

/** @param {State} state */
function render({ games, tutorial, level }) {
  $("#welcome").hidden = tutorial === "dismissed";
  morph($("#welcome b"), tutorial === "begun" ? _("Go on with the tutorial") : _("New here? Learn by playing"));
  $("#continue").hidden = !games.length;
  morph($("#continue ul"), ...games.toSorted((one, other) => Number(isDue(other)) - Number(isDue(one))).map(item));
  renderBoard(games);
  morph($("#opponent"), face(level));
}

/** Other pages link to #cpu. A reload should not open the dialog again. */
function offerCpu() {
  history.replaceState(null, "", location.pathname);
  offerNewGame("cpu");
}

/** @type {State} */
const first = {
  games: [],
  level: recallChoices("cpu").level,
  tutorial: recall("welcomed", false) ? "dismissed" : solved("lessons").length ? "begun" : "new",
};
listen(
  $("main"),
  run([first, ask("games", "get", "/api/games"), location.hash === "#cpu" && call(offerCpu)], update, render),
);
