/** The sounds, which are synthesised as they are played, and the vibrations that go with them. */

import { settings } from "../settings/settings.js";

/**
 * One voice of a sound. It strikes at `at` and dies away over `length`, both in seconds.
 * @typedef {object} Voice
 * @property {OscillatorType | "noise"} wave Noise passes through a band at its pitch.
 * @property {number} pitch In hertz.
 * @property {number} [to] The pitch that it slides to.
 * @property {number} [at]
 * @property {number} length
 * @property {number} gain
 * @property {number} [attack]
 */

/** A stone on wood. @param {number} pitch @returns {Voice[]} */
function knock(pitch, at = 0, gain = 0.5) {
  return [
    { wave: "triangle", pitch, to: pitch * 0.55, at, length: 0.11, gain },
    { wave: "noise", pitch: pitch * 7, at, length: 0.04, gain },
  ];
}

/** Struck metal, whose overtones are out of tune. @param {number} pitch @returns {Voice[]} */
function bell(pitch, at = 0, length = 0.5, gain = 0.12) {
  return [1, 2.76, 5.4].map((overtone, place) => ({
    wave: "sine",
    pitch: pitch * overtone,
    at,
    length: length / (place + 1),
    gain: gain / (2 * place + 1),
  }));
}

/** Plucked notes in a row. @param {number[]} pitches @param {number} apart @returns {Voice[]} */
function notes(pitches, apart, length = 0.3, from = 0) {
  return pitches.map((pitch, place) => ({ wave: "triangle", pitch, at: from + place * apart, length, gain: 0.16 }));
}

/** @param {number} pitch @param {number} to @param {number} length @returns {Voice} */
function swish(pitch, to, length, gain = 0.35) {
  return { wave: "noise", pitch, to, length, gain, attack: length / 2 };
}

/** @satisfies {Record<string, Voice[]>} */
export const SOUNDS = {
  pick: knock(620, 0, 0.12),
  place: knock(260),
  refuse: [0, 0.1].map((at) => ({ wave: "triangle", pitch: 220, to: 170, at, length: 0.09, gain: 0.25 })),
  draw: [swish(700, 1400, 0.14, 0.2), ...knock(760, 0.12, 0.12), ...knock(900, 0.19, 0.1)],
  skip: [swish(1500, 400, 0.26)],
  farmer: notes([392, 494, 587], 0.06, 0.22, 0.06),
  warrior: [{ wave: "noise", pitch: 3200, length: 0.16, gain: 0.5 }, ...bell(523, 0, 0.4, 0.2), ...bell(741, 0, 0.3)],
  seer: [1047, 1319, 1568, 2093].map((pitch, place) => ({
    wave: "sine",
    pitch,
    at: place * 0.06,
    length: 0.6,
    gain: 0.07,
    attack: 0.05,
  })),
  merchant: [2093, 2489, 2217, 2794, 2349].flatMap((pitch, place) => bell(pitch, place * 0.075, 0.16, 0.09)),
  assassin: [
    swish(1200, 7000, 0.16, 0.5),
    { wave: "sawtooth", pitch: 1800, to: 240, at: 0.15, length: 0.09, gain: 0.12 },
  ],
  alchemist: [300, 420, 350, 520, 440, 640, 560, 760].map((pitch, place) => ({
    wave: "sine",
    pitch,
    to: pitch * 2.2,
    at: place * 0.055,
    length: 0.1,
    gain: 0.2,
  })),
  tumble: [
    { wave: "noise", pitch: 240, length: 0.4, gain: 0.6 },
    ...[310, 250, 280, 200, 170].flatMap((pitch, place) => knock(pitch, place * 0.06, 0.28)),
  ],
  turn: [...bell(587, 0, 0.4), ...bell(880, 0.11, 0.5)],
  win: [...notes([523, 659, 784], 0.11), ...[523, 659, 784, 1047].flatMap((pitch) => bell(pitch, 0.36, 1.3, 0.1))],
  lose: notes([440, 392, 330], 0.2, 0.6),
  even: notes([440, 440], 0.2, 0.4),
};

/** @typedef {keyof typeof SOUNDS} Sound */

/** Milliseconds on, off, on. @type {Partial<Record<Sound, number[]>>} */
const VIBRATIONS = {
  place: [12],
  refuse: [20, 50, 20],
  tumble: [40, 30, 25, 30, 15],
  merchant: [15, 60, 15],
  alchemist: [25],
  turn: [30, 60, 30],
  win: [30, 50, 30, 50, 120],
  lose: [90],
};
const SILENT = 0.0005;
const WAKING_MILLISECONDS = 1000;

/** @type {AudioBuffer | undefined} */
let noise;

/** @param {BaseAudioContext} audio @param {Voice} voice @returns {[AudioScheduledSourceNode, BiquadFilterNode | OscillatorNode]} */
function sourceOf(audio, { wave }) {
  if (wave !== "noise") {
    const tone = new OscillatorNode(audio, { type: wave });
    return [tone, tone];
  }
  if (!noise) {
    noise = new AudioBuffer({ length: audio.sampleRate / 2, sampleRate: audio.sampleRate });
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
      0,
    );
  }
  const [hiss, band] = [
    new AudioBufferSourceNode(audio, { buffer: noise }),
    new BiquadFilterNode(audio, { type: "bandpass" }),
  ];
  hiss.connect(band);
  return [hiss, band];
}

/** @param {BaseAudioContext} audio @param {Sound} name */
export function synthesise(audio, name) {
  for (const voice of /** @type {Voice[]} */ (SOUNDS[name])) {
    const { pitch, to = pitch, at = 0, length, gain, attack = 0.004 } = voice;
    const [start, end] = [audio.currentTime + at, audio.currentTime + at + length];
    const [source, pitched] = sourceOf(audio, voice);
    const volume = new GainNode(audio, { gain: 0 });
    pitched.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to, end);
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain, start + attack)
      .exponentialRampToValueAtTime(SILENT, end);
    pitched.connect(volume).connect(audio.destination);
    source.start(start);
    source.stop(end);
  }
}

/** @type {AudioContext | undefined} */
let audio;
let wokenAt = 0;

/** A browser lets a page make sounds only once it has been touched, and Safari asks again after it was hidden. */
function wake() {
  if (!settings().sound) return;
  audio ??= new AudioContext();
  wokenAt = performance.now();
  if (audio.state !== "running") audio.resume();
}

for (const gesture of ["pointerup", "click", "keydown"]) addEventListener(gesture, wake, { capture: true });

/** @param {Sound} name */
export function playSound(name) {
  if (!settings().sound) return;
  // The press that led to this page may count as its touch.
  if (!audio && navigator.userActivation?.hasBeenActive) wake();
  if (!audio) return;
  // Sounds that are made while it sleeps would all come at once when it wakes.
  if (audio.state === "running" || performance.now() - wokenAt < WAKING_MILLISECONDS) synthesise(audio, name);
  const vibration = VIBRATIONS[name];
  if (navigator.vibrate) {
    if (vibration) navigator.vibrate(vibration);
  }
}
