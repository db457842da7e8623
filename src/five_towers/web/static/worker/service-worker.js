/**
 * The service worker. It shows notifications, and stands in for a page that cannot be fetched. Every page is asked
 * of the network, and nothing is ever kept but the offline pages and their files.
 *
 * It is a classic script, as Firefox needs. site/install_routes.py serves it with `self.release` in front.
 */

/**
 * @typedef {{build: string, language: string, pages: string[], files: string[]}} Release
 * @typedef {{kind: string, game: string | null, title: string, body: string, language: string, waiting: number}} Push
 */

const worker = /** @type {ServiceWorkerGlobalScope & {release: Release}} */ (/** @type {unknown} */ (self));
const { build, pages, files } = worker.release;
const LANGUAGE = worker.release.language;
const SCOPE = worker.registration.scope;
const OFFLINE_FILES = `${SCOPE}static/offline/`;
/** Two servers may share an origin, each under its own path. */
const OURS = `five-towers ${SCOPE} `;
const CACHE = `${OURS}${LANGUAGE} ${build}`;
/** The app that needs no server, if the player has chosen to keep it. engine/files.js names its cache. */
const SOLO = `five-towers solo ${SCOPE}solo/ `;
/** A line that neither answers nor fails counts as down after this. install/offline.js waits as long. */
const PATIENCE = 8000;

/** @param {string} path */
async function fetchWhole(path) {
  const response = await fetch(SCOPE + path);
  if (!response.ok || response.redirected) throw new Error(`${path} cannot be fetched`);
  // Without its address, against which a script's imports would otherwise be resolved.
  return new Response(await response.blob(), { headers: response.headers });
}

/** If any of it fails, the last worker stays, and the browser tries again with the next page. */
async function keepOfflinePages() {
  const cache = await caches.open(CACHE);
  for (const name of pages) {
    const page = await fetchWhole(`offline/${name}?language=${LANGUAGE}`);
    if (!(await page.clone().text()).includes(build)) throw new Error("A node of another build answered");
    await cache.put(`${SCOPE}offline/${name}`, page);
  }
  // The browser has most of these already, under the build's name.
  await Promise.all(
    files.map(async (file) => cache.put(OFFLINE_FILES + file, await fetchWhole(`static/${build}/${file}`))),
  );
}

/** Where the browser can, it spares all other requests the way through here. @param {any} event */
async function addRoutes(event) {
  try {
    await event.addRoutes([
      { condition: { urlPattern: `${SCOPE}api/*` }, source: "network" },
      { condition: { urlPattern: `${SCOPE}static/${build}/*` }, source: "network" },
    ]);
  } catch {
    // They are let through below.
  }
}

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.registration.navigationPreload?.enable();
  await worker.clients.claim();
}

/** @param {string} url */
function kept(url) {
  return caches.match(url, { cacheName: CACHE, ignoreVary: true });
}

/** @param {FetchEvent} event @returns {Promise<Response>} */
async function fromNetwork(event) {
  return (await event.preloadResponse) ?? fetch(event.request);
}

/** A proxy answers with 502 and up for a server that is down. @param {FetchEvent} event @param {string} path */
async function pageOrOffline(event, path) {
  const answer = fromNetwork(event);
  /** @type {Promise<null>} */
  const silence = new Promise((resolve) => setTimeout(resolve, PATIENCE, null));
  const response = await Promise.race([answer, silence]).catch(() => null);
  if (response && response.status < 502) return response;
  // A game that began on the server waits for the server.
  const alone =
    !/^(game|tournaments|rules|solo)\b/.test(path) && (await caches.keys()).some((name) => name.startsWith(SOLO));
  if (alone) return Response.redirect(`${SCOPE}solo/`);
  return (await kept(`${SCOPE}offline/${path === "rules/variants" ? "variants" : "rules"}`)) ?? answer;
}

/** @param {PushMessageData | null} data @returns {Partial<Push>} */
function read(data) {
  try {
    return data?.json() ?? {};
  } catch {
    return {};
  }
}

/** Every push is shown, or the browser would end the subscription. @param {Partial<Push>} push */
async function show({ game, title = "Five Towers", body = "", language = "", waiting }) {
  // A game has one notification, and each replaces the last. iOS does not do so by itself.
  const tag = game ?? "five-towers";
  for (const last of await worker.registration.getNotifications({ tag }).catch(() => [])) last.close();
  await worker.registration.showNotification(title, {
    body,
    lang: language,
    icon: `${SCOPE}icons/icon-192.png`,
    badge: `${SCOPE}icons/badge-96.png`,
    tag,
    data: { game },
    ...{ renotify: true },
  });
  if (waiting !== undefined) await worker.navigator.setAppBadge?.(waiting).catch(() => {});
}

/** A window that is at the game, or else one at the home page, or else a new one. @param {string | null} game */
async function bringUp(game) {
  const url = game ? `${SCOPE}game/${encodeURIComponent(game)}` : SCOPE;
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const at = (/** @type {string} */ place) => windows.find((one) => one.url.split(/[?#]/)[0] === place);
  const open = at(url) ?? at(SCOPE);
  try {
    await open?.focus();
    if (open && (open === at(url) || (await open.navigate(url)))) return;
  } catch {
    // It has closed meanwhile, or is not this worker's to steer.
  }
  await worker.clients.openWindow(url);
}

/** The browser has replaced the subscription. The next page would tell the server, but may be days away. @param {any} event */
async function subscribeAgain({ oldSubscription, newSubscription }) {
  const options = oldSubscription?.options;
  const subscription = newSubscription ?? (options && (await worker.registration.pushManager.subscribe(options)));
  if (!subscription) return;
  const body = JSON.stringify({ ...subscription.toJSON(), language: LANGUAGE });
  await fetch(`${SCOPE}api/me/push`, { method: "POST", headers: { "content-type": "application/json" }, body });
}

worker.addEventListener("install", (event) => {
  event.waitUntil(Promise.all([addRoutes(event), keepOfflinePages()]).then(() => worker.skipWaiting()));
});
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { url, mode, method } = event.request;
  if (method !== "GET") return;
  if (url.startsWith(OFFLINE_FILES)) return event.respondWith(kept(url).then((found) => found ?? fetch(url)));
  if (mode !== "navigate") return;
  const [path] = url.slice(SCOPE.length).split(/[?#]/);
  // The browser has already asked for it, and would ask again if that answer were not used.
  event.respondWith(/^(api\/|healthz$|metrics$)/.test(path) ? fromNetwork(event) : pageOrOffline(event, path));
});
worker.addEventListener("push", (event) => event.waitUntil(show(read(event.data))));
worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(bringUp(event.notification.data?.game));
});
worker.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(subscribeAgain(event)));
