/** A player's games: the list, the scores, importing, and being forgotten. history-view.js draws it. */

/** @import { Failed } from "../effects.js" */
/** @import { Card, FeedEvent } from "../feed/feed.js" */
/** @import { FieldEvent, Next, SubmitEvent } from "../loop.js" */
/** @import { Schemas } from "../types.js" */
import { LONG_PATIENCE } from "../api.js";
import { confirmed, toast } from "../dialogs.js";
import { $, input } from "../dom.js";
import { ask, call, focus, task } from "../effects.js";
import { onFeed } from "../feed/feed.js";
import { _ } from "../language.js";
import { listen, run } from "../loop.js";
import { forgetAll } from "../memory.js";
import { announce } from "../settings.js";
import { render } from "./history-view.js";
import "./site.js";

/**
 * @typedef {{status: "idle" | "working"} | ({status: "done"} & Schemas["Imported"])
 *   | {status: "failed", error: import("../api.js").ApiError}} Importing
 *
 * @typedef {object} State
 * @property {Schemas["Page"] | null} page
 * @property {string[]} trail Where each page after the first begins, up to the one on show.
 * @property {string[] | null} turningTo The trail of the page that is on its way.
 * @property {Record<string, Schemas["Score"]>} scores
 * @property {Card[]} cards What is open for the player.
 * @property {string} pasted
 * @property {Importing} importing
 *
 * @typedef {FeedEvent | FieldEvent | SubmitEvent | Failed | {type: "page", answer: Schemas["Page"]}
 *   | {type: "scores", answer: State["scores"]} | {type: "newer"} | {type: "older"} | {type: "file", file: Blob}
 *   | {type: "imported", answer: Schemas["Imported"]} | {type: "delete"} | {type: "confirmed", answer: boolean}
 *   | {type: "deleted"} | {type: "refreshed", answer: Schemas["Page"]}} Event
 */

/** @type {State} */
const EMPTY = {
  page: { games: [], next: null },
  trail: [],
  turningTo: null,
  scores: {},
  cards: [],
  pasted: "",
  importing: { status: "idle" },
};

const DELETION = [
  _("Your unfinished online games are resigned."),
  _("Your CPU, same-device and imported games are erased."),
  _("Online games stay for your opponents, with you as “Anonymous”."),
  _("Every device is signed out, and your private link stops working."),
  _("This browser forgets your lessons, puzzles and settings."),
  _("It cannot be undone."),
];

/** @param {string} [before] */
const loadPage = (before) => ask("page", "get", "/api/history", { query: { before } });
const showOutcome = () => $("#imported").scrollIntoView({ block: "nearest" });

/** @param {State} state @param {string[]} trail @returns {Next<State, Event>} */
function turnTo(state, trail) {
  return state.turningTo ? [state] : [{ ...state, turningTo: trail }, loadPage(trail.at(-1))];
}

/**
 * The server works out a file's encoding, so its bytes go as they are.
 * @param {State} state @param {Blob} body @returns {Next<State, Event>}
 */
function bringIn(state, body) {
  if (state.importing.status === "working") return [state];
  return [
    { ...state, importing: { status: "working" } },
    ask("imported", "post", "/api/history", { body, patience: LONG_PATIENCE, asPlayer: true }),
  ];
}

/** @returns {Next<State, Event>} */
function forgotten() {
  return [EMPTY, call(forgetAll), call(announce), focus("#games-title"), call(toast, _("Your data is deleted."))];
}

/** @param {State} state @param {Failed} failed @returns {Next<State, Event>} */
function recover(state, { of, error }) {
  if (of === "refreshed") return [state];
  if (of === "imported") return [{ ...state, importing: { status: "failed", error } }, call(showOutcome)];
  if (error.status !== 401) return [{ ...state, turningTo: null }, call(toast, error)];
  // Someone who has never played has no history, and needs no identity to see that.
  return of === "deleted" ? forgotten() : [{ ...state, page: EMPTY.page, trail: [], turningTo: null }];
}

/** @param {State} state @param {Event} event @returns {Next<State, Event>} */
function update(state, event) {
  switch (event.type) {
    case "page": {
      const trail = state.turningTo ?? [];
      return [{ ...state, page: event.answer, trail, turningTo: null }, state.turningTo && focus("#games-title")];
    }
    case "feed": {
      const query = { before: state.trail.at(-1) };
      const stale = event.change !== undefined && event.change.type !== "offer";
      return [
        { ...state, cards: event.cards },
        stale && !state.turningTo && ask("refreshed", "get", "/api/history", { query }),
      ];
    }
    case "refreshed":
      return [state.turningTo ? state : { ...state, page: event.answer }];
    case "scores":
      return [{ ...state, scores: event.answer }];
    case "newer":
      return turnTo(state, state.trail.slice(0, -1));
    case "older":
      return state.page?.next ? turnTo(state, [...state.trail, state.page.next]) : [state];
    case "field":
      return [{ ...state, pasted: event.value }];
    case "submit":
      return bringIn(state, new Blob([state.pasted]));
    case "file":
      return bringIn(state, event.file);
    case "imported":
      return [{ ...state, pasted: "", importing: { status: "done", ...event.answer } }, loadPage(), call(showOutcome)];
    case "delete":
      return [state, task("confirmed", confirmed, _("Delete your data?"), DELETION, _("Delete everything"))];
    case "confirmed":
      return [state, event.answer && ask("deleted", "delete", "/api/me", { patience: LONG_PATIENCE })];
    case "deleted":
      return forgotten();
    case "failed":
      return recover(state, event);
  }
}

const dispatch = run(
  [{ ...EMPTY, page: null }, loadPage(), ask("scores", "get", "/api/history/scores")],
  update,
  render,
);
listen($("main"), dispatch);
onFeed(dispatch);
$("#file").addEventListener("change", () => {
  const file = input("#file").files?.[0];
  if (file) dispatch({ type: "file", file });
});
