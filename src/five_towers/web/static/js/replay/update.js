/** The replay page's one state, and how it changes. */

/** @import { Failed } from "../lib/effects.js" */
/** @import { FieldEvent, Next, SubmitEvent } from "../lib/loop.js" */
/** @import { Stage, StageEvent } from "../stage/state.js" */
/** @import { Outline, Replay, Review } from "../lib/types.js" */
/** @import { Address } from "./address.js" */
/** @import { Known } from "./knowledge.js" */
/** @import { TryEvent, Trying } from "./trying.js" */
import { gameUrl } from "../lib/api.js";
import { $ } from "../lib/dom.js";
import { after, ask, call, go } from "../lib/effects.js";
import { _ } from "../lib/language.js";
import { recall, remember } from "../lib/memory.js";
import { announce } from "../stage/announcer.js";
import { skip } from "../stage/playback.js";
import { emptyStage, receive, updateStage, withStage } from "../stage/state.js";
import { closeDialogs, openDialog, toast } from "../ui/dialogs.js";
import { writeAddress } from "./address.js";
import { faultsOf } from "./findings.js";
import { askKnowledge } from "./knowledge.js";
import { seatToPlay } from "./play-on.js";
import { Timeline } from "./timeline.js";
import { startTrying, updateTrying } from "./trying.js";

/**
 * @typedef {object} State
 * @property {string} id
 * @property {Stage} stage
 * @property {Timeline | null} timeline
 * @property {string} problem Why there is no timeline.
 * @property {number} step
 * @property {number} eyes The seat whose knowledge is shown, or 0 for everything.
 * @property {{review: Review | null, outline: Outline | null, progress: number, compiling: boolean, ahead: number, problem?: string}} reviewing
 * @property {{level: string, seat: number, starting: boolean, problem: string}} playOn
 * @property {Address | null} shared What the link on offer leads to.
 * @property {{open: boolean, known: Known | null, problem: string}} knowledge
 * @property {Trying | null} trying
 * @property {number | null} tryAt A try that the address asks for, which waits for the review.
 *
 * @typedef {"first" | "back" | "forward" | "last" | "previous-mistake" | "next-mistake"} Way
 * @typedef {{type: "loaded", answer: Replay}
 *   | {type: "step", way: Way, held?: boolean}
 *   | {type: "jump", step: number}
 *   | {type: "reviewed", answer: Omit<State["reviewing"], "problem">}
 *   | {type: "continued", answer: {id: string}}
 *   | {type: "review" | "share" | "settled" | "open-knowledge" | "close-knowledge" | "stop-trying"}
 *   | {type: "address", address: Address}
 *   | {type: "known", answer: Known}
 *   | {type: "try", at: number}
 *   | TryEvent
 *   | FieldEvent | SubmitEvent | Failed | StageEvent} Event
 * @typedef {Next<State, Event>} NextState
 */

/** Browsers limit how often an address may change, and a held key steps faster than that. */
const SETTLING = 200;
const ASK_SOON = 120;
const ASK_AGAIN = 300;

/** On a wide screen the review stands beside the board. */
function showReview() {
  if ($("#open-review").offsetWidth) openDialog("review");
}

/** @param {string} id @param {Address & {review: boolean}} address @returns {NextState} */
export function openReplay(id, { step, eyes, tryAt, review }) {
  const state = {
    id,
    stage: emptyStage(),
    timeline: null,
    problem: "",
    step,
    eyes,
    reviewing: { review: null, outline: null, progress: 0, compiling: false, ahead: 0 },
    playOn: { level: recall("play-on", "casual"), seat: 0, starting: false, problem: "" },
    shared: null,
    knowledge: { open: false, known: null, problem: "" },
    trying: null,
    tryAt,
  };
  return [state, ask("loaded", "get", "/api/games/{id}/replay", { path: { id } }), review && call(showReview)];
}

/** @param {State} state @param {Timeline} timeline @param {Way} way */
export function stepTowards({ step, eyes, reviewing }, timeline, way) {
  const faults = faultsOf(reviewing.review, eyes).map(({ at }) => timeline.stepAt(at));
  const steps = {
    first: 0,
    back: step - 1,
    forward: step + 1,
    last: timeline.last,
    "previous-mistake": faults.findLast((fault) => fault < step) ?? step,
    "next-mistake": faults.find((fault) => fault > step) ?? step,
  };
  return timeline.within(steps[way]);
}

/** @param {State} state @returns {Address} */
function addressOf({ step, eyes, trying, tryAt }) {
  return { step, eyes, tryAt: trying?.fault.at ?? tryAt };
}

