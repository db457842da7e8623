/** Draws the replay page. */

import { ROOT } from "../lib/api.js";
import { $, el } from "../lib/dom.js";
/** @import { Prompt } from "../stage/prompt.js" */
/** @import { Decision, OpenScene, View } from "../lib/types.js" */
/** @import { Timeline } from "./timeline.js" */
/** @import { State, Way } from "./update.js" */
import { changed, drawAttributes, drawPart, showFields } from "../lib/draw.js";
import { _ } from "../lib/language.js";
import { press } from "../lib/loop.js";
import { setTitle } from "../lib/title.js";
import { turnInWords } from "../stage/narration.js";
import { isMoving, onShow } from "../stage/playback.js";
import { drawStage, stagePrompt } from "../stage/render.js";
import { shareBox } from "../ui/share.js";
import { variantsInWords } from "../ui/variants.js";
import { chanceInWords, isYou, nameOf, resultInWords, sentences, shortName } from "../ui/words.js";
import { endOfAddress } from "./address.js";
import { chancesAt, faultsOf, strokesOf } from "./findings.js";
import { graph } from "./graph.js";
import { drawKnowledge } from "./knowledge.js";
import { drawPlayOn } from "./play-on.js";
import { reportOf } from "./report.js";
import { drawTrying } from "./trying.js";
import { stepTowards } from "./update.js";
import { faultInWords, faultMarks, kindOf, luckInWords } from "./verdicts.js";

/** @type {Way[]} */
const WAYS = ["first", "previous-mistake", "back", "forward", "next-mistake", "last"];

/** What has just happened. @param {State} state @param {Timeline} timeline @param {View} view @returns {Prompt} */
function caption({ step }, timeline, view) {
  const { game, stops } = timeline;
  const news = view.log.filter(
    ({ at, kind }) => at > (stops[step - 1] ?? stops[step]) && kind !== "won" && kind !== "tied",
  );
  const told = turnInWords(view, news);
  if (step === timeline.last) {
    const [title, why] = resultInWords(game);
    return { title: `${title}.`, text: sentences(told, why) };
  }
  if (step) return { title: "", text: told };
  const seat = view.to_act ?? 1;
  const first = isYou(game, seat) ? _("You play first.") : _("{name} plays first.", { name: shortName(game, seat) });
  const variants = variantsInWords(game.rules);
  return {
    title: variants ? `${variants}.` : _("The start."),
    text: sentences(first, _("Step with the arrows, or the slider.")),
  };
}

/** Under the caption: a verdict on the move to come, or on the draw just made.
 * @param {State} state @param {Timeline} timeline @param {Decision | undefined} fault
 */
function drawJudgement({ step, eyes, reviewing: { review } }, timeline, fault) {
  const draw = review && strokesOf(review, eyes).find(({ at }) => timeline.stepAt(at) === step);
  const [faulted, lucky] = [fault && faultInWords(timeline.game, fault), draw && luckInWords(timeline.game, draw)];
  drawAttributes("#judgement", { hidden: !(faulted || lucky), class: `watching ${fault ? kindOf(fault) : "luck"}` });
  drawPart("#judgement", [faulted, lucky], () => {
    if (!faulted) return lucky ? [el("b", {}, `${lucky.title}. `), lucky.text] : [];
    const { title, played, drawback, better, remedy } = faulted;
    const [was, is] = [sentences(played, drawback), sentences(better, remedy)];
    return [el("b", {}, title), el("span", { class: "was" }, was), el("span", { class: "better" }, is)];
  });
}

/** The analysis board, at the start of this step's turn and with its actions so far.
 * @param {Timeline} timeline @param {number} step
 */
function analysisUrl(timeline, step) {
  const [{ positions, actions }, at] = [timeline.game, timeline.stops[timeline.choiceAt(step)]];
  const start = Object.keys(positions)
    .map(Number)
    .findLast((turnStart) => turnStart <= at);
  if (start === undefined) return null;
  const query = new URLSearchParams({ position: positions[start] });
  if (start < at) query.set("actions", actions.slice(start, at).join(" "));
  return `${ROOT}/analysis?${query}`;
}

