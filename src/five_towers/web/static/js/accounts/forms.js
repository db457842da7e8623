/** Forms with a password. Their fields are read as they are sent, as a password manager may fill them in silence. */

import { $, $$, input } from "../lib/dom.js";
import { draw } from "../lib/draw.js";

/**
 * @typedef {{type: "send", form: string, values: Record<string, string>}} Send
 * @typedef {{working: string | null, problem: {form: string, text: string} | null}} Sending
 */

/** @param {Element} root @param {(event: Send) => void} dispatch */
export function listenToForms(root, dispatch) {
  for (const form of /** @type {HTMLFormElement[]} */ ($$(".account-form", root))) {
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      event.stopPropagation();
      for (const button of $$("[data-reveals]", form)) reveal(button, false);
      const values = Object.fromEntries($$("input", form).map((field) => [field.getAttribute("name"), valueIn(field)]));
      dispatch({ type: "send", form: form.id, values });
    });
  }
  for (const button of $$("[data-reveals]", root)) {
    button.addEventListener("click", () => reveal(button, button.getAttribute("aria-pressed") === "false"));
  }
}

/** @param {HTMLElement} field */
const valueIn = (field) => /** @type {HTMLInputElement} */ (field).value;

/** @param {HTMLElement} button @param {boolean} shown */
function reveal(button, shown) {
  button.setAttribute("aria-pressed", String(shown));
  input(`#${button.dataset.reveals}`).type = shown ? "text" : "password";
}

/** @param {Element} root @param {Sending} sending */
export function drawForms(root, { working, problem }) {
  for (const form of $$(".account-form", root)) {
    $("button.main", form).setAttribute("aria-busy", String(working === form.id));
    draw($(".problem", form), problem?.form === form.id && problem.text);
  }
}

/** @param {string} id */
export function emptyForm(id) {
  for (const field of $$(`#${id} input:not([hidden])`)) /** @type {HTMLInputElement} */ (field).value = "";
}
