/** A player's games: the list, and importing. view.js draws it. */

import { onFeed } from "../feed/feed.js";
import { titleOf } from "../feed/words.js";
/** @import { Failed } from "../lib/effects.js" */
/** @import { Card, FeedEvent } from "../feed/feed.js" */
/** @import { FieldEvent, Next, SubmitEvent } from "../lib/loop.js" */
/** @import { Schemas } from "../lib/types.js" */
/** @import { Place } from "./place.js" */
import { ROOT, request } from "../lib/api.js";
import { $, input } from "../lib/dom.js";
import { drawAttributes } from "../lib/draw.js";
import { after, ask, call, focus, task } from "../lib/effects.js";
import { _ } from "../lib/language.js";
import { listen, run } from "../lib/loop.js";
import { solved } from "../lib/memory.js";
import { confirmed, toast } from "../ui/dialogs.js";
import { importFile } from "./backup.js";
import { isFiltered, queryOf } from "./filters.js";
import { FIRST_PAGE, keepPlace, noteOpenedGames, placeOnArrival, returnToGame } from "./place.js";
import { render } from "./view.js";
import "../ui/page.js";

/**
 * @typedef {{status: "idle" | "working"} | ({status: "done"} & Schemas["Imported"])
 *   | {status: "failed", error: import("../lib/api.js").ApiError}} Importing
 *
 * @typedef {Awaited<ReturnType<typeof load>>} Loaded
 *
 * @typedef {object} State
 * @property {Schemas["Page"] | null} page
 * @property {Place} shown
 * @property {Place | null} wanted The page that is on its way.
 * @property {number} asked Counts the requests for a page, so that only the last one's answer is used.
 * @property {string} unloaded Why there is no page.
 * @property {string[]} names Of recent opponents.
 * @property {Card[]} cards What is open for the player.
 * @property {number | null} unreviewed How many of the latest games have yet to get their accuracy.
 * @property {string} pasted
 * @property {Importing} importing
 *
 * @typedef {FeedEvent | FieldEvent | SubmitEvent | Failed | {type: "page" | "refreshed", answer: Loaded}
 *   | {type: "reload" | "removed" | "look"} | {type: "looked", answer: Schemas["Insights"]} | {type: "remove", id: string} | {type: "agreed", answer: string | null}
 *   | {type: "newer"} | {type: "older"} | {type: "file", file: Blob}
 *   | {type: "imported", answer: Schemas["Imported"]}} Event
 */

/** @type {State} */
const EMPTY = {
  page: { games: [], next: null },
  shown: FIRST_PAGE,
  wanted: null,
  asked: 0,
  unloaded: "",
  names: [],
  cards: [],
  unreviewed: null,
  pasted: "",
  importing: { status: "idle" },
};
/** Asking for the habits has the latest games reviewed. */
const LOOK_AGAIN = 2500;

const showOutcome = () => $("#imported").scrollIntoView({ block: "nearest" });

/** @param {Place} place @param {number} asked @param {boolean} whole Whether the opponents' names are wanted too. */
async function load(place, asked, whole) {
  const [page, around] = await Promise.all([
    request("get", "/api/history", { query: { ...queryOf(place.filters), before: place.trail.at(-1) } }),
    whole ? request("get", "/api/history/opponents") : null,
  ]);
  return { place, asked, page, around };
}

/** @param {State} state @param {Place} wanted @returns {Next<State, Event>} */
function turnTo(state, wanted, whole = !state.page) {
  const asked = state.asked + 1;
  return [{ ...state, wanted, asked }, task("page", load, wanted, asked, whole)];
}

/** @param {State} state @returns {Next<State, Event>} */
function refresh(state) {
  if (state.wanted) return [state];
  const asked = state.asked + 1;
  return [{ ...state, asked }, task("refreshed", load, state.shown, asked, true)];
}

/** @param {State} state @param {Loaded} loaded @returns {Next<State, Event>} */
function arrive(state, { place, asked, page, around }) {
  if (asked !== state.asked) return [state];
  if (!page.games.length && !page.next && place.trail.length) {
    return turnTo({ ...state, ...around }, { ...place, trail: place.trail.slice(0, -1) });
  }
  const turned = place.filters === state.shown.filters && place.trail.length !== state.shown.trail.length;
  return [
    { ...state, ...around, page, shown: place, wanted: null, unloaded: "" },
    !state.page && call(returnToGame),
    call(keepPlace, place),
    turned && focus("#games-title"),
  ];
}

