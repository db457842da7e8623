/** What a player's gestures come to. What is legal, and what it would do, comes from the view. */

/** @import { Previews, View } from "../lib/types.js" */
/** @import { NextStage, Stage } from "./state.js" */
import { stoneAt } from "../board/board.js";
import { where } from "../board/geometry.js";
import { call, focus } from "../lib/effects.js";
import { _ } from "../lib/language.js";
import { remember } from "../lib/memory.js";
import { STONES } from "../ui/figures.js";
import { shortName } from "../ui/words.js";
import { animatePlacing, animateRefusal } from "./animation.js";
import { drawCarried } from "./overlays.js";
import { isMoving } from "./playback.js";
import { playSound } from "./sounds.js";

/**
 * @typedef {object} Choice
 * @property {string} stone The kind that is picked in the hand.
 * @property {string[]} spaces Those that are picked on the board.
 * @property {Record<string, string>} swaps The Alchemist's, as arranged so far: the stone for each space.
 * @property {string | null} hovered The space under the pointer or the keyboard's focus.
 * @property {{action: string, key: string} | null} asking What waits to be confirmed, and the control that asked.
 *
 * @typedef {{type: "pick", stone: string}
 *   | {type: "space", space: string}
 *   | {type: "tower", tower: string}
 *   | {type: "lift", stone: string, x: number, y: number}
 *   | {type: "carry", x: number, y: number, space: string | null}
 *   | {type: "drop", space: string | null, keep: boolean, at?: {x: number, y: number}}
 *   | {type: "hover", space: string | null}
 *   | {type: "propose", action: string, key: string}
 *   | {type: "commit", actions: string[]}
 *   | {type: "cancel" | "takeback"}} TurnEvent
 *
 * @typedef {View & {previews: Previews}} Turn A view whose seat is to act.
 */

/** @type {Choice} */
export const NO_CHOICE = { stone: "", spaces: [], swaps: {}, hovered: null, asking: null };

/** The view, if the player has something to decide now. @param {Stage} stage */
export function turnOf(stage) {
  return stage.view?.previews && !isMoving(stage) ? /** @type {Turn} */ (stage.view) : null;
}

/** @param {View} view */
function isPlacing({ phase }) {
  return phase === "turn" || phase === "farmer";
}

/** The spaces on which this kind of stone can go, or any kind if none is given. @param {View} view */
export function openSpaces({ legal }, stone = "") {
  const actions = legal.filter((action) => action.includes(`${stone}@`));
  return [...new Set(actions.map((action) => action.split("@")[1]))];
}

/** The stones that a Warrior or an Assassin can aim at. @param {Turn} view */
export function targetsOf({ previews }) {
  return Object.keys(previews.falls).flatMap((action) => (action.includes(",") ? [] : action.slice(2)));
}

/** @param {string[]} spaces */
export function destroying(spaces) {
  return `x:${[...spaces].sort().join(",")}`;
}

/** @param {Turn} view @param {Choice["swaps"]} swaps */
export function canSwapMore({ previews }, swaps) {
  return Object.keys(swaps).length < (previews.swaps?.most ?? 0);
}

/** @param {Turn} view @param {Choice["swaps"]} swaps */
export function swapsWin({ previews }, swaps) {
  return previews.swaps?.wins?.every((space) => space in swaps) ?? false;
}

/** The whole of an Alchemist's effect. Nothing may follow the action that ends the turn.
 * @param {Turn} view @param {Choice["swaps"]} swaps
 */
export function swapping(view, swaps) {
  const winning = (/** @type {string} */ space) => Number(view.previews.swaps?.wins?.includes(space) ?? false);
  const spaces = Object.keys(swaps).sort((one, other) => winning(one) - winning(other));
  const actions = spaces.map((space) => `swap:${swaps[space]}@${space}`);
  return canSwapMore(view, swaps) && !swapsWin(view, swaps) ? [...actions, "stop"] : actions;
}

/** @param {Stage} stage @param {Partial<Choice>} changes @returns {NextStage} */
function chosen(stage, changes) {
  return [{ ...stage, choice: { ...stage.choice, asking: null, ...changes }, remark: null }, call(playSound, "pick")];
}

/** @param {Stage} stage @param {string} at @param {string} text @returns {NextStage} */
function remarked(stage, at, text) {
  return [{ ...stage, remark: { at, text } }];
}

/** @param {Stage} stage @param {string} space @param {string} action An illegal one. @returns {NextStage} */
function refused(stage, space, action) {
  return [{ ...stage, remark: { at: `space:${space}`, text: "", action } }, call(animateRefusal, `space:${space}`)];
}

