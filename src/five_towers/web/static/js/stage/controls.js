/** The hand and the buttons. */

/** @import { Button, Prompt } from "./prompt.js" */
import { el, icon } from "../lib/dom.js";
import { _ } from "../lib/language.js";
import { press } from "../lib/loop.js";
import { emblem, STONES, stoneIcon, tally } from "../ui/figures.js";
import { face } from "../ui/levels.js";
import { aboutStone } from "./turn.js";

/** A stone's name is shown until the player has placed it this often. */
const LEARNED = 3;

/** It shows while the player is using keys. @param {string | null | undefined} shortcut */
function keycap(shortcut) {
  return shortcut && el("kbd", { "aria-hidden": true, "data-cap": shortcut === "Escape" ? "Esc" : shortcut });
}

/** @param {Button} button */
export function buttonOf(button) {
  const { key, label, event, href, opens, tone = "", shortcut, stone, seat, note, pressed, dim } = button;
  const [named, cap] = [{ "data-key": key, "aria-keyshortcuts": shortcut }, keycap(shortcut)];
  if (href) return el("a", { ...named, class: `button ${tone}`, href }, label, cap);
  const does = opens ? { "data-open": opens, "aria-haspopup": "dialog" } : event ? press(event) : { disabled: true };
  const shared = { ...named, ...does, type: "button", "aria-pressed": pressed };
  if (stone) {
    const name = note && el("span", { class: "stone-name" }, note);
    return el("button", { ...shared, class: "pick", "aria-label": label }, stoneIcon(stone), name, cap);
  }
  if (seat) {
    const words = el("span", {}, el("bdi", {}, label), " ", el("small", {}, note));
    return el("button", { ...shared, class: `seated ${tone}` }, emblem(seat), words, cap);
  }
  const picture = button.icon ? icon(button.icon) : button.face && face(button.face);
  const count = button.count && el("span", { class: "countdown" }, button.count);
  return el("button", { ...shared, class: dim ? "dim" : tone }, picture, el("span", {}, label), count, cap);
}

/** The same button, to be seen but not yet pressed. @param {Button} button @returns {Button} */
export function heldBack({ event: _event, href: _href, opens: _opens, ...button }) {
  return button;
}

/**
 * @param {Pick<Prompt, "instead" | "footer" | "picked" | "picking">
 *   & {hand: string | null, practice: Record<string, number>, lifted?: string}} shown
 */
export function handOf({ hand, instead, footer, picked, picking, practice, lifted }) {
  if (footer) return footer.map(buttonOf);
  if (instead !== undefined || !hand) return [instead ?? (hand === null ? "" : _("No stones in hand"))];
  return tally(hand).map(([stone, count], place) => {
    const [{ name }, left] = [STONES[stone], count - Number(stone === lifted)];
    const shortcut = picking ? String(place + 1) : null;
    const attributes = {
      type: "button",
      class: `pick ${["emptied", ""][left] ?? "piled"}`,
      "data-key": `hand:${stone}`,
      "data-stone": stone,
      "aria-label": _("{name}, {count} in hand", { name, count }),
      "aria-pressed": picking ? stone === picked : null,
      "aria-keyshortcuts": shortcut,
      title: aboutStone(stone),
    };
    return el(
      "button",
      { ...attributes, ...press({ type: "pick", stone }) },
      stoneIcon(stone),
      left > 1 && el("span", { class: "count" }, String(left)),
      (practice[stone] ?? 0) < LEARNED && el("span", { class: "stone-name" }, name),
      keycap(shortcut),
    );
  });
}
