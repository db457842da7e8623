/** An administrator's acts. Each asks what it needs to, and resolves once it is done or called off. */

/** @import { Schemas } from "../types.js" */
import { ROOT, request } from "../api.js";
import { confirmed } from "../dialogs.js";
import { el } from "../dom.js";
import { _ } from "../language.js";
import { markedName } from "../names.js";
import { formDialog, remarkField } from "./form-dialog.js";

/** @typedef {Pick<Schemas["Member"], "id" | "name" | "kind">} Subject */

/** @param {Subject} person @param {Schemas["NewStanding"]["role"]} role */
function setRole({ id }, role) {
  return request("post", "/api/admin/players/{player}/role", { path: { player: id }, body: { role } });
}

/** @type {Record<string, (person: Subject) => Promise<unknown>>} */
export const TO_PLAYER = {
  rename(person) {
    const field = el("input", { name: "name", value: person.name, required: true, maxlength: 40, dir: "auto" });
    const note =
      person.kind === "guest" ? _("A guest can change it back, unless muted.") : _("They sign in with the new name.");
    const fields = [el("label", { class: "stack" }, _("New name"), field), el("p", {}, note)];
    return formDialog(_("Rename {name}", { name: markedName(person) }), fields, _("Rename"), ({ name }) =>
      request("post", "/api/admin/players/{player}/name", { path: { player: person.id }, body: { name } }),
    );
  },
  mute: (person) => setRole(person, "muted"),
  restore: (person) => setRole(person, "player"),
  async ban(person) {
    const what = _("Their online games are resigned now, and they cannot play until you lift the ban.");
    if (await confirmed(_("Ban {name}?", { name: markedName(person) }), what, _("Ban")))
      await setRole(person, "banned");
  },
  async reset({ id, name }) {
    const what = _("They are signed out everywhere. You get a code to hand to them, which sets a new password.");
    if (!(await confirmed(_("Reset the password of {name}?", { name }), what, _("Reset")))) return;
    const { recovery_code } = await request("post", "/api/admin/players/{player}/password", { path: { player: id } });
    const how = _("Give this code to {name} alone. They use it at {url}", {
      name,
      url: `${location.origin}${ROOT}/recover`,
    });
    const told = [el("p", {}, how), el("code", { id: "reset-code" }, recovery_code)];
    await formDialog(_("The recovery code"), told, _("Done"), async () => null);
  },
};

/** @param {string} id @param {string} title */
export async function abort(id, title) {
  if (await confirmed(_("Abort this game?"), [title, _("It ends with no result.")], _("Abort the game")))
    await request("post", "/api/admin/games/{id}/abort", { path: { id } });
}

/** @param {string} report */
export function answerReport(report) {
  const field = remarkField(_("What to tell the player who reported (optional)"), "answer");
  return formDialog(_("Answer the report"), [field], _("Close the report"), ({ answer }) =>
    request("post", "/api/admin/reports/{report}", { path: { report }, body: { answer } }),
  );
}

export async function shutOut() {
  const what = _("Every player but the administrators is kept out until they open the invitation, even during a game.");
  if (await confirmed(_("Make everyone use the invitation?"), what, _("Keep them out")))
    await request("post", "/api/admin/door", { body: { door: "invited", shut_out: true } });
}
