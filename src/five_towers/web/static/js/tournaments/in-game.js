/** A tournament's game: the way to its standings, which the page takes by itself soon after the game ends. */

import { freshView } from "../games/state.js";
import { tournamentUrl } from "../lib/api.js";
/** @import { Button } from "../stage/prompt.js" */
/** @import { View } from "../lib/types.js" */
/** @import { Game, Part } from "../games/state.js" */
import { drawAttributes } from "../lib/draw.js";
import { after, go } from "../lib/effects.js";
import { _ } from "../lib/language.js";
import { isMoving } from "../stage/playback.js";

const SECONDS = 8;
const SECOND = after(1000, /** @type {const} */ ({ type: "return-soon" }));

/** @param {View} view */
export function drawTournament({ tournament }) {
  drawAttributes("#to-tournament", { hidden: !tournament, href: tournament && tournamentUrl(tournament) });
}

/** @param {Game} game @param {View} view @returns {Button[]} */
export function waysToStandings({ returnIn }, { tournament, outcome }) {
  const label = returnIn ? _("Standings in {seconds}", { seconds: returnIn }) : _("Standings");
  return [
    { key: "standings", tone: outcome ? "main" : "", shortcut: "r", label, href: tournamentUrl(tournament ?? "") },
  ];
}

/** @param {(event: {type: "stay"}) => void} dispatch */
function stayIfUsed(dispatch) {
  document.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("[data-open], [data-press=share], [data-press=watch-again]"))
      dispatch({ type: "stay" });
  });
}

/** @type {Part} */
export const tournament = {
  update(game, event) {
    if (event.type === "stay") return [{ ...game, returnIn: null }];
    if (event.type !== "return-soon") return null;
    const { returnIn, stage } = game;
    if (!returnIn || !stage.view?.tournament) return [game];
    if (isMoving(stage)) return [game, SECOND];
    if (returnIn > 1) return [{ ...game, returnIn: returnIn - 1 }, SECOND];
    return [game, go(tournamentUrl(stage.view.tournament), "replace")];
  },

  follow(game, before) {
    const view = freshView(game, before);
    if (!view?.tournament || !view.outcome || before.stage.view?.status !== "playing") return null;
    return [{ ...game, returnIn: SECONDS }, SECOND, { run: stayIfUsed, args: [] }];
  },
};
