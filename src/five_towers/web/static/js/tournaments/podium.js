/** The first three places. Those who tie in every way share a step. */

/** @import { Row, Tournament } from "./live.js" */
import { el, icon } from "../lib/dom.js";
import { _, number } from "../lib/language.js";
import { STONES, stoneIcon } from "../ui/figures.js";
import { playerName } from "../ui/names.js";
import { pointsInWords } from "./words.js";

const NAMES = 3;
const FALLING = 24;

/** @param {Row[]} rows Who share a place. */
function step(rows) {
  const [{ place, points }] = rows;
  const more = rows.length - NAMES;
  return el(
    "li",
    { class: `place-${place}${rows.length > 1 ? " shared" : ""}` },
    place === 1 && icon("cup"),
    ...rows.slice(0, NAMES).map((row) => playerName(row)),
    more > 0 && el("small", {}, _("and {count} more", { count: more })),
    el("p", {}, el("b", {}, number(place ?? 0)), " ", pointsInWords(points)),
  );
}

/** Nothing if nobody has scored. @param {Tournament} tournament */
export function podium({ status, standings }) {
  if (status !== "over" || !standings.some(({ place, points }) => place && points)) return null;
  const played = standings.filter(({ games, byes }) => games || byes);
  const steps = [1, 2, 3].map((place) => played.filter((row) => row.place === place)).filter((rows) => rows.length);
  const kinds = Object.keys(STONES);
  const shower = Array.from({ length: FALLING }, (_stone, index) => {
    const style = `--across: ${(index * 37) % 96}%; --wait: ${1.2 + ((index * 7) % FALLING) / 8}s`;
    return el("i", { style }, stoneIcon(kinds[index % kinds.length]));
  });
  return el(
    "div",
    { id: "podium" },
    el("div", { class: "shower", "aria-hidden": true }, ...shower),
    el("ol", { "aria-label": _("Podium") }, ...steps.map(step)),
  );
}
