/** The notice on a device that was signed out from elsewhere. A page comes with it showing, if that is known by then. */

import { becomeGuest, ROOT, request, statusOf } from "../lib/api.js";
import { toast } from "../ui/dialogs.js";

const notice = document.getElementById("signed-out");

export function isSignedOut() {
  return Boolean(notice?.isConnected && !notice.hidden);
}

/** After a player was turned away. Another tab may have signed in meanwhile, so the server is asked. */
export async function checkSignedOut() {
  if (notice) notice.hidden = (await request("get", "/api/me").catch(statusOf)) !== 401;
}

export function noteSignedIn() {
  if (notice) notice.hidden = true;
}

/** Before this page signs itself out. */
export function expectSigningOut() {
  notice?.remove();
}

/** The sign-in page, from which the way leads back here. */
export function signInUrl() {
  const next = location.pathname.slice(ROOT.length) + location.search;
  return `${ROOT}/sign-in?${new URLSearchParams({ next })}${location.hash}`;
}

notice?.querySelector("a")?.setAttribute("href", signInUrl());
notice?.querySelector("button")?.addEventListener("click", () => becomeGuest().then(() => location.reload(), toast));
