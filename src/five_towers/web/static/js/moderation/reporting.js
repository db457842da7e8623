/** Reporting a player to the administrators. */

/** @import { Schemas } from "../lib/types.js" */
import { request } from "../lib/api.js";
import { el } from "../lib/dom.js";
import { _ } from "../lib/language.js";
import { toast } from "../ui/dialogs.js";
import { formDialog, remarkField } from "../ui/form-dialog.js";

/** @type {Record<Schemas["NewReport"]["reason"], string>} */
export const REASONS = {
  name: _("An offensive name"),
  cheating: _("Cheating"),
  pestering: _("Pestering or stalling"),
  other: _("Something else"),
};

/** @param {string} name @param {{username: string} | {id: string, seat: number}} whom */
export async function report(name, whom) {
  const options = Object.entries(REASONS).map(([value, label]) => el("option", { value }, label));
  const fields = [
    el("label", { class: "stack" }, _("What is wrong"), el("select", { name: "reason" }, ...options)),
    remarkField(_("What happened (optional)"), "text"),
  ];
  const sent = await formDialog(_("Report {name}", { name }), fields, _("Send"), (values) => {
    const body = /** @type {Schemas["NewReport"]} */ (values);
    return "username" in whom
      ? request("post", "/api/players/{username}/report", { path: whom, body, asPlayer: true })
      : request("post", "/api/games/{id}/report", { path: whom, body: { ...body, seat: whom.seat } });
  });
  if (sent) toast(_("Sent to the administrators. Their answer will be on the You page."));
  return null;
}
