/**
 * What the stage should ask for. A prompt is plain data, made afresh for every redraw.
 *
 * @typedef {"touch" | "mouse" | "key"} How
 *
 * @typedef {object} Choice A button.
 * @property {string} key
 * @property {string} label
 * @property {(how: How) => unknown} [run] Without it or `href`, the button is disabled.
 * @property {string} [href]
 * @property {string} [tone]
 * @property {string} [stone] Show this stone in place of the label.
 * @property {number} [seat] Show this emblem, and `note` under the label.
 * @property {string} [note]
 * @property {boolean} [pressed]
 *
 * @typedef {import("../board/board.js").Target & {run: (how: How) => unknown}} Spot
 *
 * @typedef {object} Prompt
 * @property {string} title
 * @property {string} [text]
 * @property {Choice[]} [buttons]
 * @property {Spot[]} [spots]
 * @property {import("../board/board.js").Marks} [marks]
 * @property {string} [hand] The stones to show, if not the whole hand.
 * @property {Node | string} [instead] What stands in the hand's place.
 * @property {string} [picked] The stone in the hand that is chosen.
 * @property {(stone: string, how: How) => unknown} [pick]
 * @property {(space: string | null) => void} [hover]
 * @property {() => void} [cancel] What Escape does.
 * @property {number} [draws] What this turn will draw, as things stand.
 * @property {string} [focus] How the key starts of the control that a keyboard should land on.
 * @property {boolean} [result] Whether this announces the end of a game.
 */
export {};
