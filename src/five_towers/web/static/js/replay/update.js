/** The replay page's one state, and how it changes. */

/** @import { Failed } from "../effects.js" */
/** @import { FieldEvent, Next, SubmitEvent } from "../loop.js" */
/** @import { Stage, StageEvent } from "../stage/state.js" */
/** @import { Replay, Review } from "../types.js" */
import { gameUrl } from "../api.js";
import { closeDialogs, openDialog } from "../dialogs.js";
import { after, ask, call, go } from "../effects.js";
import { _ } from "../language.js";
import { recall, remember } from "../memory.js";
import { announce } from "../stage/announcer.js";
import { skip } from "../stage/playback.js";
import { emptyStage, receive, updateStage, withStage } from "../stage/state.js";
import { Timeline } from "./timeline.js";

/**
 * @typedef {object} State
 * @property {string} id
 * @property {Stage} stage
 * @property {Timeline | null} timeline
 * @property {string} problem Why there is no timeline.
 * @property {number} step
 * @property {number} eyes The seat whose knowledge is shown, or 0 for everything.
 * @property {{review: Review | null, progress: number, compiling: boolean, problem?: string}} reviewing
 * @property {{level: string, starting: boolean, problem: string}} playOn
 * @property {number | null} shared The step whose link is on offer.
 *
 * @typedef {"first" | "back" | "forward" | "last"} Way
 * @typedef {{type: "loaded", answer: Replay}
 *   | {type: "step", way: Way, held?: boolean}
 *   | {type: "jump", step: number}
 *   | {type: "reviewed", answer: Omit<State["reviewing"], "problem">}
 *   | {type: "continued", answer: {id: string}}
 *   | {type: "review" | "share" | "note-address"}
 *   | FieldEvent | SubmitEvent | Failed | StageEvent} Event
 * @typedef {Next<State, Event>} NextState
 */

/** Browsers limit how often an address may change, and a held key steps faster than that. */
const ADDRESS_DELAY = 200;
const ASK_AGAIN = 400;

/** @param {string} id @param {number} step @returns {NextState} */
export function openReplay(id, step) {
  const reviewing = { review: null, progress: 0, compiling: false };
  const playOn = { level: recall("play-on", "casual"), starting: false, problem: "" };
  return [
    { id, stage: emptyStage(), timeline: null, problem: "", step, eyes: 0, reviewing, playOn, shared: null },
    ask("loaded", "get", "/api/games/{id}/replay", { path: { id } }),
  ];
}

/** @param {Timeline} timeline @param {number} step @param {Way} way */
export function stepTowards(timeline, step, way) {
  return timeline.within({ first: 0, back: step - 1, forward: step + 1, last: timeline.last }[way]);
}

/** @param {State} state @param {number} wanted @param {boolean} [animated] Heeded only for one step forward. @returns {NextState} */
function goTo(state, wanted, animated = false) {
  const { timeline, eyes } = state;
  if (!timeline) return [state];
  const step = timeline.within(wanted);
  const [still, ...skipping] = skip(state.stage);
  const how = animated && step === state.step + 1 ? "play" : "jump";
  const [stage, ...effects] = receive(still, timeline.viewAt(step, eyes), how);
  return [{ ...state, step, stage }, ...skipping, ...effects, after(ADDRESS_DELAY, { type: "note-address" })];
}

/** @param {number} step */
function setAddress(step) {
  history.replaceState(null, "", step ? `#${step}` : location.pathname);
}

/** @param {State} state @param {FieldEvent} field @returns {NextState} */
function fieldChanged(state, { name, value }) {
  if (name === "step") return goTo(state, Number(value));
  if (name === "eyes") return goTo({ ...state, eyes: Number(value) }, state.step);
  return [name === "level" ? { ...state, playOn: { ...state.playOn, level: value } } : state];
}

/** @param {State} state @returns {NextState} */
function playOn(state) {
  const { id, timeline, step, playOn: form } = state;
  if (!timeline || form.starting) return [state];
  const body = { at: timeline.stops[timeline.choiceAt(step)], level: form.level };
  return [
    { ...state, playOn: { ...form, starting: true, problem: "" } },
    call(remember, "play-on", form.level),
    ask("continued", "post", "/api/games/{id}/continue", { path: { id }, body, asPlayer: true }),
  ];
}

/** @param {State} state @param {Failed} failure @returns {NextState} */
function failed(state, { of, error: { message: problem } }) {
  if (of === "reviewed") return [{ ...state, reviewing: { ...state.reviewing, problem } }];
  if (of === "continued") return [{ ...state, playOn: { ...state.playOn, starting: false, problem } }];
  return [{ ...state, problem }];
}

/** @param {State} state @param {Event} event @returns {NextState} */
export function update(state, event) {
  const { id, timeline, step } = state;
  const reviewing = ask("reviewed", "post", "/api/games/{id}/review", { path: { id } });
  switch (event.type) {
    case "loaded": {
      const level = event.answer.players.find((player) => player.level)?.level ?? state.playOn.level;
      return [
        ...goTo({ ...state, timeline: new Timeline(event.answer), playOn: { ...state.playOn, level } }, step),
        reviewing,
      ];
    }
    case "step":
      return timeline ? goTo(state, stepTowards(timeline, step, event.way), !event.held) : [state];
    case "jump":
      return [...goTo(state, event.step), call(closeDialogs)];
    case "note-address":
      return [state, call(setAddress, step)];
    case "field":
      return fieldChanged(state, event);
    case "review":
      return [{ ...state, reviewing: { ...state.reviewing, problem: undefined } }, reviewing];
    case "reviewed": {
      const ready = call(announce, _("The review is ready."));
      return [
        { ...state, reviewing: event.answer },
        event.answer.review ? ready : after(ASK_AGAIN, { type: "review" }),
      ];
    }
    case "share":
      return [{ ...state, shared: step }, call(closeDialogs), call(openDialog, "share")];
    case "submit":
      return playOn(state);
    case "continued":
      return [state, go(gameUrl(event.answer.id))];
    case "failed":
      return failed(state, event);
    default:
      return withStage(state, updateStage(state.stage, event));
  }
}
