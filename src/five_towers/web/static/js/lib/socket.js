/** A WebSocket that mends itself: after a drop, a silence, a spell offline, or a return to the page. */

import { ROOT } from "./api.js";
import { DeviceSocket, ON_DEVICE } from "./device.js";
import { LANGUAGE } from "./language.js";

/** A line can die in silence, so the page asks for a sign of life this often. */
const PING = 4000;
const FIRST_WAIT = 200;
const LONGEST_WAIT = 3000;

/**
 * `first` marks the first message of a connection. What was sent on an earlier one may or may not have arrived.
 * @template M
 * @typedef {{type: "message", message: M, first: boolean} | {type: "connection", online: boolean}} SocketEvent
 */

/** @template {{type: string}} M The messages that the server sends. Pongs are not passed on. */
export class Socket {
  /** Null while it is meant to be closed. @type {string | null} */
  #path = null;
  /** @type {WebSocket | null} */
  #socket = null;
  /** Replaced, but open until the new one is up, so that others see no gap. @type {WebSocket[]} */
  #replaced = [];
  #online = true;
  #heard = true;
  #failures = 0;
  #retry = 0;
  #pinging = 0;
  #dispatch;
  #sight;

  /**
   * @param {(event: SocketEvent<M>) => void} dispatch
   * @param {{sight?: boolean}} [options] A game's socket has `sight`: it tells the server when the page is hidden.
   */
  constructor(dispatch, { sight = false } = {}) {
    this.#dispatch = dispatch;
    this.#sight = sight;
    addEventListener("online", () => this.#connect());
    addEventListener("offline", () => ON_DEVICE || this.#lost());
    addEventListener("pagehide", () => this.#drop());
    addEventListener("pageshow", (event) => event.persisted && this.#connect());
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#sayIfHidden() : this.#connect()));
  }

  /** Connect afresh. Nothing more is heard from the last connection. @param {string} path Below /api. */
  open(path) {
    this.#path = path;
    this.#connect();
  }

  /** Stay closed, until `open`. */
  close() {
    this.#path = null;
    this.#drop();
  }

  /** @param {object} message @returns {boolean} False if there is no connection to send it on. */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  #connect() {
    if (this.#path === null) return;
    clearTimeout(this.#retry);
    clearInterval(this.#pinging);
    this.#pinging = setInterval(() => this.#ping(), PING);
    this.#heard = true;
    if (this.#socket) this.#replaced.push(this.#socket);
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const url = new URL(`${scheme}://${location.host}${ROOT}/api${this.#path}`);
    url.searchParams.set("language", LANGUAGE);
    if (this.#sight && document.hidden) url.searchParams.set("hidden", "1");
    const socket = ON_DEVICE
      ? /** @type {WebSocket} */ (/** @type {unknown} */ (new DeviceSocket(url.href)))
      : new WebSocket(url.href);
    this.#socket = socket;
    let heard = 0;
    socket.addEventListener("message", ({ data }) => {
      if (socket === this.#socket) this.#receive(JSON.parse(data), heard++ === 0);
    });
    socket.addEventListener("close", () => socket === this.#socket && this.#lost());
  }

  /** @param {M} message @param {boolean} first */
  #receive(message, first) {
    this.#heard = true;
    this.#closeReplaced();
    if (first) this.#sayIfHidden();
    // A server that turns the socket away says why first, and that is no sign of health.
    if (message.type !== "error") {
      this.#failures = 0;
      this.#setOnline(true);
    }
    if (message.type !== "pong") this.#dispatch({ type: "message", message, first });
  }

  /** A page that comes back into sight connects afresh. */
  #sayIfHidden() {
    if (this.#sight && document.hidden) this.send({ type: "sight", visible: false });
  }

  #ping() {
    if (ON_DEVICE) return void this.send({ type: "ping" }); // Its worker says when it has forgotten a socket.
    if (!this.#heard) return this.#lost();
    this.#heard = false;
    this.send({ type: "ping" });
  }

  #lost() {
    if (this.#path === null) return;
    this.#drop();
    const wait = Math.min(LONGEST_WAIT, FIRST_WAIT * 2 ** this.#failures++);
    this.#retry = setTimeout(() => this.#connect(), wait * (0.5 + Math.random() / 2));
    this.#setOnline(false);
  }

  #drop() {
    clearTimeout(this.#retry);
    clearInterval(this.#pinging);
    this.#closeReplaced();
    this.#socket?.close();
    this.#socket = null;
  }

  #closeReplaced() {
    for (const socket of this.#replaced.splice(0)) socket.close();
  }

  /** @param {boolean} online */
  #setOnline(online) {
    if (online === this.#online) return;
    this.#online = online;
    this.#dispatch({ type: "connection", online });
  }
}
