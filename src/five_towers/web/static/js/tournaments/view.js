/** Draws a tournament's page. Each second only the time is drawn again. */

import { $, el } from "../lib/dom.js";
/** @import { Tournament } from "./live.js" */
/** @import { State } from "./main.js" */
import { draw, drawAttributes, keepingFocus } from "../lib/draw.js";
import { _, capital } from "../lib/language.js";
import { markedName, markOf, playerName } from "../ui/names.js";
import { shareBox } from "../ui/share.js";
import { entryView, ownPlaceInWords } from "./entry.js";
import { rowsOf } from "./live.js";
import { organiserView } from "./organiser.js";
import { podium } from "./podium.js";
import { progressBar } from "./progress.js";
import { entrantView, scoringView, standingsView } from "./standings.js";
import { tablesView } from "./tables.js";
import { planInWords, stageInWords } from "./words.js";

/** Each is made once. @param {string} selector @param {string} id */
function showLink(selector, id) {
  if (!$(selector).firstChild) $(selector).append(shareBox(`/tournaments/${id}`, _("Link to the tournament")));
}

/** @param {Tournament} tournament */
function drawFacts(tournament) {
  const { id, status, organiser, you, games, round, waiting_for, notes } = tournament;
  const organises = you.organiser && (status !== "over" || round > 0);
  const by =
    organiser && !you.organiser && markOf(organiser) && _("Organised by {name}", { name: markedName(organiser) });
  draw("#plan", [planInWords(tournament), by].filter(Boolean).join(" · "));
  draw("#winners", podium(tournament));
  draw("#held-up", waiting_for.length > 0 && el("p", { class: "callout" }, notes[0]));
  draw("#scoring div", ...scoringView(tournament));
  drawAttributes("#organiser", { hidden: !organises });
  draw("#organiser", ...(organises ? organiserView(tournament) : []));
  drawAttributes("#gathering", { hidden: !organises || status !== "waiting" });
  if (organises && status === "waiting") showLink("#gathering div", id);
  drawAttributes("#open-invite", { hidden: organises && status === "waiting" });
  drawAttributes("#downloads", { hidden: !games.some(({ result }) => result) });
  drawAttributes("#tables", { hidden: !round });
}

/** @param {State} state @param {Tournament} tournament @param {State} [before] */
function drawTournament(state, tournament, before) {
  const { live, me, name, working, problem, round, entrant, whole, inviting } = state;
  const changed = tournament !== before?.live.tournament || whole !== before.whole;
  if (changed) {
    drawFacts(tournament);
    draw("#standings", ...standingsView(tournament, whole.includes("standings")));
  }
  if (changed || live.boards !== before.live.boards || round !== before.round)
    draw("#tables", ...tablesView(tournament, live.boards, round ?? tournament.round, whole.includes("games")));
  if (changed || me !== before.me || name !== before.name) draw("#entry", ...entryView(tournament, me, name));
  const row = entrant && (changed || entrant !== before.entrant) && rowsOf(tournament).get(entrant);
  if (row) {
    draw("#entrant-title", playerName(row));
    draw("#entrant-details", ...entrantView(tournament, row));
  }
  if (inviting) showLink("#invite-link", live.id);
  if (changed) draw("#own-place", ownPlaceInWords(tournament));
  draw("#stage-words", stageInWords(live, tournament));
  draw("#progress", progressBar(live, tournament));
  draw("#now > .problem", capital(problem));
  $("#now").setAttribute("aria-busy", String(working));
}

/** @param {State} state @param {State} [before] */
export function render(state, before) {
  const { tournament, online, refusal } = state.live;
  const trouble = refusal || (!online && _("No connection. Trying again…"));
  draw("#trouble", trouble && el("p", { class: "callout" }, trouble));
  drawAttributes("#tournament", { hidden: !tournament });
  if (tournament) keepingFocus(() => drawTournament(state, tournament, before), "#stage-words");
}
