/** Challenge, Follow, Block and Report, on a player's profile. It runs by itself. */

import { $, el } from "../lib/dom.js";
/** @import { Failed } from "../lib/effects.js" */
/** @import { Next } from "../lib/loop.js" */
/** @import { Challenge, Person, Relate } from "./people.js" */
import { draw, keepingFocus } from "../lib/draw.js";
import { after, call, task } from "../lib/effects.js";
import { _ } from "../lib/language.js";
import { listen, press, run } from "../lib/loop.js";
import { report } from "../moderation/reporting.js";
import { offerChallenge } from "../new-game/dialog.js";
import { toast } from "../ui/dialogs.js";
import { blockButton, challengeButton, followButton, lookUp, presence, relate } from "./people.js";

/** @typedef {Relate | Challenge | Failed | {type: "look" | "report"} | {type: "person" | "related", answer: Person}} Event */

const LOOK_AGAIN = 15_000;
const root = $("#player-actions");
const username = $("#player").dataset.username ?? "";

/** @param {Person | null} person @param {Event} event @returns {Next<Person | null, Event>} */
function update(person, event) {
  switch (event.type) {
    case "look":
      return [person, task("person", lookUp, username), after(LOOK_AGAIN, event)];
    case "person":
    case "related":
      return [event.answer];
    case "relate":
      return [person, task("related", relate, event)];
    case "challenge":
      return [person, call(offerChallenge, event.username)];
    case "report":
      return [person, call(report, username, { username })];
    case "failed":
      return [person, event.of === "related" && call(toast, event.error)];
  }
}

/** @param {Person | null} person */
function render(person) {
  if (!person) return;
  root.hidden = person.you;
  const welcome = person.blocked ? [] : [challengeButton(person, true), followButton(person)];
  const flag = el("button", { type: "button", class: "plain", ...press({ type: "report" }) }, _("Report"));
  keepingFocus(() => draw(root, ...welcome, blockButton(person), flag, presence(person)), "#player-actions button");
}

const dispatch = run([null], update, render);
listen(root, dispatch);
dispatch({ type: "look" });
