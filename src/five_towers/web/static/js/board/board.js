/** The board. It draws what it is told, and knows no rules. */

import { svg } from "../lib/dom.js";
/** @import { Exposed, Tower } from "../lib/types.js" */
import { draw } from "../lib/draw.js";
import { EMBLEMS, stoneHref } from "../ui/figures.js";
import { exposedInWords } from "../ui/variants.js";
import { boardInWords, sentences } from "../ui/words.js";
import {
  BASTION,
  CENTER,
  FRAME,
  LETTERS,
  outline,
  pointOf,
  polar,
  RIM,
  RINGS,
  radiusOf,
  spaceAt,
  where,
} from "./geometry.js";
import { badge, cross, cue, gap, label, picture, pointer, queried, ring } from "./marks.js";

/**
 * @typedef {object} Marks
 * @property {string[]} [open] Spaces that can be chosen.
 * @property {string[]} [hinted] The same, marked quietly.
 * @property {string[]} [focus] Spaces that are chosen, or that are being talked about.
 * @property {string[]} [recent] Stones that the last move put down.
 * @property {string[]} [gone] Spaces that the last move emptied.
 * @property {string[]} [doomed] Stones that would fall.
 * @property {Record<string, string>} [ghosts] Stones that would be put down, by space.
 * @property {Record<string, string>} [placed] Stones that have been, and that the server has yet to confirm.
 * @property {Record<string, number>} [owners] Who would own a tower, by its letter.
 * @property {string[]} [advised] Spaces that a suggested turn uses, in its order.
 * @property {string[]} [faulted] Spaces that a worse turn used.
 * @property {string[]} [pointed] Spaces that a lesson points at, each with its name.
 * @property {Exposed[]} [exposed] Where a tower could be captured or reclaimed, and by whom.
 * @property {string[]} [won] The spaces that won the game.
 *
 * @typedef {{space: string, label: string, pressed?: boolean}} Target A space that a key or a screen reader can press.
 */

const SPACES = [...LETTERS].flatMap((letter) => RINGS.map((_radius, number) => letter + number));
const LETTER_AT = [RIM - 20, 13.6];

/** @param {Tower[]} towers @param {string} space */
export function stoneAt(towers, space) {
  const { tower, ring: number } = where(space);
  return space === "center" ? "" : (towers[tower].stones[number]?.replace("_", "") ?? "");
}

/** @param {number[]} point @param {number} r @param {string} style */
function circle([cx, cy], r, style) {
  return svg("circle", { cx, cy, r, class: style });
}

/** A disc with a bastion at each base. @param {string} style @param {number} drop */
function slab(style, drop, grown = 0) {
  const bastions = [...LETTERS].map((letter) => circle(pointOf(`${letter}0`), BASTION + grown - 2, ""));
  return svg(
    "g",
    { class: style, transform: `translate(0 ${drop})` },
    circle([0, 0], RIM + grown - 2, ""),
    ...bastions,
  );
}

function ground() {
  const turns = [0, 72, 144, 216, 288];
  const spark = Array.from({ length: 10 }, (_point, number) => polar(number % 2 ? 5.5 : 14, number * 36)).join(" ");
  return svg(
    "g",
    {},
    slab("edge", 4, 5),
    slab("brass", 0, 4),
    slab("dish", 0),
    svg("circle", { r: RIM - 8, class: "ticks", pathLength: 600, "stroke-dasharray": "0.6 4.4" }),
    ...RINGS.map((r) => circle([0, 0], r, "line")),
    ...turns.map((turn) =>
      svg("path", { d: "M-34-221a34 34 0 0 1 68 0L21-36 0-8-21-36z", class: "lane", transform: `rotate(${turn})` }),
    ),
    svg("path", { d: turns.map((turn) => `M0 0L${polar(RINGS[0], turn)}`).join(""), class: "line" }),
    ...SPACES.map((space) => circle(pointOf(space), radiusOf(space) - (space[1] === "0" ? 5 : 9), "socket")),
    ...RINGS.map((radius, number) => label(String(number), [0, radius + (number === 4 ? 7 : 0)], "ring-number")),
    ...turns.map((turn, index) => label(LETTERS[index], polar(LETTER_AT[0], turn + LETTER_AT[1]), "letter")),
    circle([0, 0], CENTER, "heart"),
    svg("polygon", { points: spark, class: "spark" }),
  );
}

/** @param {Tower} tower @param {number} index @param {boolean} won */
function building({ owner, stones }, index, won) {
  if (!owner) return svg("g");
  const [turn, d] = [index * 72, outline(stones.length)];
  return svg(
    "g",
    { class: `tower seat-${owner}${won ? " won" : ""}` },
    svg("path", { d, transform: `translate(0 ${won ? 0 : 4}) rotate(${turn})`, class: "shadow" }),
    svg("path", { d, transform: `rotate(${turn})`, class: "wall" }),
    picture(`#seat-${owner}`, polar(LETTER_AT[0], turn - LETTER_AT[1]), 14),
    label(LETTERS[index], polar(LETTER_AT[0], turn + LETTER_AT[1])),
  );
}

/** @param {string} stone @param {string} space @param {string | undefined} style */
function standing(stone, space, style) {
  const [[x, y], radius] = [pointOf(space), radiusOf(space)];
  const shadow = circle([x, y + 3], radius - 1, "shadow");
  return svg(
    "g",
    { class: style, "data-space": space, "data-key": `stone:${space}` },
    shadow,
    picture(stoneHref(stone), [x, y], radius),
  );
}