/** @param {Stage} stage @param {View} view @param {string[]} actions @returns {NextStage} */
function commit(stage, { step }, actions) {
  const [stone, space] = actions[0].split("@");
  const sent = { ...stage, request: { step, actions }, remark: null };
  if (!(stone in STONES)) return [sent];
  const practice = { ...stage.practice, [stone]: (stage.practice[stone] ?? 0) + 1 };
  return [
    { ...sent, practice },
    call(animatePlacing, stone, space, stage.carried),
    call(remember, "practice", practice),
  ];
}

/** Whether stones would fall, hands would change or the turn would be skipped. @param {Turn} view @param {string} action */
function isWeighty({ previews, players }, action) {
  if (previews.wins.includes(action)) return false;
  const [stone, space] = action.split("@");
  const trades = action.startsWith("trade:") || (stone === "M" && players.length === 2);
  return action === "skip" || trades || previews.takes[space] === "reclaim";
}

/** @param {Stage} stage @param {Turn} view @param {string} action @param {string} key @returns {NextStage} */
function propose(stage, view, action, key) {
  const forced = view.legal.length === 1 && !view.previews.ends;
  const asks = stage.settings.confirm || (isWeighty(view, action) && !forced);
  return asks ? chosen(stage, { asking: { action, key }, hovered: null }) : commit(stage, view, [action]);
}

/** A press anywhere on a tower means its open space, and one at the top of a full tower means the center.
 * @param {string[]} open @param {string} space
 */
export function meantSpace(open, space) {
  const onTower = space === "center" ? undefined : open.find((each) => each !== "center" && each[0] === space[0]);
  return onTower ?? (where(space).ring === 4 && open.includes("center") ? "center" : space);
}

/** @param {Stage} stage @param {Turn} view @param {string} stone @param {string} pressed @returns {NextStage} */
function place(stage, view, stone, pressed) {
  const open = openSpaces(view, stone);
  const space = meantSpace(open, pressed);
  if (!open.includes(space)) return refused(stage, space, `${stone || view.hand?.[0] || "F"}@${space}`);
  if (!stone) return chosen(stage, { spaces: stage.choice.spaces.includes(space) ? [] : [space] });
  const [picked] = chosen(stage, { stone, spaces: [] });
  return propose(picked, view, `${stone}@${space}`, `space:${space}`);
}

/** @param {Stage} stage @param {Turn} view @param {string} space @returns {NextStage} */
function aim(stage, view, space) {
  if (!targetsOf(view).includes(space)) return refused(stage, space, destroying([space]));
  const { spaces } = stage.choice;
  const others = spaces.filter((other) => other !== space && destroying([other, space]) in view.previews.falls);
  return chosen(stage, { spaces: spaces.includes(space) ? others : [...others, space].sort(), hovered: null });
}

/** @param {Stage} stage @param {Turn} view @param {string} stone @param {string} space @returns {NextStage} */
function pair(stage, view, stone, space) {
  if (!openSpaces(view).includes(space)) return refused(stage, space, `swap:${stone || view.hand?.[0]}@${space}`);
  const { [space]: paired, ...others } = stage.choice.swaps;
  if (paired && !stone) return chosen(stage, { swaps: others, spaces: [] });
  if (!canSwapMore(view, others)) return remarked(stage, `space:${space}`, _("No swap is left."));
  if (!stone) return chosen(stage, { spaces: stage.choice.spaces.includes(space) ? [] : [space] });
  return chosen(stage, { swaps: { ...others, [space]: stone }, stone: "", spaces: [] });
}

/** @param {string} stone */
export function aboutStone(stone) {
  const { name, effect } = STONES[stone];
  return _("{name}: {effect}", { name, effect });
}

/** @param {Stage} stage @param {Turn} view @param {string} stone @returns {NextStage} */
function pick(stage, view, stone) {
  const { stone: picked, spaces, swaps } = stage.choice;
  const [space] = spaces;
  if (isPlacing(view)) {
    return space ? place(stage, view, stone, space) : chosen(stage, { stone: stone === picked ? "" : stone });
  }
  if (view.phase !== "alchemist") return remarked(stage, `hand:${stone}`, aboutStone(stone));
  if (!canSwapMore(view, swaps)) return remarked(stage, `hand:${stone}`, _("No swap is left."));
  return space ? pair(stage, view, stone, space) : chosen(stage, { stone: stone === picked ? "" : stone });
}

/** @param {Stage} stage @param {Turn} view @param {string} space @returns {NextStage} */
function pressSpace(stage, view, space) {
  const { stone } = stage.choice;
  if (isPlacing(view)) return place(stage, view, stone, space);
  if (view.phase === "alchemist") return pair(stage, view, stone, space);
  if (targetsOf(view).length) return aim(stage, view, space);
  return refused(stage, space, `${view.hand?.[0] ?? "F"}@${space}`);
}

