/** Stones in flight. Nothing waits for them: playback.js keeps the time. */

/** @import { GameEvent, View } from "../types.js" */
import { $ } from "../dom.js";
import { stoneIcon } from "../figures.js";
import { motionScale } from "../settings.js";
import { board } from "./parts.js";

/** @typedef {{x: number, y: number, size: number}} Place */

/** @param {Element} element @returns {Place} */
function placeOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2, size: Math.min(height, 48) };
}

/** @param {string} stone */
function ownHand(stone) {
  return placeOf(document.querySelector(`[data-key="hand:${stone}"]`) ?? $("#hand"));
}

/** @param {View} view @param {GameEvent} event @returns {[string, Place, Place][]} */
function flights(view, { kind, seat, stones, spaces, other }) {
  const bag = placeOf($("#bag .icon"));
  const tray = placeOf($("#buttons").offsetWidth ? $("#buttons") : $("#prompt"));
  const [space] = spaces.map((name) => board.locate(name));
  const hand = (/** @type {number | null} */ holder, stone = "") =>
    holder === view.seat ? ownHand(stone) : placeOf($(`[data-seat="${holder}"] .holds`));
  switch (kind) {
    case "placed":
      return [[stones, hand(seat, stones), space]];
    case "fell":
      return spaces.map((name, number) => [stones[number], board.locate(name), bag]);
    case "drew":
      return [...stones].map((stone) => [stone, bag, hand(seat, stone)]);
    case "revealed":
      return [...stones].map((stone) => [stone, bag, tray]);
    case "kept":
      return [[stones, tray, hand(seat, stones)]];
    case "swapped":
      return [
        [stones[0], hand(seat, stones[0]), space],
        [stones[1], space, tray],
      ];
    case "traded":
      return [seat, other].map((from) => ["?", hand(from), hand(from === seat ? other : seat)]);
    default:
      return [];
  }
}

/** @param {string} stone @param {Place} from @param {Place} to @param {number} duration */
function fly(stone, from, to, duration) {
  const piece = $("#flights").appendChild(stoneIcon(stone));
  const frames = [from, to].map(({ x, y, size }) => ({ transform: `translate(${x}px, ${y}px) scale(${size / 40})` }));
  piece.animate(frames, { duration, easing: "cubic-bezier(.3,0,.2,1)", fill: "both" }).onfinish = () => piece.remove();
}

/** @param {View} view @param {GameEvent} event @param {"start" | "end"} beat @param {number} length */
export function animate(view, event, beat, length) {
  if (!motionScale() || beat !== (event.kind === "fell" ? "end" : "start") || (!length && event.kind === "placed"))
    return;
  for (const flight of flights(view, event)) fly(...flight, length || 260 * motionScale());
}

/** One's own stone, as it is let go. @param {string} stone @param {string} space */
export function animatePlacing(stone, space) {
  if (motionScale()) fly(stone, ownHand(stone), board.locate(space), 120 * motionScale());
}

export function stopAnimations() {
  $("#flights").replaceChildren();
}
