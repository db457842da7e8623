/** Ratings, as they are written wherever one is shown. */

import { el } from "../lib/dom.js";
import { _ } from "../lib/language.js";

/** @typedef {"standard" | "one_swap"} Pool */

/** Each has ratings of its own. @type {Record<Pool, string>} */
export const POOLS = { standard: _("Standard"), one_swap: _("One swap") };

/** "1452", or "1452?" while it is provisional. @param {{value: number, provisional?: boolean}} rating */
export function ratingInFigures({ value, provisional }) {
  return provisional ? _("{rating}?", { rating: String(value) }) : String(value);
}

/** "+12", "−7" or "±0". @param {number} change */
export function changeInFigures(change) {
  return `${["−", "±", "+"][Math.sign(change) + 1]}${Math.abs(change)}`;
}

/** For beside a name. @param {{value: number, provisional?: boolean, change?: number | null}} rating */
export function ratingMark(rating) {
  const { value, provisional, change = null } = rating;
  const facts = { rating: String(value) };
  const label = provisional ? _("Provisional rating {rating}", facts) : _("Rating {rating}", facts);
  const tone = change ? (change > 0 ? "up" : "down") : null;
  return el(
    "span",
    { class: "rating", dir: "ltr" },
    el("span", { role: "img", "aria-label": label, title: label }, ratingInFigures(rating)),
    change !== null && " ",
    change !== null && el("b", { class: tone }, changeInFigures(change)),
  );
}
