/** The service worker, as pages see it. There is none over plain HTTP, or in some private windows. */

import { ROOT } from "../lib/api.js";

/** @type {Promise<ServiceWorkerRegistration | null> | undefined} */
let registering;

async function register() {
  try {
    return (await navigator.serviceWorker.register(`${ROOT}/service-worker.js`, { scope: `${ROOT}/` })) ?? null;
  } catch {
    registering = undefined;
    return null;
  }
}

/** The worker may still be installing. */
export function registration() {
  if (!("serviceWorker" in navigator)) return Promise.resolve(null);
  registering ??= register();
  return registering;
}

/** Null if no worker could be installed. */
export async function activeRegistration() {
  const found = await registration();
  const coming = found?.installing ?? found?.waiting;
  while (coming && !found?.active && coming.state !== "redundant") {
    await new Promise((resolve) => coming.addEventListener("statechange", resolve, { once: true }));
  }
  if (found?.active) return found;
  registering = undefined;
  return null;
}
