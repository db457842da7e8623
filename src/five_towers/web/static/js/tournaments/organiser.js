/** The organiser's controls. Each act gives the tournament afterwards, or null if it was cancelled. */

import { request, tournamentUrl } from "../lib/api.js";
import { el } from "../lib/dom.js";
/** @import { Child } from "../lib/dom.js" */
/** @import { Game, Row, Tournament } from "./live.js" */
import { draw } from "../lib/draw.js";
import { _ } from "../lib/language.js";
import { press } from "../lib/loop.js";
import { confirmed } from "../ui/dialogs.js";
import { chips } from "../ui/fields.js";
import { formDialog } from "../ui/form-dialog.js";
import { levelField } from "../ui/levels.js";
import { nameInLanguage, playerName } from "../ui/names.js";
import { awaitedOf, byesOf, rowsOf } from "./live.js";

/**
 * @typedef {{type: "start" | "pause" | "resume" | "end" | "add-cpu"}
 *   | {type: "remove" | "readmit", entrant: number} | {type: "correct", game: string}} Order
 */

/**
 * @param {string} title @param {Child[]} fields @param {string} yes
 * @param {(values: Record<string, string>) => Promise<Tournament>} send
 */
async function askFor(title, fields, yes, send) {
  /** @type {Tournament | null} */
  let answer = null;
  await formDialog(title, fields, yes, async (values) => {
    answer = await send(values);
  });
  return answer;
}

/** @param {Tournament} tournament */
async function end(tournament) {
  const { id, status, standings, closed, round } = tournament;
  const send = (now = false) => request("post", "/api/tournaments/{id}/end", { path: { id }, body: { now } });
  if (status === "waiting") {
    const sure = await confirmed(
      _("Call off the tournament?"),
      _("It cannot be started afterwards."),
      _("Call it off"),
    );
    return sure ? send() : null;
  }
  const title = _("End the tournament?");
  const bye = byesOf(tournament, round).length > 0;
  if (closed) {
    const cost = bye
      ? _("The games in play are called off, and count for nobody. Nor does this round's bye.")
      : _("The games in play are called off, and count for nobody.");
    return (await confirmed(title, cost, _("End it"))) ? send(true) : null;
  }
  const ways = [
    ["", _("Let them finish")],
    ["now", bye ? _("Call them off: they and the bye count for nobody") : _("Call them off: they count for nobody")],
  ];
  const fields = [
    el("p", {}, _("Nobody is paired again, and the standings become final. This cannot be undone.")),
    standings.some(({ playing }) => playing) && chips("ending", _("The games in play"), ways, ""),
  ];
  return askFor(title, fields, _("End it"), ({ ending }) => send(Boolean(ending)));
}

/** @param {Tournament} tournament */
function addCpu({ id }) {
  const field = levelField("casual");
  field.addEventListener("input", ({ target }) =>
    draw(field, ...levelField(/** @type {HTMLInputElement} */ (target).value).childNodes),
  );
  const why = el("p", {}, _("It plays whenever the number of players is odd, and takes no place in the standings."));
  return askFor(_("Add a CPU"), [why, field], _("Add it"), ({ level }) =>
    request("post", "/api/tournaments/{id}/cpu", { path: { id }, body: { level } }),
  );
}

/** @param {Tournament} tournament @param {number} entrant */
async function remove(tournament, entrant) {
  const row = rowsOf(tournament).get(entrant);
  if (!row) return null;
  const cost =
    tournament.status === "over"
      ? _("They lose their place, and those below move up, unless you let them back in.")
      : row.playing && row.kind !== "cpu"
        ? _("They lose the game that they are playing, and cannot enter again unless you let them.")
        : _("They are not paired again, and have no place, unless you let them back in.");
  if (!(await confirmed(_("Remove {name}?", { name: nameInLanguage(row) }), cost, _("Remove")))) return null;
  return request("delete", "/api/tournaments/{id}/entrants/{entrant}", { path: { id: tournament.id, entrant } });
}

/** @param {Tournament} tournament @param {Game} game */
function costOfCorrecting({ rated, you }, { players, result }) {
  // The organiser's own rated game is played on, whatever it counts as.
  if (rated && players.includes(you.entrant ?? 0))
    return _("The standings change. This is your own game, so the ratings follow only if that is not in your favour.");
  if (!result) return _("This game is still being played. Saving a result stops it.");
  return rated
    ? _("The standings change, and so do the ratings if the game was rated. Pairings already made stay.")
    : _("The standings change. Pairings already made stay.");
}

