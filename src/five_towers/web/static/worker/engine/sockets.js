/** What stands in for the pages' sockets. lib/device.js is the other end. */

/** @import { Engine } from "./python.js" */

/** A page that has not pinged for this long has gone. */
const SILENT = 60_000;

export class Sockets {
  /** @type {Map<string, {page: Client, url: string, heard: number}>} */
  #open = new Map();

  /** @param {string} socket @param {string} text */
  send(socket, text) {
    this.#open.get(socket)?.page.postMessage({ socket, text });
  }

  /** @param {Engine} engine @param {Client} page @param {{type: string, socket: string, url?: string, text?: string}} message */
  async hear(engine, page, { type, socket, url, text = "" }) {
    if (url) this.#open.set(socket, { page, url, heard: Date.now() });
    const open = this.#open.get(socket);
    if (!open) return page.postMessage({ socket });
    open.heard = Date.now();
    // Even while the engine loads.
    if (text && JSON.parse(text).type === "ping") return this.send(socket, '{"type":"pong"}');
    const gone = [...this.#open].filter(([name, { heard }]) =>
      name === socket ? type === "close" : heard < Date.now() - SILENT,
    );
    for (const [name] of gone) this.#open.delete(name);
    const host = await engine.host();
    for (const [name] of gone) host.close(name);
    if (this.#open.has(socket)) await host.hear(socket, open.url, text);
  }
}
