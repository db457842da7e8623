/** The board with everything round it. It draws one frame at a time, and has no idea where they come from. */

/** @import { GameEvent, Scene, View } from "../types.js" */
/** @import { Choice, How, Prompt } from "./prompt.js" */
import { Board } from "../board/board.js";
import { openDialog, toast } from "../dialogs.js";
import { $, $$, el, patch } from "../dom.js";
import { emblem, STONES, stoneIcon, tally } from "../figures.js";
import { prefers, remember } from "../memory.js";
import { inBrief } from "../words.js";
import { Input } from "./input.js";
import { byTurn, logItems, traces } from "./log.js";
import { playerBar } from "./players.js";
import { drawVariants } from "./terms.js";

/**
 * @typedef {object} Frame
 * @property {View} view
 * @property {Scene} scene What to show, which lags behind the view during an animation.
 * @property {GameEvent[]} log The events up to that scene.
 * @property {Prompt} prompt
 * @property {GameEvent} [moving] The event that is being animated.
 * @property {Record<number, string>} [saying] Messages, by seat.
 * @property {Record<number, import("./players.js").Extra>} [extras] By seat.
 */

/** @param {Choice} choice */
export function control({ key, label, run, href, tone, stone, seat, note, pressed }) {
  if (href) return el("a", { class: `button ${tone ?? ""}`, href, "data-key": key }, label);
  const shared = { type: "button", "data-key": key, disabled: !run, "aria-pressed": pressed };
  if (stone) return el("button", { ...shared, class: "pick", "aria-label": label }, stoneIcon(stone));
  if (seat) {
    const words = el("span", {}, el("bdi", {}, label), " ", el("small", {}, note));
    return el("button", { ...shared, class: `seated ${tone ?? ""}` }, emblem(seat), words);
  }
  return el("button", { ...shared, class: tone }, label);
}

/** @param {string | null} hand @param {Prompt} prompt */
function handControls(hand, { instead, picked, pick }) {
  if (instead !== undefined || !hand) return [instead ?? (hand === null ? "" : "No stones in hand")];
  return tally(hand).map(([stone, count]) =>
    el(
      "button",
      {
        type: "button",
        class: "pick",
        "data-key": `hand:${stone}`,
        "aria-label": `${STONES[stone].name}, ${count} in hand`,
        "aria-pressed": pick && stone === picked,
        title: `${STONES[stone].name}: ${STONES[stone].effect}`,
      },
      stoneIcon(stone),
      count > 1 && el("span", { class: "count" }, String(count)),
    ),
  );
}

export class Stage {
  board = new Board();
  root = $("#stage");
  /** @type {Prompt} */
  #prompt = { title: "" };
  #asked = "";
  /** The seat on this side of the table. Someone who gives it up stays where they sat. */
  #near = 1;
  /** Called on any tap or key, to cut an animation short. */
  onTouch = () => {};

  /** @param {() => void} redraw Called when a preference changes. */
  constructor(redraw) {
    $("#board").append(this.board.element);
    this.input = new Input(this.root, {
      press: (key, how) => this.#press(key, how),
      hover: (space) => this.#prompt.hover?.(space),
      cancel: () => this.#prompt.cancel?.(),
      touch: () => this.onTouch(),
    });
    $("#last-move").addEventListener("click", () => {
      openDialog("log");
      $("#log .log").scrollTop = 1e6;
    });
    for (const [stone, { name, effect, rare }] of Object.entries(STONES)) {
      const note = rare ? " Rare: no draw at the end of the turn." : "";
      $("#stones .effects").append(
        el("li", {}, stoneIcon(stone), el("span", {}, el("b", {}, `${name}. `), effect + note)),
      );
    }
    for (const box of /** @type {HTMLInputElement[]} */ ($$("[data-pref]"))) {
      box.checked = prefers(box.dataset.pref ?? "");
      box.addEventListener("change", () => {
        remember(box.dataset.pref ?? "", box.checked);
        redraw();
      });
    }
  }

