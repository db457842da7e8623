/** How the game page's state changes. One part handles each event, and then every part may follow it up. */

import { blocks } from "../friends/in-game.js";
import { climb } from "../ladder/in-game.js";
import { talk } from "../ladder/talk.js";
import { call } from "../lib/effects.js";
import { notifications } from "../push/in-game.js";
import { ratings } from "../ratings/in-game.js";
import { updateStage, withStage } from "../stage/state.js";
import { tournament } from "../tournaments/in-game.js";
/** @import { StageEvent } from "../stage/state.js" */
/** @import { Game, GameEvent, NextGame } from "./state.js" */
import { toast } from "../ui/dialogs.js";
import { alerts } from "./alerts.js";
import { clocks } from "./clocks.js";
import { commands } from "./commands.js";
import { connection } from "./connection.js";
import { counter } from "./counter.js";
import { cover } from "./cover.js";
import { ending } from "./ending.js";
import { hint } from "./hint.js";
import { rematch } from "./rematch.js";
import { spectators } from "./spectators.js";
import { unsent } from "./unsent.js";
import { upgrade } from "./upgrade.js";
import { waiting } from "./waiting.js";

/** The cover is first, so that the others follow up only what may be shown. A kept move is back before `connection` looks. */
const PARTS = [
  cover,
  unsent,
  connection,
  commands,
  blocks,
  clocks,
  alerts,
  hint,
  counter,
  waiting,
  rematch,
  climb,
  talk,
  ending,
  tournament,
  ratings,
  spectators,
  notifications,
  upgrade,
];

/** @param {Game} game @param {GameEvent} event @returns {NextGame} */
function handle(game, event) {
  for (const part of PARTS) {
    const next = part.update?.(game, event);
    if (next) return next;
  }
  if (event.type === "left") return [game];
  if (event.type === "failed") return [{ ...game, leaving: false }, call(toast, event.error)];
  return withStage(game, updateStage(game.stage, /** @type {StageEvent} */ (event)));
}

/** @param {Game} before @param {GameEvent} event @returns {NextGame} */
export function update(before, event) {
  let [game, ...effects] = handle(before, event);
  for (const part of PARTS) {
    const [next, ...more] = part.follow?.(game, before) ?? [game];
    game = next;
    effects = [...effects, ...more];
  }
  return [game, ...effects];
}
