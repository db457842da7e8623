/**
 * No press that was meant for one screen may act on the next. A press is stray if it repeats the last one, at the
 * same place or with the same key, after what lies under it has changed. A run of them stays stray however long it
 * lasts, so only a pause, another place or another key gets through.
 */

const REPEAT_MILLISECONDS = 800;
const REPEAT_PIXELS = 28;
const CONTROLS = "label, button, a, summary, #board";

/** @typedef {{time: number, x: number, y: number, key: string, control: Element | null, screen: string}} Press */

let screen = "";
/** @type {Press | null} */
let last = null;

/** @param {string} name Changes whenever the same press would mean something else. */
export function nameScreen(name) {
  screen = name;
}

/** @param {Omit<Press, "screen">} press */
function isStray(press) {
  const { time, x, y, key, control } = press;
  const repeats =
    last?.key === key && time - last.time < REPEAT_MILLISECONDS && Math.hypot(x - last.x, y - last.y) < REPEAT_PIXELS;
  const stray = repeats && (screen !== last?.screen || control !== last.control);
  last = stray && last ? { ...last, time } : { ...press, screen };
  return stray;
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {MouseEvent} event */
function checkClick(event) {
  const { target, detail, timeStamp: time, clientX: x, clientY: y } = event;
  // A click with no count comes from a key or a screen reader. Stepping buttons are meant to be pressed fast.
  if (!detail || !(target instanceof Element) || target.closest(".repeats")) return;
  if (isStray({ time, x, y, key: "", control: target.closest(CONTROLS) })) swallow(event);
}

/** @param {KeyboardEvent} event */
function checkKey(event) {
  const { target, timeStamp: time } = event;
  const key = event.key === " " ? "Enter" : event.key;
  const typing = target instanceof Element && target.closest("input, textarea, .repeats");
  const presses = !typing && (key === "Enter" || key.length === 1);
  const stray = isStray({ time, x: 0, y: 0, key, control: null });
  if (presses && (stray || event.repeat)) swallow(event);
}

export function ignoreStrayPresses() {
  addEventListener("click", checkClick, { capture: true });
  addEventListener("keydown", checkKey, { capture: true });
}
