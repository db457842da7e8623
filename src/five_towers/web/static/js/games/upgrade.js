/** Reloads the page after the server is upgraded, at a moment when that loses nothing. */

/** @import { Part } from "./state.js" */
import { busy } from "../lib/api.js";
import { after, call } from "../lib/effects.js";
import { isIdle } from "../stage/state.js";

const BUILD = document.documentElement.dataset.build;
const TRY_AGAIN = 400;

let unloading = false;
addEventListener("beforeunload", () => {
  unloading = true;
});

/** Nodes may run different builds for a while, so a tab reloads only once for each. @param {string} build */
function reloadOnce(build) {
  if (unloading || busy() || document.querySelector("dialog[open], #sheet input:focus")) return;
  try {
    const key = `five-towers:reloaded:${build}`;
    if (sessionStorage.getItem(key)) return;
    sessionStorage.setItem(key, "yes");
    location.reload();
  } catch {
    // With no memory, it could reload for ever.
  }
}

/** @type {Part} */
export const upgrade = {
  update(game, event) {
    if (event.type !== "upgrade") return null;
    const { newBuild, stage, online, leaving, arrival } = game;
    if (!newBuild) return [game];
    const typed = arrival.name !== "" && stage.view?.status === "waiting";
    const free = isIdle(stage) && online && !leaving && !typed;
    return [game, free && call(reloadOnce, newBuild), after(TRY_AGAIN, event)];
  },

  follow(game) {
    const build = game.socketView?.build;
    const newBuild = build === BUILD ? null : build;
    if (newBuild === undefined || newBuild === game.newBuild) return null;
    return [{ ...game, newBuild }, after(TRY_AGAIN, { type: "upgrade" })];
  },
};
