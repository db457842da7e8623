/** The prompts for placing a stone, and for confirming a move. */

/** @import { Prompt } from "./prompt.js" */
/** @import { Choice, Turn } from "./turn.js" */
import { where } from "../board/geometry.js";
import { _, listed, ngettext } from "../lib/language.js";
import { STONES } from "../ui/figures.js";
import { isYou, sentences, shortName, stoneOn } from "../ui/words.js";
import { actionInWords } from "./advice.js";
import { cancel, confirm, pass, takeBack } from "./buttons.js";
import { alchemist, merchant, seerKeep, seerLook, strike } from "./effect-prompts.js";
import { meantSpace, openSpaces } from "./turn.js";

/** @type {Record<string, (view: Turn, choice: Choice) => Prompt>} */
const EFFECTS = { warrior: strike, assassin: strike, seer: seerLook, keep: seerKeep, alchemist, merchant };

/** @param {Turn} view @param {Choice} choice @returns {Prompt} */
export function turnPrompt(view, choice) {
  const { asking } = choice;
  const inPlace = !asking || view.phase === "keep" || view.phase === "merchant";
  const prompt = inPlace ? (EFFECTS[view.phase] ?? placing)(view, choice) : confirming(view, asking.action);
  return { draws: view.previews.draws.stop, ...prompt };
}

/** @param {number} draws */
function drawInWords(draws) {
  return draws
    ? ngettext("You will draw one stone.", "You will draw {count} stones.", draws)
    : _("You will draw nothing.");
}

/** Cancel takes the place of the button that was just pressed, which is always the last.
 * @param {Turn} view @param {string} action @returns {Prompt}
 */
function confirming(view, action) {
  const { draws, ends } = view.previews;
  const asking = (/** @type {string} */ title, /** @type {string} */ yes, text = drawInWords(draws[action])) => ({
    title,
    text,
    draws: draws[action],
    buttons: [confirm(yes, [action]), cancel()],
    focus: "confirm",
  });
  if (action === "stop") return asking(_("End your turn?"), _("Yes, end turn"));
  if (action === "look") return asking(_("Look into the bag?"), _("Yes, look"), _("You must then keep one stone."));
  if (action === "skip" && !ends) return asking(_("Skip your turn?"), _("Yes, skip"));
  if (action === "skip") {
    const why = ends === "stalemate" ? _("The bag is empty, so this is stalemate.") : _("It is the last turn.");
    const yes = { ...confirm(_("Skip, end the game"), [action]), tone: "danger" };
    return { ...asking(_("Skipping ends the game in a draw."), "", why), buttons: [yes, cancel()], focus: "cancel" };
  }
  const [stone, space] = action.split("@");
  return {
    ...asking(actionInWords(action), _("Place it"), outcomeInWords(view, stone, space) || STONES[stone].effect),
    draws: draws[action] ?? draws[stone],
    picking: true,
    picked: stone,
    marks: { focus: [space], ghosts: { [space]: stone } },
  };
}

/** What could be done at these spaces, other than plain building. @param {Turn} view @param {string[]} spaces */
function takesInWords({ previews: { takes } }, spaces) {
  const at = (/** @type {string} */ take) => spaces.filter((space) => takes[space] === take);
  const towers = (/** @type {string} */ take) => ({
    towers: listed(
      at(take).map(([tower]) => tower),
      "disjunction",
    ),
  });
  return sentences(
    at("capture").length > 0 && _("You can capture tower {towers}.", towers("capture")),
    at("reclaim").length > 0 && _("You can reclaim tower {towers}.", towers("reclaim")),
    at("fill").length > 0 && _("You can fill the gap on {spaces}.", { spaces: listed(at("fill"), "disjunction") }),
  );
}

/** What a placement would do, if it is no plain one. @param {Turn} view @param {string} stone @param {string} space */
function outcomeInWords(view, stone, space) {
  if (view.previews.wins.includes(`${stone}@${space}`)) return _("This wins the game.");
  const take = view.previews.takes[space];
  if (!take) return "";
  if (take === "fill") return _("This fills the gap on {space}, and ends the claim.", { space });
  const facts = { tower: space[0], name: shortName(view, view.towers[where(space).tower].owner ?? 1) };
  return take === "capture"
    ? _("This captures tower {tower} from {name}, leaving a gap.", facts)
    : _("This reclaims tower {tower} from {name}, in place of the stone's effect.", facts);
}

/** @param {Turn} view @param {string} stone @param {string} space */
function targetLabel(view, stone, space) {
  if (!stone) return space === "center" ? _("Build in the center") : _("Build on {space}", { space });
  return sentences(_("Place {stones}.", { stones: stoneOn(stone, space) }), outcomeInWords(view, stone, space));
}

/** Before a stone is picked. @param {Turn} view @param {string | undefined} space The one picked first, if any. */
function opening(view, space) {
  const you = isYou(view, view.seat);
  const title = you ? _("Your turn.") : _("{name}, your turn.", { name: shortName(view, view.seat ?? 1) });
  const takes = takesInWords(view, Object.keys(view.previews.takes));
  if (space)
    return {
      title: "",
      text: space === "center" ? _("Pick a stone for the center.") : _("Pick a stone for {space}.", { space }),
    };
  if (view.phase === "farmer")
    return { title: _("Farmer:"), text: sentences(_("Place one more stone, or end your turn."), takes) };
  if (view.legal.length > 1) return { title, text: sentences(_("Drag a stone to a space, or tap both."), takes) };
  const why = view.hand ? _("There is no space for you, so you must skip.") : _("You have no stone, so you must skip.");
  return { title, text: why };
}

/** Before a stone is picked: what ending the turn draws, or else the most that placing can, or else the skip.
 * @param {Turn} view
 */
function drawsUnpicked({ legal, previews: { draws } }) {
  if (legal.includes("stop")) return draws.stop;
  const placings = legal.filter((action) => action.includes("@"));
  return placings.length ? Math.max(...placings.map((action) => draws[action] ?? draws[action[0]])) : draws.skip;
}

/** @param {Turn} view @param {Choice} choice @returns {Prompt} */
function placing(view, { stone, spaces, hovered }) {
  const { draws } = view.previews;
  const open = openSpaces(view, stone);
  const shared = {
    picking: true,
    targets: open.map((space) => ({ space, label: targetLabel(view, stone, space) })),
    buttons: [
      takeBack(view),
      view.phase === "turn" ? pass(_("Skip, draw {count}", { count: draws.skip }), "skip") : pass(_("End turn")),
    ],
  };
  if (!stone) {
    const marks = { hinted: open.filter((space) => !spaces.includes(space)), focus: spaces };
    const prompt = { ...shared, ...opening(view, spaces[0]), marks, focus: open.length ? "hand:" : "pass" };
    return { ...prompt, draws: drawsUnpicked(view) };
  }
  const { name, effect, rare } = STONES[stone];
  const shown = open.find((space) => hovered && space === meantSpace(open, hovered));
  const more = takesInWords(view, open) || (rare ? _("Rare: no draw at the turn's end.") : "");
  return {
    ...shared,
    title: _("{name}:", { name }),
    text:
      (shown && outcomeInWords(view, stone, shown)) || sentences(effect, open.length ? more : _("It has no space.")),
    picked: stone,
    draws: draws[`${stone}@${shown}`] ?? draws[stone],
    marks: {
      open: open.filter((space) => space !== shown),
      focus: shown ? [shown] : [],
      ghosts: shown ? { [shown]: stone } : {},
    },
    focus: "space:",
  };
}
