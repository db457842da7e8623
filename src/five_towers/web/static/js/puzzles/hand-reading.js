/** A puzzle about the other hand: step through some turns, and then name the stones that they must hold. */

import { _ } from "../lib/language.js";
import { byTurn } from "../stage/log.js";
import { turnInWords } from "../stage/narration.js";
import { receive } from "../stage/state.js";
/** @import { Button, Prompt } from "../stage/prompt.js" */
/** @import { NextStage, Stage } from "../stage/state.js" */
/** @import { Schemas, View } from "../lib/types.js" */
import { STONES } from "../ui/figures.js";
import { stonesInWords } from "../ui/words.js";

/**
 * @typedef {object} Reading
 * @property {number} shown How many turns have been played. One more than there are brings the question.
 * @property {string} named The stones picked so far.
 *
 * @typedef {{type: "step", to: number} | {type: "name", stone: string} | {type: "unname" | "name-them"}} ReadingEvent
 */

/** @type {Reading} */
export const UNREAD = { shown: 0, named: "" };

/** Go to the table after so many turns. One turn forward is played out.
 * @param {Stage} stage @param {Schemas["TriedPuzzle"]} puzzle @param {number} from @param {number} to @returns {NextStage}
 */
export function stepTo(stage, { view, start }, from, to) {
  const turns = byTurn(view.log);
  const [log, next] = [turns.slice(0, to).flat(), turns[to]?.[0]];
  const moment = { ...(log.at(-1)?.after ?? start), turn: next?.turn ?? view.turn, to_act: next?.seat ?? view.to_act };
  const shown = { ...view, ...moment, players: stage.view?.players ?? view.players, log };
  const step = (stage.view?.step ?? 0) + 1;
  return receive(stage, /** @type {View} */ ({ ...shown, step }), to === from + 1 ? "slowly" : "jump");
}

/** The size of the hand in question. @param {Schemas["TriedPuzzle"]} puzzle */
function sizeOf({ view }) {
  return view.hand_sizes[2 - (view.seat ?? 1)];
}

/** A press adds a stone. With no room for it, it takes that kind away.
 * @param {string} named @param {string} stone @param {Schemas["TriedPuzzle"]} puzzle
 */
export function withStone(named, stone, puzzle) {
  const stones = named.length < sizeOf(puzzle) ? named + stone : named.replaceAll(stone, "");
  return Object.keys(STONES)
    .map((kind) => kind.repeat(stones.split(kind).length - 1))
    .join("");
}

/** The other hand, as far as it has been named. @param {string} named @param {Schemas["TriedPuzzle"]} puzzle */
export function handSoFar(named, puzzle) {
  return named.padEnd(sizeOf(puzzle), "?");
}

/** @param {string} named @returns {Button[]} */
function picker(named) {
  return Object.entries(STONES).map(([stone, { name }], place) => {
    const count = named.split(stone).length - 1;
    return {
      key: `name:${stone}`,
      label: _("Add {name}, {count} so far", { name, count }),
      stone,
      note: count ? `× ${count}` : name,
      pressed: count > 0,
      shortcut: String(place + 1),
      event: { type: "name", stone },
    };
  });
}

/** Whether the turns are still being shown. @param {Reading} reading @param {Schemas["TriedPuzzle"]} puzzle */
export function isWatching({ shown }, puzzle) {
  return shown <= byTurn(puzzle.view.log).length;
}

/** @param {Reading} reading @param {Schemas["TriedPuzzle"]} puzzle @param {View} view On show. @returns {Prompt} */
export function readingPrompt({ shown, named }, puzzle, view) {
  const turns = byTurn(puzzle.view.log);
  const step = (/** @type {number} */ to) => ({ type: "step", to });
  /** @type {Button} */
  const back = {
    key: "back",
    label: _("Back"),
    icon: "back",
    shortcut: "z",
    event: shown ? step(shown - 1) : undefined,
  };
  if (shown <= turns.length) {
    const label = shown < turns.length ? _("Next turn") : _("Name their stones");
    return {
      title: shown ? _("{shown} of {count}.", { shown, count: turns.length }) : "",
      text: shown ? turnInWords(view, turns[shown - 1]) : _("You know nothing of their hand yet."),
      buttons: [back, { key: "forward", label, tone: "main", shortcut: "n", event: step(shown + 1) }],
      instead: "",
      focus: "forward",
    };
  }
  return {
    title: "",
    text: named
      ? _("They must hold {stones}.", { stones: stonesInWords(named) })
      : _("What must they hold? Press a stone once for each."),
    footer: picker(named),
    buttons: [
      back,
      { key: "clear", label: _("Clear"), shortcut: "x", event: named ? { type: "unname" } : undefined },
      {
        key: "confirm",
        label: _("Answer"),
        tone: "main",
        shortcut: "y",
        event: named ? { type: "name-them" } : undefined,
      },
    ],
    focus: "name:",
  };
}
