/** The rules and the variants: their diagrams, the contents, the stones' examples and the way back to a game. */

import { Board } from "../board/board.js";
import { gameUrl, ROOT } from "../lib/api.js";
import { $, $$ } from "../lib/dom.js";
/** @import { FieldEvent, Next } from "../lib/loop.js" */
/** @import { Example } from "./example.js" */
import { draw, drawAttributes, showFields } from "../lib/draw.js";
import { call, go } from "../lib/effects.js";
import { listen, run } from "../lib/loop.js";
import { exampleView } from "./example.js";
import "../ui/page.js";

/**
 * @typedef {object} State
 * @property {string} chapter The id of the section that is being read.
 * @property {string} kind The id of the stone on show.
 * @property {number} step Of its example.
 *
 * @typedef {FieldEvent | {type: "step"} | {type: "reading", chapter: string} | {type: "jump", id: string}
 *   | {type: "address", id: string} | {type: "leave"}} Event
 */

/** By the stone's id. @type {Record<string, Example>} */
const EXAMPLES = Object.fromEntries(
  $$(".kind").map((kind) => [kind.id, JSON.parse($(".example", kind).dataset.example ?? "")]),
);
const CHAPTERS = $$(".chapters > section");

/** The page that the reader came from, if a board is played on it. */
const CAME_FROM = ["game", "learn", "puzzles/"].some((path) =>
  document.referrer.startsWith(`${location.origin}${ROOT}/${path}`),
)
  ? document.referrer
  : null;
const GAME = new URLSearchParams(location.search).get("game")?.match(/^[\w-]+$/)?.[0];
const WAY_BACK = CAME_FROM ?? (GAME && gameUrl(GAME));

/** The referrer lacks an invite's secret, so return to the very page: by Back, or by closing the tab that it opened. */
function leave() {
  if (CAME_FROM && history.length > 1) return history.back();
  if (CAME_FROM) window.close();
  if (WAY_BACK && !window.closed) location.assign(WAY_BACK);
}

function centerContents() {
  const [strip, link] = [$(".contents"), $(".contents [aria-current]")];
  strip.scrollLeft = link.offsetLeft + (link.offsetWidth - strip.offsetWidth) / 2;
}

/** @param {string} id */
function reveal(id) {
  const part = document.getElementById(id);
  if (part instanceof HTMLDetailsElement) part.open = true;
  part?.scrollIntoView();
}

/** @param {State} state @param {Event} event @returns {Next<State, Event>} */
function update(state, event) {
  switch (event.type) {
    case "field":
      return [{ ...state, kind: event.value, step: 0 }];
    case "step":
      return [{ ...state, step: (state.step + 1) % EXAMPLES[state.kind].frames.length }];
    case "reading":
      return event.chapter === state.chapter ? [state] : [{ ...state, chapter: event.chapter }, call(centerContents)];
    case "address":
      return [
        Object.hasOwn(EXAMPLES, event.id) ? { ...state, kind: event.id, step: 0 } : state,
        call(reveal, event.id),
      ];
    case "jump":
      // With no new entry in the history, Back still leaves the rulebook in one press.
      return [state, go(`#${event.id}`, "replace")];
    case "leave":
      return [state, call(leave)];
  }
}

/** @param {State} state @param {State} [before] */
function render({ chapter, kind, step }, before) {
  for (const link of $$(".contents a")) {
    if (link.getAttribute("href") === `#${chapter}`) link.setAttribute("aria-current", "location");
    else link.removeAttribute("aria-current");
  }
  if (!kind || (kind === before?.kind && step === before.step)) return;
  showFields($(".kinds"), { kind });
  for (const { id } of $$(".kind")) drawAttributes(`#${id}`, { hidden: id !== kind });
  draw(`#${kind} .example`, ...exampleView(EXAMPLES[kind], step));
}

/** What never changes is drawn once. */
function renderFixed() {
  for (const place of $$("[data-scene]")) {
    const { scene = "", marks = "{}" } = place.dataset;
    place.append(new Board().draw(JSON.parse(scene), JSON.parse(marks)).element);
  }
  if (!WAY_BACK) return;
  Object.assign($("#way-back"), { href: WAY_BACK, hidden: false });
  const game = WAY_BACK.match(/\/game\/([\w-]+)/)?.[1];
  if (game) document.querySelector("#standard-rules")?.setAttribute("href", `${ROOT}/rules?game=${game}`);
}

/** The last chapter that has begun in the top third of the screen. At the very end, the last of all. */
function chapterInView() {
  const atEnd = scrollY > 0 && scrollY + innerHeight >= document.documentElement.scrollHeight - 2;
  const begun = CHAPTERS.filter((section) => atEnd || section.getBoundingClientRect().top < innerHeight / 3);
  return (begun.at(-1) ?? CHAPTERS[0]).id;
}

renderFixed();
const dispatch = run([{ chapter: CHAPTERS[0].id, kind: Object.keys(EXAMPLES)[0] ?? "", step: 0 }], update, render);
listen($("main"), dispatch);
addEventListener("scroll", () => dispatch({ type: "reading", chapter: chapterInView() }));
for (const link of /** @type {HTMLAnchorElement[]} */ ($$(".guide a"))) {
  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    dispatch(link.id === "way-back" ? { type: "leave" } : { type: "jump", id: link.hash.slice(1) });
  });
}
// The boards have changed the page's height since the browser scrolled to the address's part.
const followAddress = () => dispatch({ type: "address", id: location.hash.slice(1) });
followAddress();
addEventListener("hashchange", followAddress);
