/** A tournament's page. feed/game-calls.js takes a player from it to each game, and in-game.js brings them back. */

/** @import { FieldEvent, Next, SubmitEvent } from "../lib/loop.js" */
/** @import { Live, LiveEvent, Tournament } from "./live.js" */
/** @import { Order } from "./organiser.js" */
/** @import { Schemas } from "../lib/types.js" */
import { gameUrl } from "../lib/api.js";
import { $ } from "../lib/dom.js";
import { ask, call, go, task } from "../lib/effects.js";
import { listen, run } from "../lib/loop.js";
import { motionScale } from "../settings/settings.js";
import { keepAwake } from "../ui/awake.js";
import { openDialog, toast } from "../ui/dialogs.js";
import { enter, sitOut, withdraw } from "./entry.js";
import { answered, follow, refresh, unheard, updateLive } from "./live.js";
import { organise } from "./organiser.js";
import { render } from "./view.js";
import "../ui/page.js";

/**
 * @typedef {object} State
 * @property {Live} live
 * @property {Schemas["Me"] | null} me
 * @property {string} name As it is typed.
 * @property {boolean} working Whether a request, or the question before it, is under way.
 * @property {string} problem With entering.
 * @property {number | null} round The one on show, if it is not the latest.
 * @property {number | null} entrant Whose details were last opened.
 * @property {string[]} whole The long lists that are shown in full.
 * @property {boolean} inviting Whether the link has been asked for.
 *
 * @typedef {LiveEvent | FieldEvent | SubmitEvent | Order | {type: "back" | "sit-out" | "withdraw" | "invite" | "watch"}
 *   | {type: "me", answer: Schemas["Me"]} | {type: "done" | "entered", answer: Tournament | null}
 *   | {type: "round", round: number} | {type: "entrant", entrant: number} | {type: "show-all", part: string}} Event
 */

/** Of a tournament with more games, the older ones are fetched only when someone looks for them. */
const FETCHED_AT_ONCE = 1000;

/** @param {State} state @param {Next<Live, LiveEvent>} next @returns {Next<State, Event>} */
function withLive(state, [live, ...effects]) {
  return [{ ...state, live }, ...effects];
}

function showTables() {
  $("#tables h2").focus({ preventScroll: true });
  $("#tables").scrollIntoView({ behavior: motionScale() ? "smooth" : "auto" });
}

/** @param {State} state @returns {Next<State, Event>} */
function withEveryGame(state) {
  const { games = [], games_in_all = 0 } = state.live.tournament ?? {};
  return games.length < games_in_all ? withLive(state, refresh(state.live)) : [state];
}

/** @param {State} state @param {"done" | "entered"} type @param {() => Promise<Tournament | null>} work @returns {Next<State, Event>} */
function act(state, type, work) {
  if (state.working) return [state];
  return [{ ...state, working: true, problem: "", live: { ...state.live, overtaken: null } }, task(type, work)];
}

/** @param {State} state @param {Tournament} tournament @param {Event} event @returns {Next<State, Event>} */
function obey(state, tournament, event) {
  const { id } = tournament;
  switch (event.type) {
    case "submit": {
      const name = state.name.trim();
      return act(state, "entered", () => enter(id, name === state.me?.name ? "" : name));
    }
    case "back":
      return act(state, "done", () => enter(id, ""));
    case "sit-out":
      return act(state, "done", () => sitOut(id));
    case "withdraw":
      return act(state, "done", () => withdraw(tournament));
    case "round":
      return withEveryGame({ ...state, round: event.round < tournament.round ? event.round : null });
    case "entrant":
      return [...withEveryGame({ ...state, entrant: event.entrant }), call(openDialog, "entrant")];
    case "show-all":
      return withEveryGame({ ...state, whole: [...state.whole, event.part] });
    case "watch":
      return [{ ...state, round: null }, call(showTables)];
    case "invite":
      return [{ ...state, inviting: true }, call(openDialog, "invite")];
    default:
      return act(state, "done", () => organise(tournament, /** @type {Order} */ (event)));
  }
}

/** @param {State} state @param {Event} event @returns {Next<State, Event>} */
function handle(state, event) {
  const heard = updateLive(state.live, /** @type {LiveEvent} */ (event));
  if (heard) return withLive(state, heard);
  switch (event.type) {
    case "me": {
      const me = event.answer;
      return [{ ...state, me, name: me.kind === "guest" ? state.name || (me.named ? me.name : "") : "" }];
    }
    case "field":
      return event.name === "name" ? [{ ...state, name: event.value, problem: "" }] : [state];
    case "done":
    case "entered":
      return [{ ...state, working: false, live: event.answer ? answered(state.live, event.answer) : state.live }];
    case "failed":
      if (event.of === "me") return [state];
      if (event.of === "entered") return [{ ...state, working: false, problem: event.error.message }];
      return [{ ...state, working: false }, call(toast, event.error)];
    default:
      return state.live.tournament ? obey(state, state.live.tournament, event) : [state];
  }
}

/** @param {State} before @param {Event} event @returns {Next<State, Event>} */
function update(before, event) {
  const [handled, ...effects] = handle(before, event);
  const arrived = !before.live.tournament && (handled.live.tournament?.games_in_all ?? Infinity) <= FETCHED_AT_ONCE;
  const [state, ...fetching] = arrived ? withEveryGame(handled) : [handled];
  const [{ tournament, socket }, last] = [state.live, before.live.tournament];
  if (!tournament || tournament === last) return [state, ...effects];
  const { you, status } = tournament;
  return [
    state,
    ...effects,
    ...fetching,
    call(keepAwake, you.state === "in" && status !== "over"),
    // The feed needs a socket too, so without one it takes nobody anywhere.
    !socket && last && you.game !== null && you.game !== last.you.game && go(gameUrl(you.game)),
  ];
}

const id = $("#tournament").dataset.id ?? "";
/** @type {State} */
const first = {
  live: unheard(id),
  me: null,
  name: "",
  working: false,
  problem: "",
  round: null,
  entrant: null,
  whole: [],
  inviting: false,
};
listen($("main"), run([first, follow(id), ask("me", "get", "/api/me")], update, render));
