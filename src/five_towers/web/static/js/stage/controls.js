/** The hand and the buttons. */

/** @import { Button, Prompt } from "./prompt.js" */
import { el, icon } from "../dom.js";
import { emblem, STONES, stoneIcon, tally } from "../figures.js";
import { _ } from "../language.js";
import { press } from "../loop.js";
import { aboutStone } from "./turn.js";

/** @param {Button} button */
export function buttonOf({ key, label, event, href, tone = "", shortcut, stone, seat, note, pressed, dim, ...rest }) {
  const named = { "data-key": key, "aria-keyshortcuts": shortcut };
  if (href) return el("a", { ...named, class: `button ${tone}`, href }, label);
  const shared = { ...named, ...(event && press(event)), type: "button", disabled: !event, "aria-pressed": pressed };
  if (stone) return el("button", { ...shared, class: "pick", "aria-label": label }, stoneIcon(stone));
  if (seat) {
    const words = el("span", {}, el("bdi", {}, label), " ", el("small", {}, note));
    return el("button", { ...shared, class: `seated ${tone}` }, emblem(seat), words);
  }
  return el("button", { ...shared, class: dim ? "dim" : tone }, rest.icon && icon(rest.icon), el("span", {}, label));
}

/** @param {{hand: string | null} & Pick<Prompt, "instead" | "picked" | "picking">} shown */
export function handOf({ hand, instead, picked, picking }) {
  if (instead !== undefined || !hand) return [instead ?? (hand === null ? "" : _("No stones in hand"))];
  return tally(hand).map(([stone, count]) =>
    el(
      "button",
      {
        type: "button",
        class: "pick",
        "data-key": `hand:${stone}`,
        "aria-label": _("{name}, {count} in hand", { name: STONES[stone].name, count }),
        "aria-pressed": picking ? stone === picked : null,
        title: aboutStone(stone),
        ...press({ type: "pick", stone }),
      },
      stoneIcon(stone),
      count > 1 && el("span", { class: "count" }, String(count)),
    ),
  );
}
