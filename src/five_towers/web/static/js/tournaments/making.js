/** The dialog that makes a tournament. It has the frame and the styles of the one that starts a game. */

import { tournamentUrl } from "../lib/api.js";
import { $, el, icon } from "../lib/dom.js";
/** @import { Failed } from "../lib/effects.js" */
/** @import { FieldEvent, Next, SubmitEvent } from "../lib/loop.js" */
/** @import { Schemas } from "../lib/types.js" */
import { draw } from "../lib/draw.js";
import { ask, call, go } from "../lib/effects.js";
import { _, capital, ngettext } from "../lib/language.js";
import { listen, press, run } from "../lib/loop.js";
import { recall, remember } from "../lib/memory.js";
import { swapsField } from "../new-game/variant-fields.js";
import { amount, clockFields, clockOf } from "../ui/clock-fields.js";
import { openDialog } from "../ui/dialogs.js";
import { chips, oneSwapToggle, toggle } from "../ui/fields.js";
import { variantsInWords } from "../ui/variants.js";

/** The fields, by name. A checkbox that is not ticked is "". */
const DEFAULTS = {
  name: _("Club night"),
  format: "swiss",
  rounds: "5",
  length: "45",
  clock: "5+3",
  pace: "minutes",
  minutes: "15",
  seconds: "10",
  days: "3",
  start: "hand",
  time: "",
  listed: "",
  rated: "",
  swaps: "",
  capture: "",
  rest: "20",
};

/**
 * @typedef {typeof DEFAULTS} Choices
 * @typedef {{choices: Choices, more: boolean, making: boolean, problem: string}} State
 * @typedef {FieldEvent | SubmitEvent | Failed | {type: "open", time: string} | {type: "more"}
 *   | {type: "made", answer: {id: string}}} Event
 */

const QUARTER = 15 * 60_000;
const FAST_CLOCKS = ["3+2", "5+3", "10+5"];

/** Only the standard game and one swap have ratings. @param {Choices} choices */
const canBeRated = ({ capture, swaps }) => !capture && Number(swaps) < 2;

/** @param {Choices} choices @returns {Schemas["NewTournament"]} */
function requestOf(choices) {
  const { name, format, rounds, length, start, time, listed, rated, swaps, capture, rest } = choices;
  return {
    name,
    ...(format === "swiss"
      ? { format, rounds: Number(rounds), break_seconds: Number(rest || DEFAULTS.rest) }
      : { format: "arena", minutes: Number(length) }),
    clock: clockOf(choices),
    variants: [capture && "capture", swaps && `swaps=${swaps}`].filter(Boolean).join(" "),
    listed: Boolean(listed),
    rated: Boolean(rated) && canBeRated(choices),
    starts_at: start === "time" ? new Date(time).toISOString() : null,
  };
}

/** The focus goes to the last button, which would scroll a small screen past the name. */
function openFromTop() {
  openDialog("new-game");
  $("#new-game").scrollTop = 0;
}

/** @param {State} state @param {Event} event @returns {Next<State, Event>} */
function update(state, event) {
  const { choices } = state;
  switch (event.type) {
    case "open":
      return [{ ...state, choices: { ...choices, time: choices.time || event.time } }, call(openFromTop)];
    case "field": {
      const changed = event.name === "one-swap" ? { swaps: event.value && "1" } : { [event.name]: event.value };
      return [{ ...state, choices: { ...choices, ...changed }, problem: "" }];
    }
    case "more":
      return [
        { ...state, more: !state.more },
        !state.more && call(() => $("#more").scrollIntoView({ block: "start" })),
      ];
    case "submit":
      if (state.making) return [state];
      return [
        { ...state, making: true, problem: "" },
        call(remember, "new:tournament", { ...choices, start: "hand", time: "" }),
        ask("made", "post", "/api/tournaments", { body: requestOf(choices), asPlayer: true }),
      ];
    case "made":
      return [state, go(tournamentUrl(event.answer.id))];
    case "failed":
      return [{ ...state, making: false, problem: capital(event.error.message) }];
  }
}

