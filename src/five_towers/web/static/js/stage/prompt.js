/**
 * What the stage asks for. A prompt is plain data, made from the state whenever it is drawn.
 *
 * @typedef {object} Button
 * @property {string} key
 * @property {string} label
 * @property {{type: string} & Record<string, unknown>} [event] Without it, `href` or `opens`, the button is disabled.
 * @property {string} [href]
 * @property {string} [tone]
 * @property {string} [shortcut] The key that presses it.
 * @property {string} [opens] The dialog that it opens.
 * @property {string} [icon] Show this beside the label.
 * @property {string} [face] Show this level's face beside the label.
 * @property {string} [stone] Show this stone in place of the label.
 * @property {number} [seat] Show this emblem, and `note` under the label.
 * @property {string} [note]
 * @property {string} [count] How long until it can be pressed.
 * @property {boolean} [pressed]
 * @property {boolean} [dim] It does not apply, and pressing it says why.
 *
 * @typedef {object} Prompt
 * @property {string} title
 * @property {string} [text]
 * @property {Button[]} [buttons]
 * @property {import("../board/board.js").Target[]} [targets] The spaces that can be chosen.
 * @property {import("../board/board.js").Marks} [marks]
 * @property {string} [hand] The stones to show, if not the whole hand.
 * @property {string} [instead] Words that stand in the hand's place.
 * @property {Button[]} [footer] Small buttons that stand there.
 * @property {boolean} [picking] Whether a stone can be picked from the hand.
 * @property {string} [picked]
 * @property {number} [draws] What this turn will draw, as things stand.
 * @property {string} [focus] How the key starts of the control that a keyboard should land on.
 * @property {"win" | "lose" | "even"} [result] If this announces the end of a game or an exercise.
 */
export {};