/** @param {State} state @param {Timeline} timeline @param {View} view */
function drawSteps(state, timeline, view) {
  const [{ step, eyes }, { game, last }] = [state, timeline];
  const where = _("Step {step} of {last}, turn {turn}", { step, last, turn: view.turn });
  drawAttributes("#slider", { max: last, "aria-valuetext": where });
  for (const way of WAYS)
    drawAttributes(`#step-${way}`, { "aria-disabled": String(stepTowards(state, timeline, way) === step) });
  const viewpoints = game.players.map((_player, index) =>
    isYou(game, index + 1) ? _("As you saw it") : _("As {name} saw it", { name: shortName(game, index + 1) }),
  );
  drawPart("#eyes", [_("All hands open"), ...viewpoints], (labels) =>
    labels.map((label, value) => el("option", { value }, label)),
  );
  showFields($("#stage"), { step: String(step), eyes: String(eyes) });
}

/** @param {State} state @param {Timeline} timeline */
function drawReview({ reviewing, eyes }, timeline) {
  const { review, outline, progress, problem } = reviewing;
  const [found, have] = [review ?? outline, { review: review !== null, outline: outline !== null }];
  const label = review || problem ? _("Review") : _("Review {progress}", { progress: chanceInWords(progress) });
  drawPart("#open-review", label);
  drawAttributes("#open-review", { class: review ? "watching main" : "watching" });
  drawPart(".report", { ...reviewing, ...have, eyes }, () => reportOf(timeline, reviewing, eyes));
  drawPart("#graph", [have, eyes], () =>
    found?.graph.length && timeline.last && (review || !eyes) ? graph(timeline, found, eyes) : [],
  );
}

/** @param {State} state */
export function render(state) {
  const { id, stage, timeline, problem, step, eyes, shared } = state;
  const [{ view }, { review }] = [stage, state.reviewing];
  if (!timeline || !view)
    return drawStage(stage, { title: "", text: problem && sentences(problem, _("Reload to try again.")) });
  setTitle(view.players.map((_player, index) => nameOf(timeline.game, index + 1)).join(" – "));
  drawAttributes("#stage", { "data-trying": Boolean(state.trying) });
  drawReview(state, timeline);
  if (state.trying) return drawTrying(state, timeline, state.trying);
  const at = timeline.stops[step];
  const fault = faultsOf(review, eyes).find((decision) => decision.at === at);
  const found = review ?? (eyes ? null : state.reviewing.outline);
  const chances = found ? chancesAt(found, at, eyes) : [];
  const extras = /** @type {OpenScene} */ (onShow(stage, view).scene).hands.map((hand, index) => {
    const chance = chances[index];
    const badge = chance === undefined ? undefined : _("{chance} to win", { chance: chanceInWords(chance) });
    return [index + 1, { badge, hand: eyes && eyes !== index + 1 ? "?".repeat(hand.length) : hand }];
  });
  const advice = fault && !isMoving(stage) ? { marks: faultMarks(fault) } : {};
  const prompt = { ...stagePrompt(stage), ...caption(state, timeline, view), ...advice, instead: "" };
  drawSteps(state, timeline, view);
  drawJudgement(state, timeline, fault);
  drawKnowledge(state, timeline);
  drawPlayOn(state, timeline);
  drawAttributes(".controls", { "data-fault": Boolean(fault) });
  drawAttributes("#from-here", { hidden: Boolean(fault) });
  drawAttributes("#try-again", { hidden: !fault, ...press({ type: "try", at: fault?.at }) });
  drawAttributes("#analyse", { href: analysisUrl(timeline, step), hidden: !analysisUrl(timeline, step) });
  if (changed("shared", shared) && shared)
    $("#share-box").replaceChildren(shareBox(`/game/${id}/replay${endOfAddress(shared)}`, _("Link to this replay")));
  drawStage(stage, prompt, Object.fromEntries(extras));
}
