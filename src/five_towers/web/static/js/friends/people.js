/** What can be done about another player, wherever they are shown. */

/** @import { Schemas } from "../lib/types.js" */
import { request } from "../lib/api.js";
import { el } from "../lib/dom.js";
import { _ } from "../lib/language.js";
import { press } from "../lib/loop.js";
import { askToBlock } from "./blocking.js";

/**
 * @typedef {Schemas["Person"]} Person
 * @typedef {{type: "relate", username: string, how: "follow" | "block", on: boolean}} Relate
 * @typedef {{type: "challenge", username: string}} Challenge
 */

/** @param {string} username */
export function lookUp(username) {
  return request("get", "/api/players/{username}/relation", { path: { username } });
}

/** Follow, block, or undo either. It gives the player as they then stand. @param {Relate} event */
export async function relate({ username, how, on }) {
  if (how === "follow" || !on || (await askToBlock(username))) {
    const route = how === "follow" ? "/api/players/{username}/follow" : "/api/players/{username}/block";
    await request(on ? "post" : "delete", route, { path: { username }, asPlayer: true });
  }
  return lookUp(username);
}

/** @param {Person} person */
export function presence({ online }) {
  return el("small", { class: online ? "presence online" : "presence" }, online ? _("Online") : _("Offline"));
}

/** @param {string} key @param {string} text @param {string} label @param {Relate | Challenge} event */
function button(key, text, label, event, main = false) {
  const attributes = { type: "button", class: main && "main", "data-key": key, "aria-label": label };
  return el("button", { ...attributes, ...press(event) }, text);
}

/** @param {{username: string}} person @param {boolean} main */
export function challengeButton({ username }, main) {
  const label = _("Challenge {name}", { name: username });
  return button("challenge", _("Challenge"), label, { type: "challenge", username }, main);
}

/** @param {Person} person */
export function followButton({ username, following }) {
  const name = { name: username };
  const [text, label] = following
    ? [_("Unfollow"), _("Unfollow {name}", name)]
    : [_("Follow"), _("Follow {name}", name)];
  return button("follow", text, label, { type: "relate", username, how: "follow", on: !following });
}

/** @param {Person} person */
export function blockButton({ username, blocked }) {
  const name = { name: username };
  const [text, label] = blocked ? [_("Unblock"), _("Unblock {name}", name)] : [_("Block"), _("Block {name}", name)];
  return button("block", text, label, { type: "relate", username, how: "block", on: !blocked });
}
