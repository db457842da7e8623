/** On a shared device, a hand is in the page only between its player's asking for it and the end of their turn. */

/** @import { Prompt } from "../stage/prompt.js" */
/** @import { View } from "../types.js" */
/** @import { Part } from "./state.js" */
import { call } from "../effects.js";
import { _ } from "../language.js";
import { forgetAnnouncements } from "../stage/announcer.js";
import { isMoving, isShared } from "../stage/playback.js";
import { receive, withStage } from "../stage/state.js";
import { shortName } from "../words.js";

/** A view without its secrets, unless they may be shown. @param {View} view @param {number | null} uncovered @returns {View} */
export function behindCover(view, uncovered) {
  if (!isShared(view) || view.seat === null || view.seat === uncovered) return view;
  const log = view.log.map((event) => ({
    ...event,
    stones: event.kind === "drew" ? "?".repeat(event.stones.length) : event.stones,
    after: { ...event.after, hand: null },
  }));
  const history = view.history.map((action) => (action[0] === "+" ? "+?" : action));
  return { ...view, seat: null, hand: null, legal: [], previews: null, trades: [], history, log };
}

/** @param {View} view @param {number} seat @returns {Prompt} */
export function coverPrompt(view, seat) {
  const name = shortName(view, seat);
  const label = _("Show {name}'s hand", { name });
  return {
    title: _("{name} to play.", { name }),
    text: _("Give {name} the device, and look away.", { name }),
    instead: _("Hands are covered"),
    buttons: [{ key: "reveal", label, tone: "main", event: { type: "uncover" } }],
  };
}

/** @type {Part} */
export const cover = {
  update(game, event) {
    if (event.type !== "uncover") return null;
    const seat = game.stage.view?.to_act ?? 0;
    return [game.stage.view?.yours.includes(seat) ? { ...game, uncovered: seat } : game];
  },

  /** The hand leaves the page at once, without waiting for the server. */
  follow(game) {
    const { stage, uncovered } = game;
    const { view } = stage;
    if (!view || !uncovered || view.outcome) return null;
    const passed = view.to_act !== uncovered && view.yours.length > 1 && !isMoving(stage);
    if (view.yours.includes(uncovered) && !passed) return null;
    const covered = receive(stage, behindCover(view, null), "jump");
    return [...withStage({ ...game, uncovered: null, socketView: null }, covered), call(forgetAnnouncements)];
  },
};
