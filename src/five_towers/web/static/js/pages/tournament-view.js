/** Draws a tournament's page. Each second only the time is drawn again. */

/** @import { Tournament } from "../tournaments/live.js" */
/** @import { State } from "./tournament.js" */
import { $, el, keepingFocus, morph } from "../dom.js";
import { _, capital } from "../language.js";
import { markedName, markOf, playerName } from "../names.js";
import { shareBox } from "../share.js";
import { entryView, ownPlaceInWords } from "../tournaments/entry.js";
import { rowsOf } from "../tournaments/live.js";
import { organiserView } from "../tournaments/organiser.js";
import { podium } from "../tournaments/podium.js";
import { progressBar } from "../tournaments/progress.js";
import { entrantView, scoringView, standingsView } from "../tournaments/standings.js";
import { tablesView } from "../tournaments/tables.js";
import { planInWords, stageInWords } from "../tournaments/words.js";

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
  morph($("#plan"), [planInWords(tournament), by].filter(Boolean).join(" · "));
  morph($("#winners"), podium(tournament));
  morph($("#held-up"), waiting_for.length > 0 && el("p", { class: "callout" }, notes[0]));
  morph($("#scoring div"), ...scoringView(tournament));
  $("#organiser").hidden = !organises;
  morph($("#organiser"), ...(organises ? organiserView(tournament) : []));
  $("#gathering").hidden = !organises || status !== "waiting";
  if (organises && status === "waiting") showLink("#gathering div", id);
  $("#open-invite").hidden = organises && status === "waiting";
  $("#downloads").hidden = !games.some(({ result }) => result);
  $("#tables").hidden = !round;
}

/** @param {State} state @param {Tournament} tournament @param {State} [before] */
function draw(state, tournament, before) {
  const { live, me, name, working, problem, round, entrant, whole, inviting } = state;
  const changed = tournament !== before?.live.tournament || whole !== before.whole;
  if (changed) {
    drawFacts(tournament);
    morph($("#standings"), ...standingsView(tournament, whole.includes("standings")));
  }
  if (changed || live.boards !== before.live.boards || round !== before.round)
    morph($("#tables"), ...tablesView(tournament, live.boards, round ?? tournament.round, whole.includes("games")));
  if (changed || me !== before.me || name !== before.name) morph($("#entry"), ...entryView(tournament, me, name));
  const row = entrant && (changed || entrant !== before.entrant) && rowsOf(tournament).get(entrant);
  if (row) {
    morph($("#entrant-title"), playerName(row));
    morph($("#entrant-details"), ...entrantView(tournament, row));
  }
  if (inviting) showLink("#invite-link", live.id);
  if (changed) morph($("#own-place"), ownPlaceInWords(tournament));
  morph($("#stage-words"), stageInWords(live, tournament));
  morph($("#progress"), progressBar(live, tournament));
  morph($("#now > .problem"), capital(problem));
  $("#now").setAttribute("aria-busy", String(working));
}

/** @param {State} state @param {State} [before] */
export function render(state, before) {
  const { tournament, online, refusal } = state.live;
  const trouble = refusal || (!online && _("No connection. Trying again…"));
  morph($("#trouble"), trouble && el("p", { class: "callout" }, trouble));
  $("#tournament").hidden = !tournament;
  if (tournament) keepingFocus(() => draw(state, tournament, before), "#stage-words");
}
