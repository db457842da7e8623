/** The position editor. editor-view.js draws it, and editor-input.js turns gestures into its events. */

import { stoneAt } from "../board/board.js";
/** @import { Failed } from "../lib/effects.js" */
/** @import { FieldEvent, Next, SubmitEvent } from "../lib/loop.js" */
/** @import { Draft, Spot } from "./draft.js" */
import { asApiError, ROOT, request } from "../lib/api.js";
import { input } from "../lib/dom.js";
import { after, call, go, task } from "../lib/effects.js";
import { _, capital } from "../lib/language.js";
import { run } from "../lib/loop.js";
import { toast } from "../ui/dialogs.js";
import { STONES } from "../ui/figures.js";
import { analysisPath, editorPath, fromAddress, setAddress } from "./address.js";
import { cycleGap, emptyDraft, give, move, put, readDraft, remove, withTerm, writeDraft } from "./draft.js";
import { listenToEditor } from "./editor-input.js";
import { render } from "./editor-view.js";

/**
 * `tool` is a stone's letter, a seat's number, "bin" or "gap". A stone that is being moved has a `from`.
 * @typedef {{tool: string, from?: Spot}} Held
 * @typedef {{text: string, fault: string, unreached: boolean}} Verdict The server's, on that text.
 *
 * @typedef {object} State
 * @property {string} text The position, as written or typed.
 * @property {Draft} draft The last text that could be drawn.
 * @property {string[]} past Earlier texts, to undo to.
 * @property {Held | null} held What a press on the board or a hand will use.
 * @property {(Held & {x: number, y: number}) | null} carried
 * @property {number} builder The seat that a new tower goes to.
 * @property {Verdict | null} verdict
 * @property {boolean} leaving Whether to go to the analysis board as soon as the position is found possible.
 *
 * @typedef {{type: "pick", tool: string} | {type: "press" | "remove", spot: Spot} | {type: "top", tower: number}
 *   | {type: "carry", held: Held, x: number, y: number} | {type: "drop", spot: Spot | null, cancelled: boolean}
 *   | {type: "undo" | "clear" | "check" | "analyse" | "read-clipboard" | "cancel"} | {type: "paste", answer: string}
 *   | {type: "checked", answer: Verdict} | FieldEvent | SubmitEvent | Failed} Event
 */

const CHECK_MILLISECONDS = 200;

/** @param {string} text @returns {Promise<Verdict>} */
async function check(text) {
  const error = await request("post", "/api/analysis/board", { body: { position: text } }).then(() => null, asApiError);
  const fault = error ? capital(String(error.facts.cause ?? error.message)).replace(/\.?$/, ".") : "";
  return { text, fault, unreached: error !== null && error.status !== 422 };
}

/** @param {State} state @param {string} text @param {string[]} past @returns {Next<State, Event>} */
function written(state, text, past = [...state.past, state.text]) {
  if (text === state.text) return [state];
  const draft = readDraft(text) ?? state.draft;
  const held = state.held?.from ? null : state.held;
  const builder = Math.min(state.builder, draft.hands.length);
  return [
    { ...state, text, draft, past, held, builder, leaving: false },
    after(CHECK_MILLISECONDS, { type: "check" }),
    call(setAddress, editorPath(text)),
  ];
}

/** @param {State} state @param {Draft} draft */
function edited(state, draft) {
  return written(state, writeDraft(draft));
}

/** @param {State} state @param {Held} held @param {Spot} spot @returns {Next<State, Event>} */
function use(state, { tool, from }, spot) {
  const { draft, builder } = state;
  if ("space" in spot && spot.space === "center")
    return [state, call(toast, _("The center stays empty until the game is won."))];
  if (from) return edited({ ...state, held: null }, move(draft, from, spot, tool, builder));
  if (tool in STONES) return edited(state, put(draft, spot, tool, builder));
  if (tool === "bin") return edited(state, remove(draft, spot));
  if ("hand" in spot) return [state];
  return tool === "gap"
    ? edited(state, cycleGap(draft, spot.space))
    : edited({ ...state, builder: Number(tool) }, give(draft, spot.space, Number(tool)));
}

/** With nothing held, a press picks up the stone that is there. @param {State} state @param {Spot} spot @returns {Next<State, Event>} */
function pressAt(state, spot) {
  if (state.held) return use(state, state.held, spot);
  const tool = "hand" in spot ? spot.stone : stoneAt(state.draft.towers, spot.space);
  return tool
    ? [{ ...state, held: { tool, from: spot } }]
    : [state, call(toast, _("Pick a stone first, or drag one here."))];
}

/** @param {State} state @param {string} tool @returns {Next<State, Event>} */
function pick(state, tool) {
  const { held, draft } = state;
  if (held?.from && tool === "bin") return edited(state, remove(draft, held.from));
  return [
    { ...state, held: held?.tool === tool && !held.from ? null : { tool }, builder: Number(tool) || state.builder },
  ];
}

/** Where the page may not read the clipboard, as over plain HTTP, the field is made ready for a paste. */
async function readClipboard() {
  const text = await navigator.clipboard?.readText?.().catch(() => "");
  if (text) return text;
  input("#text").focus();
  input("#text").select();
  return "";
}

/** @param {State} state @param {Event} event @returns {Next<State, Event>} */
function update(state, event) {
  const { text, draft, past, carried } = state;
  switch (event.type) {
    case "pick":
      return pick(state, event.tool);
    case "press":
      return pressAt(state, event.spot);
    case "top": {
      const height = draft.towers[event.tower].stones.length;
      const ring = state.held && (state.held.from || state.held.tool in STONES) ? height : height - 1;
      return pressAt(state, { space: "abcde"[event.tower] + Math.max(0, Math.min(4, ring)) });
    }
    case "remove":
      return edited(state, remove(draft, event.spot));
    case "cancel":
      return [{ ...state, held: null, carried: null }];
    case "carry":
      return [{ ...state, carried: { ...event.held, x: event.x, y: event.y } }];
    case "drop": {
      const next = { ...state, carried: null, held: null };
      if (!carried || event.cancelled) return [next];
      if (event.spot) return use(next, carried, event.spot);
      return carried.from ? edited(next, remove(draft, carried.from)) : [next];
    }
    case "field":
      return event.name === "text"
        ? written(state, event.value)
        : edited(state, withTerm(draft, event.name, event.value));
    case "paste":
      return event.answer.trim() ? written(state, event.answer.trim()) : [state];
    case "read-clipboard":
      return [state, task("paste", readClipboard)];
    case "undo":
      return past.length ? written(state, past[past.length - 1], past.slice(0, -1)) : [state];
    case "clear":
      return edited(state, emptyDraft(draft.hands.length, draft.variants));
    case "check":
      return [state, task("checked", check, text)];
    case "analyse":
    case "submit":
      return state.leaving ? [state] : [{ ...state, leaving: true }, task("checked", check, text)];
    case "checked": {
      const verdict = event.answer;
      if (verdict.text !== text) return [state];
      const leave = verdict.fault ? call(toast, verdict.fault) : go(ROOT + analysisPath(text));
      return [{ ...state, verdict, leaving: false }, state.leaving && leave];
    }
    case "failed":
      return [{ ...state, leaving: false }, call(toast, event.error)];
  }
}

const text = fromAddress().position ?? writeDraft(emptyDraft());
const draft = readDraft(text) ?? emptyDraft();
/** @type {State} */
const first = { text, draft, past: [], held: null, carried: null, builder: 1, verdict: null, leaving: false };
listenToEditor(run([first, task("checked", check, text)], update, render));
