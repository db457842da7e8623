/** Each stone's effect has an animation of its own, so that a watcher can tell what happened without reading. */

/** @import { Place } from "./particles.js" */
import { $ } from "../lib/dom.js";
import { burst, move, particle, ripple } from "./particles.js";

/** Leaves sprout all round it. @param {Place} stone @param {number} pace A multiple of the normal length. */
export function farmer(stone, pace) {
  burst("leaf", stone, 620 * pace, { count: 7, reach: 0.95, size: 0.55 });
}

/** A shock runs out from it, and a blade crosses each target. @param {Place} stone @param {Place[]} targets @param {number} pace */
export function warrior(stone, targets, pace) {
  ripple("red", stone, 380 * pace, 3.2);
  for (const target of targets) {
    for (const [number, turn] of [45, -45].entries()) {
      const poses = [
        { size: 0, turn },
        { turn, offset: 0.4 },
        { turn, opacity: 0 },
      ];
      move(particle("slash"), { ...target, size: target.size * 2.8 }, poses, 360 * pace, number * 70 * pace);
    }
  }
}

/** It sends out rings of sight, and the bag lights up. @param {Place} stone @param {Place} bag @param {number} pace */
export function seer(stone, bag, pace) {
  for (const delay of [0, 130]) ripple("blue", stone, 520 * pace, 3, delay * pace);
  burst("ray", bag, 620 * pace, { count: 8, reach: 0.9, size: 0.55 });
}

/** Coins spill from it. @param {Place} stone @param {number} pace */
export function merchant(stone, pace) {
  burst("coin", stone, 640 * pace, { count: 7, reach: 1.3, size: 0.34, rise: -0.6 });
}

/** A dagger flies from it to its target. @param {Place} stone @param {Place} target @param {number} pace */
export function assassin(stone, target, pace) {
  const turn = (Math.atan2(target.x - stone.x, stone.y - target.y) * 180) / Math.PI;
  const size = target.size * 1.5;
  const poses = [
    { turn, size, easing: "ease-in" },
    { ...target, size, turn, offset: 0.6 },
    { ...target, size, turn, opacity: 0 },
  ];
  move(particle("dagger"), stone, poses, 330 * pace);
  ripple("yellow", target, 300 * pace, 2.2, 190 * pace);
}

/** Bubbles rise from the space that it changes. @param {Place} space @param {number} pace */
export function alchemist(space, pace) {
  ripple("purple", space, 480 * pace, 2.4);
  burst("bubble", space, 700 * pace, { count: 7, reach: 0.75, size: 0.36, rise: 1 });
}

/** @param {Element} element @param {number} reach In pixels. @param {number} duration */
export function shake(element, reach, duration) {
  const frames = [0, -1, 1, -0.6, 0.4, 0].map((share) => ({ transform: `translateX(${share * reach}px)` }));
  element.animate(frames, duration);
}

/** Confetti is thrown up from the board. @param {Place} from @param {number} pace */
export function confetti(from, pace) {
  const { width, height } = $("#flights").getBoundingClientRect();
  const colours = ["red", "blue", "yellow", "purple", "green"];
  for (let number = 0; number < 40; number++) {
    const [across, up, turn] = [Math.random() - 0.5, 0.15 + 0.3 * Math.random(), 1080 * (Math.random() - 0.5)];
    const x = (/** @type {number} */ share) => from.x + share * across * Math.min(width, 800);
    const poses = [
      { size: 0 },
      { x: x(0.7), y: from.y - up * height, turn: turn / 3, offset: 0.3, easing: "ease-in" },
      { x: x(1.1), y: from.y + 0.3 * height, turn, opacity: 0 },
    ];
    move(
      particle(`confetti ${colours[number % 5]}`),
      { ...from, size: 15 },
      poses,
      (1300 + 700 * Math.random()) * pace,
    );
  }
}
