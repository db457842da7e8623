/** A dialog with a small form, which stays open with what was typed until the server has taken it. */

import { asApiError } from "../lib/api.js";
import { el } from "../lib/dom.js";
import { _ } from "../lib/language.js";
import { answered, closeDialogs } from "./dialogs.js";

/**
 * Gives whether it was sent.
 * @param {string} title @param {import("../lib/dom.js").Child[]} fields @param {string} yes
 * @param {(values: Record<string, string>) => Promise<unknown>} send
 * @returns {Promise<boolean>}
 */
export function formDialog(title, fields, yes, send) {
  closeDialogs();
  const problem = el("p", { class: "problem", role: "alert" });
  const cancel = el("button", { type: "button", "data-close": true }, _("Cancel"));
  const answers = el("div", { class: "row answers" }, cancel, el("button", { class: "main" }, yes));
  const form = el("form", { class: "stack", "data-root-of-events": true }, ...fields, problem, answers);
  const dialog = el("dialog", { "aria-label": title }, el("h2", {}, title), form);
  /** What has been sent cannot be cancelled. @param {boolean} sending */
  const hold = (sending) => {
    cancel.disabled = dialog.toggleAttribute("data-stays", sending);
  };
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (cancel.disabled) return;
    hold(true);
    /** @type {Record<string, string>} */
    const values = {};
    new FormData(form).forEach((value, name) => {
      values[name] = String(value);
    });
    await send(values).then(
      () => dialog.close("yes"),
      (error) => problem.replaceChildren(asApiError(error).message),
    );
    hold(false);
  });
  return answered(dialog);
}

/** @param {string} label @param {string} name */
export function remarkField(label, name) {
  return el("label", { class: "stack" }, label, el("textarea", { name, rows: 3, maxlength: 500, dir: "auto" }));
}
