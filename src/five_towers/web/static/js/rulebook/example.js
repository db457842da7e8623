/** Draws a stone's example. The server's engine played it (learning/examples.py), so this only turns the frames. */

/** @import { Tower } from "../lib/types.js" */
import { Board } from "../board/board.js";
import { pointOf, radiusOf } from "../board/geometry.js";
import { el, svg } from "../lib/dom.js";
import { _ } from "../lib/language.js";
import { press } from "../lib/loop.js";
import { STONES, stoneHref, stoneIcon } from "../ui/figures.js";

/**
 * @typedef {object} Frame
 * @property {Tower[]} towers
 * @property {string} center
 * @property {string} held Stones lying face up.
 * @property {string[]} hands The reader's, then the opponent's face down.
 * @property {Record<string, string>} lands
 * @property {Record<string, string>} falls
 * @property {string[]} next The spaces that the next step names.
 *
 * @typedef {{frames: Frame[], captions: string[], buttons: string[]}} Example
 */

/** @param {Record<string, string>} stones By space. @param {string} motion */
function moving(stones, motion) {
  return Object.entries(stones).map(([space, stone]) => {
    const radius = radiusOf(space);
    const picture = svg("use", {
      href: stoneHref(stone),
      x: -radius,
      y: -radius,
      width: 2 * radius,
      height: 2 * radius,
    });
    return svg("g", { transform: `translate(${pointOf(space)})` }, svg("g", { class: motion }, picture));
  });
}

/** @param {string} name @param {string} stones @param {string} before @param {number} step */
function hand(name, stones, before, step) {
  const pictures = [...stones].map((stone, place) => {
    const picture = stoneIcon(stone);
    const copy = place - stones.indexOf(stone);
    const isNew = copy >= before.split(stone).length - 1;
    picture.classList.toggle("arrives", isNew);
    picture.setAttribute("data-key", isNew ? `${stone}${copy} at ${step}` : stone + copy);
    picture.setAttribute("aria-hidden", "false");
    picture.setAttribute("role", "img");
    picture.setAttribute("aria-label", STONES[stone]?.name ?? _("A hidden stone"));
    return picture;
  });
  return el("p", { "data-key": name }, el("small", {}, name), ...pictures);
}

/**
 * A press on the button, or on the board while a space is marked, is the event "step".
 * @param {Example} example @param {number} step
 */
export function exampleView({ frames, captions, buttons }, step) {
  const frame = frames[step];
  const before = frames[step - 1] ?? frame;
  const doomed = Object.keys(frames[step + 1]?.falls ?? {});
  const board = new Board().draw(frame, { open: frame.next, doomed }).element;
  const motion = svg(
    "svg",
    { class: "example-motion", viewBox: board.getAttribute("viewBox"), "aria-hidden": true, "data-key": step },
    ...moving(frame.lands, "lands"),
    ...moving(frame.falls, "falls"),
  );
  const next = press({ type: "step" });
  return [
    el("div", { class: "example-board", ...(frame.next.length > 0 && next) }, board, motion),
    el(
      "div",
      { class: "example-hands" },
      hand(_("Moon"), frame.hands[1], before.hands[1], step),
      frame.held && hand(_("Face up"), frame.held, before.held, step),
      hand(_("You"), frame.hands[0], before.hands[0], step),
    ),
    el("p", { "aria-live": "polite" }, captions[step]),
    el("button", { type: "button", class: buttons[step] && "main", ...next }, buttons[step] ?? _("Play it again")),
  ];
}
