/**
 * The service worker of the app that needs no server. It is that app's whole host: it gives the pages from its cache,
 * and their requests to the engine. There is one for all tabs, and it lasts from page to page.
 */

/** @import { Release } from "./files.js" */
/** @import { Pyodide } from "./python.js" */
import { readRow, writeRows } from "../../js/device/store.js";
import { Files, NETWORK, ROOT, SCOPE, worker } from "./files.js";
import { Engine } from "./python.js";
import { Sockets } from "./sockets.js";

/** @type {Record<string, string>} */
const TYPES = {
  js: "text/javascript",
  css: "text/css",
  svg: "image/svg+xml",
  png: "image/png",
  wasm: "application/wasm",
};

/** @param {unknown} error */
function failed(error) {
  console.error(String(error));
  return new Response(null, { status: 500 });
}

/** scripts/site writes the script that calls this. @param {Release} release @param {Pyodide} pyodide */
export function serve(release, pyodide) {
  const sockets = new Sockets();
  const files = new Files(release, () => engine.tell());
  const engine = new Engine({ files, build: release.pagesBuild, pyodide, send: sockets.send.bind(sockets) });
  /** The player's choice, or "" for the device's. @type {Promise<string>} */
  let chosen = readRow(ROOT, "language").catch(() => "");
  /** @type {Promise<unknown> | undefined} */
  let completing;

  /** @param {string} path */
  async function file(path) {
    return new Response(await files.get(path), {
      headers: { "content-type": TYPES[path.split(".").at(-1) ?? ""] ?? "" },
    });
  }

  /** @param {URL} url @param {string} path Below the scope. */
  async function page(url, path) {
    const choice = (await chosen) ?? "";
    const wishes = [url.searchParams.get("language") ?? "", choice, ...navigator.languages];
    const language = wishes.map((tag) => tag.split("-")[0]).find((code) => release.languages.includes(code)) ?? "en";
    const routes = release.routes.map(([pattern, name]) => ({ name, found: path.match(`^${pattern}/?$`) }));
    const { name, found } = routes.find((route) => route.found) ?? { name: "problem", found: null };
    const html = (await (await files.get(`pages/${language}/${name}.html`)).text())
      .replaceAll("/@ROOT@", ROOT)
      .replaceAll("@ID@", found?.[1] ?? "")
      .replace(`value="${choice}" lang=`, "selected $&");
    const headers = { "content-type": "text/html; charset=utf-8", "content-security-policy": release.policy };
    return new Response(html, { status: found ? 200 : 404, headers });
  }

  /** @param {Request} request @param {string} path */
  async function api(request, path) {
    if (path === "api/language") {
      chosen = request.json().then(({ language }) => language);
      await writeRows(ROOT, { language: await chosen }).catch(() => {});
      return new Response(null, { status: 204 });
    }
    const [data, language] = [
      new Uint8Array(await request.arrayBuffer()),
      request.headers.get("accept-language") ?? "",
    ];
    const answer = await (await engine.host()).request(
      request.method,
      `/${path}${new URL(request.url).search}`,
      data,
      language,
    );
    const [status, body, name] = JSON.parse(answer);
    const headers = new Headers({ "content-type": name ? "text/plain; charset=utf-8" : "application/json" });
    if (name) headers.set("content-disposition", `attachment; filename="${name}"`);
    return new Response(body, { status, headers });
  }

  async function fetchAll() {
    for (const pack of Object.keys(release.packs)) await files.fetchPack(pack);
  }

  /** After one visit, all of it works with no network. @param {Client} client */
  async function greet(client) {
    engine.tell();
    await engine.host();
    completing ??= fetchAll();
    try {
      await completing;
      if (await files.isWhole()) client.postMessage({ type: "whole" });
    } catch {
      completing = undefined; // The next page goes on with it, or the network's return.
    }
  }

  /** A game in another tab keeps its build until it is left. @param {Client} asker */
  async function upgrade(asker) {
    const pages = await worker.clients.matchAll({ includeUncontrolled: true });
    const elsewhere = pages.some(({ id, url }) => id !== asker.id && url.startsWith(SCOPE) && url !== SCOPE);
    if (!elsewhere && (await files.isWhole())) await worker.skipWaiting();
  }

  // Pyodide fetches its own files, and a worker's requests do not pass through it.
  worker.fetch = (url, options) =>
    String(url).startsWith(files.folder) ? file(String(url).slice(files.folder.length)) : NETWORK(url, options);

  // The first worker takes over at once. A later one first fetches everything, or else fails and is tried again.
  worker.addEventListener("install", (event) =>
    event.waitUntil(worker.registration.active ? fetchAll() : worker.skipWaiting()),
  );
  worker.addEventListener("activate", (event) =>
    event.waitUntil(Promise.all([files.forgetOtherBuilds(), worker.clients.claim()])),
  );
  worker.addEventListener("message", (event) => {
    const [{ data }, client] = [event, /** @type {Client} */ (event.source)];
    if (data.type === "claim") event.waitUntil(worker.clients.claim());
    else if (data.type === "hello") event.waitUntil(greet(client));
    else if (data.type === "upgrade") event.waitUntil(upgrade(client));
    else
      event.waitUntil(
        sockets.hear(engine, client, { ...data, url: data.url?.replace(/^\w+:\/\/[^/]+/, "").slice(ROOT.length) }),
      );
  });
  worker.addEventListener("fetch", (event) => {
    const url = new URL(event.request.url);
    const [path, inBuild] = [url.pathname.slice(ROOT.length + 1), url.href.slice(files.folder.length)];
    if (!url.href.startsWith(SCOPE)) return;
    if (path.startsWith("api/")) event.respondWith(api(event.request, path).catch(failed));
    else if (url.href.startsWith(files.folder) && inBuild in files.sizes) event.respondWith(file(inBuild));
    else if (event.request.mode === "navigate") event.respondWith(page(url, path));
  });
}
