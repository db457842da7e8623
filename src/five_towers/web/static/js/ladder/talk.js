/** When a CPU opponent speaks. It goes by what everyone has seen, so it can give no hand away. */

/** @import { Part } from "../games/state.js" */
/** @import { GameEvent, View } from "../lib/types.js" */
/** @import { Moment } from "./sayings.js" */
import { after, call, task } from "../lib/effects.js";
import { _ } from "../lib/language.js";
import { announce } from "../stage/announcer.js";
import { isMoving } from "../stage/playback.js";
import { nameOf } from "../ui/words.js";

const SAID_FOR = 4500;

/** @param {View} view @param {number} seat The CPU's. @param {GameEvent[]} news @returns {Moment | null} */
function momentOf({ outcome, missed, log, yours }, seat, news) {
  if (outcome) return outcome.winner === seat ? "won" : outcome.winner ? (missed ?? "lost") : null;
  if (!log.some((event) => event.turn > 0 && yours.includes(event.seat))) return "greets";
  const blows = news.filter((event) => {
    const before = log[log.indexOf(event) - 1]?.after.towers;
    const hit = event.spaces.filter(([tower]) => before?.["abcde".indexOf(tower)].owner === 3 - event.seat);
    return (event.kind === "fell" && hit.length > 1) || (event.kind === "swapped" && event.other);
  });
  if (blows.length) return blows[blows.length - 1].seat === seat ? "strikes" : "hurt";
  return news.some(({ kind }) => kind === "traded") ? "trades" : null;
}

/** @param {number} seat @param {string} level @param {Moment} moment */
async function speak(seat, level, moment) {
  return { seat, text: (await import("./sayings.js")).freshSaying(level, moment) };
}

/** @type {Part} */
export const talk = {
  update(game, event) {
    const { view } = game.stage;
    if (event.type === "failed" && event.of === "spoke") return [game];
    if (event.type !== "spoke") return null;
    const { seat, text } = event.answer;
    if (!text || !view) return [game];
    // Its last word stays.
    return [
      { ...game, saying: { [seat]: text } },
      call(announce, _("{name} says: {text}", { name: nameOf(view, seat), text })),
      after(view.outcome ? 2 ** 30 : SAID_FOR, { type: /** @type {const} */ (`said:${seat}`) }),
    ];
  },

  follow(game) {
    const { stage, heard } = game;
    const { view } = stage;
    if (view?.mode !== "cpu" || view.players.length > 2 || !view.yours.length || isMoving(stage)) return null;
    const [seat, told] = [3 - view.yours[0], view.log.length + Number(view.outcome !== null)];
    if (told === heard) return null;
    const moment = !stage.settings.muted && momentOf(view, seat, heard === null ? [] : view.log.slice(heard));
    const level = view.players[seat - 1].level;
    return [{ ...game, heard: told }, moment && level ? task("spoke", speak, seat, level, moment) : null];
  },
};
