/** The engine: Pyodide, with five_towers.offline in it. It starts when it is first needed, and again after a failure. */

/** @import { Files } from "./files.js" */
import { readRows, writeRows } from "../../js/device/store.js";
import { ROOT, worker } from "./files.js";

/**
 * @typedef {object} Host See offline/host.py.
 * @property {(method: string, url: string, data: Uint8Array, language: string) => Promise<string>} request
 * @property {(socket: string, url: string, message: string) => Promise<void>} hear
 * @property {(socket: string) => void} close
 *
 * @typedef {{loadPyodide: (options: object) => Promise<any>, createPyodideModule: unknown}} Pyodide
 */

const TRY_AGAIN = 3000;
const TELL_EVERY = 100;

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @param {any} python @param {Blob} file */
async function unpack(python, file) {
  python.unpackArchive(await file.arrayBuffer(), "zip", { extractDir: "/app" });
  python.pyimport("importlib").invalidate_caches();
}

export class Engine {
  /** @type {"loading" | "ready" | "cut-off" | "unsupported"} */
  #state = "loading";
  /** The pack that someone waits for. */
  #awaited = "core";
  /** Rows that could not be stored, which go with the next. @type {Record<string, unknown>} */
  #unsaved = {};
  /** Whether the store could not be read. Nothing is then written, in case it would overwrite something. */
  #unread = false;
  /** @type {Promise<Host> | undefined} */
  #starting;
  /** @type {Map<string, Promise<boolean>>} */
  #packs = new Map();
  #telling = false;
  #parts;

  /** @param {{files: Files, build: string, pyodide: Pyodide, send: (socket: string, text: string) => void}} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  host() {
    this.#starting ??= this.#start().catch((error) => {
      [this.#starting, this.#state] = [undefined, "unsupported"];
      this.tell();
      throw error;
    });
    return this.#starting;
  }

  /** Every page is told how things stand, a moment from now. */
  async tell() {
    if (this.#telling) return;
    this.#telling = true;
    await pause(TELL_EVERY);
    this.#telling = false;
    const progress = this.#awaited ? this.#parts.files.progressOf(this.#awaited) : null;
    const status = {
      engine: progress !== null && this.#state === "cut-off" ? "loading" : this.#state,
      progress,
      unsaved: this.#unread || Object.keys(this.#unsaved).length > 0,
    };
    for (const page of await worker.clients.matchAll()) page.postMessage({ type: "status", status });
  }

  async #start() {
    const { files, build, pyodide, send } = this.#parts;
    const stored = readRows(ROOT).catch(() => null);
    await this.#fetchCore();
    const { loadPyodide, createPyodideModule } = pyodide;
    const python = await loadPyodide({ indexURL: `${files.folder}engine/`, createPyodideModule });
    await unpack(python, await files.get("engine/app.zip"));
    python.pyimport("sys").path.append("/app");
    const browser = {
      build,
      send,
      save: (/** @type {string} */ rows) => this.#save(JSON.parse(rows)),
      load: (/** @type {string} */ pack) => this.#load(python, pack),
      rest: () => pause(4),
    };
    this.#unread = !(await stored);
    const host = python.pyimport("five_towers.offline.host").Host(browser, JSON.stringify((await stored) ?? {}));
    [this.#state, this.#awaited] = ["ready", ""];
    this.tell();
    return /** @type {Host} */ (host);
  }

  async #fetchCore() {
    const { files } = this.#parts;
    for (;;) {
      try {
        await files.fetchPack("core");
        this.#state = "loading";
        this.tell();
        return;
      } catch {
        this.#state = "cut-off";
        this.tell();
        await pause(TRY_AGAIN);
      }
    }
  }

  /** @param {any} python @param {string} pack */
  #load(python, pack) {
    const fetchAndUnpack = async () => {
      this.#awaited = pack;
      const file = await this.#parts.files.get(`engine/${pack}.zip`).catch(() => null);
      this.#awaited = "";
      this.tell();
      if (file) await unpack(python, file);
      else this.#packs.delete(pack);
      return Boolean(file);
    };
    if (!this.#packs.has(pack)) this.#packs.set(pack, fetchAndUnpack());
    return this.#packs.get(pack);
  }

  /** @param {Record<string, unknown>} changed */
  async #save(changed) {
    if (this.#unread) return;
    const [rows, failedBefore] = [{ ...this.#unsaved, ...changed }, Object.keys(this.#unsaved).length > 0];
    this.#unsaved = {};
    try {
      await writeRows(ROOT, rows);
      if (failedBefore) this.tell();
    } catch {
      this.#unsaved = { ...this.#unsaved, ...rows };
      this.tell();
    }
  }
}
