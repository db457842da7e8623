/** What lies over the board before the deal: the invite, the offer to join, or word of the wait. */

import { blockButtons } from "../friends/in-game.js";
import { ROOT } from "../lib/api.js";
import { el } from "../lib/dom.js";
/** @import { Prompt } from "../stage/prompt.js" */
/** @import { View } from "../lib/types.js" */
/** @import { Game } from "./state.js" */
import { drawAttributes, drawPart } from "../lib/draw.js";
import { _, capital, listed, ngettext, withNodes } from "../lib/language.js";
import { accountPrompt, ratedNote } from "../ratings/in-game.js";
import { ratingInFigures } from "../ratings/marks.js";
import { buttonOf } from "../stage/controls.js";
import { emblem } from "../ui/figures.js";
import { playerName } from "../ui/names.js";
import { shareBox } from "../ui/share.js";
import { variantsInWords } from "../ui/variants.js";
import { clockInWords, markedShortName, sentences, shortName, who } from "../ui/words.js";

/** @param {Game} game @param {View} view */
function mayJoin({ arrival }, view) {
  if (view.challenge) return view.challenge.for_you;
  return arrival.invite !== null || view.invited || view.listing !== "private";
}

/** For its maker and its opponent. @param {View} view @returns {Prompt} */
function challengePrompt({ yours }) {
  const event = { type: "drop-challenge" };
  if (yours.length) {
    const buttons = [{ key: "leave", shortcut: "x", label: _("Withdraw the challenge"), event }];
    return { title: _("Challenge sent."), text: _("It starts when they accept."), instead: "", buttons };
  }
  const buttons = [
    { key: "decline", shortcut: "n", label: _("Decline"), event },
    { key: "join", shortcut: "y", label: _("Accept"), tone: "main", event: { type: "join" } },
  ];
  return { title: _("A challenge."), text: _("It starts as soon as you accept."), instead: "", buttons };
}

/** @param {Game} game @param {View} view @returns {Prompt} */
export function waitingPrompt(game, view) {
  const instead = "";
  if (view.challenge && (view.yours.length || view.challenge.for_you)) return challengePrompt(view);
  if (view.yours.length) {
    const label = view.can.includes("leave")
      ? _("Leave the game")
      : view.listing === "quick"
        ? _("Stop searching")
        : _("Cancel game");
    const leave = { label, event: { type: "cancel-game", to: "/" } };
    const cpu = {
      key: "cpu",
      shortcut: "p",
      label: _("Play the CPU meanwhile"),
      event: { type: "play-meanwhile" },
    };
    const buttons = [{ key: "leave", shortcut: "x", ...leave }, ...(view.listing === "quick" ? [cpu] : [])];
    return { title: _("Waiting."), text: _("It starts when every seat is taken."), instead, buttons };
  }
  if (!mayJoin(game, view))
    return { title: _("Not started yet."), text: _("You will see the game here when it begins."), instead };
  // The name's field comes first, or it would move the button from under a finger.
  if (game.arrival.knownAs === undefined) return { title: "", instead };
  const join = { key: "join", shortcut: "y", label: _("Join the game"), tone: "main", event: { type: "join" } };
  return (
    accountPrompt(game, view) ?? {
      title: _("A seat is free."),
      text: _("Take it, and play."),
      instead,
      buttons: [join],
    }
  );
}

/** An invite may be the first that someone sees of the game. */
function introduction() {
  const link = (/** @type {string} */ path, /** @type {string} */ text) =>
    el("a", { href: ROOT + path, target: "_blank" }, text);
  return el(
    "p",
    { class: "callout" },
    el("b", {}, _("New to it?"), " "),
    _("Place stones from a hidden hand, and win by reaching the center or owning all five bases."),
    " ",
    link("/learn", _("Learn by playing")),
    " · ",
    link("/rules", _("Read the rules")),
  );
}

/** @param {View} view */
function rulesAndClock(view) {
  const [minutes, seconds] = view.clock?.split("+") ?? [];
  const clock = seconds
    ? _("{minutes} min each, plus {seconds} s a turn", { minutes, seconds })
    : capital(clockInWords(view.clock));
  const variants = variantsInWords(view.rules);
  const rules = variants
    ? el("b", {}, el("a", { href: `${ROOT}/rules/variants`, target: "_blank" }, variants))
    : _("Standard game");
  const seats = view.players.map((_player, index) =>
    el("li", {}, emblem(index + 1), el("bdi", {}, who(view, index + 1))),
  );
  return [
    el("p", {}, view.rated && el("b", {}, _("Rated"), " · "), rules, " · ", clock),
    seats.length > 2 && el("ul", { class: "seats" }, ...seats),
  ];
}

