/** The prompt for each stone's effect. */

/** @import { Button, Prompt } from "./prompt.js" */
/** @import { Choice, Turn } from "./turn.js" */
import { stoneAt } from "../board/board.js";
import { where } from "../board/geometry.js";
import { _, listed, ngettext } from "../lib/language.js";
import { STONES } from "../ui/figures.js";
import { aStone, sentences, shortName, someStones, stoneOn } from "../ui/words.js";
import { cancel, confirm, pass, takeBack } from "./buttons.js";
import { returnsInWords } from "./narration.js";
import { canSwapMore, destroying, openSpaces, swapping, swapsWin, targetsOf } from "./turn.js";

/** @param {Turn} view @param {string} space */
function ownerAt(view, space) {
  return view.towers[where(space).tower].owner ?? 0;
}

/** For a screen reader. @param {Turn} view @param {string} space */
function whoseTower(view, space) {
  const owner = ownerAt(view, space);
  return owner === view.seat ? _("It is your tower.") : _("It is {name}'s tower.", { name: shortName(view, owner) });
}

/** @param {Turn} view @param {string} action */
function fallInWords(view, action) {
  const doomed = view.previews.falls[action];
  const own = doomed.filter((space) => ownerAt(view, space) === view.seat).length;
  const count = doomed.length;
  let told = _("{count} stones would fall, {own} of them yours!", { count, own });
  if (!own)
    told = ngettext("One stone would fall, not yours.", "{count} stones would fall, none of them yours.", count);
  if (own === count) told = ngettext("One stone would fall, your own!", "{count} stones would fall, all yours!", count);
  return sentences(told, returnsInWords(view, view.previews.returns[action]));
}

/** The Warrior's targets, or the Assassin's. @param {Turn} view @param {Choice} choice @returns {Prompt} */
export function strike(view, { spaces: chosen, hovered }) {
  const { falls, draws } = view.previews;
  const warrior = view.phase === "warrior";
  const targets = targetsOf(view);
  const shown = destroying(chosen.length ? chosen : targets.filter((space) => space === hovered));
  const doomed = falls[shown] ?? [];
  const task = warrior
    ? _("Choose which stones next to it to destroy.")
    : _("Choose any one stone to destroy. You draw one for each that falls.");
  const destroy = confirm(_("Destroy {spaces}", { spaces: listed(chosen, "unit") }), [shown]);
  return {
    title: warrior ? _("Warrior:") : _("Assassin:"),
    text: doomed.length ? fallInWords(view, shown) : task,
    draws: draws[shown] ?? draws.stop,
    marks: { open: targets.filter((space) => !doomed.includes(space)), doomed },
    targets: targets.map((space) => ({
      space,
      label: sentences(
        _("Aim at {stone}.", { stone: stoneOn(stoneAt(view.towers, space), space) }),
        fallInWords(view, destroying([space])),
      ),
      pressed: chosen.includes(space),
    })),
    buttons: chosen.length ? [cancel(_("Clear")), destroy] : [takeBack(view), pass(_("Destroy nothing"))],
    focus: chosen.length && (!warrior || chosen.length === targets.length) ? "confirm" : "space:",
  };
}

/** @param {Turn} view @returns {Prompt} */
export function seerLook(view) {
  const event = { type: "propose", action: "look", key: "look" };
  return {
    title: _("Seer:"),
    text: _("Look into the bag and keep a stone? Everyone sees what you pull."),
    marks: { focus: [view.previews.space ?? ""] },
    buttons: [
      takeBack(view),
      { key: "look", label: _("Look"), tone: "main", shortcut: "y", event },
      pass(_("Don't look")),
    ],
    focus: "look",
  };
}

/** @param {Turn} view @param {Choice} choice @returns {Prompt} */
export function seerKeep(view, { asking }) {
  /** @type {Button[]} */
  const pulled = [...view.held].map((stone, place) => {
    const key = `keep:${stone}${place}`;
    const event = { type: "propose", action: `keep:${stone}`, key };
    const label = _("Keep {stone}", { stone: aStone(stone) });
    return {
      key,
      label,
      stone,
      note: STONES[stone].name,
      shortcut: String(place + 1),
      pressed: asking?.key === key,
      event,
    };
  });
  const title = _("Seer:");
  if (!asking)
    return {
      title,
      text: _("Choose one stone to keep."),
      buttons: [takeBack(view), ...pulled],
      focus: "keep:",
    };
  return {
    title,
    text: _("Keep {stone} for a later turn?", { stone: aStone(asking.action.slice(-1)) }),
    buttons: [...pulled, confirm(_("Keep it"), [asking.action])],
    focus: "confirm",
  };
}

