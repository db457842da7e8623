/** Draws the history page. */

import { resultAndHow, toneOf } from "../feed/open-games.js";
import { headlineOf, titleOf } from "../feed/words.js";
import { gameUrl, ROOT, replayUrl } from "../lib/api.js";
import { $, el, icon, input } from "../lib/dom.js";
/** @import { Card } from "../feed/feed.js" */
/** @import { Schemas } from "../lib/types.js" */
/** @import { Importing, State } from "./main.js" */
import { draw, drawAttributes, keepingFocus, showFields } from "../lib/draw.js";
import { _, capital, dateAndTime, dayOf, ngettext } from "../lib/language.js";
import { press } from "../lib/loop.js";
import { gameItem, orElse } from "../ui/game-cards.js";
import { resultInWords } from "../ui/words.js";
import { filterFields, isFiltered } from "./filters.js";

/** @type {Record<string, string>} */
const RESULTS = { won: _("Won"), lost: _("Lost"), drawn: _("Drawn") };

/** @param {Schemas["Row"]} game @param {Card | undefined} open The same game in the feed. */
function item(game, open) {
  const date =
    game.origin === "imported" ? _("{date} · imported", { date: dayOf(game.created) }) : dateAndTime(game.created);
  const result = RESULTS[game.result ?? ""];
  const tone = game.result ?? undefined;
  if (!game.outcome) {
    const progress = result ? _("The CPU has taken your seat.") : game.to_act ? _("In progress.") : _("Not started.");
    const end =
      open && !open.outcome ? { call: headlineOf(open), tone: toneOf(open) } : { call: result ?? _("Continue"), tone };
    return gameItem(game, { href: gameUrl(game.id), details: [progress, date], ...end });
  }
  const [headline, how] = resultInWords(game);
  const download = {
    class: "button plain",
    download: true,
    href: `${ROOT}/api/games/${game.id}/record`,
    "aria-label": _("Download the record: {game}, {date}", { game: titleOf(game), date }),
    title: _("Download"),
  };
  const notes = [
    game.accuracy !== null && _("Accuracy {score}", { score: game.accuracy }),
    game.assisted && _("With hints or the counter"),
  ];
  const details = [result ? how : headline, date, notes.filter(Boolean).join(" · ")].filter(Boolean);
  const words = { href: replayUrl(game.id), details, call: result ?? _("Replay"), tone };
  const offer = open?.outcome &&
    open.waits === "offer" && {
      href: gameUrl(game.id),
      details: [resultAndHow(game), date],
      call: headlineOf(open),
      tone: toneOf(open),
    };
  const remove = {
    type: "button",
    class: "plain",
    "aria-label": _("Delete the game: {game}, {date}", { game: titleOf(game), date }),
    title: _("Delete"),
    ...press({ type: "remove", id: game.id }),
  };
  const tools = el("div", { class: "tools" }, el("a", download, icon("download")), el("button", remove, icon("bin")));
  return gameItem(game, { ...words, ...offer }, tools);
}

/** @param {Schemas["Page"]} page @param {State} state */
function renderPage({ games, next }, { shown: { trail, filters }, cards }) {
  const [place, filtered] = [trail.length + 1, isFiltered(filters)];
  const alone = place === 1 && !next;
  const none = filtered
    ? _("No games match these filters.")
    : _("No games yet. Those you play or import will be here.");
  draw(
    "#games",
    ...orElse(
      games.map((game) =>
        item(
          game,
          cards.find(({ id }) => id === game.id),
        ),
      ),
      none,
    ),
  );
  drawAttributes("#pages", { hidden: alone });
  draw("#page", _("Page {number}", { number: place }));
  input("#newer").disabled = place === 1;
  input("#older").disabled = !next;
  drawAttributes("#filtering", { hidden: alone && !filtered && !games.length });
  drawAttributes("#download", { hidden: alone && !filtered && !games.some((game) => game.outcome) });
}

/** @param {Schemas["Imported"]} imported */
function outcome({ games, known, notes }) {
  const link =
    games.length === 1
      ? el("a", { href: replayUrl(games[0]) }, _("Open it"))
      : el("a", { href: "#games-title" }, _("See the list"));
  const added = games.length - known.length;
  const count = added ? ngettext("Imported {count} game.", "Imported {count} games.", added) : _("Nothing new.");
  return [
    el("p", { class: "callout" }, count, " ", link),
    notes.length > 0 && el("ul", {}, ...notes.map((note) => el("li", {}, capital(note)))),
  ];
}

/** @param {Importing} importing */
function renderImport(importing) {
  const working = importing.status === "working";
  input("#file").disabled = input("#import button").disabled = working;
  // Emptied, so that the same file can be chosen again.
  if (!working) input("#file").value = "";
  draw("#imported", ...(importing.status === "done" ? outcome(importing) : [working && _("Importing…")]));
  const error = importing.status === "failed" ? importing.error : null;
  // With no answer, there is no knowing whether the games went in.
  const problem = error ? [error.status > 0 && _("Nothing was imported."), " ", capital(error.message)] : [];
  draw("#import .problem", ...problem);
}

/** @param {State} state @param {State} [before] */
export function render(state, before) {
  const { page, shown, wanted, names, unloaded, cards, pasted, importing } = state;
  draw("#filters", ...filterFields((wanted ?? shown).filters, names));
  $("#games").setAttribute("aria-busy", String(Boolean(wanted)));
  drawAttributes("#unloaded", { hidden: !unloaded });
  draw("#unloaded span", unloaded);
  if (page && (page !== before?.page || cards !== before.cards)) {
    keepingFocus(() => renderPage(page, state), "#games-title");
  }
  if (importing !== before?.importing) renderImport(importing);
  showFields($("#import"), { pasted });
}
