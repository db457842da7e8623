/** An account's public profile. profile-view.js draws it. Other modules fill the page's other places. */

import { onFeed } from "../feed/feed.js";
/** @import { Failed } from "../lib/effects.js" */
/** @import { FeedEvent } from "../feed/feed.js" */
/** @import { FieldEvent, Next } from "../lib/loop.js" */
/** @import { Pool } from "./marks.js" */
import { request } from "../lib/api.js";
import { $ } from "../lib/dom.js";
import { call, task } from "../lib/effects.js";
import { listen, run } from "../lib/loop.js";
import { keepInAddress, poolInAddress } from "./pool-choice.js";
import { render } from "./profile-view.js";
import "../ui/page.js";

/**
 * @typedef {Awaited<ReturnType<typeof load>>} Loaded
 *
 * @typedef {object} State
 * @property {Loaded | null} loaded
 * @property {Pool | null} pool Null until one is chosen, and then the one most played is shown.
 * @property {number | null} point The one chosen on the graph.
 * @property {string} problem
 *
 * @typedef {FeedEvent | FieldEvent | Failed | {type: "loaded", answer: Loaded} | {type: "reload"}} Event
 */

const path = { username: $("#player").dataset.username ?? "" };

/** All at once, so that nothing on the page moves afterwards. */
async function load() {
  const graph = (/** @type {Pool} */ pool) =>
    request("get", "/api/players/{username}/graph", { path, query: { pool } });
  const [profile, { games }, standard, one_swap] = await Promise.all([
    request("get", "/api/players/{username}", { path }),
    request("get", "/api/players/{username}/games", { path }),
    graph("standard"),
    graph("one_swap"),
  ]);
  return { profile, games, graphs: { standard, one_swap } };
}

/** @param {State} state @param {Event} event @returns {Next<State, Event>} */
function update(state, event) {
  switch (event.type) {
    case "loaded":
      return [{ ...state, loaded: event.answer, problem: "" }];
    case "reload":
      return [state, task("loaded", load)];
    case "feed":
      return [state, event.change?.type === "ended" && task("loaded", load)];
    case "field": {
      if (event.name === "point") return [{ ...state, point: Number(event.value) }];
      const pool = /** @type {Pool} */ (event.value);
      return [{ ...state, pool, point: null }, call(keepInAddress, { pool })];
    }
    case "failed":
      return [state.loaded ? state : { ...state, problem: event.error.message }];
  }
}

/** @type {State} */
const first = { loaded: null, pool: poolInAddress(), point: null, problem: "" };
const dispatch = run([first, task("loaded", load)], update, render);
for (const part of ["#unloaded", "#ratings"]) listen($(part), dispatch);
onFeed(dispatch);
