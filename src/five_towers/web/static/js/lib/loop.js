/**
 * Runs a page. It has one state. Every gesture and every answer is an event, `update` gives the next state and the
 * effects to run, and `render` draws the state. Nothing else draws, and nothing reads the page.
 */

import "./input-method.js";

/**
 * Something to do, as data: `run` is called with the page's dispatch and `args`. effects.js makes the usual ones.
 * @template E The events that it may dispatch.
 * @typedef {{run: (dispatch: (event: E) => void, ...args: any[]) => unknown, args: unknown[]}} Effect
 */

/**
 * What `update` returns: the next state, then its effects. False and null are skipped.
 * @template S, E
 * @typedef {[S, ...(Effect<E> | false | null)[]]} Next
 */

/**
 * Events are handled one at a time, in order. A state is drawn before its effects run, so an effect may focus or
 * animate what was just drawn.
 * @template S, E
 * @param {Next<S, E>} first
 * @param {(state: S, event: E) => Next<S, E>} update Pure. It returns the same state if nothing changed.
 * @param {(state: S, before?: S) => void} render It may skip a part that is as in the state drawn before.
 * @returns {(event: E) => void} Dispatches an event.
 */
export function run([state, ...firstEffects], update, render) {
  /** @type {E[]} */
  const queue = [];
  let working = false;

  /** @param {(Effect<E> | false | null)[]} effects */
  function perform(effects) {
    for (const effect of effects) if (effect) effect.run(dispatch, ...effect.args);
  }

  /** @param {E} event */
  function dispatch(event) {
    queue.push(event);
    if (working) return;
    working = true;
    try {
      while (queue.length) {
        const before = state;
        const [next, ...effects] = update(state, /** @type {E} */ (queue.shift()));
        state = next;
        if (next !== before) render(next, before);
        perform(effects);
      }
    } finally {
      working = false;
    }
  }

  render(state);
  perform(firstEffects);
  return dispatch;
}

/**
 * A field was changed. `value` is "" for a checkbox that is not ticked.
 * @typedef {{type: "field", name: string, value: string}} FieldEvent
 * @typedef {{type: "submit", form: string}} SubmitEvent
 */

/**
 * Attributes that make an element dispatch this event when pressed. A template writes data-press="type".
 * @template {{type: string}} E
 * @param {E} event
 */
export function press({ type, ...facts }) {
  return { "data-press": type, "data-facts": Object.keys(facts).length ? JSON.stringify(facts) : null };
}

/**
 * Dispatch the presses, named fields and forms inside an element. Those inside an inner root are that root's alone.
 * @param {Element} root @param {(event: any) => void} dispatch
 */
export function listen(root, dispatch) {
  root.setAttribute("data-root-of-events", "");
  /** @param {EventTarget | null} target @returns {target is Element} */
  const ours = (target) => target instanceof Element && target.closest("[data-root-of-events]") === root;

  root.addEventListener("click", ({ target }) => {
    const pressed = ours(target) && target.closest("[data-press]");
    if (!pressed) return;
    dispatch({ ...JSON.parse(pressed.getAttribute("data-facts") ?? "{}"), type: pressed.getAttribute("data-press") });
  });
  root.addEventListener("input", ({ target }) => {
    if (!ours(target)) return;
    const { name, value, type, checked } = /** @type {HTMLInputElement} */ (target);
    if (name) dispatch({ type: "field", name, value: type === "checkbox" && !checked ? "" : value });
  });
  root.addEventListener("submit", (event) => {
    if (!ours(event.target)) return;
    event.preventDefault();
    dispatch({ type: "submit", form: event.target.id });
  });
}
