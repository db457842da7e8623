/** The connection to one game. It mends itself, and passes on only views that are news. */

/** @import { View } from "../types.js" */
import { api, ROOT, statusOf } from "../api.js";
import { sleep } from "../dom.js";

/** A link can die in silence, so the page asks for a sign of life this often. */
const PING = 4000;
const LONGEST_WAIT = 3000;

export class Link {
  /** The seat to see, for one who holds several. @type {number | null} */
  seat = null;
  online = true;
  #version = -1;
  #failures = 0;
  #heard = true;
  #retry = 0;
  #ended = false;
  /** @type {WebSocket | null} */
  #socket = null;

  /**
   * @param {string} id
   * @param {{view: (view: View) => void, status: () => void, gone: () => void}} on
   */
  constructor(id, on) {
    this.path = `/games/${id}`;
    this.on = on;
    setInterval(() => this.#ping(), PING);
    addEventListener("online", () => this.connect());
    addEventListener("offline", () => this.#lost());
    addEventListener("pageshow", (event) => event.persisted && location.reload());
    addEventListener("pagehide", () => this.close());
    document.addEventListener("visibilitychange", () => document.hidden || this.connect());
  }

  /** Start afresh, as this seat. @param {number | null} [seat] */
  connect(seat = this.seat) {
    if (this.#ended) return;
    const old = this.#socket;
    clearTimeout(this.#retry);
    this.seat = seat;
    this.#heard = true;
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const socket = new WebSocket(`${scheme}://${location.host}${ROOT}/api${this.path}/live${this.#query}`);
    this.#socket = socket;
    // The old socket stays until the new one is up, so that the opponent sees no gap.
    socket.addEventListener("message", ({ data }) => {
      old?.close();
      if (socket === this.#socket) this.#receive(JSON.parse(data));
    });
    socket.addEventListener("close", () => {
      old?.close();
      if (socket === this.#socket) this.#lost();
    });
  }

  close() {
    this.#ended = true;
    const socket = this.#socket;
    this.#socket = null;
    socket?.close();
  }

  /**
   * Make a request that answers with a view.
   * @param {string} method @param {string} route @param {unknown} [body]
   * @returns {Promise<View>}
   */
  async ask(method, route, body) {
    const view = await api(method, `${this.path}${route}${this.#query}`, body);
    this.#offer(view);
    return view;
  }

  /**
   * Send something that names its step, until the server answers. That makes a resend harmless.
   * @param {string} route @param {{step: number, action?: string}} body
   * @returns {Promise<View | null>} Null if the game had moved on.
   */
  async insist(route, body) {
    for (;;) {
      try {
        return await this.ask("POST", route, body);
      } catch (error) {
        const status = statusOf(error);
        if (status === 409) return this.ask("GET", "").then(() => null);
        if (status !== 0 && status < 500) throw error;
        this.#setOnline(false);
        await sleep(1000);
      }
    }
  }

  get #query() {
    return this.seat ? `?seat=${this.seat}` : "";
  }

  /** @param {View & {type: string, status: unknown}} message */
  #receive(message) {
    this.#heard = true;
    if (message.type === "error") {
      if (Number(message.status) === 403) this.seat = null;
      if (Number(message.status) !== 404) return;
      this.close();
      return this.on.gone();
    }
    this.#failures = 0;
    this.#setOnline(true);
    if (message.type === "view") this.#offer(message);
  }

  /** @param {View} view */
  #offer(view) {
    // In a game of three, a seat that has been given up is the CPU's.
    if (this.seat && view.version >= this.#version && !view.yours.includes(this.seat)) this.connect(null);
    if (view.version < this.#version || (view.yours.length > 1 && view.seat !== this.seat)) return;
    this.#version = view.version;
    this.on.view(view);
  }

  #ping() {
    if (!this.#socket) return;
    if (!this.#heard) return this.#lost();
    this.#heard = false;
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send('{"type":"ping"}');
  }

  #lost() {
    if (this.#ended) return;
    const socket = this.#socket;
    this.#socket = null;
    socket?.close();
    this.#setOnline(false);
    clearTimeout(this.#retry);
    const wait = Math.min(LONGEST_WAIT, 200 * 2 ** this.#failures++);
    this.#retry = setTimeout(() => this.connect(), wait * (0.5 + Math.random() / 2));
  }

  /** @param {boolean} online */
  #setOnline(online) {
    if (online === this.online) return;
    this.online = online;
    this.on.status();
  }
}
