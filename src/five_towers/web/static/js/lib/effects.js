/** The effects that `update` may ask for. Making one does nothing: the loop runs it. */

/** @import { ApiError, Method, Options, Path } from "./api.js" */
/** @import { Effect } from "./loop.js" */
import { asApiError, request } from "./api.js";

/**
 * A task or a request went wrong. `of` is the type of the event that would have come.
 * @typedef {{type: "failed", of: string, error: ApiError}} Failed
 */

/** @param {unknown} _dispatch @param {(...args: unknown[]) => unknown} act @param {unknown[]} args */
function runCall(_dispatch, act, ...args) {
  act(...args);
}

/**
 * Call a function and expect nothing back: storage, navigation, a sound, the focus.
 * @template {unknown[]} A
 * @param {(...args: A) => unknown} act @param {A} args
 * @returns {Effect<never>}
 */
export function call(act, ...args) {
  return { run: runCall, args: [act, ...args] };
}

/**
 * @param {(event: any) => void} dispatch @param {string} type
 * @param {(...args: unknown[]) => Promise<unknown>} work @param {unknown[]} args
 */
function runTask(dispatch, type, work, ...args) {
  work(...args).then(
    (answer) => dispatch({ type, answer }),
    (error) => dispatch({ type: "failed", of: type, error: asApiError(error) }),
  );
}

/**
 * Call an async function. What it gives comes back as `{type, answer}`.
 * @template {string} T @template {unknown[]} A @template R
 * @param {T} type @param {(...args: A) => Promise<R>} work @param {A} args
 * @returns {Effect<{type: T, answer: R} | Failed>}
 */
export function task(type, work, ...args) {
  return { run: runTask, args: [type, work, ...args] };
}

/**
 * Make a request, as api.js does. The answer comes back as `{type, answer}`.
 * @template {string} T @template {Method} M @template {Path<M>} P
 * @param {T} type @param {M} method @param {P} path @param {Options<M, P>} options
 * @returns {Effect<{type: T, answer: import("./api.js").Answer<M, P>} | Failed>}
 */
export function ask(type, method, path, ...options) {
  return { run: runTask, args: [type, request, method, path, ...options] };
}

/** @type {Map<string, number>} */
const timers = new Map();

/** @param {(event: any) => void} dispatch @param {number} milliseconds @param {{type: string}} event */
function runTimer(dispatch, milliseconds, event) {
  clearTimeout(timers.get(event.type));
  timers.set(event.type, setTimeout(dispatch, milliseconds, event));
}

/**
 * Dispatch an event later. It replaces any that waits with the same type.
 * @template {{type: string}} E
 * @param {number} milliseconds @param {E} event
 * @returns {Effect<E>}
 */
export function after(milliseconds, event) {
  return { run: runTimer, args: [milliseconds, event] };
}

/** @param {(event: any) => void} dispatch @param {string} type */
function runTick(dispatch, type) {
  runTimer(() => dispatch({ type, now: performance.now() }), 1000, { type });
}

/**
 * Dispatch `{type, now}` in a second, with the time by `performance.now()`.
 * @template {string} T
 * @param {T} type @returns {Effect<{type: T, now: number}>}
 */
export function tick(type) {
  return { run: runTick, args: [type] };
}

/** Go to another page. @param {string} url @param {"assign" | "replace"} [how] */
export function go(url, how = "assign") {
  return call(navigate, url, how);
}

/** Where the page is on its way to, until the player does something else. */
let destination = "";
for (const type of ["click", "keydown", "pagehide"]) {
  addEventListener(
    type,
    () => {
      destination = "";
    },
    { capture: true },
  );
}

/**
 * An answer and the feed can both bring the same game, and going twice would start the load again.
 * @param {string} url @param {"assign" | "replace"} [how]
 */
export function navigate(url, how = "assign") {
  if (url === destination) return;
  destination = url;
  location[how](url);
}

/** Move the focus, once the state is drawn. @param {string} selector */
export function focus(selector) {
  return call(moveFocus, selector);
}

/** @param {string} selector */
function moveFocus(selector) {
  /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus();
}
