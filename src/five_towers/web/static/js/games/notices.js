/** The strip for what needs saying off the board: a lost connection or seat, or a draw offer. */

import { ROOT } from "../lib/api.js";
import { el } from "../lib/dom.js";
/** @import { Button } from "../stage/prompt.js" */
/** @import { Game } from "./state.js" */
import { drawPart } from "../lib/draw.js";
import { _ } from "../lib/language.js";
import { buttonOf } from "../stage/controls.js";
import { shortName } from "../ui/words.js";

/** @param {string} type @param {string} label @param {string} shortcut @returns {Button} */
function answer(type, label, shortcut) {
  return { key: type, label, shortcut, event: { type } };
}

/** @param {Game} game @returns {{text: string, buttons?: Button[]} | null} */
function noticeOf({ id, online, signedOut, stage: { view } }) {
  if (!online) {
    const timed = view?.clock && view.to_act;
    return { text: timed ? _("Offline. Reconnecting… The clock is still running.") : _("Offline. Reconnecting…") };
  }
  if (signedOut && !view?.outcome) {
    const signIn = { key: "sign-in", label: _("Sign in"), href: `${ROOT}/sign-in?next=/game/${id}` };
    return { text: _("This device was signed out, so you are only watching."), buttons: [signIn] };
  }
  const offerer = view?.draw_offers[0];
  if (!view?.yours.length || !offerer) return null;
  if (view.draw_offers.some((seat) => view.yours.includes(seat)))
    return { text: _("You have offered a draw."), buttons: [answer("refuse-draw", _("Withdraw"), "n")] };
  return {
    text:
      view.players.length === 2 ? _("Draw offered.") : _("{name} offers a draw.", { name: shortName(view, offerer) }),
    buttons: [answer("offer-draw", _("Accept"), "k"), answer("refuse-draw", _("Decline"), "n")],
  };
}

/** @param {Game} game */
export function drawNotice(game) {
  drawPart("#notice", noticeOf(game), (notice) => [
    notice && el("p", {}, notice.text),
    ...(notice?.buttons ?? []).map(buttonOf),
  ]);
}
