/** Draws the Players page. */

import { el } from "../lib/dom.js";
/** @import { Person } from "./people.js" */
/** @import { Schemas } from "../lib/types.js" */
/** @import { State } from "./main.js" */
import { draw, drawAttributes, keepingFocus } from "../lib/draw.js";
import { _, capital, ngettext } from "../lib/language.js";
import { press } from "../lib/loop.js";
import { ratingMark } from "../ratings/marks.js";
import { playerName, profileOf } from "../ui/names.js";
import { blockButton, challengeButton, followButton, presence } from "./people.js";

/** @param {Person} person @param {Node[]} buttons */
function row(person, buttons) {
  const { username, kind, you, blocked } = person;
  const note = you ? el("small", {}, _("This is you")) : blocked ? el("small", {}, _("Blocked")) : presence(person);
  const link = el(
    "a",
    { href: profileOf(username) },
    el("b", {}, playerName({ name: username, kind })),
    " ",
    el("span", {}, ratingMark(person.rating), " ", note),
  );
  return el("li", { "data-key": username }, link, buttons.length > 0 && el("div", {}, ...buttons));
}

/** @param {Person} person */
function foundRow(person) {
  if (person.you) return row(person, []);
  return row(person, person.blocked ? [blockButton(person)] : [followButton(person), challengeButton(person, false)]);
}

/** @param {Schemas["Blocked"]} blocked */
function blockedRow({ key, name, kind }) {
  const attributes = { type: "button", "aria-label": _("Unblock {name}", { name }) };
  const button = el("button", { ...attributes, ...press({ type: "unblock", key }) }, _("Unblock"));
  return el("li", { "data-key": key }, el("p", {}, el("b", {}, playerName({ name, kind }))), button);
}

/** @param {State} state */
function searchInWords({ found, problem }) {
  if (!found) return capital(problem);
  if (found.more) return _("More names begin this way. Type on to narrow it down.");
  if (found.players.length) return ngettext("{count} player found.", "{count} players found.", found.players.length);
  return _("No user name begins with “{query}”. A guest has none, so send them an invite link.", {
    query: found.query,
  });
}

/** @param {State} state */
function followingInWords({ following, online }) {
  if (!online) return _("No connection. Trying again…");
  if (!following) return "";
  if (!following.length) return _("Follow a player, and you will see here when they are online.");
  const count = following.filter((person) => person.online).length;
  return count ? ngettext("{count} is online.", "{count} are online.", count) : _("None of them is online just now.");
}

/** @param {State} state */
export function render(state) {
  const { found, following, blocked } = state;
  keepingFocus(() => {
    draw("#search-news", searchInWords(state));
    draw("#found", ...(found?.players ?? []).map(foundRow));
    draw("#following-news", followingInWords(state));
    draw("#following", ...(following ?? []).map((person) => row(person, [challengeButton(person, person.online)])));
    drawAttributes("#blocked", { hidden: !blocked.length });
    draw("#blocked ul", ...blocked.map(blockedRow));
  }, "h1");
}
