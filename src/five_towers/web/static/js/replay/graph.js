/** The win chances as stacked areas, with names, turn numbers, and a dot at every mistake. */

/** @import { Outline } from "../lib/types.js" */
/** @import { Timeline } from "./timeline.js" */
import { el, svg } from "../lib/dom.js";
import { _ } from "../lib/language.js";
import { seatsFromNear } from "../stage/render.js";
import { who } from "../ui/words.js";
import { chancesAt, faultsOf, strokesOf } from "./findings.js";
import { kindOf } from "./verdicts.js";

const MOST_TICKS = 6;

/** @param {Timeline} timeline @param {(step: number) => number} x */
function turnNumbers(timeline, x) {
  const starts = Object.keys(timeline.game.positions).map((at) => timeline.stepAt(Number(at)));
  const every = Math.ceil(starts.length / MOST_TICKS);
  const shown = starts.filter((step, index) => !index || (index % every === 0 && x(step) > 16 && x(step) < 97));
  return shown.map((step, index) => {
    const turn = timeline.turnAt(step);
    const label = index ? String(turn) : _("Turn {turn}", { turn });
    return svg("text", { x: `${x(step)}%`, y: 10, "text-anchor": index ? "middle" : "start" }, label);
  });
}

/** @param {Timeline} timeline @param {Outline} review @param {number} eyes */
export function graph(timeline, review, eyes) {
  const { stops, last, game } = timeline;
  /** From the bottom up. */
  const seats = eyes ? [eyes] : seatsFromNear(timeline.viewAt(0, 0));
  const x = (/** @type {number} */ step) => (100 * step) / (last || 1);
  /** The top of an area. @param {number} step @param {number} place */
  const y = (step, place) => {
    const chances = chancesAt(review, stops[step], eyes);
    return seats.slice(0, place + 1).reduce((top, seat) => top - 100 * (chances[seat - 1] ?? 0), 100);
  };
  const areas = seats.map((seat, place) => {
    const edge = stops.map((_stop, step) => `${x(step)},${y(step, place)}`);
    return svg("polygon", { class: `area seat-${seat}`, points: `0,100 ${edge.join(" ")} 100,100` });
  });
  const marked = [
    ...strokesOf(review, eyes).map(({ at }) => ({ at, kind: "luck" })),
    ...faultsOf(review, eyes).map((fault) => ({ at: fault.at, kind: kindOf(fault) })),
  ];
  const dots = marked.flatMap(({ at, kind }) => {
    const step = timeline.stepAt(at);
    return ["under", kind].map((style) => svg("path", { class: `dot ${style}`, d: `M${x(step)} ${y(step, 0)}h0.01` }));
  });
  const label = _("Graph of the win chances. The review lists them turn by turn.");
  const names = [seats[0], ...seats.slice(1).slice(-1)].map((seat, top) =>
    el("span", { class: top ? "top-name" : "bottom-name" }, who(game, seat)),
  );
  return [
    svg(
      "svg",
      { class: "areas", viewBox: "0 0 100 100", preserveAspectRatio: "none", role: "img", "aria-label": label },
      ...areas.reverse(),
      game.players.length === 2 && svg("path", { class: "even", d: "M0 50h100" }),
    ),
    el("div", { class: "names", "aria-hidden": true }, ...names),
    svg("svg", { class: "dots", viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true }, ...dots),
    svg("svg", { class: "turns", "aria-hidden": true }, ...turnNumbers(timeline, x)),
  ];
}
