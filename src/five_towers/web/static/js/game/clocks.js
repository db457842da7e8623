/** The clocks on show. The server keeps the time; this only counts on from its last word. */

/** @import { View } from "../types.js" */
import { $$ } from "../dom.js";

const LOW_SECONDS = 20;

/** @param {number} seconds */
function face(seconds) {
  const whole = Math.ceil(seconds);
  const [days, hours, minutes] = [whole / 86400, (whole % 86400) / 3600, (whole % 3600) / 60].map(Math.floor);
  if (days) return `${days}d ${hours}h`;
  return hours ? `${hours}h ${minutes}m` : `${minutes}:${String(whole % 60).padStart(2, "0")}`;
}

export class Clocks {
  /** @type {View | null} */
  #view = null;
  // performance.now() runs evenly whatever the device's date says.
  #since = 0;
  #stopped = 0;

  constructor() {
    setInterval(() => this.draw(), 200);
  }

  /** @param {View} view */
  set(view) {
    this.#view = view;
    this.#since = performance.now();
    this.#stopped = 0;
  }

  /** While the page is offline it cannot know the time, so its clocks stand. */
  stop() {
    this.#stopped ||= performance.now();
  }

  /** Seconds since the newest view. */
  get elapsed() {
    return ((this.#stopped || performance.now()) - this.#since) / 1000;
  }

  draw() {
    for (const clock of $$(".clock")) {
      const seat = Number(clock.closest("[data-seat]")?.getAttribute("data-seat"));
      const left = this.#view?.players[seat - 1].time_left ?? 0;
      const seconds = Math.max(0, left - (this.#view?.to_act === seat ? this.elapsed : 0));
      if (clock.textContent !== face(seconds)) clock.textContent = face(seconds);
      clock.classList.toggle("low", seconds < LOW_SECONDS);
    }
  }
}
