/** A link for someone else: selectable text, a copy button and a QR code. */

import { api, ROOT } from "./api.js";
import { toast } from "./dialogs.js";
import { button, el, svg } from "./dom.js";

/** @param {string[]} rows */
function qrCode(rows) {
  const d = rows.flatMap((row, y) => [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  const viewBox = `-4 -4 ${rows.length + 8} ${rows.length + 8}`;
  return svg(
    "svg",
    { class: "qr", viewBox, role: "img", "aria-label": "QR code of the link", "shape-rendering": "crispEdges" },
    svg("path", { d }),
  );
}

/** @param {string} url @param {string} label */
function copyRow(url, label) {
  const field = el("input", { readonly: true, value: url, "aria-label": label });
  field.addEventListener("focus", () => field.select());
  const copy = async () => {
    field.select();
    // Plain HTTP has no clipboard API, and there the old command still works.
    const copied = await (navigator.clipboard?.writeText(url).then(
      () => true,
      () => false,
    ) ?? false);
    toast(copied || document.execCommand("copy") ? "Link copied." : "The link is selected. Copy it from there.");
  };
  return el("div", { class: "row" }, field, button("Copy", copy, "main"));
}

/** @param {string} path From the site's root. @param {string} label */
export function shareBox(path, label) {
  const box = el("div", { class: "share" });
  const help = el("a", { href: `${ROOT}/sharing`, target: "_blank" }, "How to reach a distant friend");
  const fill = async () => {
    const { url, local } = await api("GET", "/address");
    if (url) {
      box.append(copyRow(url + path, label), qrCode((await api("POST", "/qr", { text: url + path })).rows));
      if (local) box.append(el("p", {}, "Works on your own network. ", help));
      return;
    }
    const command = el("code", {}, "--share");
    const why =
      "Other devices cannot reach this computer yet. To open it to your Wi-Fi, stop the app and start it again with ";
    box.append(el("p", { class: "callout" }, why, command, ". Nothing is lost. ", help));
    box.append(
      el("p", {}, "For another browser on this computer only:"),
      copyRow(location.origin + ROOT + path, `${label}, for this computer only`),
    );
  };
  fill().catch(toast);
  return box;
}
