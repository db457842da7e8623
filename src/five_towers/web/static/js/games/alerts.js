/** Getting a player's attention: the tab's title, a sound, messages, and news of the other players. */

import { after, call } from "../lib/effects.js";
import { _ } from "../lib/language.js";
import { announce } from "../stage/announcer.js";
import { playSound } from "../stage/sounds.js";
/** @import { View } from "../lib/types.js" */
/** @import { Part } from "./state.js" */
import { toast } from "../ui/dialogs.js";
import { isYou, leavingInWords, nameOf, resultInWords, sentences } from "../ui/words.js";
import { freshView } from "./state.js";

const SAID_FOR = 6000;

/** @param {View} view */
export function titleOf(view) {
  if (view.outcome) return resultInWords(view)[0];
  if (!view.to_act) return _("Waiting");
  return isYou(view, view.to_act) ? _("● Your turn") : _("{name} to play", { name: nameOf(view, view.to_act) });
}

/** Whether someone who may be looking elsewhere is wanted at the board. @param {View} view @param {View} last */
function isCalled(view, last) {
  const begun = last.status === "waiting" && view.status === "playing" && view.yours.length > 0;
  const passed = view.yours.includes(view.to_act ?? 0) && last.to_act !== view.to_act;
  return view.policy.offers && (begun || passed);
}

/** @param {View} view @param {View} last */
function newsOf(view, last) {
  if (view.outcome) return "";
  const departures = view.players.map(({ left }, index) => {
    if (!left || last.players[index].left) return "";
    const you = isYou(last, index + 1);
    return sentences(
      leavingInWords(view, index + 1, left, you),
      you ? _("The CPU plays your seat.") : _("The CPU plays their seat."),
    );
  });
  const offered = last.draw_offers.some((seat) => view.yours.includes(seat));
  return sentences(...departures, offered && !view.draw_offers.length && _("No draw. The game goes on."));
}

/** @type {Part} */
export const alerts = {
  update(game, event) {
    if (!event.type.startsWith("said:")) return null;
    const { [Number(event.type.slice(5))]: _over, ...saying } = game.saying;
    return [{ ...game, saying }];
  },

  follow(game, before) {
    const [view, last] = [freshView(game, before), before.stage.view];
    if (!view || !last) return null;
    const news = newsOf(view, last);
    const heard = view.messages
      .slice(last.messages.length)
      .filter(({ seat }) => !game.stage.settings.muted || isYou(view, seat));
    return [
      { ...game, saying: { ...game.saying, ...Object.fromEntries(heard.map(({ seat, text }) => [seat, text])) } },
      isCalled(view, last) && call(playSound, "turn"),
      news !== "" && call(toast, news),
      ...heard.flatMap(({ seat, text }) => [
        call(announce, _("{name} says: {text}", { name: nameOf(view, seat), text })),
        after(SAID_FOR, { type: /** @type {const} */ (`said:${seat}`) }),
      ]),
    ];
  },
};
