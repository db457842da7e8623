/** The lobby. */

/** @import { Summary } from "../types.js" */
import { api, asPlayer, gameUrl, statusOf } from "../api.js";
import { toast } from "../dialogs.js";
import { $, $$, sleep } from "../dom.js";
import { join } from "../game/fairness.js";
import { clockInWords } from "../words.js";
import { drawGames } from "./game-list.js";
import "./new-game.js";

const REFRESH = 2500;
let pairing = false;

/** @param {string | null} clock */
async function quickMatch(clock) {
  const game = await asPlayer("POST", "/lobby/quick", { clock });
  try {
    if (!game.yours.length) await join(game, null);
  } catch (error) {
    if (statusOf(error) === 409) return quickMatch(clock); // Someone else was quicker.
    throw error;
  }
  location.assign(gameUrl(game.id));
}

for (const choice of $$("[data-clock]")) {
  choice.addEventListener("click", () => {
    if (pairing) return;
    pairing = true;
    quickMatch(choice.dataset.clock || null).catch((error) => {
      pairing = false;
      toast(error);
    });
  });
}

/** @param {{challenges: Summary[], playing: Summary[], seeking: (string | null)[]}} lobby */
function draw({ challenges, playing, seeking }) {
  for (const choice of $$("[data-clock]")) {
    $("small", choice).textContent = seeking.includes(choice.dataset.clock || null) ? "someone waits" : "";
  }
  $("#nobody").hidden = seeking.length > 0 || challenges.some((game) => !game.yours.length);
  /** @param {string} call */
  const card = (call) => (/** @type {Summary} */ game) => ({
    href: gameUrl(game.id),
    detail: clockInWords(game.clock),
    call: game.yours.length ? "Yours" : call,
  });
  drawGames($("#challenges"), challenges, card("Join"));
  drawGames($("#playing"), playing, card("Watch"));
}

for (;;) {
  if (!document.hidden) await api("GET", "/lobby").then(draw, toast);
  await sleep(REFRESH);
}
