/** The administrator's page. It asks again every few seconds. admin-view.js draws it. */

/** @import { Failed } from "../lib/effects.js" */
/** @import { FieldEvent, Next } from "../lib/loop.js" */
/** @import { Subject } from "./acts.js" */
/** @import { Share } from "../ui/share.js" */
/** @import { Schemas } from "../lib/types.js" */
import { request } from "../lib/api.js";
import { $ } from "../lib/dom.js";
import { after, call, task } from "../lib/effects.js";
import { _ } from "../lib/language.js";
import { listen, run } from "../lib/loop.js";
import { toast } from "../ui/dialogs.js";
import { copyLink, shareOf } from "../ui/share.js";
import * as acts from "./acts.js";
import { render } from "./admin-view.js";
import "../ui/page.js";

const EVERY = 5000;
const TYPING_PAUSE = 250;

/**
 * @typedef {object} State
 * @property {Schemas["Overview"] | null} overview
 * @property {Schemas["Member"][]} people
 * @property {Schemas["Log"]} log
 * @property {number} pages Of the log.
 * @property {number} asked Counts the requests, so that only the last one's answer is used.
 * @property {{query: string, tournament: string}} search What is typed to find a player, and a tournament.
 * @property {Share | null} invitation It can be shown only as it is made.
 * @property {boolean} working
 * @property {string} problem
 *
 * @typedef {FieldEvent | Failed | {type: "look" | "done" | "older" | "invite" | "shut-out" | "copy"}
 *   | {type: "seen", answer: Awaited<ReturnType<typeof load>>} | {type: "act", act: string, person: Subject}
 *   | {type: "abort", id: string, title: string} | {type: "answer", id: string}
 *   | {type: "rename-tournament" | "end-tournament", id: string, name: string}
 *   | {type: "invited", answer: Share | null}} Event
 */

/** @param {State["search"]} search @param {number} pages @param {number} asked */
async function load({ query: q, tournament }, pages, asked) {
  const [overview, { players }, log] = await Promise.all([
    request("get", "/api/admin", { query: { tournament } }),
    request("get", "/api/admin/players", { query: { q } }),
    request("get", "/api/admin/log"),
  ]);
  for (let page = 1; page < pages && log.next; page++) {
    const older = await request("get", "/api/admin/log", { query: { before: log.next } });
    [log.acts, log.next] = [[...log.acts, ...older.acts], older.next];
  }
  return { asked, overview, people: players, log };
}

/** @param {boolean} replacing */
async function invite(replacing) {
  const secret = await acts.makeInvitation(replacing);
  return secret ? shareOf(`/invitation#${secret}`) : null;
}

/** @param {State} state @returns {Next<State, Event>} */
function look(state) {
  const asked = state.asked + 1;
  return [{ ...state, asked }, task("seen", load, state.search, state.pages, asked)];
}

/** @param {State} state @param {FieldEvent} event @returns {Next<State, Event>} */
function edit(state, { name, value }) {
  if (name !== "door")
    return [{ ...state, search: { ...state.search, [name]: value } }, after(TYPING_PAUSE, { type: "look" })];
  if (!state.overview) return [state];
  const door = /** @type {Schemas["Overview"]["door"]} */ (value);
  return [
    { ...state, asked: state.asked + 1, overview: { ...state.overview, door } },
    task("done", acts.setDoor, door, state.overview.door),
  ];
}

/** @param {State} state @param {Event} event @returns {Next<State, Event>} */
function update(state, event) {
  switch (event.type) {
    case "look":
    case "done":
      return look(state);
    case "seen":
      if (event.answer.asked !== state.asked) return [state];
      return [{ ...state, ...event.answer, problem: "" }, after(EVERY, { type: "look" })];
    case "older":
      return look({ ...state, pages: state.pages + 1 });
    case "field":
      return edit(state, event);
    case "act":
      return [state, task("done", acts.TO_PLAYER[event.act], event.person)];
    case "abort":
      return [state, task("done", acts.abort, event.id, event.title)];
    case "rename-tournament":
      return [state, task("done", acts.renameTournament, event.id, event.name)];
    case "end-tournament":
      return [state, task("done", acts.endTournament, event.id, event.name)];
    case "answer":
      return [state, task("done", acts.answerReport, event.id)];
    case "shut-out":
      return [state, task("done", acts.shutOut)];
    case "invite":
      if (state.working) return [state];
      return [
        { ...state, working: true },
        task("invited", invite, !!(state.invitation || state.overview?.has_invitation)),
      ];
    case "invited":
      return look({ ...state, working: false, invitation: event.answer ?? state.invitation });
    case "copy":
      return [state, state.invitation && call(copyLink, state.invitation.url)];
    case "failed": {
      const { status, message } = event.error;
      if (event.of !== "seen") return [...look({ ...state, working: false }), call(toast, event.error)];
      if (status !== 401 && status !== 403) return [{ ...state, problem: message }, after(EVERY, { type: "look" })];
      return [
        { ...state, overview: null, problem: _("This page is for administrators. Sign in as one, on the You page.") },
      ];
    }
  }
}

/** @type {State} */
const first = {
  overview: null,
  people: [],
  log: { acts: [], next: null },
  pages: 1,
  asked: 0,
  search: { query: "", tournament: "" },
  invitation: null,
  working: false,
  problem: "",
};
listen($("main"), run(look(first), update, render));