/** @param {Tower[]} towers @param {string} center @param {Marks} marks */
function marksOf(towers, center, marks) {
  const {
    open = [],
    hinted = [],
    focus = [],
    recent = [],
    gone = [],
    doomed = [],
    ghosts = {},
    advised = [],
    faulted = [],
    won = [],
  } = marks;
  const exposed = (marks.exposed ?? []).filter(({ space }) => !(space in ghosts));
  const empty = (/** @type {string} */ space) =>
    !(space === "center" ? center : stoneAt(towers, space)) && !(space in ghosts);
  const signed = (/** @type {string} */ space) =>
    towers[where(space).tower]?.stones[where(space).ring] === "_" || exposed.some((each) => each.space === space);
  const bare = (/** @type {string} */ space) => empty(space) && !signed(space);
  return [
    ...hinted.map((space) => bare(space) && ring(space, "hinted", true)),
    ...gone.filter(bare).map((space) => cross(space, "gone")),
    ...recent.map((space) => !empty(space) && ring(space, "recent")),
    ...won.map((space) => ring(space, "winning")),
    ...open.map((space) => ring(space, "open", bare(space))),
    ...exposed.map(cue),
    ...faulted.map((space) => ring(space, "faulted")),
    ...advised.map((space) => ring(space, "advised")),
    ...focus.map((space) => ring(space, "focus", bare(space))),
    ...doomed.flatMap((space) => [cross(space, "cross under"), cross(space, "cross")]),
    ...advised.map((space, index) =>
      advised.length > 1 ? badge(space, index + 1) : faulted.length > 0 && badge(space, "✓"),
    ),
    ...faulted.map(queried),
    ...(marks.pointed ?? []).map(pointer),
  ];
}

/** @param {Target} target */
function target({ space, label: name, pressed }) {
  const [cx, cy] = pointOf(space);
  const control = {
    role: "button",
    tabindex: 0,
    "aria-label": name,
    "aria-pressed": pressed,
    "data-key": `space:${space}`,
  };
  return svg("circle", { cx, cy, r: radiusOf(space) + 5, class: "target", ...control });
}

export class Board {
  #towers = svg("g");
  #stones = svg("g");
  #marks = svg("g");
  #targets = svg("g");
  #picture = svg("g", { role: "img" }, ground(), this.#towers, this.#stones, this.#marks);
  element = svg(
    "svg",
    { class: "board", viewBox: `${FRAME.left} ${FRAME.top} ${FRAME.size} ${FRAME.size}`, role: "none" },
    this.#picture,
    this.#targets,
  );

  /** What each layer shows. @type {Map<Element, string>} */
  #shown = new Map();

  /** Most changes leave most layers alone. @param {Element} layer @param {unknown} data @param {() => import("../lib/dom.js").Child[]} build */
  #layer(layer, data, build) {
    const shown = JSON.stringify(data);
    if (this.#shown.get(layer) !== shown) draw(layer, ...build());
    this.#shown.set(layer, shown);
  }

  /** @param {{towers: Tower[], center?: string}} scene @param {Marks} [marks] @param {Target[]} [targets] */
  draw({ towers, center = "" }, marks = {}, targets = []) {
    const { ghosts = {}, placed = {}, doomed = [], owners = {}, won = [] } = marks;
    const threats = exposedInWords(marks.exposed ?? [], (seat) => EMBLEMS[seat - 1]);
    this.#picture.setAttribute("aria-label", sentences(boardInWords(towers), threats));
    const shapes = towers.map((tower, index) => ({ ...tower, owner: owners[LETTERS[index]] ?? tower.owner }));
    this.#layer(this.#towers, [shapes, won], () => [
      ...shapes.map((tower, index) => building(tower, index, won.includes(`${LETTERS[index]}0`))),
      ...towers.map(
        ({ stones, claimant }, index) => claimant !== null && gap(LETTERS[index] + stones.indexOf("_"), claimant),
      ),
    ]);
    const stones = [...SPACES, "center"].flatMap((space) => {
      const stone = ghosts[space] ?? placed[space] ?? (space === "center" ? center : stoneAt(towers, space));
      return stone
        ? { stone, space, style: space in ghosts ? "ghost" : doomed.includes(space) ? "faded" : undefined }
        : [];
    });
    this.#layer(this.#stones, stones, () => stones.map(({ stone, space, style }) => standing(stone, space, style)));
    draw(this.#marks, ...marksOf(towers, center, marks));
    this.#layer(this.#targets, targets, () => targets.map(target));
    return this;
  }

  /** The space at a point on the screen, if that is on the board. @param {number} x @param {number} y */
  spaceAt(x, y) {
    const box = this.element.getBoundingClientRect();
    const scale = box.width / FRAME.size;
    return spaceAt((x - box.left) / scale + FRAME.left, (y - box.top) / scale + FRAME.top);
  }

  /** Where a space is on the screen, and how large a stone is there. @param {string} space */
  locate(space) {
    const box = this.element.getBoundingClientRect();
    const scale = box.width / FRAME.size;
    const [x, y] = pointOf(space);
    return {
      x: box.left + (x - FRAME.left) * scale,
      y: box.top + (y - FRAME.top) * scale,
      size: 2 * radiusOf(space) * scale,
    };
  }
}
