/** The lobby. */

/** @import { Failed } from "../effects.js" */
/** @import { Next } from "../loop.js" */
/** @import { Schemas, Summary } from "../types.js" */
/** @import { Way } from "./new-game-choices.js" */
import { gameUrl, request, statusOf } from "../api.js";
import { toast } from "../dialogs.js";
import { $, el, morph } from "../dom.js";
import { after, ask, call, go, task } from "../effects.js";
import { join } from "../game/fairness.js";
import { _, capital } from "../language.js";
import { listen, press, run } from "../loop.js";
import { clockInWords } from "../words.js";
import { CLOCKS, clockLabel } from "./clocks.js";
import { gameItem, orElse } from "./game-cards.js";
import { offerNewGame } from "./new-game.js";
import "./site.js";

const REFRESH = 2500;

/**
 * @typedef {object} State
 * @property {Schemas["Lobby"] | null} lobby
 * @property {boolean} visible A hidden page asks for nothing.
 * @property {boolean} pairing
 *
 * @typedef {{type: "refresh"} | {type: "visible", visible: boolean} | {type: "lobby", answer: Schemas["Lobby"]}
 *   | {type: "seek", clock: string} | {type: "paired", answer: string} | {type: "play", way: Way} | Failed} Event
 */

/** Take the seat of someone who waits, or wait. @param {string} clock @returns {Promise<string>} The game's id. */
async function quickMatch(clock) {
  const game = await request("post", "/api/lobby/quick", { body: { clock: clock || null }, asPlayer: true });
  try {
    if (!game.yours.length) await join(game, null);
  } catch (error) {
    if (statusOf(error) === 409) return quickMatch(clock); // Someone else was quicker.
    throw error;
  }
  return game.id;
}

const load = () => ask("lobby", "get", "/api/lobby");

/** @param {State} state @param {Event} event @returns {Next<State, Event>} */
function update(state, event) {
  switch (event.type) {
    case "refresh":
      return [state, state.visible && load()];
    case "visible":
      return [{ ...state, visible: event.visible }, event.visible && load()];
    case "lobby":
      return [{ ...state, lobby: event.answer }, after(REFRESH, { type: "refresh" })];
    case "seek":
      return state.pairing ? [state] : [{ ...state, pairing: true }, task("paired", quickMatch, event.clock)];
    case "paired":
      return [state, go(gameUrl(event.answer))];
    case "play":
      return [state, call(offerNewGame, event.way)];
    case "failed":
      return event.of === "lobby"
        ? [state, call(toast, event.error), after(REFRESH, { type: "refresh" })]
        : [{ ...state, pairing: false }, call(toast, event.error)];
  }
}

/** @param {Summary[]} games @param {string} call */
function items(games, call) {
  return games.map((game) =>
    gameItem(game, {
      href: gameUrl(game.id),
      details: [capital(clockInWords(game.clock))],
      call: game.yours.length ? _("Yours") : call,
    }),
  );
}

/** @param {State} state */
function render({ lobby }) {
  const tiles = CLOCKS.map((clock) =>
    el(
      "button",
      { type: "button", "data-clock": clock, ...press({ type: "seek", clock }) },
      el("b", {}, clockLabel(clock)),
      " ",
      el("small", {}, lobby?.seeking.includes(clock || null) && _("someone waits")),
    ),
  );
  morph($(".quick"), ...tiles);
  if (!lobby) return;
  const { challenges, playing, seeking } = lobby;
  $("#nobody").hidden = seeking.length > 0 || challenges.some((game) => !game.yours.length);
  morph($("#challenges"), ...orElse(items(challenges, _("Join")), _("No open challenges.")));
  morph($("#playing"), ...orElse(items(playing, _("Watch")), _("No public games are being played.")));
}

/** @type {State} */
const first = { lobby: null, visible: !document.hidden, pairing: false };
const dispatch = run([first, load()], update, render);
listen($("main"), dispatch);
document.addEventListener("visibilitychange", () => dispatch({ type: "visible", visible: !document.hidden }));
