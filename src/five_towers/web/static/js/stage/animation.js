/** What is seen and heard of each event. Nothing waits for it: playback.js keeps the time. */

import { where } from "../board/geometry.js";
import { $ } from "../lib/dom.js";
/** @import { GameEvent, View } from "../lib/types.js" */
/** @import { Place } from "./particles.js" */
/** @import { Sound } from "./sounds.js" */
import { draw } from "../lib/draw.js";
import { motionScale } from "../settings/settings.js";
import { board } from "./board.js";
import * as flourishes from "./flourishes.js";
import { causeOf } from "./narration.js";
import { fly, flyingStone, move, placeOf, placeOfKey, ripple } from "./particles.js";
import { playSound } from "./sounds.js";

/** For a flight that holds nothing up, at the normal speed. */
const PASSING = 380;
const OWN_PLACING = 130;

/** @param {string} stone */
function ownHand(stone = "") {
  return placeOf(document.querySelector(`[data-key="hand:${stone}"] .stone-icon`) ?? $("#hand"), 64);
}

/** @param {View} view @param {number | null} seat */
function handOf(view, seat, stone = "") {
  return seat === view.seat ? ownHand(stone) : { ...placeOf($(`[data-seat="${seat}"] .holds`)), size: 26 };
}

/** Where stones lie face up, side by side. @param {number} [place] @param {number} [count] @returns {Place} */
function tray(place = 0, count = 1) {
  const middle = placeOf($("#buttons").offsetWidth ? $("#buttons") : $("#prompt"), 44);
  return { ...middle, x: middle.x + (place - (count - 1) / 2) * 50 };
}

function bag() {
  return placeOf($("#bag svg"), 48);
}

/** Stones come out of the bag one after another, and are all there when the time is up.
 * @param {string} stones @param {(stone: string, place: number) => Place} to @param {number} length
 */
function fromBag(stones, to, length) {
  const [from, apart] = [{ ...bag(), size: 20 }, (0.3 * length) / stones.length];
  const places = [...stones].map(to);
  flourishes.shake($("#bag"), 4, length);
  for (const [place, stone] of [...stones].entries())
    fly(stone, from, places[place], length - place * apart, { delay: place * apart });
}

/** The top of a tower goes first. Each stone rolls off, and then into the bag. @param {GameEvent} event @param {number} length */
function tumble({ spaces, stones }, length) {
  const [into, places] = [bag(), spaces.map((space) => board.locate(space))];
  flourishes.shake($("#board"), 2 + spaces.length, length / 2);
  for (const [number, from] of places.entries()) {
    const side = number % 2 ? 1 : -1;
    const poses = [
      { easing: "ease-in" },
      {
        x: from.x + side * from.size * 0.7,
        y: from.y + from.size * 0.8,
        turn: side * 110,
        offset: 0.4,
        easing: "ease-in-out",
      },
      { ...into, size: 18, turn: side * 320 },
    ];
    move(flyingStone(stones[number]), from, poses, length, (4 - where(spaces[number]).ring) * 0.05 * length);
  }
}

/** Both hands cross the table at once. @param {View} view @param {GameEvent} event @param {number} length */
function cross(view, { seat, other, turn, after }, length) {
  const trade = view.trades.find((made) => made.turn === turn);
  for (const [from, to] of [
    [seat, other ?? seat],
    [other ?? seat, seat],
  ]) {
    const known = from === view.seat ? trade?.gave : trade?.got;
    const stones = [...(known ?? "?".repeat(after.hand_sizes[to - 1]))].slice(0, 6);
    const ends = stones.map((stone) => [handOf(view, from, stone), handOf(view, to)]);
    for (const [place, [start, end]] of ends.entries()) {
      const delay = (place * 0.35 * length) / stones.length;
      fly(stones[place], start, end, 0.7 * length, { delay, bend: 0.22 });
    }
  }
}

/** @param {Place} space @param {number} pace */
function land(space, pace) {
  ripple("dust", space, 320 * pace, 1.8);
}