  /** @param {Frame} frame */
  draw(frame) {
    const { view, scene, log, prompt, moving } = frame;
    const focused = this.input.focused;
    const turns = byTurn(log);
    const last = turns.at(-1)?.[0].turn ? turns.at(-1) : undefined;
    this.#prompt = prompt;
    this.root.classList.toggle("over", Boolean(prompt.result));
    this.root.classList.toggle("three", view.players.length > 2);
    Object.assign(this.root.dataset, { step: view.step, phase: moving ? "moving" : view.phase });

    // The last move's marks give way to a choice on the board, so that the two are never confused.
    const marks = prompt.spots?.length ? {} : traces(last ?? []);
    this.board.draw(
      scene,
      { exposed: moving || view.outcome ? [] : view.exposed, ...marks, ...prompt.marks },
      prompt.spots,
    );
    drawVariants(view.variants);
    this.#drawPlayers(frame);
    patch($("#turn-count"), ["Turn", el("b", {}, String(moving ? moving.turn || 1 : view.turn))]);
    $("#bag b").textContent = String(scene.bag_size);
    patch($("#draws"), prompt.draws === undefined ? [] : ["You draw", el("b", {}, String(prompt.draws))]);
    $("#last-words").textContent = last ? inBrief(view, last) : "No moves yet";
    for (const list of $$(".log")) {
      const [atEnd, length] = [list.scrollHeight - list.scrollTop - list.clientHeight < 60, list.textContent.length];
      patch(list, logItems(view, turns));
      if (atEnd && length !== list.textContent.length) list.scrollTop = list.scrollHeight;
    }

    patch($("#prompt"), [el("span", {}, prompt.title && el("b", {}, `${prompt.title} `), prompt.text)]);
    patch($("#hand"), handControls(prompt.hand ?? scene.hand, prompt));
    patch($("#buttons"), (prompt.buttons ?? []).map(control));
    this.#steerFocus(`${view.step} ${view.seat} ${prompt.focus} ${prompt.picked}`, focused);
    if (!moving) this.#announcePrompt();
  }

  /** Tell a screen reader. @param {string} text */
  announce(text) {
    if (!text) return;
    const announcer = $("#announcer");
    announcer.append(el("p", {}, text));
    while (announcer.childElementCount > 30) announcer.firstElementChild?.remove();
  }

  /** Forget what was announced, which may have named a hand. */
  hush() {
    $("#announcer").replaceChildren();
    $("#toast").replaceChildren();
  }

  #announced = "";

  #announcePrompt() {
    const text = $("#prompt").textContent.trim();
    if (text !== this.#announced) this.announce(text);
    this.#announced = text;
  }

  /** @param {Frame} frame */
  #drawPlayers({ view, scene, moving, saying = {}, extras = {} }) {
    // People who share a device keep their places, so that nothing jumps at a handover.
    this.#near = view.yours[0] ?? this.#near;
    const near = this.#near;
    const seats = view.players.map((_, index) => ((near - 1 + index) % view.players.length) + 1);
    const [own, ...others] = seats.map((seat) =>
      playerBar(view, scene, seat, {
        acting: moving?.seat ?? view.to_act,
        settled: !moving,
        saying: saying[seat],
        extra: extras[seat],
      }),
    );
    patch($("#near"), [own]);
    patch($("#far"), others);
  }

  /** @param {string} asked Changes when something new is asked. @param {string | null} focused */
  #steerFocus(asked, focused) {
    const fresh = asked !== this.#asked;
    this.#asked = asked;
    if (this.input.how !== "key" || document.querySelector("dialog[open]")) return;
    const lost = document.activeElement === document.body;
    if (fresh && (lost || focused) && this.input.focus(this.#prompt.focus)) return;
    if (lost && !this.input.focus(focused)) this.input.focus(this.#prompt.focus);
  }

  /** @param {string} key @param {How} how */
  #press(key, how) {
    const { spots = [], buttons = [], pick } = this.#prompt;
    const [kind, value] = key.split(":");
    if (kind === "space") spots.find((spot) => spot.space === value)?.run(how);
    else if (kind !== "hand") buttons.find((choice) => choice.key === key)?.run?.(how);
    else if (pick) pick(value, how);
    else toast(`${STONES[value].name}: ${STONES[value].effect}`);
  }
}
