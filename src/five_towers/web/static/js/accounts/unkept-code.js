/**
 * A new recovery code ends the old one, so it must not be lost unawares. From asking for one until it is kept, this
 * browser remembers whose it is, and every page says so. The code itself is never stored.
 */

import { request, statusOf } from "../lib/api.js";
import { recall, remember } from "../lib/memory.js";

const KEY = "unkept-code";
const notice = document.getElementById("unkept-code");

/** @param {Event} event */
const askBeforeLeaving = (event) => event.preventDefault();

/**
 * @template T
 * @param {string} username @param {() => Promise<T>} send A request that is answered with a new code.
 */
export async function askForCode(username, send) {
  const before = recall(KEY, "");
  remember(KEY, username.trim());
  try {
    const answer = await send();
    addEventListener("beforeunload", askBeforeLeaving);
    if (notice) notice.hidden = true;
    return answer;
  } catch (error) {
    const refused = statusOf(error) >= 400 && statusOf(error) < 500;
    if (refused) remember(KEY, before);
    throw error;
  }
}

export function codeIsKept() {
  remember(KEY, "");
  removeEventListener("beforeunload", askBeforeLeaving);
  if (notice) notice.hidden = true;
}

async function remind() {
  const owner = recall(KEY, "");
  if (!notice || !owner) return;
  const me = await request("get", "/api/me").catch(() => null);
  notice.hidden = !me || me.kind === "guest" || me.name.localeCompare(owner, "en", { sensitivity: "base" }) !== 0;
}

notice?.querySelector("button")?.addEventListener("click", codeIsKept);
remind();
