/** Draws the analysis board. */

import { ROOT } from "../lib/api.js";
import { el } from "../lib/dom.js";
/** @import { Prompt } from "../stage/prompt.js" */
/** @import { State } from "./update.js" */
import { draw, drawAttributes } from "../lib/draw.js";
import { _ } from "../lib/language.js";
import { press } from "../lib/loop.js";
import { lineMarks } from "../stage/advice.js";
import { drawStage, stagePrompt } from "../stage/render.js";
import { isIdle } from "../stage/state.js";
import { resultInWords } from "../ui/words.js";
import { editorPath } from "./address.js";
import { analysisOf, drawBestLines } from "./best-lines.js";
import { drawMoves } from "./move-list.js";
import { drawPlay } from "./play-cpu.js";

/** @param {State} state @returns {Prompt} */
function promptOf(state) {
  const { stage, best, problem } = state;
  const asked = stagePrompt(stage);
  const pointed = best.pointed !== null && isIdle(stage) && analysisOf(state)?.lines[best.pointed];
  if (asked) return pointed ? { ...asked, marks: lineMarks({ ...pointed, line: pointed.actions }) } : asked;
  if (!stage.view?.outcome) return { title: "", text: problem };
  const [title, text] = resultInWords(stage.view);
  const back = {
    key: "step-back",
    label: _("Take back"),
    icon: "undo",
    shortcut: "z",
    event: { type: "step", way: "back" },
  };
  const won = stage.view.log.find(({ kind }) => kind === "won")?.spaces;
  return { title: `${title}.`, text, instead: "", buttons: [back], marks: { won }, focus: back.key };
}

/** @param {State} state */
export function render(state) {
  const { stage, board, problem } = state;
  // With every hand open, there is nothing to guess at.
  const extras = Object.fromEntries((board?.hands ?? []).map((hand, index) => [index + 1, { hand, harmless: true }]));
  drawStage(stage, promptOf(state), extras);
  drawBestLines(state);
  drawMoves(state);
  drawPlay(state);
  if (!board) {
    draw("#buttons", problem && el("button", { type: "button", ...press({ type: "open" }) }, _("Try again")));
    return;
  }
  const query = new URLSearchParams({ variants: board.view.variants });
  drawAttributes("a.edit", { href: ROOT + editorPath(board.view.outcome ? board.latest : board.standing) });
  drawAttributes("#new-deal", { href: `${ROOT}/analysis?${query}` });
}
