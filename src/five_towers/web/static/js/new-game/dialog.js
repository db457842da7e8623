/** The dialog that starts a game. */

import { crownsOf, followLadders, matchOf, recallLadders, scoreInWords, VARIANTS } from "../ladder/progress.js";
import { gameUrl, request } from "../lib/api.js";
import { $, el, icon } from "../lib/dom.js";
/** @import { Failed } from "../lib/effects.js" */
/** @import { FieldEvent, Next, SubmitEvent } from "../lib/loop.js" */
/** @import { Schemas } from "../lib/types.js" */
/** @import { Choices, Way } from "./choices.js" */
import { draw } from "../lib/draw.js";
import { ask, call, go, task } from "../lib/effects.js";
import { _, capital } from "../lib/language.js";
import { listen, press, run } from "../lib/loop.js";
import { poolOf, ratedField } from "../ratings/rated-field.js";
import { settings } from "../settings/settings.js";
import { clockFields } from "../ui/clock-fields.js";
import { openDialog } from "../ui/dialogs.js";
import { chips, oneSwapToggle, toggle } from "../ui/fields.js";
import { levelField } from "../ui/levels.js";
import { variantsInWords } from "../ui/variants.js";
import { isOnline, recallChoices, rememberChoices, requestOf, rulesOf, seatsOf, variantsOf } from "./choices.js";
import { nameFields, swapsField, variantFields } from "./variant-fields.js";

/**
 * @typedef {object} State
 * @property {Way} way
 * @property {Choices} choices
 * @property {boolean} picked Whether the level is the player's own choice, and not the ladder's next.
 * @property {1 | 2} tossed The seat to take if a coin decides.
 * @property {boolean} more Whether "More options" is open.
 * @property {boolean} named Whether the player is known to have chosen a name.
 * @property {boolean} asksName As `named` stood when the dialog opened, so that no field goes from under a finger.
 * @property {boolean} starting
 * @property {string} problem
 * @property {import("../ladder/progress.js").Ladders} ladders
 * @property {Schemas["OwnRatings"]["pools"]} pools In which the player may play rated.
 *
 * @typedef {FieldEvent | SubmitEvent | Failed | {type: "open", way: Way, choices: Choices, tossed: 1 | 2, picked: boolean}
 *   | {type: "more" | "ladders-failed"} | import("../ladder/progress.js").LaddersEvent
 *   | {type: "ratings", answer: Schemas["OwnRatings"]}
 *   | {type: "me", answer: Schemas["Me"]} | {type: "made", answer: {id: string}}} Event
 */

const TITLES = {
  cpu: _("Play the CPU"),
  local: _("Play on this device"),
  online: _("Play a friend online"),
  public: _("Post a challenge"),
};

const showOptions = () => $("#more").scrollIntoView({ block: "start" });

/** The name comes first, so that no invite goes out from a guest. @param {Schemas["NewGame"]} body @param {string} name */
async function makeGame(body, name) {
  if (name) await request("patch", "/api/me", { body: { name }, asPlayer: true });
  if (body.opponent) return (await import("../friends/challenges.js")).sendChallenge(body);
  return request("post", "/api/games", { body, asPlayer: true });
}

/** In a match the seats alternate, and `seat` is for the game after any that is in play. @param {State} state */
function starter(state) {
  const { seat, game } = matchFor(state) ?? {};
  return seat ? ["me", "other"][(game ? 3 - seat : seat) - 1] : state.choices.first;
}

/** @param {State} state @returns {State} */
function withNextLevel(state) {
  const level = !state.picked && !state.starting && state.ladders[variantsOf(state.choices)]?.next;
  return level ? { ...state, choices: { ...state.choices, level } } : state;
}

/** @param {State} state @returns {Next<State, Event>} */
function start(state) {
  const { way, choices, tossed } = state;
  if (state.starting) return [state];
  if (choices.three && !seatsOf(way, choices).includes("me")) {
    return [{ ...state, problem: _("Give at least one seat to a person on this device.") }];
  }
  const match = matchFor(state);
  if (match?.game) return [state, call(rememberChoices, way, choices), go(gameUrl(match.game))];
  const rated = poolOf(way, choices, state.pools) ? choices.rated : "";
  const body = requestOf(way, { ...choices, rated, first: starter(state) }, tossed);
  return [
    { ...state, starting: true, problem: "" },
    call(rememberChoices, way, choices),
    task("made", makeGame, body, isOnline(way, choices) ? choices.host.trim() : ""),
  ];
}

