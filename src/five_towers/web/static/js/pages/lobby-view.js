/** Draws the lobby. */

/** @import { Schemas, Summary } from "../types.js" */
/** @import { State } from "./lobby.js" */
import { gameUrl } from "../api.js";
import { $, el, keepingFocus, morph } from "../dom.js";
import { _, capital, ngettext } from "../language.js";
import { press } from "../loop.js";
import { clockInWords } from "../words.js";
import { CLOCKS, clockLabel } from "./clocks.js";
import { oneSwapToggle } from "./fields.js";
import { gameItem, orElse } from "./game-cards.js";
import { openItem } from "./open-games.js";

const ONE_SWAP = "swaps=1";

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

/** @param {State} state */
function tiles({ lobby, own, oneSwap, pairing }) {
  const variants = oneSwap ? ONE_SWAP : "";
  const ownSeeks = own.filter(({ listing }) => listing === "quick");
  return CLOCKS.map((clock) => {
    const wanted = isSought(lobby?.seeks ?? [], clock, variants);
    const note = wanted ? _("someone waits") : isSought(ownSeeks, clock, variants) && _("you wait");
    const attributes = {
      type: "button",
      class: wanted && "wanted",
      "data-clock": clock,
      "aria-busy": pairing === clock,
    };
    return el(
      "button",
      { ...attributes, ...press({ type: "seek", clock, variants }) },
      el("b", {}, clockLabel(clock)),
      " ",
      el("small", {}, note),
    );
  });
}

/** Those whom the tiles do not show: they have the switch the other way, or another clock. @param {State} state */
function otherSeeks({ lobby, oneSwap }) {
  const seeks = lobby?.seeks ?? [];
  const clocks = [...new Set([...CLOCKS, ...seeks.map(({ clock }) => clock ?? "")])];
  return ["", ONE_SWAP].flatMap((variants) => {
    const onTile = (/** @type {string} */ clock) => oneSwap === Boolean(variants) && CLOCKS.includes(clock);
    const sentence = variants ? _("Someone waits for a game with one swap.") : _("Someone waits for a standard game.");
    return clocks
      .filter((clock) => isSought(seeks, clock, variants) && !onTile(clock))
      .map((clock) => {
        const attributes = {
          type: "button",
          "data-key": clock + variants,
          ...press({ type: "seek", clock, variants }),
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
function renderLists({ lobby, own }, before) {
  if (own !== before?.own) {
    $("#own").hidden = !own.length;
    morph($("#own ul"), ...own.map(openItem));
  }
  if (!lobby || lobby === before?.lobby) return;
  const challenges = lobby.challenges.filter(({ yours }) => !yours.length);
  $("#nobody").hidden = challenges.length > 0 || lobby.seeks.some(({ variants }) => ["", ONE_SWAP].includes(variants));
  morph($("#challenges"), ...orElse(items(challenges, _("Join")), _("No open challenges.")));
  morph($("#playing"), ...orElse(items(lobby.playing, _("Watch")), _("No public games are being played.")));
}

/** @param {State} state @param {State} [before] */
export function render(state, before) {
  keepingFocus(() => {
    morph($("#headcount"), headcount(state));
    $("#headcount").classList.toggle("live", state.online && state.lobby !== null);
    morph($(".quick"), ...tiles(state));
    morph($("#quick-news"), news(state));
    morph($("#quick-options"), oneSwapToggle(state.oneSwap));
    morph($("#other-seeks"), ...otherSeeks(state));
    renderLists(state, before);
  }, "h1");
}
