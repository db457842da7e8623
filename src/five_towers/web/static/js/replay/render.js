/** Draws the replay page. */

/** @import { Prompt } from "../stage/prompt.js" */
/** @import { Decision, OpenScene, View } from "../types.js" */
/** @import { Timeline } from "./timeline.js" */
/** @import { State, Way } from "./update.js" */
import { $, el, showFields } from "../dom.js";
import { _ } from "../language.js";
import { shareBox } from "../share.js";
import { lineMarks } from "../stage/advice.js";
import { turnInWords } from "../stage/narration.js";
import { changed, drawAttributes, drawPart, drawText } from "../stage/parts.js";
import { isMoving, onShow } from "../stage/playback.js";
import { drawStage, stagePrompt } from "../stage/render.js";
import { setTitle } from "../title.js";
import { variantsInWords } from "../variants.js";
import { chanceInWords, isYou, nameOf, resultInWords, sentences, shortName } from "../words.js";
import { chancesAt, graph } from "./graph.js";
import { drawPlayOn } from "./play-on.js";
import { reportOf } from "./report.js";
import { stepTowards } from "./update.js";
import { faultInWords, turningPoints } from "./verdicts.js";

/** @param {State} state @param {Timeline} timeline @param {View} view @param {Decision | undefined} fault @returns {Prompt} */
function caption({ step, eyes, reviewing: { review } }, timeline, view, fault) {
  const { game, stops } = timeline;
  if (fault) {
    const { title, text, better } = faultInWords(game, fault);
    return { title: `${title}.`, text: sentences(text, better), marks: lineMarks(fault) };
  }
  const news = view.log.filter(
    ({ at, kind }) => at > (stops[step - 1] ?? stops[step]) && kind !== "won" && kind !== "tied",
  );
  const told = turnInWords(view, news);
  if (step === timeline.last) {
    const [title, why] = resultInWords(game);
    return { title: `${title}.`, text: sentences(told, why) };
  }
  if (!step) {
    const seat = view.to_act ?? 1;
    const first = isYou(game, seat) ? _("You play first.") : _("{name} plays first.", { name: shortName(game, seat) });
    const variants = variantsInWords(game.rules);
    return {
      title: variants ? `${variants}.` : _("The start."),
      text: sentences(first, _("Step with the arrows, or the slider.")),
    };
  }
  const luck = review && turningPoints(timeline, review).find((point) => point.step === step && point.kind === "luck");
  return { title: luck ? `${luck.title}.` : "", text: luck && !eyes ? luck.text : told };
}

/** @param {State} state @param {Timeline} timeline @param {View} view */
function drawSteps({ step, eyes }, timeline, view) {
  const { game, last } = timeline;
  const where = _("Step {step} of {last}, turn {turn}", { step, last, turn: view.turn });
  drawAttributes("#slider", { max: last, "aria-valuetext": where });
  for (const way of /** @type {Way[]} */ (["first", "back", "forward", "last"]))
    drawAttributes(`#step-${way}`, { "aria-disabled": String(stepTowards(timeline, step, way) === step) });
  const viewpoints = game.players.map((_player, index) =>
    isYou(game, index + 1) ? _("As you saw it") : _("As {name} saw it", { name: shortName(game, index + 1) }),
  );
  drawPart("#eyes", [_("All hands open"), ...viewpoints], (labels) =>
    labels.map((label, value) => el("option", { value }, label)),
  );
  showFields($("#stage"), { step: String(step), eyes: String(eyes) });
}

/** @param {State} state @param {Timeline} timeline */
function drawReview({ reviewing }, timeline) {
  const { review, progress, problem } = reviewing;
  const label = review || problem ? _("Review") : _("Review {progress}", { progress: chanceInWords(progress) });
  drawText("#open-review", label);
  drawAttributes("#open-review", { class: review && "main" });
  drawPart(".report", { ...reviewing, review: review !== null }, () => reportOf(timeline, reviewing));
  drawPart("#graph", review !== null, () => [review?.graph.length && timeline.last ? graph(timeline, review) : null]);
}

/** @param {State} state */
export function render(state) {
  const { id, stage, timeline, problem, step, eyes, shared } = state;
  const [{ view }, { review }] = [stage, state.reviewing];
  if (!timeline || !view)
    return drawStage(stage, { title: "", text: problem && sentences(problem, _("Reload to try again.")) });
  const at = timeline.stops[step];
  const fault = review?.decisions.find((decision) => decision.at === at && decision.verdict);
  const chances = review ? chancesAt(review, at) : [];
  const extras = /** @type {OpenScene} */ (onShow(stage, view).scene).hands.map((hand, index) => {
    const badge = index in chances ? _("{chance} to win", { chance: chanceInWords(chances[index]) }) : undefined;
    return [index + 1, { badge, hand: eyes && eyes !== index + 1 ? "?".repeat(hand.length) : hand }];
  });
  const prompt = {
    ...stagePrompt(stage),
    ...caption(state, timeline, view, isMoving(stage) ? undefined : fault),
    instead: "",
  };
  setTitle(view.players.map((_player, index) => nameOf(view, index + 1)).join(" – "));
  drawAttributes("#stage", { "data-fault": Boolean(fault) });
  drawSteps(state, timeline, view);
  drawReview(state, timeline);
  drawPlayOn(state, timeline, Boolean(fault));
  if (changed("shared", shared) && shared !== null)
    $("#share-box").replaceChildren(
      shareBox(`/game/${id}/replay${shared ? `#${shared}` : ""}`, _("Link to this replay")),
    );
  drawStage(stage, prompt, Object.fromEntries(extras));
}
