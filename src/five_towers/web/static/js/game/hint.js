/** The hint. It stays for as long as the player follows it, and never outlasts the turn. */

/** @import { Prompt } from "../stage/prompt.js" */
/** @import { Show } from "../stage/show.js" */
/** @import { Line, View } from "../types.js" */
/** @import { Link } from "./link.js" */
import { api, LONG_PATIENCE } from "../api.js";
import { toast } from "../dialogs.js";
import { $, el, patch } from "../dom.js";
import { lineInWords, lineMarks, spacesOf } from "../stage/advice.js";
import { capital, percent } from "../words.js";

const SLOW = 4000;

export class Hint {
  /** What was asked, and the answer once it has come. @type {{view: View, slow?: boolean, best?: Line} | null} */
  #asked = null;

  /** @param {Show} show @param {Link} link */
  constructor(show, link) {
    this.show = show;
    this.link = link;
    $("#ask-hint").addEventListener("click", () => this.#toggle());
  }

  /** The turn's prompt, with the hint drawn in. @param {View} view @param {Prompt} prompt @returns {Prompt} */
  mark(view, prompt) {
    const best = this.#rest(view);
    if (!best) return prompt;
    if (!prompt.spots?.length) return { ...prompt, marks: { ...prompt.marks, ...lineMarks(best) } };
    // During a choice on the board, ghosts and crosses are the player's own.
    const [next] = best.line;
    const advised = next.startsWith("x:") ? next.slice(2).split(",") : spacesOf(best.line);
    return { ...prompt, marks: { ...prompt.marks, advised } };
  }

  /** @param {View} view */
  draw(view) {
    if (this.#asked?.view.step !== view.step && !this.#rest(view)) this.#asked = null;
    if (!view.previews) this.#asked = null;
    const button = $("#ask-hint");
    button.hidden = view.mode === "online" || !view.yours.length;
    button.setAttribute("aria-disabled", String(!view.previews));
    button.setAttribute("aria-pressed", String(Boolean(this.#asked)));
    $("#hint").hidden = !this.#asked;
    $("#hint").classList.toggle("far", view.seat !== view.yours[0]);
    $("#hint").classList.toggle("next", view.seat === (view.yours[0] % view.players.length) + 1);
    patch($("#hint"), this.#asked ? [el("span", {}, ...this.#words(view))] : []);
  }

  /** @param {View} view */
  #words(view) {
    const [best, slow] = [this.#rest(view), this.#asked?.slow];
    if (!best) return [slow ? "Still thinking. The very first hint can take half a minute." : "Thinking…"];
    return [el("b", {}, `${capital(lineInWords(best.line))}. `), `${best.reason} Win chance ${percent(best.chance)}.`];
  }

  /** What is left of the hint, if the player has kept to it. @param {View} view @returns {Line | null} */
  #rest(view) {
    const { view: then, best } = this.#asked ?? {};
    if (!then || !best || view.seat !== then.seat || view.turn !== then.turn) return null;
    const played = view.history.slice(then.history.length);
    const kept = view.history.length >= then.history.length && played.every((action, n) => action === best.line[n]);
    const line = best.line.slice(played.length);
    return kept && line.length ? { ...best, line } : null;
  }

  async #toggle() {
    const { view } = this.show;
    if (!view?.previews) return;
    this.#asked = this.#asked ? null : { view };
    const asked = this.#asked;
    this.show.redraw();
    if (!asked) return;
    const timer = setTimeout(() => {
      asked.slow = true;
      this.show.redraw();
    }, SLOW);
    try {
      const best = await api("GET", `${this.link.path}/hint?seat=${view.seat}`, undefined, LONG_PATIENCE);
      if (asked !== this.#asked) return;
      if (best.step === view.step) asked.best = best;
      else this.#asked = null;
      this.show.redraw();
      if (asked.best) this.show.stage.announce(`Hint: ${$("#hint").textContent}`);
    } catch (error) {
      if (asked !== this.#asked) return;
      this.#asked = null;
      this.show.redraw();
      toast(error);
    } finally {
      clearTimeout(timer);
    }
  }
}
