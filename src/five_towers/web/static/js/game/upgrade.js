/** Reloads the page after the server is upgraded, at a moment when that loses nothing. */

/** @import { Show } from "../stage/show.js" */
/** @import { View } from "../types.js" */
/** @import { Link } from "./link.js" */
import { busy } from "../api.js";

const TRY_AGAIN = 400;

/** Nodes may run different builds for a while, so a tab reloads only once for each. @param {string} build */
function firstTime(build) {
  try {
    const key = `five-towers:reloaded:${build}`;
    if (sessionStorage.getItem(key)) return false;
    sessionStorage.setItem(key, "yes");
    return true;
  } catch {
    return false; // With no memory, it could reload for ever.
  }
}

export class Upgrade {
  #timer = 0;

  /** @param {Show} show @param {Link} link */
  constructor(show, link) {
    this.show = show;
    this.link = link;
    addEventListener("beforeunload", () => clearInterval(this.#timer));
  }

  /** @param {View} view */
  notice({ build }) {
    if (!build) return;
    clearInterval(this.#timer);
    if (build !== document.documentElement.dataset.build) this.#timer = setInterval(() => this.#try(build), TRY_AGAIN);
  }

  /** @param {string} build */
  #try(build) {
    const typing = document.querySelector(
      "dialog[open], #sheet input:focus, #sheet label input:not(:placeholder-shown)",
    );
    if (!this.show.idle || !this.link.online || busy() || typing) return;
    clearInterval(this.#timer);
    if (firstTime(build)) location.reload();
  }
}
