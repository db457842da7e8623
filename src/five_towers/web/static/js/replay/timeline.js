/** A finished game as a row of steps: one for each choice, and one for the end. */

/** @import { Replay, View } from "../lib/types.js" */

/** Whatever a view says of a game in play: nobody is connected, no clock runs, and nothing can be done. */
const LIFELESS = {
  arrived: true,
  grace: null,
  invited: false,
  previous: null,
  next_game: null,
  score: null,
  spectators: 0,
  policy: { takebacks: false, hints: false, claims: false, offers: false, discard: false },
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
  dangers: [],
  exposed: [],
  cpu_compiling: false,
  invite: null,
  can: [],
  claim_in: null,
  given_up: [],
  draw_offers: [],
  rematch: null,
  messages: [],
  missed: null,
  known: [],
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

  /** The nearest step that exists. @param {number} wanted */
  within(wanted) {
    return Math.max(0, Math.min(this.last, Math.trunc(wanted) || 0));
  }

  /** This step or, at the end of the game, the last one with a choice. @param {number} step */
  choiceAt(step) {
    return this.stops[step] in this.game.choices ? step : step - 1;
  }

  /** @param {number} step */
  seatAt(step) {
    return this.game.choices[this.stops[this.choiceAt(step)]];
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
   * The game at a step, in the shape that the stage draws. Its scenes hold every hand.
   * @param {number} step @param {number} eyes The seat whose draws to show, or 0 for all.
   * @returns {View}
   */
  viewAt(step, eyes) {
    const { game } = this;
    const at = this.stops[step];
    const log = game.log
      .filter((event) => event.at <= at)
      .map((event) =>
        event.kind === "drew" && eyes && event.seat !== eyes
          ? { ...event, stones: "?".repeat(event.stones.length) }
          : event,
      );
    return {
      ...game,
      ...(log.at(-1)?.after ?? game.start),
      ...LIFELESS,
      players: game.players.map((player) => ({ ...player, connected: false, time_left: null })),
      step,
      log,
      turn: this.turnAt(step),
      to_act: step === this.last ? null : game.choices[at],
    };
  }
}
