/** Keeping the screen on, where the browser allows it: over HTTPS, or on localhost. */

let wanted = false;
/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;

function renew() {
  lock?.then((held) => held?.release());
  lock = null;
  if (wanted && !document.hidden && "wakeLock" in navigator) lock = navigator.wakeLock.request().catch(() => null);
}

/** @param {boolean} on */
export function keepAwake(on) {
  if (on === wanted) return;
  wanted = on;
  renew();
}

// The browser takes the lock from a page that goes out of sight.
document.addEventListener("visibilitychange", renew);
