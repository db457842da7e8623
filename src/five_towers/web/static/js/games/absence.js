/** What a player is told, and may do, while the person to act is not at the game. */

/** @import { Prompt } from "../stage/prompt.js" */
/** @import { View } from "../lib/types.js" */
import { _ } from "../lib/language.js";
import { shortName } from "../ui/words.js";

/** What a claim does. @param {View} view @param {string} name */
function claimOf({ arrived, players, rated }, name) {
  if (!arrived && rated) return [_("{name} is away, and has not moved.", { name }), _("End the game")];
  if (!arrived) return [_("{name} is away. If they do not come, nobody loses.", { name }), _("Call it off")];
  return players.length === 2
    ? [_("{name} is away. You can claim the win if they stay away.", { name }), _("Claim the win")]
    : [_("{name} is away. The CPU can take over if they stay away.", { name }), _("Hand seat to CPU")];
}

/** @param {View} view @param {number} seat The one to act. @param {number} elapsed @returns {Prompt | null} */
export function absencePrompt(view, seat, elapsed) {
  const { connected, level } = view.players[seat - 1];
  if (connected || level || !view.policy.offers || !view.yours.length) return null;
  const name = shortName(view, seat);
  if (view.tournament && !view.arrived)
    return { title: "", text: _("{name} is away. If they do not come, you win.", { name }) };
  if (view.claim_in === null)
    return { title: "", text: _("{name} is away, and will see that it is their turn.", { name }) };
  const [[text, label], seconds] = [claimOf(view, name), Math.ceil(view.claim_in - elapsed)];
  if (view.can.includes("abort") && !view.arrived) return { title: "", text };
  const claim = { key: "claim", label, shortcut: "j" };
  if (seconds > 0) return { title: "", text, buttons: [{ ...claim, count: _("{seconds} s", { seconds }) }] };
  const gone = view.arrived ? _("{name} has left.", { name }) : _("{name} has not come.", { name });
  return { title: "", text: gone, buttons: [{ ...claim, tone: "main", event: { type: "claim" } }] };
}
