/** The home page. */

/** @import { Summary } from "../types.js" */
import { api, gameUrl } from "../api.js";
import { toast } from "../dialogs.js";
import { $, el } from "../dom.js";
import { recall, remember, solved } from "../memory.js";
import { capital, clockInWords, isYou, several } from "../words.js";
import "./diagrams.js";
import { drawGames, titleOf } from "./game-list.js";
import { offerNewGame } from "./new-game.js";

if (location.hash === "#cpu") {
  history.replaceState(null, "", location.pathname);
  offerNewGame("cpu");
}

$("#welcome").hidden = recall("welcomed", false);
if (solved("lessons").length) $("#welcome b").textContent = "Go on with the tutorial";
$("#welcome button").addEventListener("click", () => {
  remember("welcomed", true);
  $("#welcome").hidden = true;
  $('[data-new="cpu"]').focus();
});

/** On a phone the list is out of sight, so a link to it takes the introduction's place. @param {Summary[]} games */
function offerResume(games) {
  const due = games.filter((game) => isYou(game, game.to_act));
  const [first, ...others] = due.length ? due : games;
  if (!first) return;
  const which = others.length ? capital(several(others.length + 1, "game")) : titleOf(first);
  $("#resume").append(el("span", {}, el("b", {}, due.length ? "Your turn" : "Continue"), " ", which));
  if (!others.length) $("#resume").setAttribute("href", gameUrl(first.id));
  $("#resume").hidden = false;
}

/** @param {{games: Summary[]}} answer */
function showGames({ games }) {
  $("#continue").hidden = !games.length;
  offerResume(games);
  drawGames($("#continue ul"), games, (game) => ({
    href: gameUrl(game.id),
    detail: `${game.to_act ? `Turn ${game.turn}` : "Not started"}, ${clockInWords(game.clock)}`,
    call: isYou(game, game.to_act) ? "Your turn" : "Continue",
  }));
}

api("GET", "/games").then(showGames, toast);
