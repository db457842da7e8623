/** A player's own page: name, private link and theme. */

import { api, asPlayer } from "../api.js";
import { toast } from "../dialogs.js";
import { $, input } from "../dom.js";
import { shareBox } from "../share.js";

/** @param {boolean} exists */
function showLink(exists) {
  $("#revoke-link").hidden = !exists;
  $("#make-link").textContent = exists ? "Replace the link" : "Make a private link";
}

$("#rename").addEventListener("submit", (event) => {
  event.preventDefault();
  api("PATCH", "/me", { name: input("#name").value }).then(() => toast("Name saved."), toast);
});

$("#make-link").addEventListener("click", () =>
  api("POST", "/me/link").then(({ secret }) => {
    $("#link").replaceChildren(shareBox(`/link#${secret}`, "Private link"));
    showLink(true);
  }, toast),
);

$("#revoke-link").addEventListener("click", () =>
  api("DELETE", "/me/link").then(() => {
    $("#link").replaceChildren();
    showLink(false);
    toast("Revoked. Other devices that used the link are signed out.");
  }, toast),
);

asPlayer("GET", "/me").then((me) => {
  input("#name").value ||= me.name;
  showLink(me.has_link);
}, toast);