/** With three players. @param {Turn} view @param {Choice} choice @returns {Prompt} */
export function merchant(view, { asking }) {
  const title = _("Merchant:");
  const holding = (/** @type {string} */ action) => {
    const seat = Number(action.slice(-1));
    return { seat, name: shortName(view, seat), stones: someStones(view.hand_sizes[seat - 1]) };
  };
  if (asking) {
    const text = _("Give {name} your hand, and get {stones} for it?", holding(asking.action));
    return { title, text, buttons: [confirm(_("Trade"), [asking.action]), cancel()], focus: "confirm" };
  }
  const partners = view.legal.map((action, place) => {
    const { seat, name, stones } = holding(action);
    const event = { type: "propose", action, key: action };
    return { key: action, seat, label: name, note: stones, shortcut: String(place + 1), event };
  });
  const text = _("Choose whose hand to take. They get yours.");
  return { title, text, buttons: [takeBack(view), ...partners], focus: "trade:" };
}

/** @param {Turn} view @param {Choice} choice @param {string[]} taken The towers that the swaps take. */
function swapsInWords(view, { stone, spaces: [space], swaps }, taken) {
  if (stone) return _("Swap it for which? A base takes its tower.");
  if (space) return _("Pick the stone to give for {space}.", { space });
  if (!Object.keys(swaps).length) return _("Pair a stone in your hand with one on the board.");
  if (swapsWin(view, swaps)) return _("All five bases would be yours.");
  return sentences(
    taken.length > 0 &&
      ngettext("You take tower {taken}.", "You take towers {taken}.", taken.length, { taken: listed(taken) }),
    canSwapMore(view, swaps) ? _("Pair more, or confirm.") : _("Confirm below."),
  );
}

/** All the swaps are arranged on the page first, then sent together.
 * @param {Turn} view @param {Choice} choice @returns {Prompt}
 */
export function alchemist(view, choice) {
  const { swaps, stone, spaces } = choice;
  const { swaps_left: limit } = view.previews;
  const takes = view.previews.swaps?.takes ?? [];
  const paired = Object.keys(swaps);
  const more = canSwapMore(view, swaps);
  const offered = openSpaces(view).filter((space) => more || space in swaps);
  const taken = takes.filter((space) => space in swaps).map(([tower]) => tower);
  const label = (/** @type {string} */ space) =>
    space in swaps
      ? _("Undo the swap on {space}.", { space })
      : sentences(
          _("Swap for {stone}.", { stone: stoneOn(stoneAt(view.towers, space), space) }),
          whoseTower(view, space),
          takes.includes(space) && _("This takes the tower."),
        );
  const swap = confirm(ngettext("Make one swap", "Make {count} swaps", paired.length), swapping(view, swaps));
  const left = (limit ?? 0) - paired.length;
  return {
    title:
      limit === null
        ? _("{name}:", { name: STONES.L.name })
        : ngettext("Alchemist, one swap left:", "Alchemist, {count} swaps left:", left),
    text: swapsInWords(view, choice, taken),
    hand: Object.values(swaps).reduce((hand, given) => hand.replace(given, ""), view.hand ?? ""),
    picking: more,
    picked: stone,
    marks: {
      ghosts: swaps,
      owners: Object.fromEntries(taken.map((tower) => [tower, view.seat ?? 0])),
      focus: [...paired, ...spaces],
      open: offered.filter((space) => stone && !(space in swaps)),
    },
    targets: offered.map((space) => ({ space, label: label(space) })),
    buttons: paired.length
      ? [cancel(_("Clear")), swap]
      : [takeBack(view), pass(view.held ? _("Stop swapping") : _("Swap nothing"))],
    focus: stone ? "space:" : more && !swapsWin(view, swaps) ? "hand:" : "confirm",
  };
}
