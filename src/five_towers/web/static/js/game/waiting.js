/** A game before its deal: inviting, joining, and waiting for an opponent. */

/** @import { Prompt } from "../stage/prompt.js" */
/** @import { View } from "../types.js" */
/** @import { Link } from "./link.js" */
import { api, asPlayer, gameUrl, ROOT, statusOf } from "../api.js";
import { toast } from "../dialogs.js";
import { $, el } from "../dom.js";
import { emblem } from "../figures.js";
import { shareBox } from "../share.js";
import { variantsInWords } from "../variants.js";
import { clockInWords, listed, nameOf, who } from "../words.js";
import { join } from "./fairness.js";

const SEEK_AGAIN = 3000;

export class Waiting {
  #invite = new URLSearchParams(location.hash.slice(1)).get("invite");
  /** The game to which this one is the rematch. */
  #after = new URLSearchParams(location.hash.slice(1)).get("after")?.replace(/[^\w-]/g, "");
  #lapsed = new URLSearchParams(location.hash.slice(1)).has("lapsed");
  #name = el("input", { maxlength: 40, autocomplete: "nickname", placeholder: "Optional" });
  #shown = "";
  #joining = false;
  #seeking = 0;

  /** @param {Link} link */
  constructor(link) {
    this.link = link;
    // An invite pasted into a tab that is already watching changes only the fragment.
    addEventListener("hashchange", () => location.reload());
    this.#name.addEventListener("keydown", (event) => event.key === "Enter" && $('[data-key="join"]').click());
  }

  /** @param {View} view @returns {Prompt} */
  prompt(view) {
    const instead = "";
    if (view.yours.length) {
      const leave = (/** @type {string} */ to) =>
        this.link.ask("POST", "/abort").then(() => location.assign(ROOT + to), toast);
      const withdraw = () =>
        api("DELETE", `/games/${this.#after}/rematch`).then(() => location.assign(gameUrl(this.#after ?? "")), toast);
      const cancel = this.#after
        ? { label: "Withdraw the offer", run: withdraw }
        : { label: "Cancel game", run: () => leave("/") };
      const cpu =
        view.listing === "quick" ? [{ key: "cpu", label: "Play the CPU instead", run: () => leave("/#cpu") }] : [];
      return {
        title: "Waiting.",
        text: "It starts when every seat is taken.",
        instead,
        buttons: [{ key: "leave", ...cancel }, ...cpu],
      };
    }
    if (!this.#mayJoin(view))
      return { title: "Not started yet.", text: "You will see the game here when it begins.", instead };
    const button = { key: "join", label: "Join the game", tone: "main", run: () => this.#join(view) };
    return {
      title: "A seat is free.",
      text: "Take it, and play.",
      instead,
      buttons: [button],
      focus: "join",
    };
  }

  /** Fill the sheet that lies over the board. @param {View} view */
  draw(view) {
    const state = view.status === "waiting" ? `${view.yours} ${view.players.map((player) => player.name)}` : "";
    if (state === this.#shown && (state || !location.hash)) return;
    this.#shown = state;
    $("#sheet").hidden = !state;
    $("#sheet").replaceChildren(...(state ? this.#sheet(view) : []));
    clearInterval(this.#seeking);
    if (state && view.listing === "quick" && view.invite)
      this.#seeking = setInterval(() => this.#seek(view), SEEK_AGAIN);
    if (!state && location.hash) {
      if (this.#invite && !view.yours.length && !this.#joining && !view.outcome)
        toast("Every seat is taken, but you can watch.");
      this.#invite = null;
      history.replaceState(null, "", location.pathname); // The address bar now holds the watch link.
    }
  }

  /** @param {View} view */
  #mayJoin(view) {
    return Boolean(this.#invite) || view.listing !== "private";
  }

  /** @param {View} view */
  #sheet(view) {
    const terms = termsOf(view);
    const heading = (/** @type {string} */ text) => el("h2", {}, text);
    const others = view.players.flatMap(({ name, level }, index) =>
      name && !level && !view.yours.includes(index + 1) ? nameOf(view, index + 1) : [],
    );
    if (!view.yours.length) {
      if (!this.#mayJoin(view)) return [heading("Waiting for players"), terms];
      api("GET", "/me").then(
        (me) => this.#name.setAttribute("placeholder", me.name),
        () => {},
      );
      return [
        heading(`Play Five Towers with ${listed(others)}`),
        terms,
        el("label", {}, "Your name", this.#name),
        introduction(),
      ];
    }
    if (!view.invite) {
      const fresh = this.#lapsed ? "The earlier offer was withdrawn, so you have made a new one. " : "";
      const whom = others.length > 1 ? "everyone" : listed(others);
      return [heading("Rematch offered"), el("p", {}, `${fresh}Waiting for ${whom} to accept.`), terms];
    }
    if (view.listing === "quick")
      return [heading("Looking for an opponent"), el("p", {}, "Nobody else is waiting with this clock yet."), terms];
    const free = view.players.filter(({ name }) => !name).length;
    const invite = free > 1 ? "Send two friends this link" : "Invite a friend";
    return [
      heading(view.listing === "public" ? "Listed in the lobby" : invite),
      terms,
      shareBox(`/game/${view.id}#invite=${view.invite}`, "Invite link"),
    ];
  }

  /** @param {View} view */
  async #join(view) {
    if (this.#joining) return;
    this.#joining = true;
    try {
      const name = this.#name.value.trim();
      if (name) await asPlayer("PATCH", "/me", { name });
      await join(view, this.#invite);
    } catch (error) {
      this.#joining = false;
      toast(error);
    }
    this.link.connect(); // The socket must show the cookie, which may be new.
  }

  /** Two players who asked at the same instant may each be waiting in a game of their own. @param {View} view */
  async #seek(view) {
    try {
      const found = await api("POST", "/lobby/quick", { clock: view.clock });
      if (found.id === view.id) return;
      if ((await this.link.ask("GET", "")).status === "playing") {
        // An opponent arrived while this request was on its way, so what it made is not wanted.
        if (found.yours.length) await api("POST", `/games/${found.id}/abort`);
        return;
      }
      if (!found.yours.length) await join(found, null);
      location.replace(gameUrl(found.id));
    } catch (error) {
      if (statusOf(error) === 409) this.#seek(view);
    }
  }
}

/** An invite may be the first that someone sees of the game. */
function introduction() {
  return el(
    "p",
    { class: "callout" },
    el("b", {}, "New to it? "),
    "Place stones from a hidden hand, and win by reaching the center or owning all five bases. ",
    el("a", { href: `${ROOT}/learn`, target: "_blank" }, "Learn by playing"),
    ", or ",
    el("a", { href: `${ROOT}/rules`, target: "_blank" }, "read the rules"),
    ".",
  );
}

/** @param {View} view */
function termsOf(view) {
  const [minutes, seconds] = view.clock?.split("+") ?? [];
  const clock = seconds ? `${minutes} min each, plus ${seconds} s a turn` : clockInWords(view.clock);
  if (!view.variants) return el("p", {}, `Standard game, ${clock}.`);
  const link = el("a", { href: `${ROOT}/rules/variants`, target: "_blank" }, variantsInWords(view.variants));
  const seats = view.players.map((_, index) => el("li", {}, emblem(index + 1), el("bdi", {}, who(view, index + 1))));
  return el(
    "div",
    { class: "stack" },
    el("p", {}, el("b", {}, link), `, ${clock}.`),
    seats.length > 2 && el("ul", { class: "seats" }, ...seats),
  );
}