/** As an event's stones set off. @param {View} view @param {GameEvent} event @param {number} length @param {number} pace */
function setOff(view, event, length, pace) {
  const { kind, seat, stones, spaces } = event;
  const [space] = spaces.map((name) => board.locate(name));
  const cause = causeOf(view.log, event);
  const actor = () => board.locate(cause?.spaces[0] ?? "center");
  if (kind === "placed" && length) fly(stones, handOf(view, seat, stones), space, length);
  if (kind === "drew") fromBag(stones, (stone) => handOf(view, seat, stone), length || PASSING * pace);
  if (kind === "kept" && length) fly(stones, tray(), handOf(view, seat, stones), length);
  if (kind === "fell") {
    const struck = spaces.filter((name, place) => name[0] !== spaces[place - 1]?.[0]).map((name) => board.locate(name));
    if (cause?.stones === "A") flourishes.assassin(actor(), struck[0], pace);
    else flourishes.warrior(actor(), struck, pace);
  }
  if (kind === "revealed") {
    flourishes.seer(actor(), bag(), pace);
    fromBag(stones, (_stone, place) => tray(place, stones.length), length);
  }
  if (kind === "swapped") {
    const hand = handOf(view, seat, stones[0]);
    fly(stones[0], hand, space, length, { bend: 0.3, turn: 360 });
    fly(stones[1], space, tray(), length, { bend: 0.3, turn: 360 });
  }
  if (kind === "traded") {
    flourishes.merchant(actor(), pace);
    cross(view, event, length);
  }
}

/** As they arrive. @param {View} view @param {GameEvent} event @param {boolean} flown @param {number} pace */
function arrive(view, event, flown, pace) {
  const { kind, spaces } = event;
  if (kind === "placed" && flown) land(board.locate(spaces[0]), pace);
  if (isFarming(view, event)) flourishes.farmer(board.locate(spaces[0]), pace);
  if (kind === "fell") tumble(event, 560 * pace);
  if (kind === "swapped") flourishes.alchemist(board.locate(spaces[0]), pace);
  if (kind === "won") {
    const won = event.after.center ? ["center"] : [..."abcde"].map((tower) => `${tower}0`);
    for (const [place, name] of won.entries()) ripple("gold", board.locate(name), 700 * pace, 4, place * 70 * pace);
  }
}

/** A winning stone has no effect. @param {View} view @param {GameEvent} event */
function isFarming({ log }, { kind, stones, at }) {
  return kind === "placed" && stones === "F" && !log.some((other) => other.kind === "won" && other.at === at);
}

/** @param {View} view @param {GameEvent} event @param {"start" | "end"} beat @param {boolean} flown @returns {Sound[]} */
function soundsOf(view, event, beat, flown) {
  /** @type {Partial<Record<GameEvent["kind"], [start: Sound[], end: Sound[]]>>} */
  const sounds = {
    placed: [
      [],
      [
        flown ? /** @type {const} */ ("place") : [],
        isFarming(view, event) ? /** @type {const} */ ("farmer") : [],
      ].flat(),
    ],
    fell: [[causeOf(view.log, event)?.stones === "A" ? "assassin" : "warrior"], ["tumble"]],
    revealed: [["seer"], []],
    kept: [["pick"], []],
    swapped: [["alchemist"], ["place"]],
    traded: [["merchant"], []],
    drew: [["draw"], []],
    skipped: [["skip"], []],
  };
  return sounds[event.kind]?.[beat === "start" ? 0 : 1] ?? [];
}

/**
 * @param {View} view @param {GameEvent} event @param {"start" | "end"} beat
 * @param {number} length How long the beat lasts. @param {boolean} own Whether the player has just made this move here.
 */
export function animate(view, event, beat, length, own) {
  if (document.hidden) return;
  const pace = motionScale();
  for (const sound of soundsOf(view, event, beat, !own)) playSound(sound);
  if (pace && beat === "start") setOff(view, event, length, pace);
  else if (pace) arrive(view, event, !own, pace);
}

/** One's own stone, as it is let go. @param {string} stone @param {string} space @param {{x: number, y: number} | null} from Where it was carried to. */
export function animatePlacing(stone, space, from) {
  const [pace, to] = [motionScale(), board.locate(space)];
  playSound("place");
  if (!pace) return;
  const length = OWN_PLACING * pace;
  document.querySelector(`#board [data-space="${space}"]`)?.animate({ opacity: [0, 0] }, length);
  fly(stone, { ...ownHand(stone), ...from }, to, length, { bend: 0 });
  ripple("dust", to, 320 * pace, 1.8, length);
}

/** A press that the rules refuse. @param {string} key */
export function animateRefusal(key) {
  playSound("refuse");
  if (motionScale()) ripple("red", placeOfKey(key), 360 * motionScale(), 1.6);
}

/** @param {"win" | "lose" | "even"} mood */
export function animateEnding(mood) {
  playSound(mood);
  if (mood === "win" && motionScale()) flourishes.confetti(board.locate("center"), motionScale());
}

export function stopAnimations() {
  draw("#flights");
}
