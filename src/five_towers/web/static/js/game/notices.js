/** The strip for whatever needs saying off the board: a lost link, a draw offer, an absent opponent. */

/** @import { Show } from "../stage/show.js" */
/** @import { Clocks } from "./clocks.js" */
/** @import { Link } from "./link.js" */
import { toast } from "../dialogs.js";
import { $, button, el, patch } from "../dom.js";
import { nameOf, who } from "../words.js";

export class Notices {
  /** @param {Show} show @param {Link} link @param {Clocks} clocks */
  constructor(show, link, clocks) {
    this.show = show;
    this.link = link;
    this.clocks = clocks;
    setInterval(() => this.draw(), 500);
  }

  draw() {
    if (!this.link.online) this.clocks.stop();
    patch($("#notice"), this.#content());
  }

  /** @param {string} label @param {string} method @param {string} route */
  #answer(label, method, route) {
    const refused = (/** @type {unknown} */ error) => {
      toast(error);
      this.link.connect();
    };
    return button(label, () => this.link.ask(method, route).catch(refused));
  }

  #content() {
    const { view } = this.show;
    const say = (/** @type {import("../dom.js").Child[]} */ ...text) => el("span", {}, ...text);
    if (!this.link.online) return [say("Offline. Reconnecting… Your game is safe.")];
    if (!view?.yours.length || !view.to_act) return [];
    if (view.claim_in !== null) {
      const left = Math.ceil(view.claim_in - this.clocks.elapsed);
      const goal = view.players.length === 2 ? "Claim the win" : "Hand seat to CPU";
      if (left <= 0) return [say(`${nameOf(view, view.to_act)} has left.`), this.#answer(goal, "POST", "/claim")];
      // The count is hidden from screen readers, which would read it out every second.
      return [
        say(
          view.players.length === 2
            ? "Your opponent is away. You can claim the win shortly."
            : `${who(view, view.to_act)} is away. The CPU can take over shortly.`,
        ),
        el("b", { "aria-hidden": true }, `${left} s\u00a0`),
      ];
    }
    const [offerer] = view.draw_offers;
    if (!offerer) return [];
    if (view.draw_offers.some((seat) => view.yours.includes(seat))) {
      return [say("You have offered a draw."), this.#answer("Withdraw", "DELETE", "/draw")];
    }
    return [
      say(view.players.length === 2 ? "Draw offered." : `${who(view, offerer)} offers a draw.`),
      this.#answer("Accept", "POST", "/draw"),
      this.#answer("Decline", "DELETE", "/draw"),
    ];
  }
}
