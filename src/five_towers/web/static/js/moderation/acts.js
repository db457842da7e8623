/** An administrator's acts. Each asks what it needs to, and resolves once it is done or called off. */

/** @import { Schemas } from "../lib/types.js" */
import { ROOT, request } from "../lib/api.js";
import { el } from "../lib/dom.js";
import { _ } from "../lib/language.js";
import { answered, confirmed, toast } from "../ui/dialogs.js";
import { formDialog, remarkField } from "../ui/form-dialog.js";
import { markedName } from "../ui/names.js";

/** @typedef {Pick<Schemas["Member"], "id" | "name" | "kind" | "role">} Subject */

/** @param {Subject} person @param {Schemas["NewStanding"]["role"]} role */
function setRole({ id, role: shown }, role) {
  const body = { role, was: shown === "admin" ? null : shown };
  return request("post", "/api/admin/players/{player}/role", { path: { player: id }, body });
}

/** @param {string} value */
function nameField(value) {
  const field = el("input", { name: "name", value, required: true, maxlength: 40, dir: "auto" });
  return el("label", { class: "stack" }, _("New name"), field);
}

/** @type {Record<string, (person: Subject) => Promise<unknown>>} */
export const TO_PLAYER = {
  rename(person) {
    const note =
      person.kind === "guest" ? _("A guest can change it back, unless muted.") : _("They sign in with the new name.");
    const fields = [nameField(person.name), el("p", {}, note)];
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
  async refund(person) {
    const what = _("Everyone gets back the rating that they lost to this player. This cannot be undone.");
    if (!(await confirmed(_("Refund the opponents of {name}?", { name: person.name }), what, _("Refund")))) return;
    await request("post", "/api/admin/players/{player}/refund", { path: { player: person.id } });
    toast(_("Their opponents have their rating back."));
  },
  async reset({ id, name }) {
    const what = _("They are signed out everywhere. You get a code to hand to them, which sets a new password.");
    if (!(await confirmed(_("Reset the password of {name}?", { name }), what, _("Reset")))) return;
    const { recovery_code } = await request("post", "/api/admin/players/{player}/password", { path: { player: id } });
    const how = _("Give this code to {name} alone. They use it at {url}", {
      name,
      url: `${location.origin}${ROOT}/recover`,
    });
    const title = _("The password is reset");
    const done = el("div", { class: "row answers" }, el("button", { class: "main", "data-close": true }, _("Done")));
    const told = el("div", { class: "stack" }, el("p", {}, how), el("code", { id: "reset-code" }, recovery_code), done);
    await answered(el("dialog", { "aria-label": title, "data-stays": true }, el("h2", {}, title), told));
  },
};

/** @param {string} id @param {string} title */
export async function abort(id, title) {
  if (await confirmed(_("Abort this game?"), [title, _("It ends with no result.")], _("Abort the game")))
    await request("post", "/api/admin/games/{id}/abort", { path: { id } });
}

/** @param {string} id @param {string} name */
export function renameTournament(id, name) {
  return formDialog(_("Rename the tournament"), [nameField(name)], _("Rename"), (values) =>
    request("post", "/api/admin/tournaments/{id}/name", { path: { id }, body: { name: values.name } }),
  );
}

/** @param {string} id @param {string} name */
export async function endTournament(id, name) {
  const what = [name, _("The games in play are called off, and count for nobody.")];
  if (await confirmed(_("End the tournament?"), what, _("End it")))
    await request("post", "/api/admin/tournaments/{id}/end", { path: { id } });
}

/** @param {string} report */
export function answerReport(report) {
  const field = remarkField(_("What to tell the player who reported (optional)"), "answer");
  return formDialog(_("Answer the report"), [field], _("Close the report"), ({ answer }) =>
    request("post", "/api/admin/reports/{report}", { path: { report }, body: { answer } }),
  );
}

/** Gives the new invitation's secret, unless the old one is to stay. @param {boolean} replacing */
export async function makeInvitation(replacing) {
  const what = _("The link and the QR code that you have handed out stop working. Those who came in stay.");
  if (replacing && !(await confirmed(_("Replace the invitation?"), what, _("Replace it")))) return null;
  return (await request("post", "/api/admin/invitation")).secret;
}

/** @param {Schemas["Overview"]["door"]} door @param {Schemas["Overview"]["door"]} was */
export async function setDoor(door, was) {
  const what = _("Anyone can watch again, and the players whom you kept out are let in.");
  if (was !== "invited" || (await confirmed(_("Stop asking for the invitation?"), what, _("Stop asking"))))
    await request("post", "/api/admin/door", { body: { door, shut_out: false } });
}

export async function shutOut() {
  const what = _("Every player but the administrators is kept out until they open the invitation, even during a game.");
  if (await confirmed(_("Make everyone use the invitation?"), what, _("Keep them out")))
    await request("post", "/api/admin/door", { body: { door: "invited", shut_out: true } });
}