/** @param {View} view */
function awayNote(view) {
  const away = view.players.flatMap(({ name, level, connected }, index) =>
    name && !level && !connected ? shortName(view, index + 1) : [],
  );
  const told = ngettext(
    "{names} is away just now. You can join all the same. If they never come, nobody loses.",
    "{names} are away just now. You can join all the same. If they never come, nobody loses.",
    away.length,
    { names: listed(away) },
  );
  return away.length > 0 && el("p", { id: "host-away" }, told);
}

/** @param {Game} game @param {View} view @param {NonNullable<View["challenge"]>} challenge */
function challengeSheet(game, view, { by, to, for_you }) {
  const other = for_you ? by : to;
  const named = (/** @type {string} */ sentence) =>
    el("h2", {}, ...withNodes(sentence, { name: playerName(view.players[other - 1], { link: true }) }));
  const start = view.yours.includes(1) || (for_you && to === 1) ? _("You start.") : _("They start.");
  const rating = game.ratings.seats[other - 1];
  const theirs = rating && _("Their rating: {rating}", { rating: ratingInFigures(rating) });
  const terms = [...rulesAndClock(view), view.players.length === 2 && el("p", {}, sentences(start, theirs))];
  if (for_you) {
    const away = !view.players[by - 1].connected && view.policy.claims && view.clock;
    const note = _(
      "They are not at the board. They are called when you accept, and if they do not come, nobody loses.",
    );
    const block = el(
      "p",
      { class: "row" },
      ...blockButtons(view).map((button) => buttonOf({ ...button, key: button.key.replace(/-.*/, "-challenger") })),
    );
    return [named(_("{name} challenges you")), ...terms, away && el("p", { id: "host-away" }, note), block];
  }
  const lasts =
    view.clock && view.policy.claims
      ? _("You can look at other pages meanwhile. It expires soon after you close the app.")
      : _("You need not stay. It waits for them, and shows on your home page.");
  return [named(_("Waiting for {name}")), ...terms, el("p", {}, lasts)];
}

/** Its opponent may have opened it on a device that is not signed in. @param {View} view @param {number} seat */
function whoseChallenge({ id, players }, seat) {
  const href = `${ROOT}/sign-in?${new URLSearchParams({ next: `/game/${id}` })}`;
  const nodes = { name: playerName(players[seat - 1]), link: el("a", { href }, _("Sign in")) };
  return el("p", {}, ...withNodes(_("This is a challenge to {name}. Is that you? {link}"), nodes));
}

/** It runs itself, so it is made once. @type {Element | undefined} */
let inviteBox;

/** @param {Game} game @param {View} view */
function sheetOf(game, view) {
  if (view.challenge && (view.yours.length || view.challenge.for_you))
    return challengeSheet(game, view, view.challenge);
  const { name, knownAs } = game.arrival;
  const headed = (/** @type {string} */ text) => [el("h2", {}, text), ...rulesAndClock(view), ratedNote(game, view)];
  const names = listed(
    view.players.flatMap((player, index) =>
      player.name && !player.level && !view.yours.includes(index + 1) ? markedShortName(view, index + 1) : [],
    ),
  );
  if (!view.yours.length) {
    if (view.challenge) return [...headed(_("Waiting for players")), whoseChallenge(view, view.challenge.to)];
    if (!mayJoin(game, view)) return headed(_("Waiting for players"));
    const field = el("input", {
      name: "name",
      value: name,
      maxlength: 40,
      autocomplete: "nickname",
      placeholder: knownAs || _("Optional"),
    });
    const form = el("form", { id: "joining" }, el("label", {}, _("Your name"), field));
    return [
      ...headed(_("Play Five Towers with {names}", { names })),
      awayNote(view),
      !view.rated && typeof knownAs === "string" && form,
      introduction(),
    ];
  }
  if (!view.invite) return headed(_("Waiting for {names}", { names }));
  if (view.listing === "quick") {
    const terms = view.policy.claims
      ? _("The search ends if you leave this page, unless it is to play the CPU meanwhile.")
      : _("You need not stay. The search goes on, and shows on your home page.");
    const nobody =
      view.rated && view.policy.claims
        ? _("Nobody near your rating is waiting with this clock yet. The range widens as you wait.")
        : _("Nobody else is waiting with this clock yet.");
    return [...headed(_("Looking for an opponent")), el("p", {}, nobody), el("p", {}, terms)];
  }
  const free = view.players.filter((player) => !player.name).length;
  const invite = free > 1 ? _("Send two friends this link") : _("Invite a friend");
  inviteBox ??= shareBox(`/game/${view.id}#invite=${view.invite}`, _("Invite link"));
  return [...headed(view.listing === "public" ? _("Listed in the lobby") : invite), inviteBox];
}

/** @param {Game} game @param {View} view */
export function drawSheet(game, view) {
  const shown = view.status === "waiting";
  drawAttributes("#stage", { "data-waiting": shown });
  drawAttributes("#sheet", { hidden: !shown });
  drawPart("#sheet", shown && [view.yours, view.players, game.ratings, game.arrival, game.ratings], () =>
    shown ? sheetOf(game, view) : [],
  );
}
