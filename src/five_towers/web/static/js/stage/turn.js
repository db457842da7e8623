/** Guiding a player through one decision. What is legal, and what it would do, comes from the view. */

import { where } from "../board/geometry.js";
/** @import { Previews, View } from "../types.js" */
/** @import { Choice, How, Prompt } from "./prompt.js" */
import { STONES } from "../figures.js";
import { aStone, capital, isYou, listed, nameOf, several, spaceName, who } from "../words.js";
import { alchemist, merchant, seerKeep, seerLook, strike } from "./effects.js";

export class Turn {
  /** The stone that is picked, in the hand or among the Seer's. */
  stone = "";
  /** The spaces that are picked. @type {string[]} */
  spaces = [];
  /** The Alchemist's swaps, as arranged so far. @type {Record<string, string>} */
  swaps = {};
  /** The space under the mouse or the keyboard's focus. @type {string | null} */
  hovered = null;
  /** Whether a skip or a stop is waiting to be confirmed. */
  asking = false;

  /**
   * @param {View} view One in which this seat is to act.
   * @param {{send: (actions: string[]) => unknown, takeBack: () => unknown, redraw: () => void}} game
   */
  constructor(view, game) {
    this.view = view;
    this.game = game;
    this.previews = /** @type {Previews} */ (view.previews);
  }

  /** @param {Partial<Pick<Turn, "stone" | "spaces" | "swaps" | "hovered" | "asking">>} changes */
  set(changes) {
    Object.assign(this, changes);
    this.game.redraw();
  }

  /** Whether the player has begun to choose. */
  get begun() {
    return Boolean(this.stone || this.spaces.length || Object.keys(this.swaps).length || this.asking);
  }

  /** @param {string[]} actions */
  send(...actions) {
    this.game.send(actions);
  }

  /** @returns {Prompt} */
  prompt() {
    const steps = { warrior: strike, assassin: strike, seer: seerLook, keep: seerKeep, alchemist, merchant };
    const step = steps[/** @type {keyof typeof steps} */ (this.view.phase)] ?? placing;
    return {
      draws: this.previews.draws.stop,
      hover: (hovered) => this.hovered !== hovered && this.set({ hovered }),
      cancel: () => this.set({ stone: "", spaces: [], swaps: {}, asking: false }),
      ...(this.asking ? this.#confirm() : step(this)),
    };
  }

  /** @returns {Choice[]} */
  takeBack() {
    return this.view.can.includes("takeback") ? [{ key: "back", label: "Take back", run: this.game.takeBack }] : [];
  }

  /**
   * The button that skips or stops. A skip is always confirmed, and on touch so is a stop.
   * @param {string} label
   * @returns {Choice}
   */
  pass(label) {
    const skips = this.view.phase === "turn";
    const run = (/** @type {How} */ how) => (skips || how === "touch" ? this.set({ asking: true }) : this.send("stop"));
    return { key: "pass", label, run };
  }

  /** @returns {Prompt} */
  #confirm() {
    const action = this.view.phase === "turn" ? "skip" : "stop";
    const draws = this.previews.draws[action];
    const ends = { stalemate: "The bag is empty, so this is stalemate.", "turn-limit": "It is the last turn." };
    const warning = ends[/** @type {keyof typeof ends} */ (this.previews.ends)];
    const yes = warning ? "Skip, end the game" : action === "skip" ? "Yes, skip" : "Yes, end turn";
    return {
      title: warning ? "Skipping ends the game in a draw." : action === "skip" ? "Skip your turn?" : "End your turn?",
      text: warning ?? `You will draw ${draws ? several(draws, "stone") : "nothing"}.`,
      draws,
      // Cancel takes the place of the button that was just pressed, which is always the last.
      buttons: [
        { key: "confirm", label: yes, tone: warning ? "danger" : "main", run: () => this.send(action) },
        { key: "cancel", label: "Cancel", run: () => this.set({ asking: false }) },
      ],
      focus: warning ? "cancel" : "confirm",
    };
  }
}

