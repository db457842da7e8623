/** A rating after each game, against the CPU's levels. A slider lies over it, for fingers and keys alike. */

/** @import { Schemas } from "../lib/types.js" */
import { replayUrl } from "../lib/api.js";
import { el, svg } from "../lib/dom.js";
import { _, dayOf } from "../lib/language.js";
import { LEVELS } from "../ui/levels.js";
import { ratingInFigures } from "./marks.js";

/** In points: the room above and below the line, and the least that the graph spans. */
const [MARGIN, LEAST_SPAN] = [30, 260];
/** The height of a level's name, in hundredths of the graph's. */
const LABEL = 10;

/** @param {Schemas["Graph"]} graph @param {number | null} chosen The place of a point. Null is the last. */
export function ratingGraph({ points, levels, start }, chosen) {
  const values = [start, ...points.map(({ value }) => value)];
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const span = Math.max(LEAST_SPAN, most - least + 2 * MARGIN);
  const x = (/** @type {number} */ place) => (100 * place) / points.length;
  const y = (/** @type {number} */ value) => 50 - (100 * (value - (least + most) / 2)) / span;
  const line = (/** @type {number} */ from, /** @type {number} */ to) =>
    values.flatMap((value, place) => (place < from || place > to ? [] : `${x(place)},${y(value)}`)).join(" ");
  const settled = points.findIndex(({ provisional }) => !provisional) + 1 || points.length;
  /** @type {[string, number][]} */
  const marks = [];
  for (const [level, value] of Object.entries(levels)) {
    const clear = marks.every(([, other]) => Math.abs(y(other) - y(value)) > LABEL);
    if (clear && y(value) > LABEL && y(value) < 100) marks.push([level, value]);
  }

  const place = Math.min(chosen ?? points.length, points.length);
  const point = points[place - 1];
  const facts = point && { number: point.number, day: dayOf(point.day), rating: ratingInFigures(point) };
  const told = point
    ? _("{rating} after game {number}, {day}", facts)
    : _("{rating} before the first game", { rating: ratingInFigures({ value: start, provisional: true }) });
  const slider = { type: "range", name: "point", min: 0, max: points.length, value: place, "aria-valuetext": told };
  return [
    el(
      "div",
      { class: "plot", dir: "ltr" },
      el("input", { ...slider, "aria-label": _("Rating after each game") }),
      svg(
        "svg",
        { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true },
        svg("polygon", { class: "under", points: `0,100 ${line(0, points.length)} 100,100` }),
        ...marks.map(([, value]) => svg("path", { class: "level", d: `M0 ${y(value)}h100` })),
        svg("polyline", { class: "line provisional", points: line(0, settled) }),
        svg("polyline", { class: "line", points: line(settled, points.length) }),
      ),
      svg(
        "svg",
        { "aria-hidden": true },
        ...marks.map(([level, value]) =>
          svg("text", { x: 2, y: `${y(value)}%`, dy: -4 }, `${LEVELS[level]?.name ?? level} ${value}`),
        ),
        svg("circle", { cx: `${x(place)}%`, cy: `${y(values[place])}%`, r: 5 }),
      ),
    ),
    el("figcaption", {}, el("span", {}, told), point?.game && el("a", { href: replayUrl(point.game) }, _("Replay"))),
  ];
}