/** @param {Tournament} tournament @param {string} id */
async function correct(tournament, id) {
  const game = tournament.games.find((each) => each.id === id);
  if (!game) return null;
  const rows = rowsOf(tournament);
  const results = [
    ...game.players.map((entrant, index) => [
      `${index + 1}`,
      _("{name} wins", { name: nameInLanguage(rows.get(entrant) ?? { name: null }) }),
    ]),
    ["draw", _("A draw")],
    ["none", _("It counts for nobody")],
    ...(game.corrected ? [["", _("As the game itself ended")]] : []),
  ];
  const field = chips("result", _("What it counts as"), results, game.result ?? "");
  for (const choice of field.querySelectorAll("input")) choice.required = true;
  return askFor(
    _("Correct the result"),
    [el("p", {}, costOfCorrecting(tournament, game)), field],
    _("Save"),
    ({ result }) => {
      const body = { game: id, result: /** @type {Game["result"]} */ (result || null) };
      return request("post", "/api/tournaments/{id}/corrections", { path: { id: tournament.id }, body });
    },
  );
}

/** @param {Tournament} tournament @param {Order} order @returns {Promise<Tournament | null>} */
export function organise(tournament, order) {
  const { id } = tournament;
  switch (order.type) {
    case "end":
      return end(tournament);
    case "add-cpu":
      return addCpu(tournament);
    case "remove":
      return remove(tournament, order.entrant);
    case "readmit":
      return request("post", "/api/tournaments/{id}/entrants/{entrant}", { path: { id, entrant: order.entrant } });
    case "correct":
      return correct(tournament, order.game);
    default:
      return request("post", `/api/tournaments/{id}/${order.type}`, { path: { id } });
  }
}

/** @param {Order} order @param {string} label @param {import("../lib/dom.js").Attributes} [more] */
function button(order, label, more = {}) {
  return el("button", { type: "button", "data-key": order.type, ...more, ...press(order) }, label);
}

/** Whether two are there to be paired. @param {Tournament} tournament */
export function canStart({ standings }) {
  return standings.filter(({ state }) => state === "in").length > 1;
}

/** @param {Tournament} tournament @param {Row} row */
export function entrantControls({ you, status }, { entrant, state }) {
  if (!you.organiser) return [];
  if (state === "removed") return [button({ type: "readmit", entrant }, _("Let back in"))];
  return [
    status !== "over" &&
      ["absent", "sitting_out"].includes(state) &&
      button({ type: "readmit", entrant }, _("They are back")),
    button({ type: "remove", entrant }, _("Remove"), { class: "danger" }),
  ];
}

/** @param {string} title @param {Tournament["you"]["removed"]} entrants @param {string} label */
function toReadmit(title, entrants, label) {
  const items = entrants.map((each) =>
    el("li", { "data-key": each.entrant }, playerName(each), button({ type: "readmit", entrant: each.entrant }, label)),
  );
  return items.length > 0 && el("ul", { class: "readmit", "aria-label": title }, ...items);
}

/** @param {Tournament} tournament */
export function organiserView(tournament) {
  const { id, status, paused, closed, standings, notes, you } = tournament;
  const waiting = status === "waiting";
  const hasCpu = standings.some(({ kind, state }) => kind === "cpu" && state === "in");
  const awaited = awaitedOf(tournament);
  return [
    el("h2", { tabindex: -1 }, _("You are the organiser")),
    awaited.length > 0
      ? toReadmit(_("Waiting for players"), awaited, _("They are back"))
      : notes.length > 0 && el("p", { class: "callout" }, el("b", {}, _("A round robin.")), " ", notes[0]),
    status !== "over" &&
      el(
        "p",
        { class: "row answers" },
        waiting && button({ type: "start" }, _("Start now"), { class: "main", disabled: !canStart(tournament) }),
        !waiting && !closed && !paused && button({ type: "pause" }, _("Pause")),
        !waiting && !closed && paused && button({ type: "resume" }, _("Resume"), { class: "main" }),
        !closed && !hasCpu && button({ type: "add-cpu" }, _("Add a CPU")),
        !waiting &&
          el("a", { class: "button", href: `${tournamentUrl(id)}/projector`, target: "_blank" }, _("Projector")),
        button({ type: "end" }, waiting ? _("Call off") : _("End early"), { class: "danger" }),
      ),
    el(
      "p",
      { class: "aside" },
      !waiting
        ? _("Press a name to remove that player, or a game's pen to correct its result.")
        : canStart(tournament)
          ? _("Once started it runs by itself, and latecomers can still enter.")
          : _("It can start once two players have entered."),
    ),
    toReadmit(_("Removed"), you.removed, _("Let back in")),
  ];
}
