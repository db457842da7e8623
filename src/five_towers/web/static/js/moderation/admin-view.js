/** Draws the administrator's page. */

import { titleOf } from "../feed/words.js";
import { gameUrl, ROOT } from "../lib/api.js";
import { $, el } from "../lib/dom.js";
/** @import { Schemas, Summary } from "../lib/types.js" */
/** @import { State } from "./admin.js" */
import { draw, drawAttributes, keepingFocus, showFields } from "../lib/draw.js";
import { _, dateAndTime, number } from "../lib/language.js";
import { press } from "../lib/loop.js";
import { markedName, playerName } from "../ui/names.js";
import { shareView } from "../ui/share.js";
import { nameScreen } from "../ui/stray-presses.js";
import { clockInWords } from "../ui/words.js";
import { REASONS } from "./reporting.js";

const COUNTS = {
  online: _("Online now"),
  playing: _("Games in play"),
  waiting: _("Games waiting"),
  account: _("Accounts"),
  guest: _("Guests"),
  bot: _("Bots"),
};
const ROLES = { player: "", admin: _("Administrator"), muted: _("Muted"), banned: _("Banned") };
const DOORS = {
  open: _("Anyone who can reach it can play."),
  closed: _("Today's players go on, and can sign in on other devices. Anyone can still watch."),
  invited: _("Today's players go on. Anyone else needs the invitation, even to watch."),
};

/** @param {string} key @param {import("../lib/dom.js").Child[]} about @param {import("../lib/dom.js").Child[]} buttons */
function item(key, about, buttons = []) {
  const row = buttons.length > 0 && el("div", { class: "row" }, ...buttons);
  return el("li", { "data-key": key }, el("div", { class: "about" }, ...about), row);
}

/** @param {string} label @param {{type: string} & Record<string, unknown>} event */
function button(label, event, danger = false) {
  return el("button", { type: "button", class: danger && "danger", ...press(event) }, label);
}

/** @param {Schemas["Member"]} person */
function personButtons({ id, name, kind, role }) {
  if (role === "admin" || !id) return [];
  const act = (/** @type {string} */ label, /** @type {string} */ act) =>
    button(label, { type: "act", act, person: { id, name, kind, role } }, act === "ban");
  if (role === "banned")
    return [
      act(_("Rename"), "rename"),
      kind !== "guest" && act(_("Refund"), "refund"),
      act(_("Lift the ban"), "restore"),
    ];
  return [
    act(_("Rename"), "rename"),
    role === "muted" ? act(_("Unmute"), "restore") : act(_("Mute"), "mute"),
    kind !== "guest" && act(_("Reset password"), "reset"),
    act(_("Ban"), "ban"),
  ];
}

/** @param {Schemas["Member"]} person */
function personLines(person) {
  if (!person.id) return [el("b", {}, _("Anonymous")), el("small", {}, _("That player has deleted their data."))];
  const role = person.role !== "player" && el("span", { class: person.role !== "admin" && "role" }, ROLES[person.role]);
  return [
    el("b", {}, playerName(person, { link: true })),
    el("small", {}, person.online ? _("Online") : _("Offline"), role && " · ", role),
  ];
}

/** @param {Schemas["OpenReport"]} report */
function reportItem({ id, about, by, reason, text, game, created }) {
  const lines = [
    ...personLines(about),
    el("span", {}, REASONS[reason], game && " · ", game && el("a", { href: gameUrl(game) }, _("See the game"))),
    text && el("q", { dir: "auto" }, text),
    el("small", {}, _("From {name}, {when}", { name: markedName(by), when: dateAndTime(created) })),
  ];
  return item(id, lines, [...personButtons(about), button(_("Answer"), { type: "answer", id })]);
}

/** @param {Summary} game */
function gameItem(game) {
  const { id, status, turn, clock, listing, rated, tournament } = game;
  const facts = [
    status === "waiting" ? _("Waiting") : _("Turn {turn}", { turn }),
    clockInWords(clock),
    tournament ? _("Tournament") : listing === "private" && _("Private"),
    rated && _("Rated"),
  ];
  const title = titleOf(game);
  const lines = [el("a", { href: gameUrl(id) }, title), el("small", {}, facts.filter(Boolean).join(" · "))];
  return item(id, lines, [button(_("Abort"), { type: "abort", id, title }, true)]);
}

/** @param {Schemas["TournamentName"]} tournament */
function tournamentLink({ id, name }) {
  return el("a", { href: `${ROOT}/tournaments/${id}` }, el("bdi", {}, name));
}