/** "It can capture b and fill the gap on c1." @param {string} subject @param {Turn} turn @param {string[]} spaces */
function takesInWords(subject, { previews: { takes } }, spaces) {
  const told = spaces.flatMap((space) =>
    takes[space] ? `${takes[space]} ${takes[space] === "fill" ? `the gap on ${space}` : `tower ${space[0]}`}` : [],
  );
  return told.length > 2
    ? `${subject} can ${listed([...new Set(spaces.flatMap((space) => takes[space] ?? []))])}.`
    : told.length
      ? `${subject} can ${told.join(" or ")}.`
      : "";
}

/** What a stone would do to the tower, if it is no plain placement. @param {Turn} turn @param {string} space */
function takeInWords({ view, previews }, space) {
  const take = previews.takes[space];
  if (!take) return "";
  const { owner, claimant } = view.towers[where(space).tower];
  if (take === "fill")
    return `fill the gap on ${space}, and end ${claimant === view.seat ? "the" : `${who(view, claimant ?? 0)}'s`} claim`;
  const taken = `${take} tower ${space[0]} from ${who(view, owner ?? 0)}`;
  return `${taken}, ${take === "capture" ? "leaving a gap" : "in place of the stone's effect"}`;
}

/** @param {Turn} turn @returns {Prompt} */
function placing(turn) {
  const { view, stone, previews } = turn;
  const first = view.phase === "turn";
  const pass = turn.pass(first ? `Skip, draw ${previews.draws.skip}` : "End turn");
  const pick = (/** @type {string} */ kind) =>
    turn.set({ stone: kind === stone ? "" : kind, spaces: [], hovered: null });
  const buttons = [...turn.takeBack(), pass];
  if (view.legal.length === 1) {
    const text = view.hand ? "There is no space for you, so you must skip." : "You have no stone, so you must skip.";
    return { title: "Your turn.", text, draws: previews.draws.skip, buttons, focus: "pass" };
  }
  if (!stone) {
    const title = isYou(view, view.seat) ? "Your turn." : `${nameOf(view, view.seat ?? 1)}, your turn.`;
    const takes = takesInWords("You", turn, Object.keys(previews.takes));
    const words = first
      ? { title, text: `Pick a stone to place. ${takes}`.trim() }
      : { title: "Farmer:", text: `pick one more stone, or end your turn. ${takes}`.trim() };
    return { ...words, pick, buttons, focus: "hand:" };
  }

  const { name, effect, rare } = STONES[stone];
  const spaces = view.legal.filter((action) => action.startsWith(`${stone}@`)).map((action) => action.slice(2));
  const [chosen] = turn.spaces;
  const shown = chosen ?? spaces.find((space) => space === turn.hovered);
  const wins = (/** @type {string} */ space) => previews.wins.includes(`${stone}@${space}`);
  const spots = spaces.map((space) => ({
    space,
    label: `Place ${aStone(stone)} on ${spaceName(space)}${previews.takes[space] ? `: ${takeInWords(turn, space)}` : ""}${wins(space) ? ", and win" : ""}`,
    wholeTower: true,
    run: (/** @type {How} */ how) =>
      how === "touch" && space !== chosen ? turn.set({ spaces: [space] }) : turn.send(`${stone}@${space}`),
  }));
  const place = {
    key: "place",
    label: `${capital(previews.takes[chosen] ?? "place")} on ${spaceName(chosen)}`,
    tone: "main",
    run: () => turn.send(`${stone}@${chosen}`),
  };
  const next =
    takesInWords("It", turn, spaces) || (rare ? "Rare: no draw at the turn's end." : "Choose a marked space.");
  const take = shown && takeInWords(turn, shown);
  const told = take ? `${take}.` : `${effect} ${spaces.length ? next : "It has no space."}`;
  return {
    title: `${name}:`,
    text: shown && wins(shown) ? "this wins the game." : told,
    picked: stone,
    pick,
    spots,
    draws: previews.draws[`${stone}@${shown}`] ?? previews.draws[stone],
    marks: {
      open: spaces.filter((space) => space !== shown),
      focus: shown ? [shown] : [],
      ghosts: shown ? { [shown]: stone } : {},
    },
    buttons: chosen ? [{ key: "cancel", label: "Cancel", run: () => pick(stone) }, place] : buttons,
    focus: "space:",
  };
}
