/** The replay page. */

/** @import { Way } from "./update.js" */
import { $ } from "../lib/dom.js";
import { run } from "../lib/loop.js";
import { listenToStage } from "../stage/input.js";
import { readAddress } from "./address.js";
import { render } from "./render.js";
import { openReplay, update } from "./update.js";

/** @type {Record<string, Way>} */
const KEYS = { Home: "first", ArrowLeft: "back", ArrowRight: "forward", End: "last" };
/** @type {Record<string, Way>} */
const WITH_SHIFT = { ArrowLeft: "previous-mistake", ArrowRight: "next-mistake" };

const dispatch = run(openReplay($("#stage").dataset.id ?? "", readAddress()), update, render);
listenToStage(dispatch);

// These keys step even from the slider or the list of viewpoints. Only a form, or a try, has other uses for them.
addEventListener("keydown", (event) => {
  const taken = event.altKey || event.metaKey || document.querySelector("dialog[open] input, [data-trying]");
  const way = (event.shiftKey ? WITH_SHIFT : KEYS)[event.key];
  if (taken || !way) return;
  event.preventDefault();
  dispatch({ type: "step", way, held: event.repeat });
});
$("#knowledge").addEventListener("close", () => dispatch({ type: "close-knowledge" }));
addEventListener("popstate", () => dispatch({ type: "address", address: readAddress() }));
addEventListener("pageshow", (event) => event.persisted && location.reload());
