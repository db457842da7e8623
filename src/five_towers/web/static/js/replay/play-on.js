/** The dialog that starts a game against the CPU from a step of a replay. */

/** @import { Timeline } from "./timeline.js" */
import { asPlayer, gameUrl } from "../api.js";
import { openDialog } from "../dialogs.js";
import { $, $$, input } from "../dom.js";
import { EMBLEMS } from "../figures.js";
import { recall, remember } from "../memory.js";
import { isYou, nameOf } from "../words.js";

const form = $("#play-on form");

/**
 * @param {Timeline} timeline @param {number} wanted From the end of a game, it goes back to the last choice.
 * @param {string} title
 */
export function offerPlayOn(timeline, wanted, title) {
  const { game, stops } = timeline;
  const step = stops[wanted] in game.choices ? wanted : wanted - 1;
  const seat = game.choices[stops[step]];
  const [name, sign] = [nameOf(game, seat), EMBLEMS[seat - 1]];
  const standing = name === sign || isYou(game, seat) ? "" : `, in place of ${name},`;
  $("#play-on-title").textContent = title;
  $("#play-on-terms").textContent =
    `You play ${sign}${standing} from turn ${timeline.turnAt(step)}, against the CPU. ` +
    "The hands are as they were, and the draws are fresh.";
  const level = game.players.find((player) => player.level)?.level ?? recall("play-on", "casual");
  for (const radio of /** @type {HTMLInputElement[]} */ ($$("[name=level]", form)))
    radio.checked ||= radio.value === level;
  $(".problem", form).textContent = "";
  form.onsubmit = (event) => {
    event.preventDefault();
    start(game.id, stops[step]);
  };
  openDialog("play-on");
}

/** @param {string} id @param {number} at */
async function start(id, at) {
  const [button, level] = [input("button.main", form), input("[name=level]:checked", form).value];
  button.disabled = true;
  try {
    remember("play-on", level);
    location.assign(gameUrl((await asPlayer("POST", `/games/${id}/continue`, { at, level })).id));
  } catch (error) {
    $(".problem", form).textContent = /** @type {Error} */ (error).message;
    button.disabled = false;
  }
}

addEventListener("pageshow", (event) => event.persisted && location.reload());
