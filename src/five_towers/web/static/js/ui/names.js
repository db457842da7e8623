/** A name with the mark of whose it is. Guests choose any name, so it is the mark that tells them from accounts. */

import { el, icon } from "../lib/dom.js";
import { _ } from "../lib/language.js";
import { LEVELS } from "./levels.js";

/** @typedef {{name: string | null, kind?: string | null}} Named */

/** It says so itself, in English or in this language. @param {string | null} name */
function isPlainGuest(name) {
  const number = name?.match(/\d{4}/)?.[0];
  return number !== undefined && [`Guest ${number}`, _("Guest {number}", { number })].includes(name ?? "");
}

/** @type {Record<string, string>} */
const MADE_UP = {
  Player: _("Player"),
  ...Object.fromEntries(Object.entries(LEVELS).map(([level, { name }]) => [`CPU (${level})`, name])),
  Sun: _("Sun"),
  Moon: _("Moon"),
  Star: _("Star"),
};

/** The names that the server makes up come in English. @param {Named} player */
export function nameInLanguage({ name, kind }) {
  if (name && (kind === "account" || kind === "bot")) return name;
  if (!name || name === "Anonymous") return _("Anonymous");
  if (/^Guest \d{4}$/.test(name)) return _("Guest {number}", { number: name.slice(-4) });
  return kind !== "guest" && Object.hasOwn(MADE_UP, name) ? MADE_UP[name] : name;
}

/** @param {Named} player */
export function markOf({ name, kind }) {
  if (kind === "bot") return el("span", { class: "name-mark bot" }, _("bot"));
  if (kind === "cpu") return el("span", { class: "name-mark guest cpu" }, _("CPU"));
  if (kind === "guest" && !isPlainGuest(name)) return el("span", { class: "name-mark guest" }, _("guest"));
  if (kind !== "account") return null;
  return el("span", { class: "name-mark account", role: "img", "aria-label": _("account") }, icon("seal"));
}

/** The address of an account's or a bot's profile. @param {string} name */
export function profileOf(name) {
  return `${document.documentElement.dataset.root}/players/${encodeURIComponent(name)}`;
}

/** @param {Named} player @param {{link?: boolean}} [options] `link` makes it lead to a profile, if they have one. */
export function playerName(player, { link = false } = {}) {
  const { name, kind } = player;
  const href = link && name && (kind === "account" || kind === "bot") ? profileOf(name) : null;
  return el(href ? "a" : "span", { class: "player-name", href }, el("bdi", {}, nameInLanguage(player)), markOf(player));
}

/**
 * The same as plain text, for a sentence. A user name has no spaces, so it cannot imitate this.
 * @param {Named} player @param {string} [name] How to write it, such as shortened.
 */
export function markedName(player, name = nameInLanguage(player)) {
  if (player.kind === "bot") return _("{name} (bot)", { name });
  if (player.kind === "cpu") return _("{name} (CPU)", { name });
  return player.kind === "guest" && !isPlainGuest(player.name) ? _("{name} (guest)", { name }) : name;
}
