/** The bar for each player: who they are, what they hold, and what they need to win. */

/** @import { Need, Scene, View } from "../types.js" */
import { el } from "../dom.js";
import { emblem, stoneIcon } from "../figures.js";
import { prefers } from "../memory.js";
import { exposedInWords } from "../variants.js";
import { howLeft, isYou, nameOf, needInWords } from "../words.js";

/** @typedef {{badge?: string, line?: Node}} Extra What a page adds to a bar: words by the name, and a line below. */

/** @param {Need[]} needs @param {boolean} mine */
function needsLine(needs, mine) {
  const live = needs.filter((need) => need.possible);
  if (!live.length) {
    const text = needs.length
      ? `Cannot win yet: would need ${needInWords(needs[0])}`
      : "Cannot win in one turn, with any hand";
    return el("p", { class: "needs", title: text }, text);
  }
  const text = live.map(needInWords).join(", or ");
  return el(
    "p",
    { class: `needs live${mine ? "" : " threat"}`, title: text },
    el("b", {}, mine ? "You would win with " : "Could win with "),
    text,
  );
}

/** @param {View} view @param {number} seat */
function tag(view, seat) {
  const { name, level, connected, left } = view.players[seat - 1];
  if (left) return el("span", { class: "tag away" }, howLeft(left) + (view.outcome ? "" : ", CPU plays"));
  if (isYou(view, seat)) return el("span", { class: "tag" }, "you");
  if (view.mode !== "online" || level || !name || view.yours.includes(seat)) return null;
  return el("span", { class: connected ? "tag" : "tag away" }, connected ? "online" : "offline");
}

/**
 * @param {View} view @param {Scene} scene @param {number} seat
 * @param {{acting: number | null, settled: boolean, saying?: string, extra?: Extra}} now
 */
export function playerBar(view, scene, seat, { acting, settled, saying, extra }) {
  const size = String(scene.hand_sizes[seat - 1]);
  const shows = settled && view.status === "playing" && prefers("threats");
  return el(
    "div",
    { class: seat === acting ? "player to-act" : "player", "data-seat": seat },
    el(
      "div",
      { class: "who" },
      emblem(seat),
      el("bdi", { class: "name" }, nameOf(view, seat)),
      tag(view, seat),
      extra?.badge && el("span", { class: "badge" }, extra.badge),
      el("span", { class: "holds" }, stoneIcon("?"), size, el("span", { class: "unseen" }, " in hand")),
      view.clock && el("span", { class: "clock", role: "timer" }),
    ),
    extra?.line,
    saying
      ? el("p", { class: "needs said" }, `“${saying}”`)
      : shows && needsLine(view.threats[seat - 1], seat === view.seat),
  );
}

/** What a screen reader is told about the other seats' threats. @param {View} view */
export function threatsInWords(view) {
  const told = view.threats.flatMap((needs, index) => {
    const live = needs.filter((need) => need.possible && index + 1 !== view.seat).map(needInWords);
    return live.length ? `${nameOf(view, index + 1)} could win with ${live.join(", or ")}.` : [];
  });
  const theirs = view.exposed.filter(({ seat }) => seat !== view.seat);
  return `${prefers("threats") ? told.join(" ") : ""} ${exposedInWords(theirs, (seat) => nameOf(view, seat))}`.trim();
}
