/** The game page. */

import { $ } from "../lib/dom.js";
import { run } from "../lib/loop.js";
import { listenToStage } from "../stage/input.js";
import { connect } from "./connection.js";
import { render } from "./render.js";
import { newGame } from "./state.js";
import { update } from "./update.js";

const game = {
  ...newGame($("#stage").dataset.id ?? "", location.hash),
  signedOut: "signedOut" in $("#notice").dataset,
};
listenToStage(run([game, connect(game)], update, render));

// An invite pasted into a tab that is already watching changes only the fragment.
addEventListener("hashchange", () => location.reload());
// A page that comes back from the browser's cache may have been about to leave, or have a hand uncovered.
addEventListener("pageshow", (event) => event.persisted && location.reload());