/** Its own buttons, and under them its organiser's. @param {Schemas["RunningTournament"]} tournament */
function tournamentItems(tournament) {
  const { id, name, status, organiser } = tournament;
  const buttons = [
    button(_("Rename the tournament"), { type: "rename-tournament", id, name }),
    status !== "over" && button(_("End it"), { type: "end-tournament", id, name }, true),
  ];
  return [
    item(id, [tournamentLink(tournament)], buttons),
    item(`organiser:${id}`, personLines(organiser), personButtons(organiser)),
  ];
}

/** @param {Schemas["Logged"]} logged */
function actInWords({ act, admin, player, old_name, new_name }) {
  const facts = { admin: admin ?? _("The command line"), name: player ? markedName(player) : "" };
  const sentences = {
    grant: _("{admin} made {name} an administrator.", facts),
    revoke: _("{admin} made {name} a plain player.", facts),
    rename: new_name
      ? _("{admin} renamed “{old}” to “{new}”.", { ...facts, old: old_name ?? "", new: new_name })
      : _("{admin} renamed {name}.", facts),
    mute: _("{admin} muted {name}.", facts),
    unmute: _("{admin} unmuted {name}.", facts),
    ban: _("{admin} banned {name}.", facts),
    unban: _("{admin} lifted the ban on {name}.", facts),
    reset_password: _("{admin} reset the password of {name}.", facts),
    refund: _("{admin} refunded the opponents of {name}.", facts),
    abort: _("{admin} aborted a game.", facts),
    rename_tournament: _("{admin} renamed a tournament.", facts),
    end_tournament: _("{admin} ended a tournament.", facts),
    answer_report: _("{admin} answered a report about {name}.", facts),
    open: _("{admin} opened the server to anyone.", facts),
    close: _("{admin} closed the server to new players.", facts),
    invite_only: _("{admin} closed the server to all but the invited.", facts),
    shut_out: _("{admin} made everyone use the invitation.", facts),
    new_invitation: _("{admin} made a new invitation.", facts),
  };
  return sentences[act];
}

/** @param {Schemas["Logged"]} logged */
function logItem(logged) {
  const game = logged.game && el("a", { href: gameUrl(logged.game) }, _("See the game"));
  const link = logged.tournament ? tournamentLink(logged.tournament) : game;
  return item("", [el("span", {}, actInWords(logged)), el("small", {}, dateAndTime(logged.at), link && " · ", link)]);
}

/** @param {string} selector @param {Node[]} items @param {string} none */
function list(selector, items, none) {
  draw(selector, ...(items.length ? items : [el("li", { class: "none" }, none)]));
}

/** @param {State} state */
export function render({ overview, people, log, invitation, problem }) {
  drawAttributes("#problem", { hidden: !problem });
  draw("#problem", problem);
  drawAttributes("#desk", { hidden: !overview });
  if (!overview) return;
  // A button stays in its place when it turns from Mute to Unmute, or from making the invitation to replacing it.
  const shown = [...people, ...overview.reports.map((r) => r.about), ...overview.tournaments.map((t) => t.organiser)];
  nameScreen([overview.has_invitation, ...shown.map(({ role }) => role)].join());
  keepingFocus(() => {
    /** @type {Record<string, number>} */
    const counts = overview.counts;
    const tiles = Object.entries(COUNTS).map(([key, label]) =>
      el("div", {}, el("dt", {}, label), el("dd", {}, number(counts[key]))),
    );
    draw("#counts", ...tiles);
    list("#reports", overview.reports.map(reportItem), _("No report waits for an answer."));
    const players = people.map((person) => item(person.id, personLines(person), personButtons(person)));
    list("#people", players, _("Nobody has such a name."));
    list("#live", overview.games.map(gameItem), _("None just now."));
    list("#running", overview.tournaments.flatMap(tournamentItems), _("None just now."));
    showFields($("#door"), { door: overview.door });
    draw("#door-note", DOORS[overview.door]);
    drawAttributes("#inviting", { hidden: overview.door !== "invited" });
    draw("#invitation", ...(invitation ? shareView(invitation, _("Invitation")) : []));
    draw("#invite", overview.has_invitation ? _("Replace the invitation") : _("Make an invitation"));
    list("#log", log.acts.map(logItem), "");
    drawAttributes("#older", { hidden: !log.next });
  }, "h1");
}
