/** The end of a game: the result, the check of the bag, and another game. */

/** @import { Choice, Prompt } from "../stage/prompt.js" */
/** @import { Show } from "../stage/show.js" */
/** @import { View } from "../types.js" */
/** @import { Link } from "./link.js" */
import { api, gameUrl, ROOT, replayUrl, statusOf } from "../api.js";
import { toast } from "../dialogs.js";
import { el } from "../dom.js";
import { resultInWords, who } from "../words.js";
import { join, verify } from "./fairness.js";

/** An invite or a rematch that was called off before the deal. @param {View} view */
function neverBegun(view) {
  if (view.players.some((player) => !player.name))
    return ["Game cancelled", "The invite was withdrawn or has expired."];
  return ["No rematch", "The offer was declined, withdrawn or has expired."];
}

export class Ending {
  /** @type {{ok: boolean, text: string} | null | undefined} Null while it is being checked. */
  #verdict;
  #offered = false;

  /** @param {Show} show @param {Link} link */
  constructor(show, link) {
    this.show = show;
    this.link = link;
  }

  /** @param {View} view @returns {Prompt} */
  prompt(view) {
    if (this.#verdict === undefined && view.history.length && view.origin !== "imported") this.#check(view);
    const [title, text] =
      view.history.length || view.outcome?.reason !== "aborted" ? resultInWords(view) : neverBegun(view);
    const verdict = this.#verdict;
    const onBoard = ["center", "control"].includes(view.outcome?.reason ?? "");
    const replay = { key: "replay", label: "See the win again", run: () => this.show.replayLastTurn() };
    const review = view.history.length ? [{ key: "review", label: "Review the game", href: replayUrl(view.id) }] : [];
    const offerer = view.rematch && !view.yours.includes(view.rematch.by) ? view.rematch.by : null;
    return {
      title,
      text: offerer
        ? `${text} ${view.players.length === 2 ? "Your opponent" : who(view, offerer)} wants a rematch.`
        : text,
      result: true,
      instead: verdict ? el("span", { class: verdict.ok ? "verified" : "failed" }, verdict.text) : "",
      buttons: [...(onBoard && !offerer ? [replay] : []), ...review, ...this.#next(view, offerer !== null)],
      focus: "again",
    };
  }

  /** @param {View} view @param {boolean} offered @returns {Choice[]} */
  #next(view, offered) {
    if (!view.yours.length || !view.history.length || view.origin !== "played") {
      return [{ key: "again", label: "New game", tone: "main", href: `${ROOT}/` }];
    }
    const again = view.players.length === 2 ? "Play again, swap seats" : "Play again, move seats";
    const label = offered ? "Accept rematch" : view.mode === "online" ? "Rematch" : again;
    const decline = {
      key: "decline",
      label: "Decline",
      run: () => api("DELETE", `${this.link.path}/rematch`).catch(toast),
    };
    return [
      ...(offered ? [decline] : []),
      { key: "again", label, tone: "main", run: () => this.#again(view, offered) },
    ];
  }

  /** @param {View} view @param {boolean} accepting */
  async #again(view, accepting) {
    if (this.#offered) return;
    this.#offered = true;
    try {
      // An offer can be called off at any moment. Asking again then makes a fresh one.
      const next = await this.#enter().catch((error) =>
        statusOf(error) === 409 ? this.#enter() : Promise.reject(error),
      );
      const lapsed = accepting && next.id !== view.rematch?.id ? "&lapsed" : "";
      location.assign(gameUrl(next.id) + (view.mode === "online" ? `#after=${view.id}${lapsed}` : ""));
    } catch (error) {
      this.#offered = false;
      toast(error);
    }
  }

  async #enter() {
    const next = await api("POST", `${this.link.path}/rematch`);
    if (!next.yours.length) await join(next, null);
    return next;
  }

  /** @param {View} view */
  async #check(view) {
    this.#verdict = null;
    try {
      this.#verdict = verify(view, await api("GET", `${this.link.path}/proof`));
      this.show.redraw();
      this.show.stage.announce(this.#verdict.text);
    } catch {
      this.#verdict = undefined; // The next view, after reconnecting, tries again.
    }
  }
}
