/** Playing the log's new events in turn. Each has two beats: its stones set off, and they arrive. */

/** @import { GameEvent, View } from "../lib/types.js" */
/** @import { NextStage, Stage } from "./state.js" */
import { after, call } from "../lib/effects.js";
import { SPEEDS } from "../settings/settings.js";
import { animate, stopAnimations } from "./animation.js";
import { announce } from "./announcer.js";
import { eventInWords } from "./narration.js";

/** @typedef {Record<GameEvent["kind"], [start: number, end: number]>} Pace In milliseconds. */

/** Another's move stays on show for long enough to be seen. @type {Pace} */
const THEIRS = {
  placed: [200, 120],
  fell: [190, 230],
  revealed: [190, 210],
  kept: [160, 0],
  swapped: [220, 80],
  traded: [460, 60],
  drew: [0, 0],
  skipped: [0, 260],
  stopped: [0, 0],
  won: [0, 600],
  tied: [0, 0],
};
/** One's own stone is on the board from the moment that it is let go. @type {Pace} */
const OWN = { ...THEIRS, placed: [0, 0], fell: [120, 220], revealed: [220, 0], drew: [180, 0], skipped: [0, 0] };
/** On a shared device the cover comes down next, and the mover should see what they got. */
const LAST_LOOK = 1100;

/** @param {Stage} stage */
export function isMoving({ view, played }) {
  return view !== null && played < view.log.length;
}

/** Whether several people play on this device. @param {View} view */
export function isShared({ yours, given_up }) {
  return new Set([...yours, ...given_up]).size > 1;
}

/** What is on the table now, and the events that led to it. @param {Stage} stage @param {View} view */
export function onShow(stage, view) {
  if (!isMoving(stage)) return { scene: view, log: view.log, moving: null };
  const log = view.log.slice(0, stage.played + Number(stage.beat === "end"));
  const moving = view.log[stage.played];
  return { scene: log.at(-1)?.after ?? stage.opening ?? moving.after, log, moving };
}

/** @param {Stage} stage @param {View} view */
function isOwn({ played, slowly }, view) {
  return view.log[played].seat === view.seat && !slowly;
}

/** @param {Stage} stage @param {View} view */
function lengthOfBeat(stage, view) {
  const { played, beat, settings } = stage;
  const { kind, seat } = view.log[played];
  const own = isOwn(stage, view);
  const [start, end] = (own ? OWN : THEIRS)[kind].map((length) => length * SPEEDS[settings.speed]);
  if (beat === "start") return start;
  const passes = played === view.log.length - 1 && view.to_act !== null && view.to_act !== seat;
  return own && passes && isShared(view) && ["drew", "traded"].includes(kind) ? LAST_LOOK : end;
}

/** @param {Stage} stage @returns {NextStage} */
function startBeat(stage) {
  const { view, played, beat } = stage;
  if (!view || !isMoving(stage)) return [stage];
  const event = view.log[played];
  const length = lengthOfBeat(stage, view);
  const [next, ...effects] = length ? [stage, after(length, { type: /** @type {const} */ ("beat") })] : nextBeat(stage);
  return [
    next,
    beat === "start" && call(announce, eventInWords(view, event)),
    call(animate, view, event, beat, length, isOwn(stage, view)),
    ...effects,
  ];
}

/** Play the log from this event on. @param {Stage} stage @param {number} played */
export function play(stage, played) {
  return startBeat({ ...stage, played, beat: "start" });
}

/** @param {Stage} stage @returns {NextStage} */
export function nextBeat(stage) {
  if (!isMoving(stage)) return [stage];
  return stage.beat === "start" ? startBeat({ ...stage, beat: "end" }) : play(stage, stage.played + 1);
}

/** Go straight to the end. A screen reader still hears it all. @param {Stage} stage @returns {NextStage} */
export function skip(stage) {
  const { view, played } = stage;
  if (!view) return [stage];
  const untold = view.log.slice(played + 1).map((event) => call(announce, eventInWords(view, event)));
  return [{ ...stage, played: view.log.length }, call(stopAnimations), ...untold];
}
