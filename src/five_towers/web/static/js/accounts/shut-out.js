/** Tells a banned or uninvited visitor so, on whatever page they are. One who has opened the invitation is let in. */

import { ROOT } from "../lib/api.js";
import { el } from "../lib/dom.js";
import { _ } from "../lib/language.js";
import { useKeptInvitation } from "./invitation.js";
import { isSignedOut, signInUrl } from "./signed-out.js";

/** @param {{code: string, detail: string}} refusal */
export async function tellShutOut({ code, detail }) {
  const page = document.querySelector("main.page");
  if (page?.matches(".page-invitation, .page-sign-in, .page-recover, .page-link")) return;
  if (code === "needs_invitation" && (await useKeptInvitation())) return location.reload();
  if (!page) return location.replace(`${ROOT}/`);
  if (page.matches(".page-problem, .page-me") || isSignedOut()) return;
  const signIn = code !== "banned" && el("a", { href: signInUrl() }, _("Sign in"));
  document.getElementById("shut-out")?.remove();
  page.prepend(el("p", { id: "shut-out", class: "callout", role: "alert" }, detail, " ", signIn));
}
