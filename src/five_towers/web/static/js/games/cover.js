/** On a shared device, a hand is in the page only between its player's asking for it and the end of their turn. */

import { el } from "../lib/dom.js";
/** @import { Prompt } from "../stage/prompt.js" */
/** @import { Stage } from "../stage/state.js" */
/** @import { View } from "../lib/types.js" */
/** @import { Game, NextGame, Part } from "./state.js" */
import { drawAttributes, drawPart } from "../lib/draw.js";
import { call } from "../lib/effects.js";
import { _ } from "../lib/language.js";
import { forgetAnnouncements } from "../stage/announcer.js";
import { byTurn, latestTurns } from "../stage/log.js";
import { turnInBrief } from "../stage/narration.js";
import { isMoving, isShared } from "../stage/playback.js";
import { disarm, receive, withStage } from "../stage/state.js";
import { emblem } from "../ui/figures.js";
import { nameOf, sentences, shortName } from "../ui/words.js";

/** A view without its secrets, unless they may be shown. @param {View} view @param {number | null} uncovered @returns {View} */
export function behindCover(view, uncovered) {
  if (!isShared(view) || (view.seat === null ? view.outcome : view.seat === uncovered)) return view;
  const log = view.log.map((event) => ({
    ...event,
    stones: event.kind === "drew" ? "?".repeat(event.stones.length) : event.stones,
    after: { ...event.after, hand: null },
  }));
  const history = view.history.map((action) => (action[0] === "+" ? "+?" : action));
  return {
    ...view,
    seat: null,
    hand: null,
    legal: [],
    previews: null,
    trades: [],
    history,
    log,
    dangers: view.dangers.map((ways) => ways.map(() => null)),
  };
}

/** @param {View} view @param {number} seat @returns {Prompt} */
export function coverPrompt(view, seat) {
  const name = shortName(view, seat);
  const label = _("Show {name}'s hand", { name });
  return {
    title: _("{name} to play.", { name }),
    text: _("Give {name} the device, and look away.", { name }),
    instead: "",
    buttons: [{ key: "reveal", label, tone: "main", shortcut: "u", event: { type: "uncover" } }],
  };
}

/** The seat for which the cover is down, if it is. @param {Stage} stage */
function coveredFor(stage) {
  const { view } = stage;
  if (!view?.to_act || !isShared(view) || view.previews || isMoving(stage)) return null;
  return view.yours.includes(view.to_act) ? view.to_act : null;
}

/** @param {Stage} stage @param {View} view */
export function drawCover(stage, view) {
  const seat = coveredFor(stage);
  const story = seat ? latestTurns(view, byTurn(view.log)).map((events) => turnInBrief(view, events)) : [];
  drawAttributes("#stage", { "data-covered": seat !== null });
  drawAttributes("#cover", { hidden: !seat });
  drawPart("#cover", [seat && nameOf(view, seat), story], () => {
    if (!seat) return [];
    const name = nameOf(view, seat);
    return [
      emblem(seat),
      el("h2", {}, _("{name} to play", { name })),
      el("p", {}, _("Hands are covered. Pass the device, and look away.")),
      story.length > 0 && el("p", { class: "story" }, sentences(...story)),
    ];
  });
}

/** When its turn is over, a hand leaves the page without waiting for the server. @param {Game} game @returns {NextGame} */
function takeHandAway(game) {
  const { stage, uncovered } = game;
  const { view } = stage;
  if (!view || !uncovered || view.outcome) return [game];
  const passed = view.to_act !== uncovered && view.yours.length > 1 && !isMoving(stage);
  if (view.yours.includes(uncovered) && !passed) return [game];
  const covered = receive(stage, behindCover(view, null), "jump");
  return [...withStage({ ...game, uncovered: null, socketView: null }, covered), call(forgetAnnouncements)];
}

/** @type {Part} */
export const cover = {
  update(game, event) {
    if (event.type !== "uncover") return null;
    const seat = game.stage.view?.to_act ?? 0;
    return [game.stage.view?.yours.includes(seat) ? { ...game, uncovered: seat } : game];
  },

  follow(game, before) {
    const [next, ...effects] = takeHandAway(game);
    const seat = coveredFor(next.stage);
    if (!seat || seat === coveredFor(before.stage)) return [next, ...effects];
    return [...withStage(next, disarm(next.stage)), ...effects];
  },
};
