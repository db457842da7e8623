/** The replay page. The step on show is in the address, so a link or a reload comes back to it. */

/** @import { Way } from "./update.js" */
import { $ } from "../dom.js";
import { run } from "../loop.js";
import { listenToStage } from "../stage/input.js";
import { render } from "./render.js";
import { openReplay, update } from "./update.js";

/** @type {Record<string, Way>} */
const KEYS = { Home: "first", ArrowLeft: "back", ArrowRight: "forward", End: "last" };

const stepInAddress = () => Number(location.hash.slice(1));
const dispatch = run(openReplay($("#stage").dataset.id ?? "", stepInAddress()), update, render);
listenToStage(dispatch);

addEventListener("keydown", (event) => {
  const taken = event.altKey || event.metaKey || document.querySelector("dialog[open], select:focus, input:focus");
  if (taken || !KEYS[event.key]) return;
  event.preventDefault();
  dispatch({ type: "step", way: KEYS[event.key], held: event.repeat });
});
addEventListener("hashchange", () => dispatch({ type: "jump", step: stepInAddress() }));
addEventListener("pageshow", (event) => event.persisted && location.reload());
