/** Keeps the stage in step with a series of views: it animates what is new, then asks what comes next. */

/** @import { Scene, View } from "../types.js" */
/** @import { Prompt } from "./prompt.js" */
import { byTurn } from "./log.js";
import { Motion } from "./motion.js";
import { threatsInWords } from "./players.js";
import { Stage } from "./stage.js";
import { Turn } from "./turn.js";

/** After a long absence, only this many of the newest events are animated. */
const CATCH_UP = 20;

/**
 * @typedef {object} Director What a page adds to the show.
 * @property {(actions: string[]) => Promise<unknown>} send
 * @property {() => Promise<unknown>} takeBack
 * @property {(view: View, turn: Prompt | null) => Prompt} prompt Gets the turn's own prompt, if there is one.
 * @property {(view: View) => void} [settled] The stage has caught up with this view.
 * @property {(view: View) => void} [drawn]
 * @property {(view: View) => Record<number, import("./players.js").Extra>} [extras]
 */

export class Show {
  stage = new Stage(() => this.redraw());
  /** The newest view, with the whole log. @type {View | null} */
  view = null;
  /** @type {Record<number, string>} */
  saying = {};
  #motion = new Motion(this.stage);
  /** How many events of the log have been played. */
  #played = 0;
  /** @type {Scene | null} */
  #scene = null;
  /** @type {Turn | null} */
  #turn = null;
  #moving = false;
  #sending = false;

  /** @param {Director} director */
  constructor(director) {
    this.director = director;
  }

  /** @param {View} view @param {boolean} [animate] @param {boolean} [slowly] */
  receive(view, animate = true, slowly = false) {
    const earlier = this.view?.log.filter((event) => event.at <= view.log_since) ?? [];
    const log = [...earlier, ...view.log];
    const continues = animate && this.view?.seat === view.seat && log.length >= this.#played;
    this.#played = continues ? Math.max(this.#played, log.length - CATCH_UP) : log.length;
    if (!continues) this.#motion.skip();
    this.view = { ...view, log };
    if (!this.#moving) this.#catchUp(slowly);
  }

  /** Whether nothing is being animated, chosen or sent. */
  get idle() {
    return !this.#moving && !this.#sending && !this.#turn?.begun;
  }

  redraw() {
    const { view } = this;
    if (!view || this.#moving) return;
    const turn = this.#turn?.prompt() ?? null;
    const prompt =
      this.#sending && turn
        ? { title: turn.title, text: turn.text, hand: turn.hand, marks: { ...turn.marks, open: [] } }
        : this.director.prompt(view, turn);
    const extras = this.director.extras?.(view);
    this.stage.draw({ view, scene: view, log: view.log, prompt, saying: this.saying, extras });
    this.stage.root.dataset.ready = String(!this.#sending);
    this.director.drawn?.(view);
  }

  /** Play the last turn again. */
  replayLastTurn() {
    if (!this.view || this.#moving) return;
    this.#played = this.view.log.length - (byTurn(this.view.log).at(-1)?.length ?? 0);
    this.#catchUp(true);
  }

  async #catchUp(slowly = false) {
    this.#moving = true;
    this.stage.root.dataset.ready = "false";
    this.#motion.start();
    while (this.view && this.#played < this.view.log.length) {
      const log = this.view.log.slice(0, ++this.#played);
      const playing = this.#motion.play(this.view, log, log.at(-2)?.after ?? this.#scene ?? this.view, slowly);
      this.director.drawn?.(this.view);
      await playing;
    }
    this.#moving = false;
    const view = /** @type {View} */ (this.view);
    this.#scene = view;
    if (!view.previews) this.#turn = null;
    else if (this.#turn?.view.step === view.step) this.#turn.view = view;
    else this.#begin(view);
    this.director.settled?.(view);
    this.redraw();
  }

  /** @param {View} view */
  #begin(view) {
    if (view.phase === "turn") this.stage.announce(threatsInWords(view));
    this.#turn = new Turn(view, {
      send: (actions) => this.#wait(this.director.send(actions)),
      takeBack: () => this.#wait(this.director.takeBack()),
      redraw: () => this.redraw(),
    });
  }

  /** Nothing more can be chosen until the server has answered. @param {Promise<unknown>} request */
  async #wait(request) {
    this.#sending = true;
    this.redraw();
    try {
      await request;
    } finally {
      this.#sending = false;
      this.redraw();
    }
  }
}
