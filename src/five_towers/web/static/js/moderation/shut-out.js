/** Tells a banned or uninvited visitor so, on whatever page they are. */

import { ROOT } from "../api.js";
import { el } from "../dom.js";
import { _ } from "../language.js";

/** @param {{code: string, detail: string}} refusal */
export function tellShutOut({ code, detail }) {
  const page = document.querySelector("main.page");
  if (!page) return location.replace(`${ROOT}/`);
  if (page.matches(".page-invitation, .page-sign-in, .page-recover, .page-link, .page-problem, .page-me")) return;
  const signIn = code !== "banned" && el("a", { href: `${ROOT}/sign-in` }, _("Sign in"));
  document.getElementById("shut-out")?.remove();
  page.prepend(el("p", { id: "shut-out", class: "callout", role: "alert" }, detail, " ", signIn));
}
