/** Dialogs, questions and passing messages. */

import { $, el } from "../lib/dom.js";
import { draw } from "../lib/draw.js";
import { _, capital } from "../lib/language.js";

document.addEventListener("click", (event) => {
  const { target } = event;
  if (!(target instanceof Element)) return;
  const opens = target.closest("[data-open]")?.getAttribute("data-open");
  if (opens) openDialog(opens);
  if (target.closest("[data-close]")) target.closest("dialog")?.close();
  if (target instanceof HTMLDialogElement && event.detail === 1 && !target.hasAttribute("data-stays")) {
    const { left, right, top, bottom } = target.getBoundingClientRect();
    if (event.clientX < left || event.clientX > right || event.clientY < top || event.clientY > bottom) target.close();
  }
});

/** @param {string} id */
export function openDialog(id) {
  /** @type {HTMLDialogElement} */ ($(`#${id}`)).showModal();
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * Ask before something that cannot be undone. The safe answer has the focus.
 * @param {string} question @param {string | string[]} detail @param {string} yes
 * @returns {Promise<boolean>}
 */
export function confirmed(question, detail, yes) {
  closeDialogs();
  const told = Array.isArray(detail) ? el("ul", {}, ...detail.map((line) => el("li", {}, line))) : el("p", {}, detail);
  const dialog = el("dialog", { "aria-label": question }, el("h2", {}, question), told);
  const agree = el("button", { type: "button", class: "danger" }, yes);
  agree.addEventListener("click", () => dialog.close("yes"));
  const cancel = el("button", { type: "button", "data-close": true }, _("Cancel"));
  dialog.append(el("div", { class: "row answers" }, cancel, agree));
  return answered(dialog);
}

/**
 * Show a dialog until it closes, and give whether it was closed with "yes". While it has `data-stays`, neither a tap
 * beside it nor Escape closes it.
 * @param {HTMLDialogElement} dialog @returns {Promise<boolean>}
 */
export function answered(dialog) {
  dialog.addEventListener("cancel", (event) => dialog.hasAttribute("data-stays") && event.preventDefault());
  $("main").append(dialog);
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    }),
  );
}

let toastTimer = 0;

/** @param {unknown} message Text, or an error. */
export function toast(message) {
  const text = message instanceof Error ? message.message : String(message);
  draw("#toast", capital(text));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => draw("#toast"), 5000);
}
