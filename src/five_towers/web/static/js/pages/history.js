/** A player's games: the list, the scores, importing, and being forgotten. */

/** @import { Summary } from "../types.js" */
import { api, asPlayer, gameUrl, LONG_PATIENCE, ROOT, replayUrl, statusOf } from "../api.js";
import { confirmed, toast } from "../dialogs.js";
import { $, el, input, svg } from "../dom.js";
import { forgetAll } from "../memory.js";
import { announce } from "../settings.js";
import { capital, percent, resultInWords } from "../words.js";
import { drawGames, titleOf } from "./game-list.js";

/** @typedef {Summary & {created: string, result: string | null}} Listed */

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
/** @type {Record<string, string>} */
const RESULTS = { won: "Won", lost: "Lost", drawn: "Drawn" };
const DELETION = [
  "Your unfinished online games are resigned.",
  "Your CPU, same-device and imported games are erased.",
  "Online games stay for your opponents, with you as “Anonymous”.",
  "Every device is signed out, and your private link stops working.",
  "This browser forgets your lessons, puzzles and settings.",
  "It cannot be undone.",
];

/** Where each page up to the one on show begins. @type {string[]} */
let trail = [];
let older = "";

/** Someone who has never played has no history, and needs no identity to see that. @param {string} path */
function mine(path) {
  return api("GET", path).catch((error) => (statusOf(error) === 401 ? null : Promise.reject(error)));
}

/** @param {Listed} game */
function describe(game) {
  const date = `${game.origin === "imported" ? "Imported " : ""}${DATE.format(new Date(game.created))}`;
  if (!game.outcome && game.result === "lost")
    return { href: gameUrl(game.id), detail: `The CPU plays your seat on.\n${date}`, call: "Lost" };
  if (!game.outcome) return { href: gameUrl(game.id), detail: `In progress.\n${date}`, call: "Continue" };
  const result = RESULTS[game.result ?? ""];
  const [headline, how] = resultInWords(game);
  const label = `Download the record: ${titleOf(game)}, ${date}`;
  const beside = el(
    "a",
    { class: "button plain", href: `${ROOT}/api/games/${game.id}/record`, "aria-label": label, title: "Download" },
    svg("svg", { class: "icon", "aria-hidden": true }, svg("use", { href: "#icon-download" })),
  );
  return {
    href: replayUrl(game.id),
    detail: `${result ? how : `${headline}.`}\n${date}`,
    call: result ?? "Replay",
    beside,
  };
}

/** @param {string[]} to */
async function showPage(to) {
  const { games = [], next = null } = (await mine(`/history${to.length ? `?before=${to.at(-1)}` : ""}`)) ?? {};
  [trail, older] = [to, next ?? ""];
  drawGames($("#games"), games, describe);
  $("#pages").hidden = !trail.length && !older;
  $("#page").textContent = `Page ${trail.length + 1}`;
  input("#newer").disabled = !trail.length;
  input("#older").disabled = !older;
  $("#download").hidden = $("#pages").hidden && !games.some((/** @type {Listed} */ game) => game.outcome);
}

/** @param {Record<string, {won: number, drawn: number, lost: number}> | null} scores */
function showScores(scores) {
  const levels = Object.entries(scores ?? {});
  const rows = levels.map(([level, { won, drawn, lost }]) => {
    const played = won + drawn + lost;
    const cells = [won, drawn, lost, played ? percent((won + drawn / 2) / played) : "–"];
    return el("tr", {}, el("th", { scope: "row" }, capital(level)), ...cells.map((cell) => el("td", {}, String(cell))));
  });
  $("#scores tbody").replaceChildren(...rows);
  $("#scores").hidden = !levels.some(([, { won, drawn, lost }]) => won + drawn + lost);
}

/** The server works out a file's encoding, so its bytes go as they are. @param {Blob} bytes */
async function bringIn(bytes) {
  const controls = [input("#file"), input("#import button")];
  for (const control of controls) control.disabled = true;
  $("#import .problem").textContent = "";
  $("#imported").textContent = "Importing…";
  try {
    /** @type {{games: string[], notes: string[]}} */
    const { games, notes } = await asPlayer("POST", "/history", bytes, LONG_PATIENCE);
    const link =
      games.length === 1
        ? el("a", { href: replayUrl(games[0]) }, "Open it")
        : el("a", { href: "#games-title" }, "See the list");
    $("#imported").replaceChildren(
      el("p", { class: "callout" }, `Imported ${games.length} game${games.length === 1 ? "" : "s"}. `, link),
      notes.length ? el("ul", {}, ...notes.map((note) => el("li", {}, capital(note)))) : "",
    );
    input("#pasted").value = "";
    await showPage([]).catch(toast);
  } catch (error) {
    const outcome = statusOf(error) > 0 ? "Nothing was imported. " : "";
    $("#imported").replaceChildren();
    $("#import .problem").textContent = outcome + capital(/** @type {Error} */ (error).message);
  }
  input("#file").value = "";
  for (const control of controls) control.disabled = false;
  $("#imported").scrollIntoView({ block: "nearest" });
}

/** @param {string[]} to */
function turnTo(to) {
  showPage(to).then(() => $("#games-title").focus(), toast);
}

$("#newer").addEventListener("click", () => turnTo(trail.slice(0, -1)));
$("#older").addEventListener("click", () => turnTo([...trail, older]));
$("#file").addEventListener("change", () => {
  const file = input("#file").files?.[0];
  if (file) bringIn(file);
});
$("#import").addEventListener("submit", (event) => {
  event.preventDefault();
  bringIn(new Blob([input("#pasted").value]));
});
$("#delete").addEventListener("click", async () => {
  if (!(await confirmed("Delete your data?", DELETION, "Delete everything"))) return;
  try {
    await api("DELETE", "/me", undefined, LONG_PATIENCE);
  } catch (error) {
    if (statusOf(error) !== 401) return toast(error);
  }
  forgetAll();
  announce();
  $("#imported").replaceChildren();
  showScores(null);
  turnTo([]);
  toast("Your data is deleted.");
});
addEventListener("pageshow", (event) => event.persisted && location.reload());

Promise.all([mine("/history/scores").then(showScores), showPage([])]).catch(toast);