/** @param {State} state @param {Event} event @returns {Next<State, Event>} */
function update(state, event) {
  switch (event.type) {
    case "open": {
      const { way, choices, tossed, picked } = event;
      return [
        withNextLevel({ ...state, way, choices, picked, tossed, more: false, asksName: !state.named, problem: "" }),
        call(openDialog, "new-game"),
      ];
    }
    case "me":
      return [{ ...state, named: event.answer.named }];
    case "ratings":
      return [{ ...state, pools: event.answer.pools }];
    case "ladders":
      return [withNextLevel({ ...state, ladders: event.ladders })];
    case "ladders-failed":
      return [state];
    case "field": {
      const changed = event.name === "one-swap" ? { swaps: event.value && "1" } : { [event.name]: event.value };
      const picked = state.picked || event.name === "level";
      return [withNextLevel({ ...state, choices: { ...state.choices, ...changed }, picked, problem: "" })];
    }
    case "more":
      return [{ ...state, more: !state.more }, !state.more && call(showOptions)];
    case "submit":
      return start(state);
    case "made":
      return [state, go(gameUrl(event.answer.id))];
    case "failed":
      if (event.of !== "made") return [state];
      return [{ ...state, starting: false, problem: capital(event.error.message) }];
  }
}

/** The match that this game would be part of, if its rules have a ladder. @param {State} state */
function matchFor({ way, choices, ladders }) {
  const variants = variantsOf(choices);
  return way === "cpu" && VARIANTS.includes(variants) ? matchOf(ladders[variants], choices.level) : null;
}

/** @param {State} state */
function stakes(state) {
  const match = matchFor(state);
  if (!match) return _("These rules have no crowns.");
  if (settings().counter && !state.choices.rated) return _("With the stone counter on, a win earns no crown.");
  if (match.seat === null) return _("First to three wins takes the crown.");
  return _("{score}. First to three.", { score: scoreInWords(state.choices.level, match) });
}

/** @param {string} value */
function hostField(value) {
  const attributes = { name: "host", value, maxlength: 40, autocomplete: "nickname", placeholder: _("Optional") };
  return el(
    "label",
    { id: "field-host" },
    el("small", {}, _("Your name, as others will see it")),
    el("input", attributes),
  );
}

/** With three players, the seats say who plays and who starts. @param {State} state */
function fields(state) {
  const { way, choices, ladders, pools, asksName, more } = state;
  const two = !choices.three;
  const online = isOnline(way, choices);
  const starters = [
    ["me", _("Me")],
    ["random", _("Random")],
    ["other", _("Opponent")],
  ];
  const first = chips("first", _("Who starts"), starters, starter(state));
  first.toggleAttribute("disabled", Boolean(matchFor(state)?.seat));
  return [
    two && way === "cpu" && levelField(choices.level, crownsOf(ladders[variantsOf(choices)])),
    two && way === "cpu" && el("p", { id: "stakes" }, icon("crown"), stakes(state)),
    two &&
      way === "local" &&
      el("p", {}, _("Take turns on this screen. A cover hides each hand while you pass the device.")),
    nameFields(way, choices),
    online && asksName && hostField(choices.host),
    ...(online ? clockFields(choices) : []),
    two && way !== "local" && first,
    online &&
      !choices.opponent &&
      toggle("public", _("List it in the lobby"), _("Anyone may join or watch."), choices.public),
    ratedField(way, choices, pools),
    more || Number(choices.swaps) > 1 ? swapsField(choices.swaps) : oneSwapToggle(choices.swaps === "1"),
  ];
}

/** @param {State} state */
function render(state) {
  const { way, choices, more } = state;
  const title = choices.opponent ? _("Challenge {name}", { name: choices.opponent }) : TITLES[way];
  draw("#new-game-title", choices.three ? _("A game of three") : title);
  draw(
    "#start",
    choices.opponent ? _("Send the challenge") : matchFor(state)?.game ? _("Resume the game") : _("Start"),
  );
  draw(
    "#choices",
    ...fields(state),
    el(
      "button",
      { type: "button", id: "more", class: "plain", "aria-expanded": more, ...press({ type: "more" }) },
      icon("forward"),
      _("More options"),
      " ",
      !more && el("small", {}, variantsInWords(rulesOf(choices))),
    ),
    more && el("div", { id: "options", class: "stack" }, ...variantFields(way, choices)),
  );
  draw("#new-game .problem", state.problem);
  $("#start").setAttribute("aria-busy", String(state.starting));
}

/** @type {State} */
const first = {
  way: "cpu",
  choices: recallChoices("cpu"),
  picked: false,
  tossed: 1,
  more: false,
  named: false,
  asksName: true,
  starting: false,
  problem: "",
  ladders: recallLadders(),
  pools: [],
};
// These are fetched before the dialog opens, so that nothing in it moves under a finger.
const dispatch = run([first, ask("me", "get", "/api/me"), ask("ratings", "get", "/api/me/ratings")], update, render);
listen($("#new-game"), dispatch);
followLadders(dispatch);

/** @param {Way} way @param {Partial<Choices>} [given] */
export function offerNewGame(way, given = {}) {
  const [choices, tossed] = [{ ...recallChoices(way), ...given }, Math.random() < 0.5 ? 1 : 2];
  dispatch({ type: "open", way, choices, tossed: /** @type {1 | 2} */ (tossed), picked: "level" in given });
}

/** @param {string} level */
export function offerLevel(level) {
  offerNewGame("cpu", { level });
}

/** The page must have _new_game.html and new-game.css. @param {string} username Of an account or a bot. */
export function offerChallenge(username) {
  offerNewGame("online", { opponent: username });
}
