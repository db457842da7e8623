/** Blocking or reporting another player from a game or a challenge. It is the only way for a guest, who has no profile. */

/** @import { Button } from "../stage/prompt.js" */
/** @import { View } from "../lib/types.js" */
/** @import { Part } from "../games/state.js" */
import { request } from "../lib/api.js";
import { task } from "../lib/effects.js";
import { _ } from "../lib/language.js";
import { toast } from "../ui/dialogs.js";
import { shortName } from "../ui/words.js";

/** @param {View} view @returns {Button[]} */
export function blockButtons(view) {
  const own = view.challenge?.for_you ? [view.challenge.to] : view.yours;
  return view.players.flatMap(({ kind }, index) => {
    const seat = index + 1;
    if (!own.length || own.includes(seat) || !kind || kind === "cpu") return [];
    const label = _("Block {name}", { name: shortName(view, seat) });
    const report = _("Report {name}", { name: shortName(view, seat) });
    return [
      { key: `block-${seat}`, label, event: { type: "block", seat } },
      { key: `report-${seat}`, label: report, event: { type: "block", seat, report: true } },
    ];
  });
}

/** @param {View} view @param {number} seat */
async function block(view, seat) {
  const [{ askToBlock }, name] = [await import("./blocking.js"), shortName(view, seat)];
  if (await askToBlock(name)) {
    await request("post", "/api/games/{id}/block", { path: { id: view.id }, body: { seat } });
    toast(_("You have blocked {name}.", { name }));
  }
  return null;
}

/** @param {View} view @param {number} seat */
async function reportSeat(view, seat) {
  return (await import("../moderation/reporting.js")).report(shortName(view, seat), { id: view.id, seat });
}

/** @type {Part} */
export const blocks = {
  update(game, event) {
    const { view } = game.stage;
    if (event.type !== "block" || !view) return null;
    return [game, task("commanded", event.report ? reportSeat : block, view, event.seat)];
  },
};