/** Each round halves the number who have won every game. @param {Choices} choices */
function formatInWords({ format, rounds }) {
  if (format === "arena") return _("Players are paired again as soon as they finish, until the time is up.");
  const count = Math.min(9, Math.max(1, Math.floor(Number(rounds))));
  return ngettext(
    "Everyone plays each round, and nobody meets twice. One round finds a winner among {players}.",
    "Everyone plays each round, and nobody meets twice. {count} rounds find a winner among {players}.",
    count,
    { players: 2 ** count },
  );
}

/** @param {Choices} choices */
function fields(choices) {
  const formats = [
    ["swiss", _("Swiss")],
    ["arena", _("Arena")],
  ];
  const starts = [
    ["hand", _("When I say")],
    ["time", _("At a set time")],
  ];
  const name = el("input", { name: "name", value: choices.name, required: true, maxlength: 40, dir: "auto" });
  const time = { type: "datetime-local", name: "time", value: choices.time, required: true, max: "9999-12-31T00:00" };
  const ratable = canBeRated(choices);
  const line = ratable ? _("Every player needs an account.") : _("Not with these variants.");
  const rated = toggle("rated", _("Rated"), line, ratable && choices.rated);
  $("input", rated).toggleAttribute("disabled", !ratable);
  return [
    el("label", { class: "field", "data-key": "name" }, el("small", {}, _("Name")), name),
    el(
      "div",
      { id: "shape" },
      chips("format", _("Format"), formats, choices.format),
      choices.format === "swiss"
        ? amount("rounds", _("Rounds"), choices.rounds, { min: 1, max: 100 })
        : amount("length", _("Minutes"), choices.length, { min: 1, max: 720 }),
    ),
    el("p", { class: "aside" }, formatInWords(choices)),
    ...clockFields(choices, FAST_CLOCKS),
    chips("start", _("It starts"), starts, choices.start),
    choices.start === "time" &&
      el("label", { class: "field" }, el("span", { class: "unseen" }, _("Starting time")), el("input", time)),
    toggle("listed", _("List it in the lobby"), _("Otherwise it takes the link or the QR code."), choices.listed),
    rated,
    oneSwapToggle(choices.swaps === "1"),
  ];
}

/** @param {Choices} choices */
function moreFields({ format, capture, swaps, rest }) {
  return [
    toggle("capture", _("Capture and reclaim"), _("A tall tower can take its neighbour."), capture),
    swapsField(swaps),
    format === "swiss" && amount("rest", _("Seconds between rounds"), rest, { min: 0, max: 86400 }),
  ];
}

/** @param {State} state */
function render({ choices, more, making, problem }) {
  const rules = { players: 2, capture: Boolean(choices.capture), swaps: Number(choices.swaps) || null };
  draw("#new-game-title", _("New tournament"));
  draw("#start", _("Make it"));
  draw(
    "#choices",
    ...fields(choices),
    el(
      "button",
      { type: "button", id: "more", class: "plain", "aria-expanded": more, ...press({ type: "more" }) },
      icon("forward"),
      _("More options"),
      " ",
      !more && el("small", {}, variantsInWords(rules)),
    ),
    more && el("div", { id: "options", class: "stack" }, ...moreFields(choices)),
  );
  draw("#new-game .problem", problem);
  $("#start").setAttribute("aria-busy", String(making));
}

/** A club's next evening is much like its last. @type {State} */
const first = { choices: { ...DEFAULTS, ...recall("new:tournament", {}) }, more: false, making: false, problem: "" };
const dispatch = run([first], update, render);
listen($("#new-game"), dispatch);

/** The time that it suggests is the quarter hour after next, by this device's clock. */
export function offerNewTournament() {
  const soon = new Date((Math.ceil(Date.now() / QUARTER) + 1) * QUARTER);
  const local = new Date(soon.getTime() - soon.getTimezoneOffset() * 60_000);
  dispatch({ type: "open", time: local.toISOString().slice(0, 16) });
}
