/** The strip for whatever needs saying off the board: a lost connection, a draw offer, an absent opponent. */

/** @import { Button } from "../stage/prompt.js" */
/** @import { Game } from "./state.js" */
import { el } from "../dom.js";
import { _ } from "../language.js";
import { buttonOf } from "../stage/controls.js";
import { drawPart } from "../stage/parts.js";
import { shortName } from "../words.js";

/** @param {string} type @param {string} label @param {string} shortcut @returns {Button} */
function answer(type, label, shortcut) {
  return { key: type, label, shortcut, event: { type } };
}

/** @param {Game} game @returns {{text: string, seconds?: number, buttons?: Button[]} | null} */
function noticeOf({ online, elapsed, stage: { view } }) {
  if (!online) {
    const timed = view?.clock && view.to_act;
    return { text: timed ? _("Offline. Reconnecting… The clock is still running.") : _("Offline. Reconnecting…") };
  }
  if (!view?.yours.length || !view.to_act) return null;
  const two = view.players.length === 2;
  if (view.claim_in !== null) {
    const [seconds, name] = [Math.ceil(view.claim_in - elapsed), shortName(view, view.to_act)];
    const claim = answer("claim", two ? _("Claim the win") : _("Hand seat to CPU"), "k");
    if (seconds <= 0) return { text: _("{name} has left.", { name }), buttons: [claim] };
    const text = two
      ? _("Your opponent is away. You can claim the win shortly.")
      : _("{name} is away. The CPU can take over shortly.", { name });
    return { text, seconds };
  }
  const [offerer] = view.draw_offers;
  if (!offerer) return null;
  if (view.draw_offers.some((seat) => view.yours.includes(seat)))
    return { text: _("You have offered a draw."), buttons: [answer("refuse-draw", _("Withdraw"), "n")] };
  return {
    text: two ? _("Draw offered.") : _("{name} offers a draw.", { name: shortName(view, offerer) }),
    buttons: [answer("offer-draw", _("Accept"), "k"), answer("refuse-draw", _("Decline"), "n")],
  };
}

/** @param {Game} game */
export function drawNotice(game) {
  drawPart("#notice", noticeOf(game), (notice) => [
    notice && el("p", {}, notice.text),
    // The count is hidden from screen readers, which would read it out every second.
    notice?.seconds !== undefined && el("b", { "aria-hidden": true }, _("{seconds} s", { seconds: notice.seconds })),
    ...(notice?.buttons ?? []).map(buttonOf),
  ]);
}
