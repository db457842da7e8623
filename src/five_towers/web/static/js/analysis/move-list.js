/** Draws the moves, with each variation set in under the move that it replaces. */

import { $$, el } from "../lib/dom.js";
/** @import { State } from "./update.js" */
/** @import { Line } from "./variations.js" */
import { changed, drawAttributes, drawPart } from "../lib/draw.js";
import { _, listed, pgettext } from "../lib/language.js";
import { press } from "../lib/loop.js";
import { actionInWords } from "../stage/advice.js";
import { EMBLEMS, emblem, stoneIcon } from "../ui/figures.js";
import { sentences, stonesInWords } from "../ui/words.js";
import { branches, startsWith } from "./variations.js";

/** An action as a stone's picture and a word or two. @param {string} action */
export function actionInBrief(action) {
  const [verb, object] = action.includes(":") ? action.split(":") : ["", action];
  const [stone, space] = object.split("@");
  if (verb === "x") return el("span", {}, _("destroy {spaces}", { spaces: listed(object.split(","), "unit") }));
  if (verb === "trade") return el("span", {}, _("trade with {emblem}", { emblem: EMBLEMS[Number(object) - 1] }));
  if (verb === "keep") return el("span", {}, _("keep"), stoneIcon(stone));
  if (space) return el("span", {}, verb && _("swap"), stoneIcon(stone), space === "center" ? _("center") : space);
  return el("span", {}, { skip: _("skip"), look: _("look") }[action] ?? _("end"));
}

/** @param {Line[]} lines @param {Line} line @param {number} depth @param {Line} path @param {boolean} numbered */
function moveButton(lines, line, depth, path, numbered) {
  const { action, draws, seat, turn } = line[depth];
  const label = sentences(
    _("Turn {turn}, {name}.", { turn, name: EMBLEMS[seat - 1] }),
    actionInWords(action),
    draws && _("From the bag: {stones}.", { stones: stonesInWords(draws) }),
  );
  const current = path.length === depth + 1 && startsWith(line, path);
  const goes = press({ type: "visit", line: lines.indexOf(line), at: depth + 1 });
  return el(
    "button",
    { type: "button", "aria-label": label, "aria-current": current && "step", ...goes },
    numbered && el("span", { class: "number" }, String(turn), emblem(seat)),
    actionInBrief(action),
    draws && el("span", { class: "drawn" }, "+", ...[...draws].map(stoneIcon)),
  );
}

/** @param {Line[]} lines All of them. @param {Line[]} group Those that agree up to `from`. @param {number} from @param {Line} path @returns {Node[]} */
function run(lines, group, from, path) {
  const nodes = [];
  let [main, ...others] = branches(group, from);
  for (let depth = from, broken = true; main; [main, ...others] = branches(main, ++depth)) {
    const [line] = main;
    nodes.push(moveButton(lines, line, depth, path, broken || line[depth].turn !== line[depth - 1].turn));
    const named = { class: "variation", role: "group", "aria-label": _("Variation") };
    nodes.push(...others.map((other) => el("div", named, ...run(lines, other, depth, path))));
    broken = others.length > 0;
  }
  return nodes;
}

/** Only the list scrolls, and never the page. */
export function revealCurrentMove() {
  for (const list of $$(".variations")) {
    const [current] = $$("[aria-current=step]", list);
    if (current) list.scrollTop = current.offsetTop - list.clientHeight / 2;
  }
}

/** @param {State} state */
export function drawMoves({ lines, line, at }) {
  const path = line.slice(0, at);
  const start = { type: "button", "aria-current": !at && "step", ...press({ type: "step", way: "first" }) };
  drawPart(".variations", [lines, path], () => [
    el("button", start, pgettext("the first position", "Start")),
    ...run(lines, lines, 0, path),
  ]);
  if (changed("current move", path)) revealCurrentMove();
  drawAttributes("[data-press=redraw]", { "aria-disabled": String(!path.at(-1)?.draws) });
  drawAttributes("[data-press=prune]", { "aria-disabled": String(!at) });
  drawAttributes("#step-back", { "aria-disabled": String(!at) });
  drawAttributes("#step-forward", { "aria-disabled": String(at === line.length) });
}
