/** The clocks on show. The server keeps the time; this only counts on from its last word. */

import { _ } from "../lib/language.js";
/** @import { Extra } from "../stage/players.js" */
/** @import { View } from "../lib/types.js" */
/** @import { GameEvent, Part } from "./state.js" */
import { faceOf } from "../ui/clock-face.js";
import { freshView } from "./state.js";

const LOW_SECONDS = 20;
const TICK = 200;

/**
 * A seat's clock. It waits until its player's first action, and the time that they have for that runs in its place.
 * @param {View} view @param {number} seat @param {number} elapsed @returns {Extra}
 */
export function clockOf(view, seat, elapsed) {
  if (!view.clock) return {};
  const [acting, { time_left, level }] = [view.to_act === seat, view.players[seat - 1]];
  const seconds = Math.max(0, (time_left ?? 0) - (acting && view.arrived && !level ? elapsed : 0));
  const clock = { face: faceOf(seconds), low: seconds < LOW_SECONDS };
  // A claim is offered only if it comes first, and then it is the one deadline on show.
  const claim = view.claim_in !== null && !view.can.includes("abort");
  if (!acting || view.grace === null || claim) return { clock };
  return { clock, grace: _("{time} to make a first move", { time: faceOf(Math.max(0, view.grace - elapsed)) }) };
}

let ticking = 0;

/** @param {(event: GameEvent) => void} dispatch @param {boolean} running */
function restartStopwatch(dispatch, running) {
  // performance.now() runs evenly whatever the device's date says.
  const since = performance.now();
  clearInterval(ticking);
  if (running)
    ticking = setInterval(() => dispatch({ type: "tick", elapsed: (performance.now() - since) / 1000 }), TICK);
}

/** @type {Part} */
export const clocks = {
  update: (game, event) => (event.type === "tick" ? [{ ...game, elapsed: event.elapsed }] : null),

  follow(game, before) {
    const view = freshView(game, before);
    // Covering a hand makes another view of the same players, and tells nothing new of the time.
    if (!view || view.players === before.stage.view?.players) return null;
    const running = view.to_act !== null && (view.clock !== null || view.claim_in !== null);
    return [
      { ...game, elapsed: 0 },
      { run: restartStopwatch, args: [running] },
    ];
  },
};
