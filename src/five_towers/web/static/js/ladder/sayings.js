/** What each CPU opponent says. A line must fit under its name on a phone. */

/** @import { View } from "../lib/types.js" */
import { _ } from "../lib/language.js";
import { recall, remember } from "../lib/memory.js";

/** @typedef {"greets" | "strikes" | "hurt" | "trades" | "won" | "lost" | NonNullable<View["missed"]>} Moment */

const MOMENTS = ["greets", "strikes", "hurt", "trades", "won", "lost"];
/** It stays silent sooner than repeat itself within so many milliseconds. */
const STALE = 10 * 60_000;

/** In the order of MOMENTS. @type {Record<string, string[]>} */
const SAYINGS = {
  novice: [
    _("Is it this way up? Good."),
    _("Oh! Did I do that?"),
    _("Aw, I liked that tower."),
    _("Ooh, new stones!"),
    _("I won? I won!"),
    _("That was fun. Again?"),
  ],
  grabber: [
    _("Five bases, and I saw them first."),
    _("More room for me."),
    _("Hey, that base was mine!"),
    _("Stones come and go. Bases stay."),
    _("Mine, mine, all mine."),
    _("Oh, my lovely bases!"),
  ],
  wrecker: [
    _("Build something. I dare you."),
    _("Timber!"),
    _("Breaking things is my job!"),
    _("Anything in here that smashes?"),
    _("Last goat standing."),
    _("I should have hit harder."),
  ],
  hoarder: [
    _("No hurry. No hurry at all."),
    _("Sorry. I had no choice."),
    _("Never mind. I will save up."),
    _("Somebody touched my stash!"),
    _("Saving up pays."),
    _("I was saving it for later…"),
  ],
  casual: [
    _("I was napping, but fine."),
    _("It was near the edge. I pushed."),
    _("Rude."),
    _("Yours, mine. Whatever."),
    _("Now, back to my nap."),
    _("I let you win, obviously."),
  ],
  trader: [
    _("Nice hand. Keep it warm for me."),
    _("Nothing personal. Just business."),
    _("That goes on your bill."),
    _("No refunds."),
    _("A pleasure doing business."),
    _("You drive a hard bargain."),
  ],
  expert: [
    _("Twenty-seven stones. I counted."),
    _("As calculated."),
    _("Hm. I had hoped not."),
    _("Now we both know more."),
    _("The odds were with me."),
    _("I must check my figures."),
  ],
  ambusher: [
    _("Come closer. The water is fine."),
    _("Snap."),
    _("I can wait."),
    _("Careful where you reach."),
    _("You never saw me coming."),
    _("I waited one turn too long."),
  ],
  master: [
    _("Show me what you have learned."),
    _("Every tower has a weak stone."),
    _("Well seen."),
    _("No secrets between us now."),
    _("Study that one, and come back."),
    _("Wisely played. I bow to you."),
  ],
};

/** It always owns up to what it missed. @type {Record<string, string[]>} */
const OVERSIGHTS = {
  center: [_("I never looked at the center."), _("When did that tower get so tall?")],
  farmers: [_("I never saw those Farmers coming."), _("A chain of Farmers! I missed it.")],
  bases: [_("I forgot to count your bases."), _("I left you the last base, didn't I?")],
  alchemist: [_("I forgot about the Alchemist."), _("The Alchemist! I never looked for it.")],
  forgot: [_("I saw you take that stone, and forgot."), _("I knew you had it. It slipped my mind.")],
};

/** Empty if it has nothing new to say. @param {string} level @param {Moment} moment */
export function freshSaying(level, moment) {
  const [said, now] = [recall("said", /** @type {Record<string, number>} */ ({})), Date.now()];
  const lines = OVERSIGHTS[moment] ?? [SAYINGS[level]?.[MOMENTS.indexOf(moment)] ?? ""];
  const [line] = [...lines].sort((one, other) => (said[one] ?? 0) - (said[other] ?? 0));
  if (!(moment in OVERSIGHTS) && now - (said[line] ?? 0) < STALE) return "";
  remember("said", { ...said, [line]: now });
  return line;
}