/** @param {Schemas["Summary"]} game @returns {Promise<string | null>} Its id, if it is to go. */
async function askToRemove(game) {
  const fate = game.policy.discard
    ? _("It is erased with its review. Only its result on the ladder stays.")
    : game.rated
      ? _("It leaves your history and your profile. Its result still counts in your rating.")
      : _("It leaves your history. The other players keep it.");
  const detail = [titleOf(game), fate, _("It cannot be undone.")];
  return (await confirmed(_("Delete this game?"), detail, _("Delete"))) ? game.id : null;
}

/**
 * The server works out a file's encoding, so its bytes go as they are.
 * @param {State} state @param {Blob} body @returns {Next<State, Event>}
 */
function bringIn(state, body) {
  if (state.importing.status === "working") return [state];
  return [{ ...state, importing: { status: "working" } }, task("imported", importFile, body)];
}

/** @param {State} state @param {Failed} failed @returns {Next<State, Event>} */
function recover(state, { of, error }) {
  if (of === "refreshed" || of === "looked") return [state];
  if (of === "imported") return [{ ...state, importing: { status: "failed", error } }, call(showOutcome)];
  // It was deleted in another tab.
  if (of === "removed" && error.status === 404) return refresh(state);
  // Someone who has never played has no history, and needs no identity to see that.
  if (error.status === 401) return [{ ...state, page: EMPTY.page, shown: FIRST_PAGE, wanted: null }];
  if (of !== "page") return [state, call(toast, error)];
  return state.page
    ? [{ ...state, wanted: null }, call(toast, error)]
    : [{ ...state, wanted: null, unloaded: error.message }];
}

/** @param {State} state @param {Event} event @returns {Next<State, Event>} */
function update(state, event) {
  switch (event.type) {
    case "page":
    case "refreshed":
      return arrive(state, event.answer);
    case "feed": {
      const next = { ...state, cards: event.cards };
      return event.change !== undefined && event.change.type !== "offer" ? refresh(next) : [next];
    }
    case "look":
      return [state, ask("looked", "get", "/api/me/insights")];
    case "looked": {
      const next = { ...state, unreviewed: event.answer.waiting };
      const [shown, ...effects] = next.unreviewed < (state.unreviewed ?? 0) ? refresh(next) : [next];
      return [shown, ...effects, next.unreviewed > 0 && after(LOOK_AGAIN, { type: "look" })];
    }
    case "reload":
      return turnTo(state, state.shown);
    case "newer":
      return state.wanted ? [state] : turnTo(state, { ...state.shown, trail: state.shown.trail.slice(0, -1) });
    case "older":
      if (state.wanted || !state.page?.next) return [state];
      return turnTo(state, { ...state.shown, trail: [...state.shown.trail, state.page.next] });
    case "field": {
      if (event.name === "pasted") return [{ ...state, pasted: event.value }];
      const filters = { ...(state.wanted ?? state.shown).filters, [event.name]: event.value };
      return turnTo(state, { filters, trail: [] });
    }
    case "remove": {
      const game = state.page?.games.find(({ id }) => id === event.id);
      return [state, game ? task("agreed", askToRemove, game) : null];
    }
    case "agreed":
      return [
        state,
        event.answer !== null && ask("removed", "delete", "/api/history/{id}", { path: { id: event.answer } }),
      ];
    case "removed":
      return [...refresh(state), call(toast, _("The game is deleted."))];
    case "submit":
      return bringIn(state, new Blob([state.pasted]));
    case "file":
      return bringIn(state, event.file);
    case "imported":
      return [
        ...turnTo({ ...state, pasted: "", importing: { status: "done", ...event.answer } }, FIRST_PAGE),
        call(showOutcome),
      ];
    case "failed":
      return recover(state, event);
  }
}

const opened = placeOnArrival();
const dispatch = run(turnTo({ ...EMPTY, page: null, shown: opened }, opened), update, render);
drawAttributes("#filtering", { open: isFiltered(opened.filters) });
noteOpenedGames();
document.getElementById("backup")?.setAttribute("href", `${ROOT}/api/backup?lessons=${solved("lessons").join("+")}`);
listen($("main"), dispatch);
onFeed(dispatch);
dispatch({ type: "look" });
$("#file").addEventListener("change", () => {
  const file = input("#file").files?.[0];
  if (file) dispatch({ type: "file", file });
});
