/** A recovery code, for the one time that it is shown. */

/** @import { Schemas } from "../lib/types.js" */
import { ROOT } from "../lib/api.js";
import { el } from "../lib/dom.js";
import { _ } from "../lib/language.js";
import { press } from "../lib/loop.js";
import { toast } from "../ui/dialogs.js";
import { copyText } from "../ui/share.js";
import { codeIsKept } from "./unkept-code.js";

/** Its buttons' events are "copy-code", "save-code" and "kept". @param {Schemas["Recovery"]} recovery */
export function recoveryView({ recovery_code }) {
  return el(
    "div",
    { class: "recovery-code" },
    el("p", {}, _("If you forget your password, this code sets a new one. Keep it safe: it is shown only now.")),
    el("code", { dir: "ltr" }, recovery_code),
    el(
      "div",
      { class: "row answers" },
      el("button", { type: "button", ...press({ type: "copy-code" }) }, _("Copy")),
      el("button", { type: "button", ...press({ type: "save-code" }) }, _("Save as a file")),
    ),
    el(
      "div",
      { class: "row answers" },
      el("button", { type: "button", class: "main", ...press({ type: "kept" }) }, _("I have kept it")),
    ),
  );
}

/** @param {Schemas["Recovery"]} recovery */
export async function copyCode({ recovery_code }) {
  toast((await copyText(recovery_code)) ? _("Code copied.") : _("Select the code, and copy it from there."));
}

/** @param {Schemas["Recovery"]} recovery */
export function saveCode({ username, recovery_code }) {
  const text = _("The recovery code of {name} at Five Towers is {code}\nUse it at {url}\n", {
    name: username,
    code: recovery_code,
    url: `${location.origin}${ROOT}/recover`,
  });
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  el("a", { href, download: "five-towers-recovery-code.txt" }).click();
  codeIsKept();
}
