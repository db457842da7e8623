/** The settings dialog, which every page has. */

/** @import { FieldEvent, Next } from "./loop.js" */
/** @import { Settings } from "./settings.js" */
import "./dialogs.js";
import { $, showFields } from "./dom.js";
import { call } from "./effects.js";
import { listen, run } from "./loop.js";
import { change, onChange, reducedMotion, settings } from "./settings.js";

/**
 * @typedef {{settings: Settings, still: boolean}} State
 * @typedef {FieldEvent | ({type: "changed"} & State)} Event
 */

/** @param {State} state @param {Event} event @returns {Next<State, Event>} */
function update(state, event) {
  if (event.type === "changed") return [{ settings: event.settings, still: event.still }];
  const name = /** @type {keyof Settings} */ (event.name);
  const value = typeof state.settings[name] === "boolean" ? Boolean(event.value) : event.value;
  return [state, call(change, name, /** @type {Settings[typeof name]} */ (value))];
}

/** @param {State} state */
function render({ settings, still }) {
  showFields($("#settings"), settings);
  $("#still").hidden = !still;
}

const dispatch = run([{ settings: settings(), still: reducedMotion() }], update, render);
listen($("#settings"), dispatch);
onChange((settings) => dispatch({ type: "changed", settings, still: reducedMotion() }));
