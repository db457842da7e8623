/** A finished game as a row of steps: one for each choice, and one for the end. */

/** @import { OpenScene, Replay, View } from "../types.js" */

/** Whatever a view says of a game in play: nobody is connected, no clock runs, and nothing can be done. */
const LIFELESS = {
  mode: /** @type {const} */ ("local"),
  clock: null,
  version: 0,
  seat: null,
  phase: /** @type {const} */ ("over"),
  start: null,
  legal: [],
  history: [],
  trades: [],
  log_since: 0,
  previews: null,
  threats: [],
  exposed: [],
  cpu_compiling: false,
  invite: null,
  can: [],
  claim_in: null,
  given_up: [],
  draw_offers: [],
  rematch: null,
  messages: [],
};

export class Timeline {
  /** @param {Replay} game */
  constructor(game) {
    this.game = game;
    const choices = Object.keys(game.choices).map(Number);
    /** For each step, how many actions came before it. */
    this.stops = [...new Set([...choices, Math.max(game.log.at(-1)?.at ?? 0, ...choices)])].sort((a, b) => a - b);
    this.last = this.stops.length - 1;
  }

  /** The first step at which this many actions have been played. @param {number} at */
  stepAt(at) {
    const step = this.stops.findIndex((stop) => stop >= at);
    return step < 0 ? this.last : step;
  }

  /** @param {number} step */
  turnAt(step) {
    return this.game.log.find(({ at }) => at > this.stops[step])?.turn ?? this.game.turn;
  }

  /**
   * The game at a step, in the shape that the stage draws.
   * @param {number} step @param {number} eyes The seat whose knowledge to show, or 0 for everything.
   * @param {number} [behind] How many of the step's events the scene has yet to show.
   */
  frame(step, eyes, behind = 0) {
    const { game } = this;
    const at = this.stops[step];
    const hidden = (/** @type {number} */ seat) => eyes !== 0 && seat !== eyes;
    const faceDown = (/** @type {string} */ stones) => "?".repeat(stones.length);
    const log = game.log
      .filter((event) => event.at <= at)
      .map((event) =>
        event.kind === "drew" && hidden(event.seat) ? { ...event, stones: faceDown(event.stones) } : event,
      );
    const shown = log.slice(0, log.length - behind);
    const scene = /** @type {OpenScene} */ (shown.at(-1)?.after ?? game.start);
    const hands = scene.hands.map((hand, index) => (hidden(index + 1) ? faceDown(hand) : hand));
    /** @type {View} */
    const view = {
      ...game,
      ...scene,
      ...LIFELESS,
      players: game.players.map((player) => ({ ...player, connected: false, time_left: null })),
      step,
      log,
      turn: this.turnAt(step),
      to_act: step === this.last ? null : game.choices[at],
    };
    const news = log.filter((event) => event.at > (this.stops[step - 1] ?? at));
    return { view, scene, log: shown, hands, news };
  }
}
