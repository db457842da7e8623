/** A move is kept in the browser until the server has answered it, so that it outlasts a reload or a closed tab. */

/** @import { Prompt } from "../stage/prompt.js" */
/** @import { Request } from "../stage/state.js" */
/** @import { Game, Part } from "./state.js" */
import { after, call } from "../lib/effects.js";
import { _ } from "../lib/language.js";
import { recall, remember } from "../lib/memory.js";

/** An answer that comes sooner needs no words. */
const LATE = 600;

/** @returns {Record<string, Request>} By game. */
function kept() {
  return recall("unsent", {});
}

/** @param {string} id @returns {Request | null} */
export function recallUnsent(id) {
  return kept()[id] ?? null;
}

/** @param {string} id @param {Request | null} move */
function keep(id, move) {
  const { [id]: _old, ...others } = kept();
  remember("unsent", move ? { ...others, [id]: move } : others);
}

/** @param {Game} game @param {Prompt} prompt @returns {Prompt | null} */
export function whileUnsent({ stage, late }, prompt) {
  if (!late || late !== stage.request) return null;
  return { ...prompt, title: _("Sending your move…"), text: _("It is kept, even if you reload.") };
}

/** @type {Part} */
export const unsent = {
  update: (game, event) => (event.type === "late" ? [{ ...game, late: game.stage.request }] : null),

  follow(game, before) {
    const { id, stage, late } = game;
    const { view, request: move } = stage;
    if (view && !before.stage.view && late) {
      const due = late.step === view.step && !view.outcome;
      if (!due) return [game, call(keep, id, null)];
      return view.yours.length ? [{ ...game, stage: { ...stage, request: late } }] : null;
    }
    if (move === before.stage.request) return null;
    return [game, call(keep, id, move), move && after(LATE, { type: "late" })];
  },
};
