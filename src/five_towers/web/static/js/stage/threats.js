/** The hands that would win, as far as this viewer cannot rule them out. The server says which, and how likely. */

/** @import { View } from "../lib/types.js" */
import { el } from "../lib/dom.js";
import { _, listed, ngettext, pgettext } from "../lib/language.js";
import { stoneIcon } from "../ui/figures.js";
import { exposedInWords } from "../ui/variants.js";
import { nameOf, needInWords, sentences } from "../ui/words.js";

/** More would not fit a phone. The cheapest come first. */
const SHOWN = 2;
/** A hand of more stones than this is shown only if it comes first. */
const LONG_HAND = 5;

/** @typedef {NonNullable<ReturnType<typeof threatOf>>} Threat */

/** @param {View} view @param {number} seat */
export function threatOf(view, seat) {
  const [own, acting] = [seat === view.seat, seat === view.to_act];
  // In the middle of another's turn, what they hold may be about to change.
  if (!view.to_act || (!own && acting && view.phase !== "turn")) return null;
  const ways = (view.threats[seat - 1] ?? []).flatMap(({ stones, others }, way) => {
    const danger = view.dangers[seat - 1][way];
    return danger ? { stones, others, danger } : [];
  });
  if (!ways.length) return null;
  const real = ways.filter(({ danger }) => danger !== "possible");
  let label = real.some(({ danger }) => danger === "certain")
    ? _("Can win with")
    : real.length
      ? _("May well win with")
      : _("Could win with");
  if (own) label = acting && view.phase === "turn" ? _("You would win with") : _("To win next turn:");
  const hands = [...new Set([...real, ...ways])].filter(
    (way, place) => !place || way.stones.length + way.others <= LONG_HAND,
  );
  const shown = hands.slice(0, SHOWN).map((way) => ({ ...way, lacking: own ? lacking(way, view.hand ?? "") : [] }));
  return { label, real: real.length > 0, hands: shown };
}

/** For each stone of a way, whether this hand lacks it. @param {{stones: string, others: number}} way @param {string} hand */
function lacking({ stones, others }, hand) {
  const left = [...hand];
  return [...stones, ..."?".repeat(others)].map((stone) => {
    const at = stone === "?" ? left.length - 1 : left.indexOf(stone);
    if (at >= 0) left.splice(at, 1);
    return at < 0;
  });
}

/** @param {string} stone @param {boolean} lacked */
function neededIcon(stone, lacked) {
  const picture = stoneIcon(stone);
  picture.classList.toggle("lacking", lacked);
  return picture;
}

/** @param {Threat} threat */
function handsInWords({ hands }) {
  return listed(hands.map(needInWords), "disjunction");
}

/** In the grammatical form that follows each label. @param {string} hands */
function afterLabel(hands) {
  return pgettext("after “win with”", "{hands}", { hands });
}

/** @param {Threat} threat */
export function threatLine(threat) {
  const short = Math.min(...threat.hands.map((way) => way.lacking.filter(Boolean).length));
  const needed = afterLabel(handsInWords(threat));
  const words = short
    ? ngettext("{needed}. You lack one stone.", "{needed}. You lack {count} stones.", short, { needed })
    : needed;
  const hands = threat.hands.map(({ stones, others, lacking: lacked }) =>
    stones
      ? el(
          "span",
          { class: "needed" },
          ...[...stones, ..."?".repeat(others)].map((stone, at) => neededIcon(stone, Boolean(lacked[at]))),
        )
      : el("span", { class: "needed any" }, afterLabel(needInWords({ stones, others }))),
  );
  const pictures = el("span", { role: "img", "aria-label": words }, ...hands);
  return el("p", { class: threat.real ? "needs danger" : "needs", title: words }, el("b", {}, threat.label), pictures);
}

/** What a screen reader is told about the other seats. @param {View} view @param {boolean} threats */
export function threatsInWords(view, threats) {
  const told = view.players.map((_player, index) => {
    const threat = threats && index + 1 !== view.seat && threatOf(view, index + 1);
    if (!threat) return "";
    const facts = { name: nameOf(view, index + 1), hands: handsInWords(threat) };
    return threat.real
      ? _("Danger: {name} may well win with {hands}.", facts)
      : _("{name} could win with {hands}.", facts);
  });
  const theirs = view.exposed.filter(({ seat }) => seat !== view.seat);
  return sentences(
    ...told,
    exposedInWords(theirs, (seat) => nameOf(view, seat)),
  );
}
