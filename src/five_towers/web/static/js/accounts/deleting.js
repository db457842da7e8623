/** Deleting all of a player's data. */

import { LONG_PATIENCE, request, statusOf } from "../lib/api.js";
import { $ } from "../lib/dom.js";
import { _ } from "../lib/language.js";
import { forgetAll } from "../lib/memory.js";
import { announce } from "../settings/settings.js";
import { confirmed } from "../ui/dialogs.js";
import { expectSigningOut } from "./signed-out.js";

/** Asks first. Gives whether it was done. @param {boolean} account */
export async function deleteEverything(account) {
  const what = [
    ...(account ? [_("Your account, ratings and follows are erased, and anyone may take your user name.")] : []),
    _("Your unfinished online games are resigned."),
    _("Your CPU, same-device and imported games are erased."),
    _("Online games and tournaments stay for the others, with you as “Anonymous”."),
    _("Every device is signed out, and your private link stops working."),
    _("This browser forgets your lessons, puzzles and settings."),
    $("#backups").textContent ?? "",
    _("It cannot be undone."),
  ];
  if (!(await confirmed(account ? _("Delete your account?") : _("Delete your data?"), what, _("Delete everything"))))
    return false;
  expectSigningOut();
  await request("delete", "/api/me", { patience: LONG_PATIENCE }).catch((error) => {
    if (statusOf(error) !== 401) throw error;
  });
  forgetAll();
  announce();
  return true;
}