/** @param {State} state @param {number} wanted @param {boolean} [animated] Heeded only for one step forward. @returns {NextState} */
function goTo(state, wanted, animated = false) {
  const { timeline } = state;
  if (!timeline) return [state];
  const [step, eyes] = [timeline.within(wanted), timeline.game.players[state.eyes - 1] ? state.eyes : 0];
  const [still, ...skipping] = skip(state.stage);
  const how = animated && step === state.step + 1 ? "play" : "jump";
  const [stage, ...effects] = receive(still, timeline.viewAt(step, eyes), how);
  return [{ ...state, step, eyes, stage, trying: null }, ...skipping, ...effects, after(SETTLING, { type: "settled" })];
}

/** Try a mistake again, now or once the review has come. @param {State} state @param {number | null} at @returns {NextState} */
function tryMistake(state, at) {
  const [{ timeline }, { review }] = [state, state.reviewing];
  if (!timeline || !review) return [{ ...state, tryAt: at }];
  const fault = faultsOf(review, state.eyes).find((each) => each.at === at);
  if (!fault) return [{ ...state, tryAt: null }];
  const [trying, ...effects] = startTrying({ ...state, tryAt: null, step: timeline.stepAt(fault.at) }, fault);
  return [trying, ...effects, call(closeDialogs), call(writeAddress, addressOf(trying))];
}

/** @param {State} state @param {FieldEvent} field @returns {NextState} */
function fieldChanged(state, { name, value }) {
  if (name === "step") return goTo(state, Number(value));
  if (name === "eyes") return goTo({ ...state, eyes: Number(value) }, state.step);
  if (name === "seat") return [{ ...state, playOn: { ...state.playOn, seat: Number(value) } }];
  return [name === "level" ? { ...state, playOn: { ...state.playOn, level: value } } : state];
}

/** @param {State} state @returns {NextState} */
function playOn(state) {
  const { id, timeline, step, playOn: form } = state;
  if (!timeline || form.starting) return [state];
  const body = { at: timeline.stops[timeline.choiceAt(step)], level: form.level, seat: seatToPlay(state, timeline) };
  return [
    { ...state, playOn: { ...form, starting: true, problem: "" } },
    call(remember, "play-on", form.level),
    ask("continued", "post", "/api/games/{id}/continue", { path: { id }, body, asPlayer: true }),
  ];
}

/** @param {State} state @param {Failed} failure @returns {NextState} */
function failed(state, failure) {
  const [of, problem] = [failure.of, failure.error.message];
  if (of === "reviewed") return [{ ...state, reviewing: { ...state.reviewing, problem } }];
  if (of === "continued") return [{ ...state, playOn: { ...state.playOn, starting: false, problem } }];
  if (of === "known") return [{ ...state, knowledge: { ...state.knowledge, problem } }];
  if (of !== "tried") return [{ ...state, problem }];
  if (state.trying?.last) return updateTrying(state, state.trying, failure);
  return [...goTo(state, state.step), call(toast, problem)];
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
      return timeline ? goTo(state, stepTowards(state, timeline, event.way), !event.held) : [state];
    case "jump":
      return [...goTo(state, event.step), call(closeDialogs)];
    case "settled":
      return [...askKnowledge(state), call(writeAddress, addressOf(state))];
    case "address": {
      const { step: wanted, eyes, tryAt } = event.address;
      const [there, ...effects] = goTo({ ...state, eyes }, wanted);
      return [...tryMistake(there, tryAt), ...effects, call(closeDialogs)];
    }
    case "try":
      return tryMistake(state, event.at);
    case "stop-trying":
      return [...goTo(state, step), call(showReview)];
    case "open-knowledge":
      return [
        ...askKnowledge({ ...state, knowledge: { ...state.knowledge, open: true } }),
        call(closeDialogs),
        call(openDialog, "knowledge"),
      ];
    case "close-knowledge":
      return [{ ...state, knowledge: { ...state.knowledge, open: false } }];
    case "known":
      return askKnowledge({ ...state, knowledge: { ...state.knowledge, known: event.answer } });
    case "field":
      return fieldChanged(state, event);
    case "review":
      return [{ ...state, reviewing: { ...state.reviewing, problem: undefined } }, reviewing];
    case "reviewed": {
      const next = { ...state, reviewing: event.answer };
      if (!event.answer.review) return [next, after(event.answer.outline ? ASK_AGAIN : ASK_SOON, { type: "review" })];
      return [...tryMistake(next, state.tryAt), call(announce, _("The review is ready."))];
    }
    case "share":
      return [
        { ...state, shared: { ...addressOf(state), tryAt: null } },
        call(closeDialogs),
        call(openDialog, "share"),
      ];
    case "submit":
      return playOn(state);
    case "continued":
      return [state, go(gameUrl(event.answer.id))];
    case "failed":
      return failed(state, event);
    case "tried":
    case "try-again":
    case "show-answer":
    case "play-out":
      return state.trying ? updateTrying(state, state.trying, event) : [state];
    default:
      return state.trying
        ? updateTrying(state, state.trying, event)
        : withStage(state, updateStage(state.stage, event));
  }
}
