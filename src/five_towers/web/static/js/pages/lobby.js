/** The lobby. */

/** @import { Failed } from "../effects.js" */
/** @import { FieldEvent, Next } from "../loop.js" */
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
import { oneSwapToggle } from "./fields.js";
import { gameItem, orElse } from "./game-cards.js";
import { offerNewGame } from "./new-game.js";
import { recallOneSwap, rememberOneSwap } from "./new-game-choices.js";
import "./site.js";

const REFRESH = 2500;
const ONE_SWAP = "swaps=1";

/**
 * @typedef {object} State
 * @property {Schemas["Lobby"] | null} lobby
 * @property {boolean} visible A hidden page asks for nothing.
 * @property {boolean} oneSwap
 * @property {boolean} pairing
 *
 * @typedef {{type: "refresh"} | {type: "visible", visible: boolean} | {type: "lobby", answer: Schemas["Lobby"]}
 *   | {type: "seek", clock: string, variants: string} | FieldEvent
 *   | {type: "paired", answer: string} | {type: "play", way: Way} | Failed} Event
 */

/**
 * Take the seat of someone who waits for the same game, or wait.
 * @param {string} clock @param {string} variants @returns {Promise<string>} The game's id.
 */
async function quickMatch(clock, variants) {
  const game = await request("post", "/api/lobby/quick", { body: { clock: clock || null, variants }, asPlayer: true });
  try {
    if (!game.yours.length) await join(game, null);
  } catch (error) {
    if (statusOf(error) === 409) return quickMatch(clock, variants); // Someone else was quicker.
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
      if (state.pairing) return [state];
      return [{ ...state, pairing: true }, task("paired", quickMatch, event.clock, event.variants)];
    case "field":
      return [{ ...state, oneSwap: Boolean(event.value) }, call(rememberOneSwap, Boolean(event.value))];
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

/** @param {Schemas["Seeker"][]} seeks @param {string} clock @param {string} variants */
function isSought(seeks, clock, variants) {
  return seeks.some((seek) => (seek.clock ?? "") === clock && seek.variants === variants);
}

/** Those who wait with the switch the other way, whom the tiles do not show. @param {Schemas["Seeker"][]} seeks @param {boolean} oneSwap */
function otherSeeks(seeks, oneSwap) {
  const variants = oneSwap ? "" : ONE_SWAP;
  return CLOCKS.filter((clock) => isSought(seeks, clock, variants)).map((clock) => {
    const sentence = oneSwap ? _("Someone waits for a standard game.") : _("Someone waits for a game with one swap.");
    const attributes = { type: "button", "data-key": clock + variants, ...press({ type: "seek", clock, variants }) };
    return el("button", attributes, el("small", {}, sentence), " ", clockLabel(clock));
  });
}

/** @param {State} state @param {State} [before] */
function render({ lobby, oneSwap }, before) {
  const variants = oneSwap ? ONE_SWAP : "";
  const seeks = lobby?.seeks ?? [];
  const tiles = CLOCKS.map((clock) => {
    const wanted = isSought(seeks, clock, variants);
    return el(
      "button",
      { type: "button", class: wanted && "wanted", "data-clock": clock, ...press({ type: "seek", clock, variants }) },
      el("b", {}, clockLabel(clock)),
      " ",
      el("small", {}, wanted && _("someone waits")),
    );
  });
  morph($(".quick"), ...tiles);
  morph($("#quick-options"), oneSwapToggle(oneSwap));
  morph($("#other-seeks"), ...otherSeeks(seeks, oneSwap));
  if (!lobby || lobby === before?.lobby) return;
  const { challenges, playing } = lobby;
  const offered = ["", ONE_SWAP].some((each) => CLOCKS.some((clock) => isSought(seeks, clock, each)));
  $("#nobody").hidden = offered || challenges.some((game) => !game.yours.length);
  morph($("#challenges"), ...orElse(items(challenges, _("Join")), _("No open challenges.")));
  morph($("#playing"), ...orElse(items(playing, _("Watch")), _("No public games are being played.")));
}

/** @type {State} */
const first = { lobby: null, visible: !document.hidden, oneSwap: recallOneSwap(), pairing: false };
const dispatch = run([first, load()], update, render);
listen($("main"), dispatch);
document.addEventListener("visibilitychange", () => dispatch({ type: "visible", visible: !document.hidden }));
