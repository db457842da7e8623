/** Getting a player's attention: the tab's title, a sound, and the opponent's messages. */

/** @import { Show } from "../stage/show.js" */
/** @import { View } from "../types.js" */
import { toast } from "../dialogs.js";
import { prefers } from "../memory.js";
import { isYou, nameOf, resultInWords } from "../words.js";

const SAID_FOR = 6000;

export class Alerts {
  /** @type {View | null} */
  #last = null;
  /** @type {AudioContext | null} */
  #audio = null;
  /** @type {Record<number, number>} */
  #timers = {};

  /** @param {Show} show */
  constructor(show) {
    this.show = show;
    // A browser lets a page make sounds only once it has been touched.
    addEventListener("click", () => {
      if (this.#last?.mode === "online" && prefers("sound")) this.#audio ??= new AudioContext();
    });
  }

  /** @param {View} view */
  notice(view) {
    const last = this.#last;
    this.#last = view;
    const mine = isYou(view, view.to_act);
    const here = view.yours.includes(view.to_act ?? 0);
    const state = view.outcome
      ? resultInWords(view)[0]
      : mine
        ? "● Your turn"
        : view.to_act
          ? `${nameOf(view, view.to_act)} to play`
          : "Waiting";
    document.title = `${state} · Five Towers`;
    if (!last) return;
    const begun = last.status === "waiting" && view.status === "playing" && view.yours.length > 0;
    if (view.mode === "online" && (begun || (here && last.to_act !== view.to_act))) this.#chime();
    const offered = last.draw_offers.some((seat) => view.yours.includes(seat));
    if (offered && !view.draw_offers.length && !view.outcome) toast("No draw. The game goes on.");
    for (const { seat, text } of view.messages.slice(last.messages.length)) {
      if (!prefers("muted") || isYou(view, seat)) this.#say(view, seat, text);
    }
  }

  /** @param {View} view @param {number} seat @param {string} text */
  #say(view, seat, text) {
    this.show.saying[seat] = text;
    this.show.stage.announce(`${nameOf(view, seat)} says: ${text}`);
    clearTimeout(this.#timers[seat]);
    this.#timers[seat] = setTimeout(() => {
      delete this.show.saying[seat];
      this.show.redraw();
    }, SAID_FOR);
  }

  #chime() {
    if (!prefers("sound")) return;
    if (navigator.userActivation?.hasBeenActive) this.#audio ??= new AudioContext();
    const audio = this.#audio;
    if (!audio) return;
    for (const [number, frequency] of [587, 880].entries()) {
      const start = audio.currentTime + number * 0.11;
      const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0 })];
      volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + 0.4);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + 0.4);
    }
  }
}
