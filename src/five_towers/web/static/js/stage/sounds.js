/** The sounds, which are synthesised as they are played. */

import { settings } from "../settings.js";

/** @type {AudioContext | undefined} */
let audio;

// A browser lets a page make sounds only once it has been touched.
addEventListener("click", () => {
  if (settings().sound) audio ??= new AudioContext();
});

/** @param {"turn"} _name */
export function playSound(_name) {
  if (!audio || !settings().sound) return;
  for (const [number, frequency] of [587, 880].entries()) {
    const start = audio.currentTime + number * 0.11;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0 })];
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + 0.4);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.4);
  }
}
