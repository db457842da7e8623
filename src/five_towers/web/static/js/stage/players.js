/** The bar for each player: who they are, what they hold, and what they need to win. */

/** @import { Need, View } from "../types.js" */
import { el } from "../dom.js";
import { emblem, STONES, stoneIcon } from "../figures.js";
import { _, listed } from "../language.js";
import { exposedInWords } from "../variants.js";
import { chanceInWords, isYou, nameOf, needInWords, sentences, stonesInWords } from "../words.js";

/**
 * @typedef {object} Extra What a page adds to a bar.
 * @property {string} [badge] Words by the name.
 * @property {Record<string, number>} [odds] The chance of holding each kind.
 * @property {string} [hand] To be shown face up.
 * @property {string} [saying]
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
  return connected ? { text: _("online") } : { text: _("offline"), away: true };
}

/**
 * All that a bar shows.
 * @param {View} view @param {number} seat
 * @param {{size: number, acting: boolean, threats: boolean, extra?: Extra}} now
 */
export function playerOf(view, seat, { size, acting, threats, extra }) {
  const needs = threats && view.status === "playing" ? view.threats[seat - 1].filter((need) => need.possible) : [];
  return {
    seat,
    name: nameOf(view, seat),
    tag: tagOf(view, seat),
    mine: seat === view.seat,
    size,
    acting,
    needs,
    ...extra,
  };
}

/** @param {Need[]} needs */
function handsInWords(needs) {
  return listed(needs.map(needInWords), "disjunction");
}

/** @param {Player} player */
function needsLine({ needs, mine }) {
  const hands = handsInWords(needs);
  const text = mine ? _("You would win with {hands}", { hands }) : _("Could win with {hands}", { hands });
  return needs.length > 0 && el("p", { class: mine ? "needs live" : "needs live threat" }, text);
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

/** @param {Player} player */
export function playerBar(player) {
  const { seat, name, tag, size, acting, badge, odds, hand, saying, clock } = player;
  return el(
    "div",
    { class: acting ? "player to-act" : "player", "data-seat": seat },
    el(
      "div",
      { class: "who" },
      emblem(seat),
      el("bdi", { class: "name" }, name),
      tag && el("span", { class: tag.away ? "tag away" : "tag" }, tag.text),
      badge && el("span", { class: "badge" }, badge),
      el("span", { class: "holds" }, stoneIcon("?"), el("span", { class: "unseen" }, _("In hand:"), " "), String(size)),
      clock && el("span", { class: clock.low ? "clock low" : "clock", role: "timer" }, clock.face),
    ),
    odds && oddsLine(odds),
    hand !== undefined && openHand(hand),
    saying ? el("p", { class: "needs said" }, _("“{saying}”", { saying })) : needsLine(player),
  );
}

/** What a screen reader is told about the other seats' threats. @param {View} view @param {boolean} threats */
export function threatsInWords(view, threats) {
  const told = view.threats.map((needs, index) => {
    const live = needs.filter((need) => need.possible && threats && index + 1 !== view.seat);
    return (
      live.length > 0 &&
      _("{name} could win with {hands}.", { name: nameOf(view, index + 1), hands: handsInWords(live) })
    );
  });
  const theirs = view.exposed.filter(({ seat }) => seat !== view.seat);
  return sentences(
    ...told,
    exposedInWords(theirs, (seat) => nameOf(view, seat)),
  );
}
