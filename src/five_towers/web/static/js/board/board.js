/** The board. It draws what it is told, and knows no rules. */

/** @import { Exposed, Tower } from "../types.js" */
import { morph, svg } from "../dom.js";
import { EMBLEMS, stoneHref } from "../figures.js";
import { exposedInWords } from "../variants.js";
import { boardInWords } from "../words.js";
import { hitArea, LETTERS, PLINTH, pointOf, polar, RIM, RINGS, STONE, shaft, spaceAt, where } from "./geometry.js";

/**
 * @typedef {object} Marks
 * @property {string[]} [open] Spaces that can be chosen.
 * @property {string[]} [hinted] Spaces that can be chosen, marked quietly.
 * @property {string[]} [focus] Spaces that are chosen, or that are being talked about.
 * @property {string[]} [recent] Stones that the last move put down.
 * @property {string[]} [gone] Spaces that the last move emptied.
 * @property {string[]} [doomed] Stones that would fall.
 * @property {Record<string, string>} [ghosts] Stones that would be put down, by space.
 * @property {Record<string, string>} [placed] Stones that have been put down, and that the server has yet to confirm.
 * @property {Record<string, number>} [owners] Who would own a tower, by its letter.
 * @property {string[]} [advised] Spaces that a suggested turn uses, in its order.
 * @property {Exposed[]} [exposed] Where a tower could be captured or reclaimed, and by whom.
 * @property {number[]} [won] The towers that won the game.
 *
 * @typedef {{space: string, label: string, wholeTower?: boolean, pressed?: boolean}} Target
 */

/** @param {Tower[]} towers @param {string} space */
export function stoneAt(towers, space) {
  const { tower, ring } = where(space);
  return space === "center" ? "" : (towers[tower].stones[ring]?.replace("_", "") ?? "");
}

/** @param {string} href @param {number[]} point @param {number} radius @param {string} [style] */
function picture(href, [x, y], radius, style) {
  return svg("use", { href, x: x - radius, y: y - radius, width: radius * 2, height: radius * 2, class: style });
}

/** @param {string} text @param {number[]} point @param {string} [style] */
function label(text, [x, y], style) {
  return svg("text", { x, y, class: style }, text);
}

function ground() {
  const spokes = [0, 1, 2, 3, 4].map((tower) => `M0 0L${polar(RINGS[0], tower * 72)}`).join("");
  const spark = Array.from({ length: 10 }, (_, point) => polar(point % 2 ? 6 : 17, point * 36)).join(" ");
  return svg(
    "g",
    {},
    svg("circle", { r: RIM, class: "dish" }),
    svg("circle", { r: RIM - 6, class: "ticks", pathLength: 600, "stroke-dasharray": "0.6 4.4" }),
    ...RINGS.map((r) => svg("circle", { r, class: "line" })),
    svg("path", { d: spokes, class: "line" }),
    ...RINGS.flatMap((radius, ring) =>
      [0, 1, 2, 3, 4].map((tower) => {
        const [cx, cy] = polar(radius, tower * 72);
        return svg("circle", { cx, cy, r: ring ? 6 : 15, class: "socket" });
      }),
    ),
    ...RINGS.map((radius, ring) => label(String(ring), [0, radius], "ring-number")),
    svg("circle", { r: 24, class: "heart" }),
    svg("polygon", { points: spark, class: "spark" }),
  );
}

/** @param {Tower} tower @param {number} index @param {boolean} won */
function building({ owner, stones }, index, won) {
  const turn = index * 72;
  const letter = label(LETTERS[index], polar(221, turn + 9.8));
  if (!owner) return svg("g", {}, label(LETTERS[index], polar(230, turn + 8)));
  const transform = `rotate(${turn})`;
  return svg(
    "g",
    { class: `tower seat-${owner}${won ? " won" : ""}` },
    svg("path", { d: shaft(stones.length), transform, class: "wall shaft" }),
    svg("path", { d: PLINTH, transform, class: "wall" }),
    svg("path", { d: "M-29.5-201h59v5h-59z", transform, class: "seam" }),
    picture(`#seat-${owner}`, polar(221, turn - 9.8), 13),
    letter,
  );
}

/** @param {string} space @param {string} style */
function ring(space, style) {
  const [cx, cy] = pointOf(space);
  const circle = (/** @type {string} */ part) =>
    svg("circle", { cx, cy, r: style.endsWith("empty") ? STONE - 3 : STONE + 2, class: part });
  return svg("g", { class: style }, circle("halo"), circle("mark"));
}

/** @param {string} space @param {number} size @param {string} style */
function cross(space, size, style) {
  const [x, y] = pointOf(space);
  return svg("path", {
    d: `M${x - size} ${y - size}l${2 * size} ${2 * size}m0 ${-2 * size}l${-2 * size} ${2 * size}`,
    class: style,
  });
}

/** @param {string} space @param {number} number */
function badge(space, number) {
  // Beside the spoke, where no other stone can stand.
  const aside = polar(30, space === "center" ? 180 : where(space).tower * 72 - 90);
  const [x, y] = pointOf(space).map((value, axis) => value + aside[axis]);
  return svg("g", { class: "order" }, svg("circle", { cx: x, cy: y, r: 13 }), label(String(number), [x, y]));
}

/** A hole in the tower, in which the claimant's emblem shows. @param {string} space @param {number} claimant */
function gap(space, claimant) {
  const [x, y] = pointOf(space);
  return svg(
    "g",
    { class: `claim seat-${claimant}`, transform: `translate(${x} ${y})` },
    svg("rect", {
      x: -39,
      y: -18,
      width: 78,
      height: 36,
      class: "breach",
      transform: `rotate(${where(space).tower * 72})`,
    }),
    svg("circle", { r: 15, class: "wall" }),
    picture(`#seat-${claimant}`, [0, 0], 11),
  );
}

