/** One turn to get right, in a lesson or a puzzle. The server judges each attempt from its start. */

/** @import { Choice, Prompt } from "../stage/prompt.js" */
/** @import { View } from "../types.js" */
import { api } from "../api.js";
import { toast } from "../dialogs.js";
import { $ } from "../dom.js";
import { EMBLEMS } from "../figures.js";
import { lineInWords } from "../stage/advice.js";
import { Show } from "../stage/show.js";
import { capital } from "../words.js";

/**
 * @typedef {object} Judged
 * @property {string} title
 * @property {"playing" | "solved" | "wrong"} status
 * @property {string} text
 * @property {string[]} answer
 * @property {View} view
 *
 * @typedef {object} Course What the page adds.
 * @property {string} praise
 * @property {(title: string) => void} opened
 * @property {(shown: boolean) => void} solved `shown` if the answer was asked for.
 * @property {() => Choice} next
 */

export class Exercise {
  #path = "";
  /** @type {Judged | null} */
  #start = null;
  /** @type {Judged | null} */
  #now = null;
  /** @type {string[]} */
  #actions = [];
  /** Whether the board shows the answer, and whether it has since this exercise was opened. */
  #showing = false;
  #shown = false;
  /** Counts the views, so that a fresh start is never taken for the one before it. */
  #step = 0;
  /** @type {Show} */
  #show = new Show({
    send: (actions) => this.#send(actions).catch(toast),
    takeBack: () => this.#try(this.#actions.slice(0, -1)).catch(toast),
    prompt: (_, turn) => this.#prompt(turn),
  });

  /** @param {Course} course */
  constructor(course) {
    this.course = course;
    $("#show-me").addEventListener("click", () => this.#showAnswer().catch(toast));
  }

  /** @param {string} path Below /api. */
  async open(path) {
    const start = await api("POST", path, { actions: [] });
    this.#path = path;
    this.#start = start;
    this.#shown = false;
    $("#task").textContent = start.text;
    this.course.opened(start.title);
    this.#show.stage.announce(`${$("#title").textContent}. ${start.text}`);
    this.#restart();
  }

  #restart() {
    this.#showing = false;
    if (this.#start) this.#present(this.#start, []);
  }

  /** Several actions are an Alchemist's swaps, which may end the turn before the last. @param {string[]} actions */
  async #send(actions) {
    for (const action of actions) {
      if (this.#now?.status !== "playing" || !this.#now.view.legal.includes(action)) return;
      if (!(await this.#try([...this.#actions, action]))) return;
    }
  }

  /** @param {string[]} actions @returns {Promise<boolean>} False if the player has moved on meanwhile. */
  async #try(actions) {
    const step = this.#step;
    const judged = await api("POST", this.#path, { actions });
    if (step !== this.#step) return false;
    this.#present(judged, actions);
    return true;
  }

  async #showAnswer() {
    if (!this.#start) return;
    this.#restart();
    const [step, actions] = [this.#step, this.#start.answer];
    const judged = await api("POST", this.#path, { actions });
    if (step !== this.#step) return;
    this.#showing = this.#shown = true;
    this.#present(judged, actions);
  }

  /** @param {Judged} judged @param {string[]} actions */
  #present(judged, actions) {
    this.#now = judged;
    this.#actions = actions;
    const { view, status } = judged;
    if (status === "solved") this.course.solved(this.#shown);
    const players = view.players.map((player, n) => (n + 1 === view.seat ? { ...player, name: EMBLEMS[n] } : player));
    /** @type {"takeback"[]} */
    const can = actions.length && !view.log.some(({ kind }) => kind === "revealed") ? ["takeback"] : [];
    const previews = status === "playing" ? view.previews : null;
    $("#stage").dataset.status = status;
    this.#show.receive({ ...view, players, can, previews, step: ++this.#step }, actions.length > 0, this.#showing);
  }

  /** @param {Prompt | null} turn @returns {Prompt} */
  #prompt(turn) {
    if (turn) return turn;
    const { status, text = "" } = this.#now ?? {};
    const retry = { key: "retry", label: "Try again", run: () => this.#restart() };
    const ended = { text, result: true, instead: "" };
    if (status !== "solved")
      return { ...ended, title: "Not quite", buttons: [{ ...retry, tone: "main" }], focus: "retry" };
    return {
      ...ended,
      title: this.#showing ? "Like this" : this.course.praise,
      text: this.#showing ? `${capital(lineInWords(this.#actions))}. ${text}` : text,
      buttons: [{ ...retry, label: this.#showing ? "Try it yourself" : "Play it again" }, this.course.next()],
      focus: "next",
    };
  }
}
