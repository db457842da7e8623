/** Turning this browser's notifications on and off. */

import { activeRegistration } from "../install/worker.js";
import { ApiError, request } from "../lib/api.js";
import { _ } from "../lib/language.js";
import { recall, remember } from "../lib/memory.js";

/**
 * `unasked` and `off` can be turned on. The rest say what is in the way.
 * @typedef {"on" | "off" | "unasked" | "blocked" | "insecure" | "not-installed" | "unsupported" | "no-server"} PushStatus
 */

const KEY = document.documentElement.dataset.pushKey ?? "";
/** A browser that cannot reach its push service may never say so. */
const PATIENCE = 20_000;

/** Only browsers on an iPhone or an iPad have `standalone` and a touch screen. */
export const IOS = "standalone" in navigator && navigator.maxTouchPoints > 0;

export function isInstalled() {
  return matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone") === true;
}

/** @returns {PushStatus} */
export function pushStatus() {
  if (!KEY) return "no-server";
  if (!isSecureContext) return "insecure";
  if (!("PushManager" in window && "Notification" in window && "serviceWorker" in navigator)) {
    return IOS && !isInstalled() ? "not-installed" : "unsupported";
  }
  if (Notification.permission === "denied") return "blocked";
  const wanted = recall("push", /** @type {boolean | null} */ (null));
  if (wanted && Notification.permission === "granted") return "on";
  return wanted === false ? "off" : "unasked";
}

/** @param {PushSubscription} subscription */
function isForThisServer({ options }) {
  const bytes = new Uint8Array(options.applicationServerKey ?? new ArrayBuffer(0));
  return String.fromCharCode(...bytes) === atob(KEY.replaceAll("-", "+").replaceAll("_", "/"));
}

/** @param {boolean} anew */
async function subscribeInBrowser(anew) {
  const manager = (await activeRegistration())?.pushManager;
  const old = await manager?.getSubscription();
  if (old && !anew && isForThisServer(old)) return old;
  await old?.unsubscribe();
  return manager?.subscribe({ userVisibleOnly: true, applicationServerKey: KEY });
}

/** Throws an ApiError. @param {boolean} asPlayer @returns {Promise<void>} */
async function subscribe(asPlayer, anew = false) {
  /** @type {Promise<undefined>} */
  const silence = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const subscription = await Promise.race([subscribeInBrowser(anew), silence]).catch(() => undefined);
  if (!subscription) {
    const detail = _("This browser could not reach its push service. It may be offline, or have push turned off.");
    throw new ApiError(0, { detail, code: "no_push_service" });
  }
  const { endpoint = "", keys: { p256dh, auth } = {} } = subscription.toJSON();
  const body = { endpoint, keys: { p256dh, auth }, language: document.documentElement.lang };
  try {
    await request("post", "/api/me/push", { body, asPlayer });
  } catch (error) {
    if (anew || !(error instanceof ApiError && error.code === "push_expired")) throw error;
    await subscribe(asPlayer, true);
  }
}

/** Call it straight from a press, or the browser will not ask. Throws an ApiError. */
export async function turnOn() {
  if ((await Notification.requestPermission()) === "granted") {
    await subscribe(true);
    remember("push", true);
  }
  return pushStatus();
}

/** Either half is enough: the server forgets a subscription that its service no longer knows. */
export async function turnOff() {
  remember("push", false);
  const inBrowser = async () => (await (await activeRegistration())?.pushManager.getSubscription())?.unsubscribe();
  await Promise.allSettled([request("delete", "/api/me/push"), inBrowser()]);
  return pushStatus();
}

/** The token, the subscription, the language or the server's key may each have changed since the last page. */
export async function renew() {
  if (pushStatus() === "on") await subscribe(false).catch(() => {});
}

/** Why notifications cannot be turned on here, and what to do about it. @param {PushStatus} status */
export function obstacleInWords(status) {
  switch (status) {
    case "blocked":
      return _("Notifications are blocked for this site. Allow them in this browser's or this device's settings.");
    case "insecure":
      return _("Notifications need HTTPS, and this address does not have it.");
    case "not-installed":
      return _("On an iPhone or iPad, notifications work once Five Towers is on the Home Screen.");
    case "unsupported":
      return IOS
        ? _("Notifications need iOS 16.4 or later.")
        : _("This browser has no notifications. A private window may be the reason.");
    case "no-server":
      return _("Whoever runs this server has turned notifications off.");
    default:
      return "";
  }
}
