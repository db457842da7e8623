/** Taps, clicks and keys, and keeping accidents out of them. */

/** @import { How } from "./prompt.js" */
import { $$ } from "../dom.js";

const DOUBLE_TAP_MILLISECONDS = 500;
const DOUBLE_TAP_PIXELS = 28;

/** @param {EventTarget | null} target */
function keyOf(target) {
  return (target instanceof Element && target.closest("[data-key]")?.getAttribute("data-key")) || null;
}

/** @param {string | null} key */
function spaceOf(key) {
  return key?.startsWith("space:") ? key.slice(6) : null;
}

export class Input {
  /** How the player last did something. @type {How} */
  how = "mouse";
  #lastTap = { time: -Infinity, x: 0, y: 0 };

  /**
   * @param {HTMLElement} root
   * @param {object} on
   * @param {(key: string, how: How) => void} on.press A control with this data-key was pressed.
   * @param {(space: string | null) => void} on.hover
   * @param {() => void} on.cancel
   * @param {() => void} on.touch Anything at all was pressed.
   */
  constructor(root, on) {
    this.root = root;
    addEventListener("pointerdown", (event) => {
      this.how = event.pointerType === "mouse" ? "mouse" : "touch";
    });
    addEventListener("click", (event) => (this.#isEcho(event) ? this.#swallow(event) : on.touch()), { capture: true });
    root.addEventListener("click", (event) => {
      const key = keyOf(event.target);
      if (event.detail === 0) this.how = "key"; // A screen reader's click comes from no pointer.
      if (key) on.press(key, this.how);
    });
    root.addEventListener(
      "pointermove",
      (event) => event.pointerType === "mouse" && on.hover(spaceOf(keyOf(event.target))),
    );
    root.addEventListener(
      "focusin",
      (event) => this.how === "key" && queueMicrotask(() => on.hover(spaceOf(keyOf(event.target)))),
    );
    addEventListener("keydown", (event) => {
      this.how = "key";
      const key = keyOf(event.target);
      const presses = event.key === "Enter" || event.key === " ";
      if (presses && event.repeat) return event.preventDefault();
      if (document.querySelector("dialog[open]")) return;
      // The key that skips an animation must not also press whatever gets the focus next.
      if (presses && root.dataset.phase === "moving" && (key || event.target === document.body)) {
        event.preventDefault();
        return on.touch();
      }
      if (presses || event.key === "Escape") on.touch();
      if (event.key === "Escape") on.cancel();
      else if (key && event.key.startsWith("Arrow")) this.#move(event);
      else if (key && presses && spaceOf(key)) {
        event.preventDefault();
        on.press(key, "key");
      }
    });
  }

  /** The key of the control that has the focus. */
  get focused() {
    return keyOf(document.activeElement);
  }

  /** Focus the first control whose key starts this way. @param {string | null | undefined} start */
  focus(start) {
    const found =
      start && $$("[data-key]:not(:disabled)", this.root).find((control) => keyOf(control)?.startsWith(start));
    if (found) found.focus({ preventScroll: true });
    return Boolean(found);
  }

  /** The second half of a double tap does nothing, whatever has appeared under the finger. @param {MouseEvent} event */
  #isEcho(event) {
    // A click on a label is repeated on its input, and stepping buttons are meant to be tapped fast.
    if (event.detail === 0 || (event.target instanceof Element && event.target.closest("label, .repeats")))
      return false;
    const last = this.#lastTap;
    const near = Math.hypot(event.clientX - last.x, event.clientY - last.y) < DOUBLE_TAP_PIXELS;
    const echo =
      this.how === "touch" ? near && event.timeStamp - last.time < DOUBLE_TAP_MILLISECONDS : event.detail === 2;
    if (!echo) this.#lastTap = { time: event.timeStamp, x: event.clientX, y: event.clientY };
    return echo;
  }

  /** @param {Event} event */
  #swallow(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** Arrow keys go round the hand, the spaces or the buttons. @param {KeyboardEvent} event */
  #move(event) {
    const from = /** @type {HTMLElement} */ (event.target);
    const group = $$("[data-key]:not(:disabled)", from.parentElement ?? this.root);
    const step = event.key === "ArrowRight" || event.key === "ArrowDown" ? 1 : -1;
    group.at((group.indexOf(from) + step) % group.length)?.focus();
    event.preventDefault();
  }
}
