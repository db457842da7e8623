/** Draws a stage. */

import { $, $$, el } from "../lib/dom.js";
/** @import { Marks } from "../board/board.js" */
/** @import { GameEvent, Scene, View } from "../lib/types.js" */
/** @import { Extra } from "./players.js" */
/** @import { Button, Prompt } from "./prompt.js" */
/** @import { Stage } from "./state.js" */
import { changed, drawAttributes, drawPart } from "../lib/draw.js";
import { _ } from "../lib/language.js";
import { STONES, stoneIcon } from "../ui/figures.js";
import { nameScreen } from "../ui/stray-presses.js";
import { variantsInWords } from "../ui/variants.js";
import { sentences } from "../ui/words.js";
import { announce } from "./announcer.js";
import { board } from "./board.js";
import { buttonOf, handOf, heldBack } from "./controls.js";
import { keyOf } from "./keyboard.js";
import { byTurn, drawLog, latestTurns, traces } from "./log.js";
import { eventInWords, turnInBrief } from "./narration.js";
import { drawCarried, drawRemark } from "./overlays.js";
import { isMoving, onShow } from "./playback.js";
import { playerBar, playerOf } from "./players.js";
import { threatsInWords } from "./threats.js";
import { turnOf } from "./turn.js";
import { turnPrompt } from "./turn-prompts.js";
import { drawVariants } from "./variant-notes.js";

const LONG_TITLE = 14;

/** Stones that lie face up, for someone who has no say in them. @param {string} held @returns {Button[]} */
export function heldStones(held) {
  return [...held].map((stone, place) => ({ key: `held:${place}`, label: STONES[stone].name, stone }));
}

/** What was decided stays on show until the server has answered. @param {Prompt} asked @param {string[]} actions */
function whileSending({ title, text, hand, marks, ...asked }, actions, /** @type {View} */ view) {
  const [stone, space] = (actions[0] ?? "").split("@");
  const draws = view.previews?.draws[actions[0]] ?? view.previews?.draws[stone] ?? asked.draws;
  if (!(stone in STONES)) return { title, text, hand, draws, marks: { ...marks, open: [], hinted: [] } };
  return { title, text, draws, hand: view.hand?.replace(stone, ""), marks: { placed: { [space]: stone } } };
}

/** @param {Stage} stage @param {View} view @returns {Prompt} */
function whileMoving(stage, view) {
  const event = view.log[stage.played];
  const { scene } = onShow(stage, view);
  const [starting, trade] = [stage.beat === "start", event.kind === "traded"];
  const handInAir = starting && trade && view.seat !== null && [event.seat, event.other].includes(view.seat);
  return {
    title: "",
    text: trade ? turnInBrief(view, [event]) : eventInWords(view, event),
    instead: handInAir || scene.hand === "" ? "" : undefined,
    buttons: heldStones(scene.held),
    marks: { doomed: starting && event.kind === "fell" ? event.spaces : [] },
  };
}

/** What the stage has to ask or tell. If it is null, that is up to the page. @param {Stage} stage @returns {Prompt | null} */
export function stagePrompt(stage) {
  const { view, request } = stage;
  if (view && isMoving(stage)) return whileMoving(stage, view);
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
function drawPlayers({ settings, played }, view, scene, moving, extras) {
  // What is known holds for the end of the log, and not for a hand that has yet to change on screen.
  const changing = view.log
    .slice(played)
    .flatMap(({ kind, seat, other }) => (kind === "traded" ? [seat, other] : seat));
  const [own, ...others] = seatsFromNear(view).map((seat) =>
    playerOf(view, seat, {
      size: scene.hand_sizes[seat - 1],
      known: seat === view.seat || changing.includes(seat) ? "" : (view.known[seat - 1] ?? ""),
      acting: seat === (moving?.seat ?? view.to_act),
      threats: settings.threats && !moving,
      extra: extras[seat],
    }),
  );
  drawPart("#near", [{ ...own, variant: variantsInWords(view.rules) }], (players) => players.map(playerBar));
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
    const count = el("small", { id: `count-${stone}` });
    return el("li", {}, stoneIcon(stone), el("span", {}, el("b", {}, _("{name}:", { name })), " ", told, " ", count));
  });
  $("#stones .effects").append(...effects);
}

