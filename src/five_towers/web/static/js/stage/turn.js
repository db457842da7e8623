/** Guiding a player through one decision. What is legal, and what it would do, comes from the view. */

/** @import { Previews, View } from "../types.js" */
/** @import { Choice, How, Prompt } from "./prompt.js" */
import { STONES } from "../figures.js";
import { aStone, isYou, nameOf, several, spaceName } from "../words.js";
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
    const words = first
      ? { title, text: "Pick a stone to place." }
      : { title: "Farmer:", text: "pick one more stone, or end your turn." };
    return { ...words, pick, buttons, focus: "hand:" };
  }

  const { name, effect, rare } = STONES[stone];
  const spaces = view.legal.filter((action) => action.startsWith(`${stone}@`)).map((action) => action.slice(2));
  const [chosen] = turn.spaces;
  const shown = chosen ?? spaces.find((space) => space === turn.hovered);
  const wins = (/** @type {string} */ space) => previews.wins.includes(`${stone}@${space}`);
  const spots = spaces.map((space) => ({
    space,
    label: `Place ${aStone(stone)} on ${spaceName(space)}${wins(space) ? ", and win" : ""}`,
    wholeTower: true,
    run: (/** @type {How} */ how) =>
      how === "touch" && space !== chosen ? turn.set({ spaces: [space] }) : turn.send(`${stone}@${space}`),
  }));
  const place = {
    key: "place",
    label: `Place on ${spaceName(chosen)}`,
    tone: "main",
    run: () => turn.send(`${stone}@${chosen}`),
  };
  const next = rare ? "Rare: no draw at the turn's end." : "Choose a marked space.";
  return {
    title: `${name}:`,
    text: shown && wins(shown) ? "this wins the game." : `${effect} ${spaces.length ? next : "It has no space."}`,
    picked: stone,
    pick,
    spots,
    draws: previews.draws[stone],
    marks: {
      open: spaces.filter((space) => space !== shown),
      focus: shown ? [shown] : [],
      ghosts: shown ? { [shown]: stone } : {},
    },
    buttons: chosen ? [{ key: "cancel", label: "Cancel", run: () => pick(stone) }, place] : buttons,
    focus: "space:",
  };
}
