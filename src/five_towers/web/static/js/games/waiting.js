/** A game before its deal: joining it, calling it off, and looking for an opponent. waiting-sheet.js draws it. */

import { ROOT, request, statusOf } from "../lib/api.js";
import { after, ask, call, task } from "../lib/effects.js";
import { _ } from "../lib/language.js";
import { enter, SEEK_AGAIN, search, stopWaiting } from "../lobby/searching.js";
import { toast } from "../ui/dialogs.js";
/** @import { View } from "../lib/types.js" */
/** @import { Part } from "./state.js" */
import { nameInLanguage } from "../ui/names.js";
import { connect } from "./connection.js";
import { join } from "./fairness.js";
import { freshView } from "./state.js";

/**
 * One who may not be renamed, because they are muted or have signed in meanwhile, still gets the seat.
 * @param {View} view @param {string} name @param {string | null} invite
 */
async function takeSeat(view, name, invite) {
  const unlessFixed = (/** @type {unknown} */ error) => [403, 409].includes(statusOf(error)) || Promise.reject(error);
  if (name) await request("patch", "/api/me", { body: { name }, asPlayer: true }).catch(unlessFixed);
  await join(view, invite);
}

/** A guest only leaves their seat. @param {string} id @param {string} to */
async function cancel(id, to) {
  await stopWaiting(id);
  location.assign(ROOT + to);
}

/** Its maker goes home. Its opponent stays, and may want to block. @param {View} view */
async function dropChallenge({ id, yours }) {
  await request("delete", "/api/challenges/{id}", { path: { id } });
  if (yours.length) location.assign(`${ROOT}/`);
  return null;
}

/** @param {View} view */
async function playMeanwhile(view) {
  await (await import("../lobby/meanwhile.js")).playMeanwhile(view);
}

/** A search that fails is made again soon enough. @param {View} view */
function seek(view) {
  return search(view).catch(() => {});
}

/** @param {View} view @returns {Promise<void>} */
async function seekAgain(view) {
  const { clock, variants, rated } = view;
  await enter(await request("post", "/api/lobby/quick", { body: { clock, variants, rated } })).catch((error) =>
    statusOf(error) === 409 ? seekAgain(view) : Promise.reject(error),
  );
}

/** @param {View | null} view @returns {view is View} */
function isSeeking(view) {
  return view?.status === "waiting" && view.listing === "quick" && view.invite !== null;
}

/** The address bar then holds the link for watching. */
function dropFragment() {
  history.replaceState(null, "", location.pathname);
}

/** @type {Part} */
export const waiting = {
  update(game, event) {
    const { id, arrival, leaving } = game;
    const { view } = game.stage;
    switch (event.type) {
      case "field":
        return event.name === "name" ? [{ ...game, arrival: { ...arrival, name: event.value } }] : null;
      case "known": {
        const knownAs = event.answer.kind === "guest" ? nameInLanguage(event.answer) : null;
        return [{ ...game, arrival: { ...arrival, knownAs } }];
      }
      case "submit":
      case "join":
        if (!view || leaving) return [game];
        return [{ ...game, leaving: true }, task("joined", takeSeat, view, arrival.name.trim(), arrival.invite)];
      case "joined":
        // The socket must show the cookie, which may be new.
        return [{ ...game, leaving: false, arrival: { ...arrival, name: "", joined: true } }, connect(game)];
      case "cancel-game":
        return leaving ? [game] : [{ ...game, leaving: true }, task("left", cancel, id, event.to)];
      case "drop-challenge":
        return [game, view && task("commanded", dropChallenge, view)];
      case "play-meanwhile":
        return !view || leaving ? [game] : [{ ...game, leaving: true }, task("left", playMeanwhile, view)];
      case "seek-again":
        return !view || leaving ? [game] : [{ ...game, leaving: true }, task("left", seekAgain, view)];
      case "seek":
        if (!isSeeking(view)) return [game];
        return [game, leaving ? after(SEEK_AGAIN, { type: "seek" }) : task("sought", seek, view)];
      case "sought":
        return [game, after(SEEK_AGAIN, { type: "seek" })];
      case "failed":
        if (event.of === "known") return [{ ...game, arrival: { ...arrival, knownAs: "" } }];
        return event.of === "joined" ? [{ ...game, leaving: false }, call(toast, event.error), connect(game)] : null;
      default:
        return null;
    }
  },

  follow(game, before) {
    const [view, last] = [freshView(game, before), before.stage.view];
    if (!view) return null;
    if (view.status === "waiting" && view.yours.length !== last?.yours.length)
      return [game, view.yours.length ? after(SEEK_AGAIN, { type: "seek" }) : ask("known", "get", "/api/me")];
    if (view.status === last?.status) return null;
    const { invite, joined } = game.arrival;
    const late = invite !== null && !view.yours.length && !game.leaving && !joined && !view.outcome;
    return [game, call(dropFragment), late && call(toast, _("Every seat is taken, but you can watch."))];
  },
};
