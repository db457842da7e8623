/** The ladder's page: every opponent, with the player's score and crown. */

/** @import { FieldEvent, Next } from "../lib/loop.js" */
/** @import { Schemas } from "../lib/types.js" */
/** @import { Ladders, LaddersEvent } from "./progress.js" */
import { $, el } from "../lib/dom.js";
import { draw, drawAttributes } from "../lib/draw.js";
import { call } from "../lib/effects.js";
import { _ } from "../lib/language.js";
import { listen, press, run } from "../lib/loop.js";
import { recallOneSwap, rememberOneSwap } from "../new-game/choices.js";
import { offerLevel } from "../new-game/dialog.js";
import { chips } from "../ui/fields.js";
import { LEVELS, portrait } from "../ui/levels.js";
import { ONE_SWAP } from "../ui/variants.js";
import { crownRow, crownsOf, followLadders, recallLadders, refreshLadders, scoreInWords } from "./progress.js";
import "../ui/page.js";

/**
 * @typedef {{ladders: Ladders, variants: string, failed: boolean}} State
 * @typedef {LaddersEvent | FieldEvent | {type: "ladders-failed" | "reload"} | {type: "play", level: string}} Event
 */

/** @param {State} state @param {Event} event @returns {Next<State, Event>} */
function update(state, event) {
  switch (event.type) {
    case "ladders":
      return [{ ...state, ladders: event.ladders, failed: false }];
    case "ladders-failed":
      return [{ ...state, failed: true }];
    case "reload":
      return [state, call(refreshLadders)];
    case "field":
      return [{ ...state, variants: event.value }, call(rememberOneSwap, event.value === ONE_SWAP)];
    case "play":
      return [state, call(offerLevel, event.level)];
  }
}

/** @param {Schemas["Score"]} score */
function tally({ won, lost, drawn }) {
  const facts = { won, lost, drawn };
  if (drawn) return _("Won {won}, drawn {drawn}, lost {lost}", facts);
  return won + lost > 0 && _("Won {won}, lost {lost}", facts);
}

/** @param {Schemas["Rung"]} rung @param {string} next */
function item(rung, next) {
  const { level, match } = rung;
  const [{ name, title, line }, alone, helped] = [LEVELS[level], tally(rung), tally(rung.assisted)];
  const scores = [alone, helped && _("With help: {score}", { score: helped })].filter(Boolean).join(" · ");
  const words = el(
    "span",
    {},
    el("b", {}, name, " ", el("small", {}, title)),
    el("q", {}, line),
    scores && el("small", {}, scores),
    match.seat !== null && el("strong", {}, _("Match: {score}", { score: scoreInWords(level, match) })),
  );
  const call = match.seat ? _("Go on") : level === next ? _("Next up") : _("Play");
  const attributes = { type: "button", class: level === next && "next", ...press({ type: "play", level }) };
  return el(
    "li",
    { "data-key": level },
    el("button", attributes, portrait(level, rung.crowned), words, el("em", {}, call)),
  );
}

/** @param {State} state */
function render({ ladders, variants, failed }) {
  const ladder = ladders[variants];
  const games = [
    ["", _("Standard")],
    [ONE_SWAP, _("One swap")],
  ];
  draw("#which", chips("variants", _("Which game"), games, variants));
  draw("#crowns", crownRow(crownsOf(ladder)));
  drawAttributes("#unloaded", { hidden: !failed });
  draw("#rungs", ...(ladder?.rungs.map((rung) => item(rung, ladder.next)) ?? []));
}

const first = { ladders: recallLadders(), variants: recallOneSwap() ? ONE_SWAP : "", failed: false };
const dispatch = run([first], update, render);
listen($("main"), dispatch);
followLadders(dispatch);
