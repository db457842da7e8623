/** The settings dialog, which every page has. */

/** @import { Failed } from "../lib/effects.js" */
/** @import { FieldEvent, Next } from "../lib/loop.js" */
/** @import { Settings } from "./settings.js" */
import { drawAttributes, showFields } from "../lib/draw.js";
import "../ui/dialogs.js";
import { $ } from "../lib/dom.js";
import { ask, call } from "../lib/effects.js";
import { listen, run } from "../lib/loop.js";
import { change, onChange, reducedMotion, settings } from "./settings.js";

/**
 * @typedef {{settings: Settings, still: boolean, problem?: string}} State
 * @typedef {FieldEvent | Failed | {type: "chosen"} | ({type: "changed"} & State)} Event
 */

/** An address that names a language would outrank the choice. */
function reloadInLanguage() {
  const url = new URL(location.href);
  url.searchParams.delete("language");
  history.replaceState(history.state, "", url);
  location.reload();
}

/** @param {State} state @param {Event} event @returns {Next<State, Event>} */
function update(state, event) {
  if (event.type === "changed") return [{ ...state, settings: event.settings, still: event.still }];
  if (event.type === "failed") return [{ ...state, problem: event.error.message }];
  if (event.type === "chosen") return [state, call(reloadInLanguage)];
  if (event.name === "language")
    return [{ ...state, problem: "" }, ask("chosen", "post", "/api/language", { body: { language: event.value } })];
  const name = /** @type {keyof Settings} */ (event.name);
  const value = typeof state.settings[name] === "boolean" ? Boolean(event.value) : event.value;
  return [state, call(change, name, /** @type {Settings[typeof name]} */ (value))];
}

/** @param {State} state */
function render({ settings, still, problem = "" }) {
  document.getElementById("language-problem")?.replaceChildren(problem);
  showFields($("#settings"), settings);
  drawAttributes("#still", { hidden: !still });
}

const dispatch = run([{ settings: settings(), still: reducedMotion() }], update, render);
listen($("#settings"), dispatch);
onChange((settings) => dispatch({ type: "changed", settings, still: reducedMotion() }));
