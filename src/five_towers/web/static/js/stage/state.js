/**
 * The stage is the board with everything round it. The game, the lessons, the puzzles and the replay each keep one
 * in their state, hand it views with `receive`, and pass on the events that they do not handle themselves.
 */

/** @import { Next } from "../lib/loop.js" */
/** @import { Scene, View } from "../lib/types.js" */
import { after } from "../lib/effects.js";
import { recall } from "../lib/memory.js";
import { settings } from "../settings/settings.js";
import { isMoving, nextBeat, play, skip } from "./playback.js";
import { choose, NO_CHOICE } from "./turn.js";

/**
 * @typedef {object} Stage
 * @property {View | null} view The newest, with the whole log.
 * @property {Scene | null} opening How things looked before the log's first event, if that was seen.
 * @property {number} played How many events of the log have been shown. The next one is in motion.
 * @property {"start" | "end"} beat Which half of that event is on show.
 * @property {boolean} slowly Whether even one's own moves are played to be watched.
 * @property {import("./turn.js").Choice} choice What the player has picked so far.
 * @property {Request | null} request What the player has decided. The page sends it.
 * @property {Remark | null} remark The answer to a press that changed nothing.
 * @property {{stone: string, x: number, y: number} | null} carried The stone that is being dragged, and where to.
 * @property {boolean} armed False for a moment after a screen has come that a stray press must not act on.
 * @property {Record<string, number>} practice How often this browser has placed each kind of stone.
 * @property {boolean} keyboard Whether the player last used keys.
 * @property {import("../settings/settings.js").Settings} settings
 *
 * @typedef {{step: number, actions: string[]} | {step: number, takeback: true}} Request
 *
 * @typedef {object} Remark
 * @property {string} at The key of the control, or "space:" and a space.
 * @property {string} text
 * @property {string} [action] An illegal one. The page asks the server why, and gives that in an `explained` event.
 *
 * @typedef {import("./turn.js").TurnEvent
 *   | {type: "beat" | "hurry" | "remark-over" | "arm"}
 *   | {type: "device", keyboard: boolean}
 *   | {type: "explained", answer: {action: string, text: string}}
 *   | {type: "settings", settings: Stage["settings"]}} StageEvent
 * @typedef {Next<Stage, StageEvent>} NextStage
 */

const REMARK_MILLISECONDS = 3200;
const ARMING_MILLISECONDS = 700;
/** After a long absence, only this many of the newest events are animated. */
const CATCH_UP = 20;

/** @returns {Stage} */
export function emptyStage() {
  return {
    view: null,
    opening: null,
    played: 0,
    beat: "start",
    slowly: false,
    choice: NO_CHOICE,
    request: null,
    remark: null,
    carried: null,
    armed: true,
    practice: recall("practice", {}),
    keyboard: false,
    settings: settings(),
  };
}

/** Whether nothing is being animated, chosen or sent. @param {Stage} stage */
export function isIdle(stage) {
  const { stone, spaces, swaps, asking } = stage.choice;
  return !isMoving(stage) && !stage.request && !stone && !spaces.length && !Object.keys(swaps).length && !asking;
}

/** Whether the viewer has been dealt a hand, and has yet to do anything with it. @param {View} view */
function isJustDealt({ log, seat, outcome }) {
  return seat !== null && !outcome && log[0]?.turn === 0 && log.every((event) => !event.turn || event.seat !== seat);
}

/** @param {View["log"][number]} deal The first seat's. @returns {Scene} */
function beforeDeal({ stones, after: scene }) {
  return { ...scene, hand: "", hand_sizes: scene.hand_sizes.map(() => 0), bag_size: scene.bag_size + stones.length };
}

/**
 * Take a newer view. What its log adds is played, unless it is another seat's or the game has gone back.
 * @param {Stage} stage @param {View} view With the whole log.
 * @param {"play" | "slowly" | "jump"} [how]
 * @returns {NextStage}
 */
export function receive(stage, view, how = "play") {
  const { view: old } = stage;
  const continues = how !== "jump" && old?.seat === view.seat && view.log.length >= old.log.length;
  const sameStep = continues && old.step === view.step;
  const next = {
    ...stage,
    view,
    ...(sameStep ? {} : { choice: NO_CHOICE, request: null, remark: null, carried: null }),
  };
  if (!old && how === "play" && isJustDealt(view)) return play({ ...next, opening: beforeDeal(view.log[0]) }, 0);
  if (!continues) return skip({ ...next, played: view.log.length, opening: view.log.length ? null : view });
  if (isMoving(stage) || view.log.length === old.log.length) return [next];
  return play({ ...next, slowly: how === "slowly" }, Math.max(stage.played, view.log.length - CATCH_UP));
}

/** Hold the buttons back for a moment, because a finger may be on its way to what was there before.
 * @param {Stage} stage @returns {NextStage}
 */
export function disarm(stage) {
  return [{ ...stage, armed: false }, after(ARMING_MILLISECONDS, { type: "arm" })];
}

/** @param {Stage} stage @param {StageEvent} event @returns {NextStage} */
export function updateStage(stage, event) {
  switch (event.type) {
    case "beat":
      return nextBeat(stage);
    case "hurry":
      return isMoving(stage) ? skip(stage) : [stage];
    case "device":
      return [stage.keyboard === event.keyboard ? stage : { ...stage, keyboard: event.keyboard }];
    case "arm":
      return [{ ...stage, armed: true }];
    case "remark-over":
      return [{ ...stage, remark: null }];
    case "explained": {
      const { action, text } = event.answer;
      return stage.remark?.action === action ? [{ ...stage, remark: { at: stage.remark.at, text } }] : [stage];
    }
    case "settings":
      return [{ ...stage, settings: event.settings }];
    default: {
      // A press cuts an animation short. One on the hand goes on to pick its stone, which commits nothing.
      const hurried = isMoving(stage) && ["pick", "lift", "space"].includes(event.type);
      const [still, ...skipping] = hurried ? skip(stage) : [stage];
      if (hurried && event.type === "space") return [still, ...skipping];
      const [next, ...effects] = choose(still, event);
      const remarked = next.remark !== null && next.remark !== stage.remark;
      return [next, ...skipping, ...effects, remarked && after(REMARK_MILLISECONDS, { type: "remark-over" })];
    }
  }
}

/**
 * A page's next state, from its stage's.
 * @template {{stage: Stage}} S
 * @param {S} state @param {NextStage} next
 * @returns {Next<S, StageEvent>}
 */
export function withStage(state, [stage, ...effects]) {
  return [stage === state.stage ? state : { ...state, stage }, ...effects];
}