/** A diamond with the emblem of whoever could capture here. @param {Exposed} threat @param {number} shift */
function diamond({ seat, space }, shift) {
  const aside = polar(shift, where(space).tower * 72 + 90);
  const point = pointOf(space).map((value, axis) => value + aside[axis]);
  const d = "M0-21 21 0 0 21-21 0z";
  return svg(
    "g",
    { class: `can-take seat-${seat}`, transform: `translate(${point})` },
    svg("path", { d, class: "alarm" }),
    svg("path", { d, class: "wall" }),
    picture(`#seat-${seat}`, [0, 0], 11),
  );
}

/** An arrow that turns back, round a gap that its claimant can reach. @param {string} space */
function turnBack(space) {
  const d = "M-20-13A24 24 0 1 1-20 13M-20-13l1-13m-1 13l13-1";
  const attributes = { class: "can-retake", transform: `translate(${pointOf(space)})` };
  return svg("g", attributes, svg("path", { d, class: "under" }), svg("path", { d }));
}

/** @param {Exposed} threat @param {number} _ @param {Exposed[]} all */
function cue(threat, _, all) {
  const rivals = all.filter(({ space }) => space === threat.space);
  if (threat.kind === "reclaim") return turnBack(threat.space);
  return diamond(threat, 40 * rivals.indexOf(threat) - 20 * (rivals.length - 1));
}

export class Board {
  #towers = svg("g");
  #stones = svg("g");
  #marks = svg("g");
  #targets = svg("g");
  #picture = svg("g", { role: "img" }, ground(), this.#towers, this.#stones, this.#marks);
  element = svg("svg", { class: "board", viewBox: "-252 -252 504 504", role: "none" }, this.#picture, this.#targets);

  /** @param {{towers: Tower[], center?: string}} scene @param {Marks} [marks] @param {Target[]} [targets] */
  draw({ towers, center = "" }, marks = {}, targets = []) {
    const { open = [], focus = [], recent = [], gone = [], doomed = [], ghosts = {}, advised = [], won = [] } = marks;
    const exposed = (marks.exposed ?? []).filter(({ space }) => !(space in ghosts));
    const threats = exposedInWords(marks.exposed ?? [], (seat) => EMBLEMS[seat - 1]);
    this.#picture.setAttribute("aria-label", `${boardInWords(towers)} ${threats}`.trim());
    morph(
      this.#towers,
      ...[
        ...towers.map((tower, index) =>
          building({ ...tower, owner: marks.owners?.[LETTERS[index]] ?? tower.owner }, index, won.includes(index)),
        ),
        ...towers.map(
          ({ stones, claimant }, index) => claimant !== null && gap(LETTERS[index] + stones.indexOf("_"), claimant),
        ),
      ],
    );

    const spaces = [...LETTERS].flatMap((letter) => RINGS.map((_, number) => letter + number));
    const stones = [...spaces, "center"].map((space) => {
      const stone = ghosts[space] ?? marks.placed?.[space] ?? (space === "center" ? center : stoneAt(towers, space));
      const style = space in ghosts ? "ghost" : doomed.includes(space) ? "faded" : undefined;
      return stone && picture(stoneHref(stone), pointOf(space), space === "center" ? 26 : STONE + 1, style);
    });
    morph(this.#stones, ...stones);

    const empty = (/** @type {string} */ space) => !stoneAt(towers, space) && !(space in ghosts);
    const signed = (/** @type {string} */ space) =>
      towers[where(space).tower]?.stones[where(space).ring] === "_" || exposed.some((each) => each.space === space);
    morph(
      this.#marks,
      ...[
        ...gone.filter((space) => empty(space) && !signed(space)).map((space) => cross(space, 8, "gone")),
        ...recent.filter((space) => !empty(space)).map((space) => ring(space, "recent")),
        ...open.map((space) => ring(space, empty(space) && !signed(space) ? "open empty" : "open")),
        ...exposed.map(cue),
        ...advised.map((space) => ring(space, "advised")),
        ...focus.map((space) => ring(space, "focus")),
        ...doomed.flatMap((space) => [cross(space, 10, "cross under"), cross(space, 10, "cross")]),
        ...advised.map((space, index) => advised.length > 1 && badge(space, index + 1)),
      ],
    );

    const areas = targets.map(({ space, label, wholeTower = false, pressed }) =>
      svg("path", {
        d: hitArea(space, wholeTower),
        class: "target",
        role: "button",
        tabindex: 0,
        "aria-label": label,
        "aria-pressed": pressed,
        "data-key": `space:${space}`,
      }),
    );
    morph(this.#targets, ...areas);
    return this;
  }

  /** The space at a point on the screen, if that is on the board. @param {number} x @param {number} y */
  spaceAt(x, y) {
    const box = this.element.getBoundingClientRect();
    const scale = box.width / 504;
    return spaceAt((x - box.left) / scale - 252, (y - box.top) / scale - 252);
  }

  /** Where a space is on the screen, and how large a stone is there. @param {string} space */
  locate(space) {
    const box = this.element.getBoundingClientRect();
    const scale = box.width / 504;
    const [x, y] = pointOf(space);
    return { x: box.left + (x + 252) * scale, y: box.top + (y + 252) * scale, size: 2 * (STONE + 1) * scale };
  }
}
