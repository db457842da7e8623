/** Playing events one after another, with stones in flight. */

/** @import { GameEvent, Scene, View } from "../types.js" */
/** @import { Stage } from "./stage.js" */
import { $ } from "../dom.js";
import { STONES, stoneIcon } from "../figures.js";
import { sentence } from "../words.js";

/** @typedef {{x: number, y: number, size: number}} Place */

const FLIGHT = 380;
const STAGGER = 110;
/** How long an opponent's step stays on show, in milliseconds. One's own needs no reading. */
const READING = 620;
const STILL = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Element} element @returns {Place} */
function placeOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2, size: Math.min(height, 48) };
}

export class Motion {
  #skipped = false;
  #wake = () => {};

  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
    stage.onTouch = () => this.skip();
    document.addEventListener("visibilitychange", () => this.skip());
  }

  skip() {
    this.#skipped = true;
    for (const flight of $("#flights").getAnimations({ subtree: true })) flight.finish();
    this.#wake();
  }

  /** Begin a run of events. A tap skips to the end of the run. */
  start() {
    this.#skipped = document.hidden;
  }

  /**
   * @param {View} view @param {GameEvent[]} log Ending with the event to play. @param {Scene} before
   * @param {boolean} [slowly] Leave time to read even one's own steps.
   */
  async play(view, log, before, slowly = false) {
    const event = log[log.length - 1];
    const text = sentence(view, [event]);
    this.stage.announce(text);
    if (this.#skipped || ["won", "tied"].includes(event.kind)) return;
    /** @param {Scene} scene @param {GameEvent[]} told @param {string[]} [doomed] */
    const show = (scene, told, doomed) => {
      const buttons = [...scene.held].map((stone, place) => ({
        key: `held:${place}`,
        label: STONES[stone].name,
        stone,
      }));
      this.stage.draw({
        view,
        scene,
        log: told,
        moving: event,
        prompt: { title: "", text, buttons, marks: { doomed } },
      });
    };
    const theirs = slowly || event.seat !== view.seat;
    show(before, log.slice(0, -1), event.kind === "fell" ? event.spaces : []);
    if (event.kind === "fell") {
      await this.#pause(theirs ? READING : 0);
      show(event.after, log);
    }
    await this.carry(view, event);
    show(event.after, log);
    // On a shared device, the cover comes down next, and the mover should see what they got.
    const lastLook = view.yours.length > 1 && ["drew", "traded"].includes(event.kind);
    const long = lastLook || (theirs && ["revealed", "traded"].includes(event.kind));
    await this.#pause(long ? 2 * READING : theirs ? READING : 0);
  }

  /** Fly an event's stones to where they go, and draw nothing else. @param {View} view @param {GameEvent} event */
  async carry(view, event) {
    await Promise.all(this.#flights(view, event).map((flight, number) => this.#fly(...flight, number * STAGGER)));
  }

  /** @param {View} view @param {GameEvent} event @returns {[string, Place, Place][]} */
  #flights(view, { kind, seat, stones, spaces, other }) {
    const bag = placeOf($("#bag .icon"));
    const tray = placeOf($("#buttons").offsetWidth ? $("#buttons") : $("#prompt"));
    const [space] = spaces.map((name) => this.stage.board.locate(name));
    /** @param {number | null} holder @param {string} [stone] */
    const hand = (holder, stone) =>
      placeOf(
        holder === view.seat
          ? (document.querySelector(`[data-key="hand:${stone}"]`) ?? $("#hand"))
          : $(`[data-seat="${holder}"] .holds`),
      );
    switch (kind) {
      case "placed":
        return [[stones, hand(seat, stones), space]];
      case "fell":
        return spaces.map((name, number) => [stones[number], this.stage.board.locate(name), bag]);
      case "drew":
        return [...stones].map((stone) => [stone, bag, hand(seat, stone)]);
      case "revealed":
        return [...stones].map((stone) => [stone, bag, tray]);
      case "kept":
        return [[stones, tray, hand(seat, stones)]];
      case "swapped":
        return [
          [stones[0], hand(seat, stones[0]), space],
          [stones[1], space, tray],
        ];
      case "traded":
        return [seat, other, seat, other].map((from) => ["?", hand(from), hand(from === seat ? other : seat)]);
      default:
        return [];
    }
  }

  /** @param {string} stone @param {Place} from @param {Place} to @param {number} delay */
  async #fly(stone, from, to, delay) {
    if (this.#skipped || STILL.matches) return;
    const piece = $("#flights").appendChild(stoneIcon(stone));
    const frames = [from, to].map(({ x, y, size }) => ({ transform: `translate(${x}px, ${y}px) scale(${size / 40})` }));
    await piece.animate(frames, { duration: FLIGHT, delay, easing: "cubic-bezier(.3,0,.2,1)", fill: "both" }).finished;
    piece.remove();
  }

  /** @param {number} milliseconds */
  async #pause(milliseconds) {
    if (this.#skipped || !milliseconds) return;
    await new Promise((resolve) => {
      this.#wake = () => resolve(null);
      setTimeout(resolve, milliseconds);
    });
  }
}
