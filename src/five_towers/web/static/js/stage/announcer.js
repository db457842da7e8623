/** What a screen reader is told. */

import { $, el } from "../lib/dom.js";
import { draw } from "../lib/draw.js";

const KEPT = 30;

/** @param {string} text */
export function announce(text) {
  if (!text) return;
  const announcer = $("#announcer");
  announcer.append(el("p", {}, text));
  while (announcer.childElementCount > KEPT) announcer.firstElementChild?.remove();
}

/** Forget what was announced, which may have named a hand. */
export function forgetAnnouncements() {
  draw("#announcer");
}
