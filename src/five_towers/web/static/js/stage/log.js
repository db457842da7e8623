/** The log, and the marks that the last move leaves on the board. */

import { LETTERS, RINGS } from "../board/geometry.js";
import { $$, el } from "../lib/dom.js";
/** @import { GameEvent, View } from "../lib/types.js" */
import { changed } from "../lib/draw.js";
import { _ } from "../lib/language.js";
import { emblem } from "../ui/figures.js";
import { isYou, shortName } from "../ui/words.js";
import { turnInWords } from "./narration.js";

/** The events of each turn, after those of each seat's deal. @param {GameEvent[]} log */
export function byTurn(log) {
  /** @type {GameEvent[][]} */
  const turns = [];
  for (const event of log) {
    const current = turns.at(-1);
    if (current && current[0].turn === event.turn && (event.turn || current[0].seat === event.seat))
      current.push(event);
    else turns.push([event]);
  }
  return turns;
}

/** @param {View} view @param {GameEvent[]} events */
function entry(view, events) {
  const [{ turn, seat }] = events;
  const number = el("span", { class: "number" }, turn ? String(turn) : "");
  return el("li", {}, number, emblem(seat), el("span", {}, turnInWords(view, events)));
}

/** @param {View} view @param {View["messages"][number]} message */
function saying(view, { seat, text }) {
  const told = isYou(view, seat)
    ? _("You: “{text}”", { text })
    : _("{name}: “{text}”", { name: shortName(view, seat), text });
  return el("li", { class: "message" }, el("span"), emblem(seat), el("span", {}, told));
}

/** Each list's entries, by the message or the event that ends them. @type {WeakMap<object, Element>[]} */
let entries = [];

/** A long game's log is costly to build, so an entry is kept until its turn or a name changes.
 * @param {View} view @param {GameEvent[][]} turns @param {boolean} muted
 */
export function drawLog(view, turns, muted) {
  const viewpoint = changed("viewpoint", [view.seat, view.yours, view.players.map(({ name }) => name)]);
  if (viewpoint) entries = [];
  const messages = view.messages.filter(({ seat }) => !muted || view.yours.includes(seat));
  // The sort is stable, so a message follows the turn in which it was sent.
  const rows = [
    ...turns.map((events) => ({ at: events[0].at, key: events[events.length - 1], build: () => entry(view, events) })),
    ...messages.map((message) => ({ at: message.at, key: message, build: () => saying(view, message) })),
  ].sort((one, other) => one.at - other.at);
  const fresh = rows.some(({ key }) => !entries[0]?.has(key));
  if (!changed("log", rows.length) && !fresh) return;
  for (const [index, list] of $$(".log").entries()) {
    const [known, kept] = [entries[index], new WeakMap()];
    const items = rows.map(({ key, build }) => known?.get(key) ?? build());
    for (const [place, item] of items.entries())
      if (list.children[place] !== item) list.insertBefore(item, list.children[place] ?? null);
    while (list.children.length > items.length) list.lastElementChild?.remove();
    for (const [place, { key }] of rows.entries()) kept.set(key, items[place]);
    entries[index] = kept;
  }
}

/** The turns since this seat's last one or, failing those, that one. @param {View} view @param {GameEvent[][]} turns */
export function latestTurns({ seat, to_act, players }, turns) {
  const recent = turns.slice(1 - players.length).filter(([{ turn }]) => turn > 0);
  const own = recent.findLastIndex(([event]) => event.seat === (seat ?? to_act));
  return recent.slice(Math.min(own + 1, recent.length - 1));
}

/** Every base, or the center with the tower that led to it. @param {GameEvent} win */
function winningSpaces({ seat, after: { towers, center } }) {
  if (!center) return [...LETTERS].map((letter) => `${letter}0`);
  const heights = towers.map(({ owner, stones }) => (owner === seat ? stones.replace("_", "").length : 0));
  const letter = LETTERS[heights.indexOf(Math.max(...heights))];
  return [...RINGS.map((_radius, ring) => letter + ring), "center"];
}

/** @param {GameEvent[]} events @returns {import("../board/board.js").Marks} */
export function traces(events) {
  const spaces = (/** @type {string[]} */ ...kinds) =>
    events.flatMap((event) => (kinds.includes(event.kind) ? event.spaces : []));
  const win = events.find((event) => event.kind === "won");
  const last = events.at(-2)?.spaces;
  return win ? { won: winningSpaces(win), focus: last } : { recent: spaces("placed", "swapped"), gone: spaces("fell") };
}
