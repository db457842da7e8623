/** The home page. */

/** @import { Summary } from "../types.js" */
import { api, gameUrl } from "../api.js";
import { toast } from "../dialogs.js";
import { $ } from "../dom.js";
import { recall, remember, solved } from "../memory.js";
import { clockInWords, isYou } from "../words.js";
import "./diagrams.js";
import { drawGames } from "./game-list.js";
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

/** @param {{games: Summary[]}} answer */
function showGames({ games }) {
  $("#continue").hidden = !games.length;
  drawGames($("#continue ul"), games, (game) => ({
    href: gameUrl(game.id),
    detail: `${game.to_act ? `Turn ${game.turn}` : "Not started"}, ${clockInWords(game.clock)}`,
    call: isYou(game, game.to_act) ? "Your turn" : "Continue",
  }));
}

api("GET", "/games").then(showGames, toast);
