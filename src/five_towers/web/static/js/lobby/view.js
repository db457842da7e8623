/** Draws the lobby. */

import { openItem } from "../feed/open-games.js";
import { gameUrl } from "../lib/api.js";
import { $, el } from "../lib/dom.js";
/** @import { Schemas, Summary } from "../lib/types.js" */
/** @import { State } from "./main.js" */
import { draw, drawAttributes, keepingFocus } from "../lib/draw.js";
import { _, capital, ngettext } from "../lib/language.js";
import { press } from "../lib/loop.js";
import { CLOCKS, clockLabel } from "../ui/clock-fields.js";
import { oneSwapToggle, toggle } from "../ui/fields.js";
import { gameItem, orElse } from "../ui/game-cards.js";
import { ONE_SWAP } from "../ui/variants.js";
import { clockInWords } from "../ui/words.js";
import { renderBots } from "./bots.js";

/** @param {Summary[]} games @param {string} call */
function items(games, call) {
  return games.map((game) => {
    const progress = game.to_act ? [_("Turn {turn}", { turn: game.turn })] : [];
    return gameItem(game, {
      href: gameUrl(game.id),
      details: [[...progress, capital(clockInWords(game.clock))].join(" · ")],
      call: game.yours.length ? _("Yours") : call,
    });
  });
}

/** @param {Schemas["Seeker"][]} seeks @param {string} clock @param {string} variants */
function isSought(seeks, clock, variants) {
  return seeks.some((seek) => (seek.clock ?? "") === clock && seek.variants === variants);
}

/** @param {State} state @param {boolean} rated */
function seeksOf({ lobby }, rated) {
  return (rated ? lobby?.rated_seeks : lobby?.seeks) ?? [];
}

/** @param {State} state */
function tiles(state) {
  const { own, oneSwap, pairing } = state;
  const rated = state.account && state.rated;
  const variants = oneSwap ? ONE_SWAP : "";
  const ownSeeks = own.filter((card) => card.listing === "quick" && card.rated === rated);
  return CLOCKS.map((clock) => {
    const wanted = isSought(seeksOf(state, rated), clock, variants);
    const note = wanted ? _("someone waits") : isSought(ownSeeks, clock, variants) && _("you wait");
    const attributes = {
      type: "button",
      class: wanted && "wanted",
      "data-clock": clock,
      "aria-busy": pairing === clock,
    };
    return el(
      "button",
      { ...attributes, ...press({ type: "seek", clock, variants, rated }) },
      el("b", {}, clockLabel(clock)),
      " ",
      el("small", {}, note),
    );
  });
}

/** @param {string} variants @param {boolean} rated */
function seekInWords(variants, rated) {
  if (rated)
    return variants ? _("Someone waits for a rated game with one swap.") : _("Someone waits for a rated game.");
  return variants ? _("Someone waits for a game with one swap.") : _("Someone waits for a standard game.");
}

/**
 * Those whom the tiles do not show: they have a switch the other way, or another clock.
 * @param {State} state @param {boolean} rated
 */
function otherSeeks(state, rated) {
  const seeks = seeksOf(state, rated);
  const clocks = [...new Set([...CLOCKS, ...seeks.map(({ clock }) => clock ?? "")])];
  return ["", ONE_SWAP].flatMap((variants) => {
    const onTile = (/** @type {string} */ clock) =>
      state.oneSwap === Boolean(variants) && rated === (state.account && state.rated) && CLOCKS.includes(clock);
    const sentence = seekInWords(variants, rated);
    return clocks
      .filter((clock) => isSought(seeks, clock, variants) && !onTile(clock))
      .map((clock) => {
        const attributes = {
          type: "button",
          "data-key": clock + variants + (rated ? " rated" : ""),
          ...press({ type: "seek", clock, variants, rated }),
        };
        return el("button", attributes, el("small", {}, sentence), " ", clockLabel(clock));
      });
  });
}

/** @param {State} state */
function news({ busy, problem }) {
  if (problem) return el("p", { class: "problem" }, capital(problem));
  if (!busy) return null;
  const link = el("a", { class: "button main", href: gameUrl(busy.id) }, _("Go to it"));
  return el(
    "p",
    { class: "callout offer" },
    _("You are in a quick game. Finish it before you seek another."),
    " ",
    link,
  );
}

/** @param {State} state */
function headcount({ lobby, online }) {
  if (!online) return _("No connection. Trying again…");
  if (!lobby) return "";
  return lobby.online > 1
    ? ngettext("{count} person online", "{count} people online", lobby.online)
    : _("Only you are online");
}

/** @param {State} state @param {State} [before] */
function renderLists({ lobby, own, account }, before) {
  if (own !== before?.own) {
    drawAttributes("#own", { hidden: !own.length });
    draw("#own ul", ...own.map(openItem));
  }
  if (!lobby || (lobby === before?.lobby && account === before.account)) return;
  const challenges = lobby.challenges.filter(({ yours }) => !yours.length);
  const waiting = challenges.length + lobby.seeks.length + (account ? lobby.rated_seeks.length : 0);
  // It lies above the clocks, so it is settled once and never moves them under a finger.
  if (!before?.lobby) drawAttributes("#nobody", { hidden: lobby.online > 1 || waiting > 0 });
  draw("#challenges", ...orElse(items(challenges, _("Join")), _("No open challenges.")));
  renderBots(lobby.bots);
  draw("#playing", ...orElse(items(lobby.playing, _("Watch")), _("No public games are being played.")));
}

/** @param {State} state @param {State} [before] */
export function render(state, before) {
  keepingFocus(() => {
    draw("#headcount", headcount(state));
    $("#headcount").classList.toggle("live", state.online && state.lobby !== null);
    draw(".quick", ...tiles(state));
    draw("#quick-news", news(state));
    draw(
      "#quick-options",
      state.account && toggle("seek-rated", _("Rated"), _("Against someone near your rating."), state.rated),
      oneSwapToggle(state.oneSwap),
    );
    draw("#other-seeks", ...otherSeeks(state, false), ...(state.account ? otherSeeks(state, true) : []));
    renderLists(state, before);
  }, "h1");
}
