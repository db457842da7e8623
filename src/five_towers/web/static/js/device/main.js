/** On every page of the app that needs no server: starting its worker, and saying how the engine and storage stand. */

/** @import { Next } from "../lib/loop.js" */
import { busy, ROOT } from "../lib/api.js";
import { hostIsThere } from "../lib/device.js";
import { $, el } from "../lib/dom.js";
import { draw, drawAttributes } from "../lib/draw.js";
import { after, call } from "../lib/effects.js";
import { _ } from "../lib/language.js";
import { listen, press, run } from "../lib/loop.js";
import { recall, remember } from "../lib/memory.js";
import { SOMETHING_WRONG } from "../lib/problems.js";
import { toast } from "../ui/dialogs.js";

/**
 * @typedef {object} Status As the worker tells it.
 * @property {"loading" | "ready" | "cut-off" | "unsupported"} engine
 * @property {number | null} progress Of what is being downloaded because someone may be waiting, from 0 to 1.
 * @property {boolean} unsaved Whether storage has failed.
 *
 * @typedef {Status & {waiting: boolean, dismissed: boolean}} State
 * @typedef {{type: "status", status: Partial<Status>} | {type: "look", waiting?: boolean} | {type: "dismiss"}} Event
 */

const AT_HOME = Boolean(document.querySelector(".page-home"));
/** A wait that is shorter than this needs no word. */
const BRIEF = 600;
const LOOK_AGAIN = 250;

/** Home works without the engine, until a game is started. */
function isSomeoneWaiting() {
  return !AT_HOME || (busy() && Boolean(document.querySelector("[aria-busy=true]")));
}

/** @param {State} state @param {Event} event @returns {Next<State, Event>} */
function update(state, event) {
  if (event.type === "dismiss") return [{ ...state, dismissed: true }];
  if (event.type === "status") return [{ ...state, ...event.status }];
  if (event.waiting === undefined) return [state, call(() => dispatch({ type: "look", waiting: isSomeoneWaiting() }))];
  const again = AT_HOME && state.engine !== "ready" && after(LOOK_AGAIN, /** @type {const} */ ({ type: "look" }));
  return [{ ...state, waiting: event.waiting }, again];
}

/** @param {State} state */
function notice({ engine, progress, unsaved, waiting, dismissed }) {
  if (engine === "unsupported")
    return [
      _(
        "This browser cannot run the game here. It needs HTTPS, service workers and WebAssembly, which a private window may lack.",
      ),
    ];
  if (engine === "cut-off") return waiting ? [_("The download was cut off. It goes on when the network is back.")] : [];
  if (waiting && (engine === "loading" || progress !== null)) {
    const label = progress === null ? _("Starting…") : _("Downloading the game. This happens once.");
    return [label, el("progress", { value: progress, "aria-label": label })];
  }
  if (!unsaved || dismissed) return [];
  const words = _(
    "This browser is not saving your games. Play goes on, but save a backup from History before you leave.",
  );
  return [words, el("button", { type: "button", ...press({ type: "dismiss" }) }, _("Close"))];
}

/** @param {State} state */
function render(state) {
  const parts = notice(state);
  // An open dialog would cover it.
  const [status, place] = [$("#device-status"), document.querySelector("dialog[open]") ?? document.body];
  if (parts.length && status.parentElement !== place) place.append(status);
  draw("#device-status", ...parts);
  drawAttributes("#device-status", { hidden: !parts.length });
}

async function start() {
  const { serviceWorker } = navigator;
  serviceWorker.addEventListener("message", ({ data }) => {
    if (data.type === "status") dispatch(data);
    if (data.type === "whole" && AT_HOME && !recall(`kept ${ROOT}`, false)) toast(_("Ready to play with no network."));
    if (data.type === "whole") remember(`kept ${ROOT}`, true);
  });
  serviceWorker.startMessages();
  const known = await serviceWorker.getRegistration(`${ROOT}/`);
  const options = { scope: `${ROOT}/`, type: /** @type {const} */ ("module") };
  const ours = known?.active && known.scope === `${location.origin}${ROOT}/`;
  const registration = ours ? known : await serviceWorker.register(`${ROOT}/service-worker.js`, options);
  // A first visit to any page but Home has only a stand-in for it.
  if ("waits" in document.documentElement.dataset) return hostIsThere().then(() => location.reload());
  await hostIsThere();
  remember(`opened ${ROOT}`, true);
  serviceWorker.controller?.postMessage({ type: "hello" });
  addEventListener("online", () => serviceWorker.controller?.postMessage({ type: "hello" }));
  if (AT_HOME) upgradeBetweenGames(registration);
}

/** The new worker has all its files by the time that it waits. @param {ServiceWorkerRegistration} registration */
function upgradeBetweenGames(registration) {
  const offer = () => !document.querySelector("dialog[open]") && registration.waiting?.postMessage({ type: "upgrade" });
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  const follow = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", follow);
  follow();
  offer();
  registration.update().catch(() => {});
}

/** Before the worker is there, the host can give only files: Home in each language, and nothing by header. */
function isInWrongLanguage() {
  const { lang, dataset } = document.documentElement;
  if (!dataset.languages) return false;
  const known = dataset.languages.split(" ");
  const best = navigator.languages.map((tag) => tag.split("-")[0]).find((code) => known.includes(code)) ?? "en";
  if (best !== lang) location.replace(`${ROOT}/index.${best}.html`);
  else history.replaceState(null, "", `${ROOT}/${location.hash}`);
  return best !== lang;
}

/** A browser sends a download past the worker, to the host. @param {MouseEvent} event */
async function download(event) {
  const link = event.target instanceof Element && event.target.closest(`a[href^="${ROOT}/api/"]`);
  if (!link) return;
  event.preventDefault();
  const answer = await fetch(link.getAttribute("href") ?? "");
  const name = answer.headers.get("content-disposition")?.split('"')[1];
  if (!name) return toast(SOMETHING_WRONG);
  el("a", { href: URL.createObjectURL(await answer.blob()), download: name }).click();
}

/** @type {State} */
const first = { engine: "loading", progress: null, unsaved: false, waiting: false, dismissed: false };
const dispatch = run([first, after(BRIEF, /** @type {Event} */ ({ type: "look" }))], update, render);
listen($("#device-status"), dispatch);
addEventListener("close", () => document.body.append($("#device-status")), { capture: true });
addEventListener("click", download);
if (!isInWrongLanguage()) {
  const fail = () => dispatch({ type: "status", status: { engine: navigator.onLine ? "unsupported" : "cut-off" } });
  start().catch(fail);
}
if (AT_HOME && ROOT.endsWith("/solo"))
  draw("#play-a-friend", el("a", { href: ROOT.slice(0, -"solo".length) }, _("Back to playing online")));
// Some browsers put the question to the player, so it waits until there is a game to keep.
if (document.querySelector(".stage-game")) navigator.storage?.persist?.().catch(() => {});
