/** The visitor's own part in a tournament: entering, what comes next for them, and stepping out. */

/** @import { Schemas } from "../lib/types.js" */
/** @import { Tournament } from "./live.js" */
import { gameUrl, ROOT, request } from "../lib/api.js";
import { el } from "../lib/dom.js";
import { _, pgettext } from "../lib/language.js";
import { press } from "../lib/loop.js";
import { confirmed } from "../ui/dialogs.js";
import { byesOf, rowsOf } from "./live.js";
import { pointsInWords } from "./words.js";

/** The answer about a large field has no lists. @param {Tournament} answer */
function whole(answer) {
  return answer.lists_left_out ? request("get", "/api/tournaments/{id}", { path: { id: answer.id } }) : answer;
}

/** @param {string} id */
export function sitOut(id) {
  return request("post", "/api/tournaments/{id}/sit-out", { path: { id } }).then(whole);
}

/** The name comes first, so that the room never sees a nameless guest. @param {string} id @param {string} name */
export async function enter(id, name) {
  if (name) await request("patch", "/api/me", { body: { name }, asPlayer: true });
  return request("post", "/api/tournaments/{id}/join", { path: { id }, asPlayer: true }).then(whole);
}

/** @param {Tournament} tournament */
export async function withdraw({ id, status }) {
  const cost = _("Your results stand, and you are not paired again.");
  if (
    status === "playing" &&
    !(await confirmed(_("Withdraw from the tournament?"), cost, pgettext("from a tournament", "Withdraw")))
  )
    return null;
  return request("post", "/api/tournaments/{id}/leave", { path: { id } }).then(whole);
}

/** @param {string} type @param {string} label @param {string} [tone] */
function button(type, label, tone) {
  return el("button", { type: "button", class: tone, "data-key": type, ...press({ type }) }, label);
}

/** @param {string} words @param {import("../lib/dom.js").Child[]} buttons */
function told(words, ...buttons) {
  return [el("p", { role: "status" }, words), buttons.some(Boolean) && el("p", { class: "row answers" }, ...buttons)];
}

/** @param {Tournament} tournament @param {Schemas["Me"] | null} me @param {string} name */
function entryForm({ id, rated, status, you }, me, name) {
  const guest = !me || me.kind === "guest";
  if (rated && guest) {
    const next = `?next=/tournaments/${id}`;
    return told(
      _("This tournament is rated, so it needs an account."),
      el("a", { class: "button main", href: `${ROOT}/sign-up${next}` }, _("Make an account")),
      el("a", { class: "button", href: `${ROOT}/sign-in${next}` }, _("Sign in")),
    );
  }
  const field = el("input", { name: "name", value: name, maxlength: 40, autocomplete: "nickname", enterkeyhint: "go" });
  const label = you.organiser ? _("Enter as a player") : status === "playing" ? _("Enter late") : _("Enter");
  return [
    el(
      "form",
      { id: "enter" },
      guest && el("label", {}, el("small", {}, _("Your name, as others will see it")), field),
      el("button", { class: !you.organiser && "main" }, label),
    ),
  ];
}

/** For one who is in, and has no game. @param {Tournament} tournament */
function nextInWords(tournament) {
  const { status, paused, format, round, you, next_in } = tournament;
  if (status === "waiting") return _("You are in. Keep this page open, and it takes you to your first game.");
  if (paused) return _("The organiser has paused the tournament. You are taken to your next game when it resumes.");
  if (tournament.waiting_for.length) return _("You are taken to your game when the round begins.");
  if (format === "arena") return _("Looking for your next opponent…");
  if (next_in === null && byesOf(tournament, round).some(({ entrant }) => entrant === you.entrant))
    return _("You have a bye this round, worth a point. Watch a table meanwhile.");
  return next_in === null
    ? _("The next round begins once every table has finished. You are taken to your game from any page.")
    : _("You are taken to your game when the round begins.");
}

/** While it is played, for one who has a result. @param {Tournament} tournament */
export function ownPlaceInWords(tournament) {
  const { status, entrants: count, you } = tournament;
  const { place, points = 0, games, byes } = rowsOf(tournament).get(you.entrant ?? 0) ?? {};
  if (status !== "playing" || !place || !(games || byes)) return "";
  return _("Place {place} of {count}, with {points}", { place, count, points: pointsInWords(points) });
}

/** @param {Tournament} tournament */
function placeInWords(tournament) {
  const { standings, you } = tournament;
  const { place, points } = rowsOf(tournament).get(you.entrant ?? 0) ?? {};
  if (!place) return "";
  const sharing = standings.filter((row) => row.place === place).length;
  if (place === 1 && points) return sharing > 1 ? _("You share first place!") : _("You won the tournament!");
  return _("You finished in place {place} of {count}.", { place, count: tournament.entrants });
}

/** @param {Tournament} tournament @param {Schemas["Me"] | null} me @param {string} name As it is typed. */
export function entryView(tournament, me, name) {
  const { status, closed, you } = tournament;
  if (you.state === "removed") return told(_("The organiser has removed you from this tournament."));
  if (status === "over") return told(placeInWords(tournament));
  if (you.game) {
    const link = el("a", { class: "button main", href: gameUrl(you.game) }, _("Go to your game"));
    const later =
      !closed &&
      (you.state === "in" ? button("sit-out", _("Sit out after it")) : button("back", _("Play on after it")));
    return told(_("Your game is under way."), link, later);
  }
  const listed = rowsOf(tournament).has(you.entrant ?? 0);
  const watch = tournament.standings.some(({ playing }) => playing) && button("watch", _("Watch"), "narrow");
  if (closed && listed)
    return told(_("You have no more games. The final standings come when every table has finished."), watch);
  if (closed) return told(_("The last games have begun, so it is too late to enter."));
  if (!listed) return entryForm(tournament, me, name);
  const [back, leave] = [
    button("back", _("I am back"), "main"),
    button("withdraw", pgettext("from a tournament", "Withdraw")),
  ];
  switch (you.state) {
    case "absent":
      return told(_("You missed a game, so you are not paired until you say that you are back."), back, leave);
    case "sitting_out":
      return told(_("You are sitting out, and are not paired until you say that you are back."), back, leave);
    case "withdrawn":
      return told(_("You have withdrawn. Your results stand."), button("back", _("Enter again")));
    default:
      return told(nextInWords(tournament), watch, button("sit-out", _("Sit out")), leave);
  }
}
