/** The win chances as stacked areas, seat 1 at the bottom, with a dot at each turning point. */

/** @import { Review } from "../types.js" */
/** @import { Timeline } from "./timeline.js" */
import { svg } from "../dom.js";
import { _ } from "../language.js";
import { turningPoints } from "./verdicts.js";

/** The chances that hold after this many actions. @param {Review} review @param {number} at */
export function chancesAt({ graph }, at) {
  return (graph.findLast((point) => point.at <= at) ?? graph[0])?.chances ?? [];
}

/** @param {Timeline} timeline @param {Review} review */
export function graph(timeline, review) {
  const { stops, last, game } = timeline;
  const x = (/** @type {number} */ step) => (100 * step) / (last || 1);
  /** The top of a seat's area. @param {number} step @param {number} seat */
  const y = (step, seat) =>
    chancesAt(review, stops[step])
      .slice(0, seat)
      .reduce((top, chance) => top - 100 * chance, 100);
  const areas = game.players.map((_player, index) => {
    const seat = game.players.length - index;
    const edge = stops.map((_stop, step) => `${x(step)},${index ? y(step, seat) : 0}`);
    return svg("polygon", { class: `area seat-${seat}`, points: `0,100 ${edge.join(" ")} 100,100` });
  });
  const dots = turningPoints(timeline, review).flatMap(({ step, kind }) =>
    ["under", kind].map((style) => svg("path", { class: `dot ${style}`, d: `M${x(step)} ${y(step, 1)}h0.01` })),
  );
  const label = _("Graph of the win chances. The review lists them turn by turn.");
  return svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", role: "img", "aria-label": label },
    ...areas,
    game.players.length === 2 && svg("path", { class: "even", d: "M0 50h100" }),
    ...dots,
  );
}
