/** Draws the position editor. */

import { Board, stoneAt } from "../board/board.js";
import { LETTERS, RINGS } from "../board/geometry.js";
import { $, el, icon, input } from "../lib/dom.js";
/** @import { Target } from "../board/board.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Held, State } from "./editor.js" */
import { draw, keepingFocus, showFields } from "../lib/draw.js";
import { _ } from "../lib/language.js";
import { press } from "../lib/loop.js";
import { chips, oneSwapToggle, toggle } from "../ui/fields.js";
import { EMBLEMS, emblem, STONES, stoneIcon, tally } from "../ui/figures.js";
import { aStone, stoneOn } from "../ui/words.js";

export const board = new Board();

/** @param {string} tool */
function pictureOf(tool) {
  if (tool === "bin") return icon("bin");
  if (tool === "gap") return el("span", { class: "gap-tool" }, _("Gap"));
  return Number(tool) ? emblem(Number(tool)) : stoneIcon(tool);
}

/** @param {string} tool @param {string} label @param {Held | null} held */
function toolButton(tool, label, held) {
  const named = {
    "data-tool": tool,
    "data-key": `tool:${tool}`,
    "aria-label": label,
    title: label,
    "aria-pressed": held?.tool === tool && !held.from,
  };
  return el("button", { type: "button", ...named, ...press({ type: "pick", tool }) }, pictureOf(tool));
}

/** @param {string} hand @param {number} seat @param {Held | null} held */
function handRow(hand, seat, held) {
  const name = EMBLEMS[seat - 1];
  const unknown = hand.split("?").length - 1;
  const stones = [...tally(hand), ...(unknown ? [/** @type {[string, number]} */ (["?", unknown])] : [])].map(
    ([stone, count]) => {
      const pressed = Boolean(held?.from && "hand" in held.from && held.from.hand === seat && held.tool === stone);
      const label = _("{stone}, {count} in {name}'s hand", { stone: STONES[stone]?.name ?? _("Unknown"), count, name });
      const named = { "data-key": stone, "data-stone": stone, "aria-label": label, "aria-pressed": pressed };
      return el("button", { type: "button", ...named }, stoneIcon(stone), count > 1 && el("b", {}, String(count)));
    },
  );
  const add = { type: "button", class: "add", "data-key": "add", "aria-label": _("Add to {name}'s hand", { name }) };
  return el(
    "div",
    { class: "hand", "data-key": `hand:${seat}` },
    toolButton(String(seat), _("Give a tower to {name}", { name }), held),
    el("div", { "data-hand": seat }, ...stones, el("button", add, hand ? "+" : _("{name}'s hand", { name }))),
  );
}

/** Each stone, and the space above each tower. @param {Draft} draft @returns {Target[]} */
function targetsOf({ towers }) {
  return towers.flatMap(({ stones }, index) =>
    RINGS.slice(0, stones.length + 1).map((_radius, ring) => {
      const space = LETTERS[index] + ring;
      const stone = stoneAt(towers, space);
      return { space, label: stone ? stoneOn(stone, space) : _("{space}, empty", { space }) };
    }),
  );
}

/** @param {Held | null} held */
function instruction(held) {
  if (!held) return _("Drag stones to towers and hands, or tap both. Drag one away to remove it.");
  if (held.from) return _("Choose where it goes, or the bin.");
  if (held.tool === "bin") return _("Choose the stones to remove.");
  if (held.tool === "gap") return _("Choose a tower of two to four stones, for a gap under its top one.");
  if (held.tool in STONES) return _("Choose a tower or a hand for {stone}.", { stone: aStone(held.tool) });
  return _("Choose a tower for {name}. New towers are theirs too.", { name: EMBLEMS[Number(held.tool) - 1] });
}

/** @param {Draft} draft */
function termFields({ hands, seat, turn, variants }) {
  const seats = hands.map((_hand, index) => [String(index + 1), EMBLEMS[index]]);
  const number = el("input", { name: "turn", inputmode: "numeric", maxlength: 3, value: turn === "0" ? "" : turn });
  return [
    el("div", { class: "mover" }, chips("seat", _("To move"), seats, String(seat)), el("label", {}, _("Turn"), number)),
    toggle("three", _("Three players"), "", hands.length === 3),
    toggle("capture", _("Capture"), "", variants.includes("capture")),
    oneSwapToggle(variants.includes("swaps=1")),
  ];
}

/** @param {State} state */
function drawTable({ draft, held }) {
  const targets = targetsOf(draft);
  const placing = held && (held.from || held.tool in STONES);
  const hinted = placing ? targets.map(({ space }) => space) : [];
  board.draw(draft, { hinted, focus: held?.from && "space" in held.from ? [held.from.space] : [] }, targets);
  const stones = Object.entries(STONES).map(([stone, { name }]) => toolButton(stone, name, held));
  const gap = draft.variants.includes("capture") && toolButton("gap", _("Gap"), held);
  draw("#tools", ...stones, gap, toolButton("bin", _("Remove stones"), held));
  draw("#hands", ...draft.hands.map((hand, index) => handRow(hand, index + 1, held)));
  draw("#term-fields", ...termFields(draft));
}

/** @param {State} state @param {State} [before] */
export function render(state, before) {
  const { text, draft, past, held, carried, verdict } = state;
  if (!before) $("#board").append(board.element);
  if (draft !== before?.draft || held !== before.held) keepingFocus(() => drawTable(state), "#hands .add");
  showFields($("#terms"), { text });
  const fault = verdict?.fault ?? "";
  draw("#verdict", fault || instruction(held));
  $("#verdict").classList.toggle("fault", Boolean(fault));
  draw("#text-problem", fault);
  input("#text").setAttribute("aria-invalid", String(Boolean(fault) && !verdict?.unreached));
  $("#undo").setAttribute("aria-disabled", String(!past.length));
  if (carried?.tool !== before?.carried?.tool) draw("#carried", carried && pictureOf(carried.tool));
  if (carried) $("#carried").style.transform = `translate(${carried.x}px, ${carried.y}px)`;
}
