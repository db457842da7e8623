/** Draws a stage. */

/** @import { GameEvent, Scene, View } from "../types.js" */
/** @import { Extra } from "./players.js" */
/** @import { Button, Prompt } from "./prompt.js" */
/** @import { Stage } from "./state.js" */
import { $, $$, el } from "../dom.js";
import { STONES, stoneIcon } from "../figures.js";
import { _ } from "../language.js";
import { sentences } from "../words.js";
import { announce } from "./announcer.js";
import { buttonOf, handOf } from "./controls.js";
import { keyOf } from "./input.js";
import { byTurn, drawLog, traces } from "./log.js";
import { eventInWords, turnInBrief } from "./narration.js";
import { board, changed, drawAttributes, drawPart, drawText } from "./parts.js";
import { isMoving, onShow } from "./playback.js";
import { playerBar, playerOf, threatsInWords } from "./players.js";
import { nameScreen } from "./stray-presses.js";
import { turnOf } from "./turn.js";
import { turnPrompt } from "./turn-prompts.js";
import { drawVariants } from "./variant-notes.js";

/** Stones that lie face up, for someone who has no say in them. @param {string} held @returns {Button[]} */
export function heldStones(held) {
  return [...held].map((stone, place) => ({ key: `held:${place}`, label: STONES[stone].name, stone }));
}

/** What was decided stays on show until the server has answered. @param {Prompt} asked @param {string[]} actions */
function whileSending({ title, text, hand, marks, draws }, actions, /** @type {View} */ view) {
  const [stone, space] = (actions[0] ?? "").split("@");
  if (!(stone in STONES)) return { title, text, hand, draws, marks: { ...marks, open: [], hinted: [] } };
  return { title, text, draws, hand: view.hand?.replace(stone, ""), marks: { placed: { [space]: stone } } };
}

/** What the stage has to ask or tell. If it is null, that is up to the page. @param {Stage} stage @returns {Prompt | null} */
export function stagePrompt(stage) {
  const { view, request } = stage;
  if (view && isMoving(stage)) {
    const { scene } = onShow(stage, view);
    const event = view.log[stage.played];
    const doomed = event.kind === "fell" && stage.beat === "start" ? event.spaces : [];
    return { title: "", text: eventInWords(view, event), buttons: heldStones(scene.held), marks: { doomed } };
  }
  const turn = turnOf(stage);
  const asked = turn && turnPrompt(turn, stage.choice);
  return asked && request ? whileSending(asked, "actions" in request ? request.actions : [], turn) : asked;
}

/** People who share a device keep their places, and so does one who has given up a seat. @param {View} view */
export function seatsFromNear({ yours, given_up, players }) {
  const near = [...yours, ...given_up].sort()[0] ?? 1;
  return players.map((_player, index) => ((near - 1 + index) % players.length) + 1);
}

/** @param {Stage} stage @param {View} view @param {Scene} scene @param {GameEvent | null} moving @param {Record<number, Extra>} extras */
function drawPlayers({ settings }, view, scene, moving, extras) {
  const [own, ...others] = seatsFromNear(view).map((seat) =>
    playerOf(view, seat, {
      size: scene.hand_sizes[seat - 1],
      acting: seat === (moving?.seat ?? view.to_act),
      threats: settings.threats && !moving,
      extra: extras[seat],
    }),
  );
  drawPart("#near", [own], (players) => players.map(playerBar));
  drawPart("#far", others, (players) => players.map(playerBar));
}

/** Focus the first control whose key starts this way. @param {string | null | undefined} start */
function focusOn(start) {
  const found = start && $$("#stage [data-key]:not(:disabled)").find((control) => keyOf(control)?.startsWith(start));
  if (found) found.focus({ preventScroll: true });
  return Boolean(found);
}

/** A keyboard follows the turn, unless it is busy elsewhere on the page.
 * @param {Stage} stage @param {Prompt} prompt @param {string | null} focused The key that had the focus.
 */
function steerFocus({ view, keyboard }, prompt, focused) {
  const fresh = changed("focus", [view?.step, view?.seat, prompt.focus, prompt.picked]);
  if (!keyboard || document.querySelector("dialog[open]")) return;
  const lost = document.activeElement === document.body;
  if (fresh && (lost || focused) && focusOn(prompt.focus)) return;
  if (lost && !focusOn(focused)) focusOn(prompt.focus);
}

/** @param {Stage} stage @param {View} view @param {Prompt} prompt */
function announceNews({ settings, remark }, view, { title, text }) {
  const opens = view.previews && view.phase === "turn";
  if (changed("turn", [view.step, view.seat]) && opens) announce(threatsInWords(view, settings.threats));
  if (changed("said", [title, text])) announce(sentences(title, text));
  if (changed("remark", remark) && remark) announce(remark.text);
}

function drawFixtures() {
  $("#board").append(board.element);
  const effects = Object.entries(STONES).map(([stone, { name, effect, rare }]) => {
    const told = sentences(effect, rare && _("Rare: no draw at the turn's end."));
    return el("li", {}, stoneIcon(stone), el("span", {}, el("b", {}, _("{name}:", { name })), " ", told));
  });
  $("#stones .effects").append(...effects);
}

/** @param {Stage} stage @param {Prompt} prompt @param {Record<number, Extra>} [extras] By seat. */
export function drawStage(stage, prompt, extras = {}) {
  const { view, request, remark } = stage;
  if (changed("fixtures", true)) drawFixtures();
  const { title, text } = remark?.text ? { title: "", text: remark.text } : prompt;
  drawPart("#prompt", [title, text], () => [el("span", {}, title && el("b", {}, `${title} `), text)]);
  if (!view) return;
  const focused = keyOf(document.activeElement);
  const { scene, log, moving } = onShow(stage, view);
  const turns = byTurn(log);
  const last = turns.at(-1)?.[0].turn ? turns.at(-1) : undefined;
  drawAttributes("#stage", {
    "data-step": view.step,
    "data-phase": moving ? "moving" : view.phase,
    "data-ready": String(!moving && !request),
    "data-players": view.players.length,
    "data-result": Boolean(prompt.result),
  });

  // The last move's marks give way to a choice on the board, so that the two are never confused.
  const choosing = prompt.marks?.open?.length || prompt.marks?.doomed?.length;
  const marks = { exposed: moving ? [] : view.exposed, ...(choosing ? {} : traces(last ?? [])), ...prompt.marks };
  const { towers, center } = scene;
  if (changed("board", [towers, center, marks, prompt.targets])) board.draw(scene, marks, prompt.targets);
  drawVariants(view.rules);
  drawPlayers(stage, view, scene, moving, extras);
  drawText("#turn-count b", String(moving ? moving.turn || 1 : view.turn));
  drawText("#bag b", String(scene.bag_size));
  drawPart("#draws", prompt.draws ?? null, (draws) =>
    draws === null ? [] : [_("You draw"), el("b", {}, String(draws))],
  );
  drawText("#last-words", last ? turnInBrief(view, last) : _("No moves yet"));
  drawLog(view, turns);

  const { instead, picked, picking } = prompt;
  drawPart("#hand", { hand: prompt.hand ?? scene.hand, instead, picked, picking }, handOf);
  drawPart("#buttons", prompt.buttons ?? [], (buttons) => buttons.map(buttonOf));
  nameScreen(JSON.stringify([view.step, view.seat, Boolean(moving), prompt.buttons?.map(({ key }) => key)]));
  steerFocus(stage, prompt, focused);
  if (!moving) announceNews(stage, view, prompt);
}
