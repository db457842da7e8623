/** A link for someone else: selectable text, a copy button, the device's share sheet and a QR code. */

import { ROOT, request } from "../lib/api.js";
import { $$, el, svg } from "../lib/dom.js";
/** @import { Failed } from "../lib/effects.js" */
/** @import { Next } from "../lib/loop.js" */
import { draw } from "../lib/draw.js";
import { after, call, task } from "../lib/effects.js";
import { _, withNodes } from "../lib/language.js";
import { listen, press, run } from "../lib/loop.js";
import { toast } from "./dialogs.js";

/**
 * `reach` says from where the link works. One that works on this computer only has no QR code.
 * @typedef {{url: string, reach: "anywhere" | "network" | "computer", qr: string[] | null, tunnel?: boolean}} Share
 */

/**
 * @param {string} path From the site's root. @param {Share | null} [last] Its QR code is kept if the link is the same.
 * @returns {Promise<Share>}
 */
export async function shareOf(path, last) {
  const { url, local, tunnel } = await request("get", "/api/address");
  if (!url) return { url: location.origin + ROOT + path, reach: "computer", qr: null, tunnel };
  const link = url + path;
  const qr = (last?.url === link && last.qr) || (await request("post", "/api/qr", { body: { text: link } })).rows;
  return { url: link, reach: local ? "network" : "anywhere", qr, tunnel };
}

/** How often to ask for an address that may change. */
export const ASK_AGAIN = 3000;

/** The host may be starting the app again, or a tunnel opening or ending. @param {Share} share */
export function mayChange({ url, reach, tunnel }) {
  return reach === "computer" || Boolean(tunnel && !url.startsWith(location.origin));
}

/** Why a link works on this computer only, and what to do. @param {Share} share */
export function whyUnreachable({ tunnel }) {
  if (tunnel)
    return [_("The tunnel is not open. It takes a moment, or else the window that runs the app says what to do.")];
  const why = _(
    "Other devices cannot reach this computer yet. Stop the app and start it again: with {tunnel} for a friend anywhere, or with {share} for your Wi-Fi. Nothing is lost.",
  );
  return withNodes(why, { tunnel: el("code", {}, "--tunnel"), share: el("code", {}, "--share") });
}

/** @param {string[]} rows */
export function qrCode(rows) {
  const d = rows.flatMap((row, y) => [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  const viewBox = `-4 -4 ${rows.length + 8} ${rows.length + 8}`;
  return svg(
    "svg",
    { class: "qr", viewBox, role: "img", "aria-label": _("QR code of the link"), "shape-rendering": "crispEdges" },
    svg("path", { d }),
  );
}

/**
 * The children of an element of class "share". A press on its button is the event "copy", which `copyLink` answers.
 * @param {Share} share @param {string} label @param {boolean} [sheet] Whether to add a button whose event is "send".
 */
export function shareView(share, label, sheet = false) {
  const { url, reach, qr, tunnel } = share;
  const help = el("a", { href: `${ROOT}/sharing`, target: "_blank" }, _("How to reach a distant friend"));
  const row = el(
    "div",
    { class: "row" },
    el("input", { readonly: true, value: url, "aria-label": label }),
    el(
      "button",
      { type: "button", class: !sheet && "main", "aria-keyshortcuts": "c", ...press({ type: "copy" }) },
      _("Copy"),
    ),
    sheet && el("button", { type: "button", class: "main", ...press({ type: "send" }) }, _("Share")),
  );
  const limit =
    reach === "network"
      ? el("p", {}, _("Works on your own network."), " ", help)
      : tunnel &&
        el("p", {}, _("The link ends when the app stops. A friend needs an account to go on at the next one."));
  if (qr) return [row, qrCode(qr), limit];
  return [
    el("p", { class: "callout" }, ...whyUnreachable(share), " ", help),
    el("p", {}, _("For another browser on this computer only:")),
    row,
  ];
}

/** The old way to copy takes the selection, unless the copy event supplies the text. @param {string} text */
function copyByCommand(text) {
  /** @param {ClipboardEvent} event */
  function supply(event) {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  }
  document.addEventListener("copy", supply);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  return copied;
}

/** Gives whether it worked. @param {string} text */
export async function copyText(text) {
  // Plain HTTP has no clipboard API, and there the old command still works.
  const copied = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  return copied || copyByCommand(text);
}

/** @param {string} url */
export async function copyLink(url) {
  const field = /** @type {HTMLInputElement[]} */ ($$(".share input")).find(({ value }) => value === url);
  field?.select();
  if (await copyText(url)) toast(_("Link copied."));
  else toast(field ? _("The link is selected. Copy it from there.") : _("Copy this link: {url}", { url }));
}

/** Plain HTTP has no share sheet, and a link that works on this computer only is not worth sending. @param {Share} share */
function hasSheet({ reach }) {
  return "share" in navigator && reach !== "computer";
}

/** @param {string} url */
async function openSheet(url) {
  try {
    await navigator.share({ title: _("Five Towers"), url });
  } catch (error) {
    // Closing the sheet is no failure, and neither is a second press while it is open.
    if (!["AbortError", "InvalidStateError"].includes(/** @type {Error} */ (error).name)) await copyLink(url);
  }
}

/** Pass a link on in one press: by the share sheet if there is one, or else by copying. @param {string} path */
export async function sendLink(path) {
  const { url } = await request("get", "/api/address").catch(() => ({ url: null }));
  const link = (url ?? location.origin + ROOT) + path;
  await (url && "share" in navigator ? openSheet(link) : copyLink(link));
}

/** @typedef {{type: "found", answer: Share} | {type: "copy" | "send" | "again"} | Failed} Event */

/** A box that runs itself. Make it once, and keep it. @param {string} path @param {string} label */
export function shareBox(path, label) {
  const box = el("div", { class: "share", "data-key": `share:${path}` });
  /** @param {Share | null} share @param {Event} event @returns {Next<Share | null, Event>} */
  function update(share, event) {
    const later = box.isConnected && after(ASK_AGAIN, { type: /** @type {const} */ ("again") });
    if (event.type === "again") return [share, task("found", shareOf, path, share)];
    if (event.type === "found") return [event.answer, mayChange(event.answer) && later];
    if (event.type === "failed") return [share, share ? later : call(toast, event.error)];
    return [share, share && call(event.type === "send" ? openSheet : copyLink, share.url)];
  }
  const dispatch = run([null, task("found", shareOf, path)], update, (share) => {
    if (share) draw(box, ...shareView(share, label, hasSheet(share)));
  });
  listen(box, dispatch);
  return box;
}

document.addEventListener("focusin", ({ target }) => {
  if (target instanceof HTMLInputElement && target.matches(".share input")) target.select();
});
