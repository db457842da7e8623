/** The prompt for each stone's effect. */

/** @import { How, Prompt } from "./prompt.js" */
/** @import { Turn } from "./turn.js" */
import { stoneAt } from "../board/board.js";
import { where } from "../board/geometry.js";
import { STONES } from "../figures.js";
import { aStone, inWords, listed, nameOf, several, who } from "../words.js";

/** @param {Turn} turn @param {string} space */
function ownerAt({ view }, space) {
  return view.towers[where(space).tower].owner ?? 0;
}

/** "Seer on b1, your tower" @param {Turn} turn @param {string} space */
function describe(turn, space) {
  const owner = ownerAt(turn, space);
  const whose = owner === turn.view.seat ? "your" : `${nameOf(turn.view, owner)}'s`;
  return `${STONES[stoneAt(turn.view.towers, space)].name} on ${space}, ${whose} tower`;
}

/** The captured towers that this destruction would give back. @param {Turn} turn @param {string} action */
function returning({ view, previews }, action) {
  const towers = Object.entries(previews.returns[action] ?? {});
  return towers.map(([letter, seat]) => ` Tower ${letter} returns to ${who(view, seat, "you")}.`).join("");
}

/** The Warrior's targets, or the Assassin's. @param {Turn} turn @returns {Prompt} */
export function strike(turn) {
  const { view, previews, spaces: chosen } = turn;
  const many = view.phase === "warrior";
  const targets = Object.keys(previews.falls).flatMap((action) => (action.includes(",") ? [] : action.slice(2)));
  const actionOn = (/** @type {string[]} */ spaces) => `x:${[...new Set(spaces)].sort().join(",")}`;
  const hovered = targets.filter((space) => space === turn.hovered && !chosen.length);
  const shown = actionOn([...chosen, ...hovered]);
  const doomed = previews.falls[shown] ?? [];
  const own = doomed.filter((space) => ownerAt(turn, space) === view.seat).length;
  const yours =
    own === 0 ? "none of them yours" : own === doomed.length ? "all yours!" : `${inWords(own)} of them yours!`;
  const count =
    doomed.length === 1
      ? `one stone would fall, ${own ? "your own!" : "not yours"}`
      : `${several(doomed.length, "stone")} would fall, ${yours}`;
  const ask = many
    ? "choose which stones next to it to destroy."
    : "choose any one stone to destroy. You draw one for each that falls.";
  const destroy = {
    key: "destroy",
    label: `Destroy ${chosen.join(" ")}`,
    tone: "main",
    run: () => turn.send(actionOn(chosen)),
  };
  const clear = { key: "cancel", label: "Clear", run: () => turn.set({ spaces: [], hovered: null }) };
  return {
    title: many ? "Warrior:" : "Assassin:",
    text: doomed.length ? `${count}${own ? "" : "."}${returning(turn, shown)}` : ask,
    draws: previews.draws[shown] ?? previews.draws.stop,
    marks: { open: targets.filter((space) => !doomed.includes(space)), doomed },
    spots: targets.map((space) => ({
      space,
      label: `${describe(turn, space)}: ${previews.falls[`x:${space}`].length} would fall${returning(turn, `x:${space}`).replace(" ", ". ")}`,
      pressed: chosen.includes(space),
      run() {
        const others = many ? chosen.filter((other) => other !== space) : [];
        turn.set({ spaces: chosen.includes(space) ? others : [...others, space].sort(), hovered: null });
      },
    })),
    buttons: chosen.length ? [clear, destroy] : [...turn.takeBack(), turn.pass("Destroy nothing")],
    focus: chosen.length && (!many || chosen.length === targets.length) ? "destroy" : "space:",
  };
}

/** @param {Turn} turn @returns {Prompt} */
export function seerLook(turn) {
  const look = { key: "look", label: "Look", tone: "main", run: () => turn.send("look") };
  return {
    title: "Seer:",
    text: "look into the bag and keep a stone? Everyone sees what you pull.",
    marks: { focus: [turn.previews.space ?? ""] },
    buttons: [...turn.takeBack(), look, turn.pass("Don't look")],
    focus: "look",
  };
}

/** @param {Turn} turn @returns {Prompt} */
export function seerKeep(turn) {
  const { stone } = turn;
  const pulled = [...turn.view.held].map((kind, place) => ({
    key: `keep:${kind}${place}`,
    label: `Keep ${aStone(kind)}`,
    stone: kind,
    pressed: kind === stone && turn.view.held.indexOf(kind) === place,
    run: () => turn.set({ stone: kind }),
  }));
  const run = stone ? () => turn.send(`keep:${stone}`) : undefined;
  return {
    title: stone ? `${STONES[stone].name}:` : "Seer:",
    text: stone ? STONES[stone].effect : "choose one of the stones below to keep.",
    buttons: [...pulled, { key: "confirm", label: stone ? `Keep ${STONES[stone].name}` : "Keep", tone: "main", run }],
    focus: stone ? "confirm" : "keep:",
  };
}

