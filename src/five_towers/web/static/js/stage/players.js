/** The bar for each player: who they are, what they hold, and what they need to win. */

/** @import { View } from "../lib/types.js" */
import { el, icon } from "../lib/dom.js";
import { _, ngettext } from "../lib/language.js";
import { ratingMark } from "../ratings/marks.js";
import { emblem, STONES, stoneIcon } from "../ui/figures.js";
import { face } from "../ui/levels.js";
import { markOf } from "../ui/names.js";
import { chanceInWords, isYou, nameOf, stonesInWords } from "../ui/words.js";
import { threatLine, threatOf } from "./threats.js";

const MOST_BACKS = 7;

/**
 * @typedef {object} Extra What a page adds to a bar.
 * @property {string} [badge] Words by the name.
 * @property {Record<string, number>} [odds] The chance of holding each kind.
 * @property {boolean} [harmless] Whether the stone counter has ruled out every win.
 * @property {string} [hand] To be shown face up.
 * @property {Parameters<typeof ratingMark>[0]} [rating]
 * @property {string} [saying]
 * @property {string} [grace] The time left for a first move.
 * @property {number} [wins] In this series of rematches.
 * @property {{won: number, of: number}} [pips] In a match for a crown.
 * @property {string} [variant] The name of the rules.
 * @property {{face: string, low: boolean}} [clock]
 *
 * @typedef {ReturnType<typeof playerOf>} Player
 */

/** @param {View} view @param {number} seat @returns {{text: string, away?: boolean} | null} */
function tagOf(view, seat) {
  const { name, level, connected, left } = view.players[seat - 1];
  if (left) {
    const over = { resignation: _("resigned"), timeout: _("out of time") };
    const playing = { resignation: _("resigned, CPU plays"), timeout: _("out of time, CPU plays") };
    const how = /** @type {Record<string, string>} */ (view.outcome ? over : playing)[left];
    return { text: how ?? (view.outcome ? _("left") : _("left, CPU plays")), away: true };
  }
  if (isYou(view, seat)) return { text: _("you") };
  if (!view.policy.offers || level || !name || view.yours.includes(seat)) return null;
  return connected ? { text: _("online") } : { text: _("away"), away: true };
}

/**
 * All that a bar shows.
 * @param {View} view @param {number} seat
 * @param {{size: number, known: string, acting: boolean, threats: boolean, extra?: Extra}} now
 */
export function playerOf(view, seat, { size, known, acting, threats, extra }) {
  const { level, left, kind } = view.players[seat - 1];
  const threat = threats && !extra?.harmless ? threatOf(view, seat) : null;
  return {
    seat,
    name: nameOf(view, seat),
    kind,
    level: left ? null : level,
    tag: tagOf(view, seat),
    size,
    known,
    acting,
    threat,
    ...extra,
  };
}

/** A hand's stones and their number. Those that the viewer knows lie face up. @param {number} size @param {string} known */
function holding(size, known) {
  const hidden = "?".repeat(Math.min(size - known.length, Math.max(1, MOST_BACKS - 2 * known.length)));
  const backs = hidden && el("span", { class: "backs" }, ...[...hidden].map(stoneIcon));
  const label = _("Known to hold {stones}.", { stones: stonesInWords(known) });
  const faces =
    known &&
    el("span", { class: "known", role: "img", "aria-label": label, title: label }, ...[...known].map(stoneIcon));
  return el(
    "span",
    { class: "holds" },
    faces,
    backs,
    el("span", { class: "unseen" }, _("In hand:"), " "),
    String(size),
  );
}

/** @param {Record<string, number>} odds */
function oddsLine(odds) {
  const kinds = Object.entries(STONES).map(([stone, { name }]) =>
    el(
      "span",
      { title: name },
      stoneIcon(stone),
      el("span", { class: "unseen" }, ` ${name} `),
      chanceInWords(odds[stone] ?? 0),
    ),
  );
  return el("p", { class: "odds" }, el("span", { class: "unseen" }, _("Chance of holding:")), ...kinds);
}

/** @param {string} hand */
function openHand(hand) {
  const label = _("Holds {stones}", { stones: stonesInWords(hand) });
  return el("p", { class: "open-hand", role: "img", "aria-label": label }, ...[...hand].map(stoneIcon));
}

/** @param {number} wins */
function score(wins) {
  const label = ngettext("One win in this series", "{count} wins in this series", wins);
  return el("span", { class: "wins", role: "img", "aria-label": label, title: label }, icon("cup"), String(wins));
}

/** @param {{won: number, of: number}} pips */
function matchScore({ won, of }) {
  const label = _("{won} of {of} wins in this match", { won, of });
  const all = Array.from({ length: of }, (_pip, place) => el("i", { class: place < won && "won" }));
  return el("span", { class: "pips", role: "img", "aria-label": label, title: label }, ...all);
}

/** The line under a name has room for one thing. A CPU's talk never hides a real threat. @param {Player} player */
function newsOf({ saying, grace, threat, level }) {
  if (saying && !(level && threat?.real)) return el("p", { class: "said" }, _("“{saying}”", { saying }));
  return grace ? el("p", { class: "grace", role: "timer" }, grace) : threat && threatLine(threat);
}

/** @param {Player} player */
export function playerBar(player) {
  const { seat, name, kind, level, tag, size, known, acting, badge, rating, odds, hand, wins, pips, variant, clock } =
    player;
  return el(
    "div",
    { class: `player seat-${seat}${acting ? " to-act" : ""}`, "data-seat": seat },
    el("span", { class: "portrait" }, level && face(level), emblem(seat)),
    el(
      "div",
      { class: "who" },
      el("bdi", { class: "name" }, name),
      markOf({ name, kind }),
      rating && ratingMark(rating),
      wins !== undefined && score(wins),
      pips && matchScore(pips),
      tag && el("span", { class: tag.away ? "tag away" : "tag" }, tag.text),
      badge && el("span", { class: "badge" }, badge),
      variant && el("span", { class: "variant" }, variant),
      holding(size, hand === undefined ? known : ""),
    ),
    el("div", { class: "about" }, odds && oddsLine(odds), hand !== undefined && openHand(hand), newsOf(player)),
    clock && el("span", { class: clock.low ? "clock low" : "clock", role: "timer" }, clock.face),
  );
}
