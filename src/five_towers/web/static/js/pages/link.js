/** Where a private link leads. Opening it changes nothing until the button is pressed. */

import { api, ROOT } from "../api.js";
import { toast } from "../dialogs.js";
import { $ } from "../dom.js";

$("#follow").addEventListener("click", () =>
  api("POST", "/devices", { secret: location.hash.slice(1) }).then(() => location.replace(`${ROOT}/`), toast),
);

/** @param {{name: string}} me */
function warn({ name }) {
  $("#replaces").hidden = false;
  $("#replaces").textContent =
    `This browser now plays as ${name}. To keep that player's games, make a private link for them first, on the You page.`;
}

api("GET", "/me").then(warn, () => {});
