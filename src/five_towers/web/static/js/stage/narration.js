/** What happened, in whole sentences. */

/** @import { GameEvent, View } from "../lib/types.js" */
import { where } from "../board/geometry.js";
import { _, listed, ngettext } from "../lib/language.js";
import { aStone, isYou, moverOf, sentences, shortName, stoneOn, stonesInWords } from "../ui/words.js";

/** @param {View} view @param {GameEvent} event @param {number} [seat] */
function doer(view, event, seat = event.seat) {
  return moverOf(view, seat, event.at - 1);
}

/** @param {View} view @param {GameEvent[]} events Plain placements of one turn. */
function placements(view, events, briefly = false) {
  const { you, name } = doer(view, events[0]);
  const stones = briefly
    ? stonesInWords(events.map((event) => event.stones).join(""))
    : listed(events.map(({ stones: stone, spaces: [space] }) => stoneOn(stone, space)));
  return you ? _("You placed {stones}.", { stones }) : _("{name} placed {stones}.", { name, stones });
}

/** A capture, a reclaim, or the filling of a gap. @param {View} view @param {GameEvent} event */
function taking(view, event) {
  const [{ take, stones }, [space], { you, name }] = [event, event.spaces, doer(view, event)];
  const facts = { name, tower: space[0], space, stone: aStone(stones) };
  if (take === "capture") {
    return you
      ? _("You captured tower {tower} with {stone} on {space}.", facts)
      : _("{name} captured tower {tower} with {stone} on {space}.", facts);
  }
  if (take === "reclaim") {
    return you
      ? _("You reclaimed tower {tower} with {stone} on {space}.", facts)
      : _("{name} reclaimed tower {tower} with {stone} on {space}.", facts);
  }
  return you
    ? _("You filled the gap on {space} with {stone}.", facts)
    : _("{name} filled the gap on {space} with {stone}.", facts);
}

/** The placement whose effect an event is. @param {GameEvent[]} log @param {GameEvent} event */
export function causeOf(log, event) {
  return log.findLast(({ kind, at }) => kind === "placed" && at <= event.at);
}

/** "Tower d returns to you." @param {View} view @param {Record<string, number> | null | undefined} returns */
export function returnsInWords(view, returns) {
  const told = Object.entries(returns ?? {}).map(([tower, seat]) =>
    isYou(view, seat)
      ? _("Tower {tower} returns to you.", { tower })
      : _("Tower {tower} returns to {name}.", { tower, name: shortName(view, seat) }),
  );
  return sentences(...told);
}

/** @param {View} view @param {GameEvent} event */
function falling(view, event) {
  const cause = causeOf(view.log, event);
  if (cause?.take === "reclaim") return _("The capturing stone fell.");
  const razed = event.spaces.filter((space) => where(space).ring === 0).map(([tower]) => tower);
  const stones = event.spaces.filter(([tower]) => !razed.includes(tower));
  const fallen = listed([...razed.map((tower) => _("tower {tower}", { tower })), ...stones]);
  const told =
    cause?.stones === "A"
      ? _("The Assassin brought down {fallen}.", { fallen })
      : _("The Warrior brought down {fallen}.", { fallen });
  return sentences(told, returnsInWords(view, event.returns));
}

/** @param {GameEvent} event */
function swap({ stones: [given, got], spaces: [space], other }) {
  const facts = { given: aStone(given), got: stoneOn(got, space), tower: space[0] };
  return other
    ? _("The Alchemist swapped {given} for {got}, and took tower {tower}.", facts)
    : _("The Alchemist swapped {given} for {got}.", facts);
}

/** @param {GameEvent[]} events The swaps of one turn. */
function swapsInBrief(events) {
  const towers = events.flatMap(({ other, spaces: [space] }) => (other ? space[0] : []));
  const [count, taken] = [towers.length, listed(towers)];
  return count
    ? ngettext("The Alchemist took tower {taken}.", "The Alchemist took towers {taken}.", count, { taken })
    : _("The Alchemist swapped {spaces}.", { spaces: listed(events.flatMap(({ spaces }) => spaces)) });
}

/** @param {View} view @param {GameEvent} event */
function trading(view, event) {
  const [mover, partner] = [doer(view, event), doer(view, event, event.other ?? event.seat)];
  const facts = { name: mover.name, partner: partner.name };
  if (mover.you) return _("You traded hands with {partner}.", facts);
  return partner.you ? _("{name} traded hands with you.", facts) : _("{name} traded hands with {partner}.", facts);
}

/** What the viewer gave and got, if it was their trade. @param {View} view @param {GameEvent} event */
function terms(view, event) {
  const trade = view.trades.find(({ turn }) => turn === event.turn);
  return (
    trade && _("You gave {gave}, and got {got}.", { gave: stonesInWords(trade.gave), got: stonesInWords(trade.got) })
  );
}

/** One event. It is empty if there is nothing to tell. @param {View} view @param {GameEvent} event @returns {string} */
export function eventInWords(view, event) {
  const { you, name } = doer(view, event);
  const facts = { name, stones: stonesInWords(event.stones) };
  switch (event.kind) {
    case "placed":
      return event.take ? taking(view, event) : placements(view, [event]);
    case "fell":
      return falling(view, event);
    case "revealed":
      return _("The Seer pulled {stones}.", facts);
    case "kept":
      return _("The Seer kept {stones}.", facts);
    case "swapped":
      return swap(event);
    case "traded":
      return sentences(trading(view, event), terms(view, event));
    case "drew":
      return you ? _("You drew {stones}.", facts) : _("{name} drew {stones}.", facts);
    case "skipped":
      return you ? _("You skipped.") : _("{name} skipped.", facts);
    case "won":
      return you ? _("You won.") : _("{name} won.", facts);
    case "tied":
      return _("The game ended in a draw.");
    default:
      return (
        {
          W: _("The Warrior destroyed nothing."),
          A: _("The Assassin destroyed nothing."),
          S: _("The Seer did not look."),
        }[event.stones] ?? ""
      );
  }
}

/** Plain placements in a row make one run, and so do swaps, until the CPU takes over.
 * @param {View} view @param {GameEvent[]} events
 */
function runsOf(view, events) {
  /** @type {GameEvent[][]} */
  const runs = [];
  for (const event of events) {
    const run = runs.at(-1);
    const joins = event.kind === "swapped" || (event.kind === "placed" && !event.take);
    const takesOver = view.players[event.seat - 1].left_at === event.at - 1;
    if (joins && !takesOver && run?.[0].kind === event.kind && !run[0].take) run.push(event);
    else runs.push([event]);
  }
  return runs;
}

/** All of a turn, for the log. @param {View} view @param {GameEvent[]} events */
export function turnInWords(view, events) {
  const told = runsOf(view, events).flatMap((run) =>
    run[0].kind === "placed" && run.length > 1 ? placements(view, run) : run.map((event) => eventInWords(view, event)),
  );
  return sentences(...told);
}

/** What a turn changed on the table, in few enough words for a phone. @param {View} view @param {GameEvent[]} events */
export function turnInBrief(view, events) {
  const effect = events.some(({ kind }) => ["swapped", "traded", "fell", "kept"].includes(kind));
  const told = runsOf(view, events).map((run) => {
    const [event] = run;
    if (event.kind === "swapped") return swapsInBrief(run);
    if (event.kind === "traded") return trading(view, event);
    if (event.kind === "placed" && run.length > 1) return placements(view, run, effect);
    return ["placed", "fell", "kept", "skipped"].includes(event.kind) ? turnInWords(view, run) : "";
  });
  return sentences(...told);
}