/** @param {View} view */
function whyNoTakeback({ policy, rated, previews, phase }) {
  if (rated) return _("Moves cannot be taken back in a rated game.");
  if (!policy.takebacks) return _("Moves cannot be taken back in an online game.");
  if (!previews || phase === "turn") return _("A move can be taken back only within its own turn.");
  return _("The bag has shown a stone, so there is no going back.");
}

/** A press when there is nothing to decide. @param {Stage} stage @param {View} view @param {TurnEvent} event */
function outOfTurn(stage, view, event) {
  if (event.type === "pick" || event.type === "lift")
    return remarked(stage, `hand:${event.stone}`, aboutStone(event.stone));
  if (event.type === "takeback") return remarked(stage, "back", whyNoTakeback(view));
  if (event.type !== "space") return /** @type {NextStage} */ ([stage]);
  const stone = event.space === "center" ? view.center : stoneAt(view.towers, event.space);
  const waiting =
    view.to_act && view.to_act !== view.seat && _("{name} is to play.", { name: shortName(view, view.to_act) });
  const empty = event.space === "center" ? _("The center is empty.") : _("{space} is empty.", { space: event.space });
  return remarked(stage, `space:${event.space}`, stone ? aboutStone(stone) : waiting || empty);
}

/** @param {Stage} stage @param {string | null} hovered @returns {Stage} */
function hovering(stage, hovered) {
  return hovered === stage.choice.hovered ? stage : { ...stage, choice: { ...stage.choice, hovered } };
}

/** A tower's key places on it. Where it has several spaces to choose from, the key goes round them.
 * @param {Stage} stage @param {Turn} view @param {string} tower @returns {NextStage}
 */
function pressTower(stage, view, tower) {
  const spaces = [...openSpaces(view), ...targetsOf(view)].filter((space) => space !== "center" && space[0] === tower);
  if (isPlacing(view) || spaces.length < 2) return pressSpace(stage, view, spaces[0] ?? `${tower}0`);
  const next = spaces[(spaces.indexOf(stage.choice.hovered ?? "") + 1) % spaces.length];
  return [hovering(stage, next), focus(`[data-key="space:${next}"]`)];
}

/** @param {Stage} stage @param {Turn} view @param {{stone: string, x: number, y: number}} carried @returns {NextStage} */
function lift(stage, view, { stone, x, y }) {
  const { swaps } = stage.choice;
  if (!isPlacing(view) && !canSwapMore(view, swaps)) return pick(stage, view, stone);
  return chosen({ ...stage, carried: { stone, x, y } }, { stone, spaces: [] });
}

/** @param {Stage} stage @param {{space: string | null, keep: boolean}} where @returns {NextStage} */
function drop(stage, { space, keep }) {
  const view = turnOf(stage);
  if (!stage.carried) return [stage];
  let next = /** @type {NextStage} */ ([stage]);
  // The game may have moved on while the stone was in the air.
  if (view && stage.choice.stone && !keep) next = space ? pressSpace(stage, view, space) : chosen(stage, { stone: "" });
  const [landed, ...effects] = next;
  return [{ ...hovering(landed, null), carried: null }, ...effects];
}

/** @param {Stage} stage @param {TurnEvent} event @returns {NextStage} */
export function choose(stage, event) {
  const view = turnOf(stage);
  if (event.type === "drop")
    return drop(stage.carried ? { ...stage, carried: { ...stage.carried, ...event.at } } : stage, event);
  if (!stage.view || stage.request || isMoving(stage)) return [stage];
  if (!view) return outOfTurn(stage, stage.view, event);
  switch (event.type) {
    case "pick":
      return pick(stage, view, event.stone);
    case "space":
      return pressSpace(stage, view, event.space);
    case "tower":
      return pressTower(stage, view, event.tower);
    case "lift":
      return lift(stage, view, event);
    case "carry": {
      const { carried } = stage;
      if (!carried) return [stage];
      const [there, next] = [{ ...carried, x: event.x, y: event.y }, hovering(stage, event.space)];
      // Over one space only the stone moves, and drawing the whole stage for that would cost frames.
      return next === stage ? [stage, call(drawCarried, there)] : [{ ...next, carried: there }];
    }
    case "hover":
      return [stage.carried ? stage : hovering(stage, event.space)];
    case "propose":
      return propose(stage, view, event.action, event.key);
    case "commit":
      return commit(stage, view, event.actions);
    case "cancel":
      return chosen({ ...stage, carried: null }, NO_CHOICE);
    case "takeback":
      if (!view.can.includes("takeback")) return remarked(stage, "back", whyNoTakeback(view));
      return [{ ...stage, choice: NO_CHOICE, request: { step: view.step, takeback: true }, remark: null }];
    default:
      return [stage];
  }
}