/** With three players. @param {Turn} turn @returns {Prompt} */
export function merchant(turn) {
  const { view, stone: chosen } = turn;
  const partners = view.legal.map((action) => {
    const seat = Number(action.slice(-1));
    return {
      key: action,
      seat,
      label: chosen === action ? "Confirm" : who(view, seat),
      note: several(view.hand_sizes[seat - 1], "stone"),
      tone: chosen === action ? "main" : undefined,
      run: (/** @type {How} */ how) =>
        how === "touch" && chosen !== action ? turn.set({ stone: action }) : turn.send(action),
    };
  });
  const seat = Number(chosen.slice(-1));
  return {
    title: "Merchant:",
    text: chosen
      ? `give ${who(view, seat)} your hand, and get ${several(view.hand_sizes[seat - 1], "stone")} for it?`
      : "choose whose hand to take. They get yours.",
    buttons: [...turn.takeBack(), ...partners],
    focus: "trade:",
  };
}

/** The swaps so far, and what comes next. @param {Turn} turn @param {string[]} taken @param {boolean} more */
function swapsInWords({ view, swaps }, taken, more) {
  const pairs = Object.entries(swaps).map(([space, given]) => `${STONES[given].name} for ${space}`);
  const told = pairs.length > (taken.length ? 1 : 2) ? several(pairs.length, "pair") : pairs.join(", ");
  const taking = taken.length ? `, taking tower${taken.length > 1 ? "s" : ""} ${listed(taken)}` : "";
  const lacking = view.towers.filter(({ owner }) => owner !== view.seat).length - taken.length;
  const next = more ? "Pair more, or confirm." : "Confirm below.";
  return `${told}${taking}. ${lacking ? next : "All five bases would be yours."}`;
}

/** All the swaps are arranged on the page first, then sent together. @param {Turn} turn @returns {Prompt} */
export function alchemist(turn) {
  const { view, swaps, stone } = turn;
  const pairs = Object.entries(swaps);
  const hand = pairs.reduce((left, [, given]) => left.replace(given, ""), view.hand ?? "");
  const spaces = [...new Set(view.legal.flatMap((action) => action.split("@").slice(1)))];
  const more = hand !== "" && pairs.length !== turn.previews.swaps_left;
  const offered = spaces.filter((space) => space in swaps || (more && stone));
  const takes = (/** @type {string} */ space) => where(space).ring === 0 && ownerAt(turn, space) !== view.seat;
  const taken = Object.keys(swaps)
    .filter(takes)
    .map(([letter]) => letter)
    .sort();
  const owners = Object.fromEntries(taken.map((letter) => [letter, view.seat ?? 0]));
  const actions = pairs.map(([space, given]) => `swap:${given}@${space}`);
  const confirm = {
    key: "confirm",
    label: `Make ${several(pairs.length, "swap")}`,
    tone: "main",
    run: () => turn.send(...actions, "stop"),
  };
  const clear = { key: "cancel", label: "Clear", run: () => turn.set({ swaps: {}, stone: "" }) };
  let text = "pick a stone in your hand, then one on the board to swap it for.";
  if (stone) text = `choose what to swap your ${STONES[stone].name} for. A base takes its tower.`;
  else if (pairs.length) text = swapsInWords(turn, taken, more);
  const limit = turn.previews.swaps_left;
  return {
    title: limit === null ? "Alchemist:" : `Alchemist, ${several(limit - pairs.length, "swap")} left:`,
    text,
    hand,
    picked: stone,
    pick: more ? (kind) => turn.set({ stone: kind === stone ? "" : kind }) : undefined,
    marks: { ghosts: swaps, owners, focus: Object.keys(swaps), open: offered.filter((space) => !(space in swaps)) },
    spots: offered.map((space) => ({
      space,
      label:
        space in swaps
          ? `Undo the swap on ${space}`
          : `Swap for the ${describe(turn, space)}${takes(space) ? ", and take it" : ""}`,
      run() {
        const { [space]: undone, ...others } = swaps;
        turn.set({ swaps: undone && !stone ? others : { ...others, [space]: stone }, stone: "" });
      },
    })),
    buttons: pairs.length
      ? [clear, confirm]
      : [...turn.takeBack(), turn.pass(view.held ? "Stop swapping" : "Swap nothing")],
    focus: stone ? "space:" : more ? "hand:" : "confirm",
  };
}
