/**
 * A game against the CPU while a seek waits. The page stays at the seek through a second socket, and leaves for it
 * once it starts. The CPU's game has no clock and is not rated, so it keeps, and the next wait goes on with it.
 */

import { fetchView } from "../games/sight.js";
import { gameUrl, request } from "../lib/api.js";
import { $ } from "../lib/dom.js";
/** @import { Failed } from "../lib/effects.js" */
/** @import { Next } from "../lib/loop.js" */
/** @import { SocketEvent } from "../lib/socket.js" */
/** @import { Schemas, View } from "../lib/types.js" */
import { draw, drawAttributes } from "../lib/draw.js";
import { after, call, go, navigate, task } from "../lib/effects.js";
import { _, capital } from "../lib/language.js";
import { listen, run } from "../lib/loop.js";
import { recall, remember } from "../lib/memory.js";
import { Socket } from "../lib/socket.js";
import { recallChoices } from "../new-game/choices.js";
import { toast } from "../ui/dialogs.js";
import { clockInWords } from "../ui/words.js";
import { SEEK_AGAIN, search, stopWaiting } from "./searching.js";
import { forgetSeek, keepSeek } from "./tab-seek.js";

/**
 * @typedef {object} State
 * @property {View | null} seek As it was last heard of.
 * @property {boolean} asking Whether a search is under way. It may end this seek in order to join an older one.
 * @property {boolean} stopped Whether the player has called it off.
 *
 * @typedef {Schemas["ViewMessage"] | Schemas["ErrorMessage"]} Message
 * @typedef {SocketEvent<Message> | Failed | {type: "seek-meanwhile" | "stop-searching" | "stopped"}
 *   | {type: "looked", answer: View}} Event
 */

/** @param {string} variants */
async function cpuGame(variants) {
  const id = recall("meanwhile", "");
  const last = id ? await fetchView(id).catch(() => null) : null;
  if (last?.status === "playing" && last.yours.length && last.variants === variants) return id;
  const made = await request("post", "/api/games", {
    body: { mode: "cpu", level: recallChoices("cpu").level, variants },
  });
  remember("meanwhile", made.id);
  return made.id;
}

/** From the seek's own page. @param {View} seek */
export async function playMeanwhile(seek) {
  if (!keepSeek(seek)) toast(_("This browser blocks storage, so the search ends when you leave."));
  navigate(gameUrl(await cpuGame(seek.variants)));
}

/** @type {Socket<Message>} */
let socket;

function finish() {
  socket.close();
  forgetSeek();
  /** @type {HTMLDialogElement} */ ($("#seeking")).close();
}

/** What follows from the seek as it stands, once no search is under way. @param {State} state @returns {Next<State, Event>} */
function settled(state) {
  const { seek, asking, stopped } = state;
  if (!seek || asking || stopped) return [state];
  if (seek.status === "playing") return [state, call(finish), go(gameUrl(seek.id))];
  if (seek.status === "over") return [state, call(finish)];
  return [state, after(SEEK_AGAIN, { type: "seek-meanwhile" })];
}

/** The look afterwards is for a network that lets no socket through. @param {View} seek */
async function searchAndLook(seek) {
  await search(seek, "assign");
  return fetchView(seek.id);
}

/** @param {State} state @param {Event} event @returns {Next<State, Event>} */
function update(state, event) {
  const { seek, asking, stopped } = state;
  switch (event.type) {
    case "message":
      return event.message.type === "view" ? settled({ ...state, seek: event.message }) : [state];
    case "seek-meanwhile":
      if (seek?.status !== "waiting" || asking || stopped) return [state];
      return [{ ...state, asking: true }, task("looked", searchAndLook, seek)];
    case "looked":
      return settled({
        ...state,
        asking: false,
        seek: seek && seek.version > event.answer.version ? seek : event.answer,
      });
    case "stop-searching":
      return !seek || stopped ? [state] : [{ ...state, stopped: true }, task("stopped", stopWaiting, seek.id)];
    case "stopped":
      return [state, call(finish)];
    case "failed":
      return event.of === "stopped"
        ? [...settled({ ...state, stopped: false }), call(toast, event.error)]
        : settled({ ...state, asking: false });
    default:
      return [state];
  }
}

/** @param {State} state */
function render({ seek, stopped }) {
  const seeking = seek?.status === "waiting" && !stopped;
  drawAttributes("#open-seeking", { hidden: !seeking });
  if (seek) draw("#seeking b", capital(clockInWords(seek.clock)));
}

/** On the page of another game. @param {string} id Of the seek. */
export function keepSeeking(id) {
  /** @type {State} */
  const first = { seek: null, asking: false, stopped: false };
  const dispatch = run([first, task("looked", fetchView, id)], update, render);
  listen($("#seeking"), dispatch);
  socket = new Socket(dispatch, { sight: true });
  socket.open(`/games/${id}/live`);
}
