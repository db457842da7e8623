/** The dialog that starts a game. */

import { gameUrl, request } from "../lib/api.js";
import { $, el, icon } from "../lib/dom.js";
/** @import { Failed } from "../lib/effects.js" */
/** @import { FieldEvent, Next, SubmitEvent } from "../lib/loop.js" */
/** @import { Schemas } from "../lib/types.js" */
/** @import { Choices, Way } from "./choices.js" */
import { draw } from "../lib/draw.js";
import { ask, call, focus, go, task } from "../lib/effects.js";
import { _, capital, ngettext } from "../lib/language.js";
import { listen, press, run } from "../lib/loop.js";
import { recall } from "../lib/memory.js";
import { poolOf, ratedField } from "../ratings/rated-field.js";
import { clockFields } from "../ui/clock-fields.js";
import { openDialog } from "../ui/dialogs.js";
import { chips, oneSwapToggle, toggle } from "../ui/fields.js";
import { face, LEVELS, levelField, suggestedLevel } from "../ui/levels.js";
import { variantsInWords } from "../ui/variants.js";
import { isOnline, recallChoices, rememberChoices, requestOf, rulesOf, seatsOf } from "./choices.js";
import { nameFields, variantFields } from "./variant-fields.js";

/**
 * @typedef {object} State
 * @property {Way} way
 * @property {Choices} choices
 * @property {string} lastLevel The suggestion goes by this, so that it stays put while a level is chosen.
 * @property {1 | 2} tossed The seat to take if a coin decides.
 * @property {boolean} more Whether "More options" is open.
 * @property {boolean} named Whether the player is known to have chosen a name.
 * @property {boolean} asksName As `named` stood when the dialog opened, so that no field goes from under a finger.
 * @property {boolean} starting
 * @property {string} problem
 * @property {Record<string, Schemas["Score"]>} scores Against each level.
 * @property {Schemas["OwnRatings"]["pools"]} pools In which the player may play rated.
 *
 * @typedef {FieldEvent | SubmitEvent | Failed | {type: "open", way: Way, choices: Choices, tossed: 1 | 2}
 *   | {type: "more"} | {type: "move-up", level: string} | {type: "scores", answer: State["scores"]}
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

/** @param {State} state @returns {Next<State, Event>} */
function start(state) {
  const { way, choices, tossed } = state;
  if (state.starting) return [state];
  if (choices.three && !seatsOf(way, choices).includes("me")) {
    return [{ ...state, problem: _("Give at least one seat to a person on this device.") }];
  }
  const rated = poolOf(way, choices, state.pools) ? choices.rated : "";
  const body = requestOf(way, { ...choices, rated }, tossed);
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
      const { way, choices, tossed } = event;
      return [
        { ...state, way, choices, lastLevel: choices.level, tossed, more: false, asksName: !state.named, problem: "" },
        call(openDialog, "new-game"),
      ];
    }
    case "me":
      return [{ ...state, named: event.answer.named }];
    case "ratings":
      return [{ ...state, pools: event.answer.pools }];
    case "scores":
      return [{ ...state, scores: event.answer }];
    case "field": {
      const changed = event.name === "one-swap" ? { swaps: event.value && "1" } : { [event.name]: event.value };
      return [{ ...state, choices: { ...state.choices, ...changed }, problem: "" }];
    }
    case "move-up":
      return [{ ...state, choices: { ...state.choices, level: event.level } }, focus("#start")];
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

/** @param {string} level @param {State["scores"]} scores */
function suggestion(level, scores) {
  const next = suggestedLevel(level, scores);
  if (!next) return null;
  const words = ngettext(
    "You have beaten {level} {count} time. Ready for {next}?",
    "You have beaten {level} {count} times. Ready for {next}?",
    scores[level].won,
    { level: LEVELS[level].name, next: LEVELS[next].name },
  );
  return el("button", { type: "button", id: "move-up", ...press({ type: "move-up", level: next }) }, face(next), words);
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
function fields({ way, choices, lastLevel, scores, pools, asksName }) {
  const two = !choices.three;
  const online = isOnline(way, choices);
  const starters = [
    ["me", _("Me")],
    ["random", _("Random")],
    ["other", _("Opponent")],
  ];
  return [
    two && way === "cpu" && levelField(choices.level),
    two && way === "cpu" && suggestion(lastLevel, scores),
    two &&
      way === "local" &&
      el("p", {}, _("Take turns on this screen. A cover hides each hand while you pass the device.")),
    nameFields(way, choices),
    online && asksName && hostField(choices.host),
    ...(online ? clockFields(choices) : []),
    two && way !== "local" && chips("first", _("Who starts"), starters, choices.first),
    online &&
      !choices.opponent &&
      toggle("public", _("List it in the lobby"), _("Anyone may join or watch."), choices.public),
    ratedField(way, choices, pools),
    oneSwapToggle(choices.swaps === "1"),
  ];
}

/** @param {State} state */
function render(state) {
  const { way, choices, more } = state;
  const title = choices.opponent ? _("Challenge {name}", { name: choices.opponent }) : TITLES[way];
  draw("#new-game-title", choices.three ? _("A game of three") : title);
  draw("#start", choices.opponent ? _("Send the challenge") : _("Start"));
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
  lastLevel: "",
  tossed: 1,
  more: false,
  named: false,
  asksName: true,
  starting: false,
  problem: "",
  scores: {},
  pools: [],
};
// These are fetched before the dialog opens, so that nothing in it moves under a finger.
const hasPlayed = recall("new:cpu", null) !== null;
const dispatch = run(
  [
    first,
    ask("me", "get", "/api/me"),
    ask("ratings", "get", "/api/me/ratings"),
    hasPlayed && ask("scores", "get", "/api/history/scores"),
  ],
  update,
  render,
);
listen($("#new-game"), dispatch);

/** @param {Way} way @param {string} [opponent] */
export function offerNewGame(way, opponent = "") {
  dispatch({ type: "open", way, choices: { ...recallChoices(way), opponent }, tossed: Math.random() < 0.5 ? 1 : 2 });
}

/** The page must have _new_game.html and new-game.css. @param {string} username Of an account or a bot. */
export function offerChallenge(username) {
  offerNewGame("online", username);
}