/** In the sheet of stones. In a replay the hands are open, so only the totals are told. @param {View} view */
function drawCounts({ towers, center, held, known }) {
  const seen = [...towers.map(({ stones }) => stones), center, held, ...known].join("");
  for (const [stone, all] of Object.entries(JSON.parse($("#stones .effects").dataset.counts ?? ""))) {
    const unseen = all - [...seen].filter((each) => each === stone).length;
    drawPart(
      `#count-${stone}`,
      known.length ? _("{all} in all, {unseen} unseen", { all, unseen }) : _("{all} in all", { all }),
    );
  }
}

/** @param {Scene} scene @param {Marks} marks What the game has left on the board. @param {Prompt} prompt */
function drawBoard(scene, { exposed, ...left }, { marks: asked = {}, targets }) {
  // The last move's marks give way to a choice on the board, so that the two are never confused.
  const choosing = asked.open?.length || asked.doomed?.length;
  const marks = { exposed, ...(choosing ? {} : left), ...asked };
  if (changed("board", [scene.towers, scene.center, marks, targets])) board.draw(scene, marks, targets);
}

/** @param {Stage} stage @param {Scene} scene @param {Prompt} prompt */
function drawControls({ armed, practice, carried }, scene, prompt) {
  const { hand = scene.hand, instead, picked, picking, draws = null } = prompt;
  const [buttons = [], footer] = [prompt.buttons, prompt.footer].map((row) => (armed ? row : row?.map(heldBack)));
  drawPart("#hand", { hand, instead, footer, picked, picking, practice, lifted: carried?.stone }, handOf);
  drawPart("#buttons", buttons, () => buttons.map(buttonOf));
  drawPart("#draws", draws, () => (draws === null ? [] : [_("You draw"), el("b", {}, String(draws))]));
}

/** @param {Stage} stage @param {Prompt} prompt @param {Record<number, Extra>} [extras] By seat. */
export function drawStage(stage, prompt, extras = {}) {
  const [{ view, request, settings }, { title, text }] = [stage, prompt];
  if (changed("fixtures", true)) drawFixtures();
  drawPart("#prompt", [title, text], () => [el("span", {}, title && el("b", {}, `${title} `), text)]);
  if (!view) return;
  const focused = keyOf(document.activeElement);
  const { scene, log, moving } = onShow(stage, view);
  const turns = byTurn(log);
  const latest = latestTurns(view, turns);
  drawAttributes("#stage", {
    "data-step": view.step,
    "data-phase": moving ? "moving" : view.phase,
    "data-ready": String(!moving && !request),
    "data-players": view.players.length,
    "data-choosing": Boolean(prompt.buttons?.some(({ stone, event }) => stone && event)),
    "data-result": prompt.result,
    "data-long-title": title.length > LONG_TITLE,
    "data-keyboard": stage.keyboard,
    "data-threats": settings.threats && !view.outcome,
    "data-counter": settings.counter && view.policy.hints,
    "data-shared": view.yours.length > 1,
    "data-still": settings.speed === "off",
  });
  drawAttributes(".controls", { "data-yours": Boolean(view.previews) && !moving });
  drawBoard(scene, { exposed: moving ? [] : view.exposed, ...traces(latest.flat()) }, prompt);
  drawVariants(view.rules);
  if (!moving) drawCounts(view);
  drawPlayers(stage, view, scene, moving, extras);
  drawPart("#turn-count b", String(moving ? moving.turn || 1 : view.turn));
  drawPart("#bag b", String(scene.bag_size));
  const story = latest.length ? latest.map((events) => turnInBrief(view, events)) : [_("No moves yet")];
  drawPart("#last-words", story, () => story.map((told) => el("span", {}, `${told} `)));
  drawLog(view, turns, settings.muted);
  drawControls(stage, scene, prompt);
  if (changed("carried", stage.carried)) drawCarried(stage.carried);
  drawRemark(stage.remark);
  nameScreen(JSON.stringify([view.step, view.seat, Boolean(moving), prompt.buttons?.map(({ key }) => key)]));
  steerFocus(stage, prompt, focused);
  if (!moving) announceNews(stage, view, prompt);
}
