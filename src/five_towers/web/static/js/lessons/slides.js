/** What the tutorial says before a lesson's task, and after its last lesson. */

/** @import { Prompt } from "../stage/prompt.js" */
/** @import { Schemas } from "../lib/types.js" */
import { LETTERS, RINGS } from "../board/geometry.js";
import { ROOT } from "../lib/api.js";
import { el, icon } from "../lib/dom.js";
import { _, ngettext } from "../lib/language.js";

const SPACES = [...LETTERS].flatMap((letter) => RINGS.map((_radius, ring) => letter + ring));

/** The answer to a press on the board. @param {string} wanted @param {string} pressed */
function findingInWords(wanted, pressed) {
  const facts = { space: pressed, tower: wanted[0], ring: wanted[1] };
  return pressed === wanted
    ? _("Yes. That is {space}: tower {tower}, ring {ring}.", facts)
    : _("That is {space}. Look for tower {tower}, ring {ring}.", facts);
}

/** @param {Schemas["Slide"][]} slides @param {number} place @param {string} pressed The last space, if any. @returns {Prompt} */
export function slidePrompt(slides, place, pressed) {
  const { points, towers, find, text } = slides[place];
  const seeking = Boolean(find) && pressed !== find;
  const step = (/** @type {number} */ to) => ({ type: "slide", to });
  const onward = seeking ? _("Skip this") : place + 1 < slides.length ? _("Next") : _("Try it");
  return {
    title: "",
    text: find && pressed ? findingInWords(find, pressed) : text,
    instead: "",
    // A board of its own shows a win, and comes before the spaces have names.
    marks: towers
      ? { won: points, pointed: points.filter((space) => space === "center") }
      : { pointed: find && pressed ? [pressed] : points },
    targets: seeking ? SPACES.map((space) => ({ space, label: space })) : [],
    buttons: [
      { key: "back", label: _("Back"), icon: "back", shortcut: "z", event: place ? step(place - 1) : undefined },
      { key: "forward", label: onward, tone: seeking ? "" : "main", shortcut: "n", event: step(place + 1) },
    ],
    focus: "forward",
  };
}

/** @param {number} left Lessons that are not done. */
export function finishSheet(left) {
  const advice = [
    _("Win with a stone in the center, above a tower of five, or by owning all five bases."),
    _("Farmers chain, so a big hand can climb a whole tower in one turn."),
    _("Until the Alchemist is on the board, own as many bases as they hold stones."),
    _("Before each turn, read the line under their name."),
  ];
  return [
    icon("cup"),
    el("h2", { tabindex: -1 }, left ? _("That was the last lesson") : _("You know the game")),
    left > 0 &&
      el("p", {}, ngettext("You skipped one. It is in the menu.", "You skipped {count}. They are in the menu.", left)),
    el("ul", {}, ...advice.map((line) => el("li", {}, line))),
    el("a", { href: `${ROOT}/strategy` }, _("How to play well")),
  ];
}
