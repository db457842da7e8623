/** The app's files. Each is fetched once and kept whole, so a download that is cut off goes on from the next. */

/**
 * @typedef {object} Release
 * @property {string} build Of all the files.
 * @property {string} pagesBuild What the pages know themselves as.
 * @property {string[]} languages
 * @property {string} policy The pages' content security policy.
 * @property {[string, string][]} routes A pattern for a path, and its page.
 * @property {Record<string, Record<string, number>>} packs The size of each file, in groups that are needed together.
 */

export const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
export const SCOPE = worker.registration.scope;
export const ROOT = new URL(SCOPE).pathname.slice(0, -1);
const OURS = `five-towers solo ${SCOPE} `;
const AT_ONCE = 4;
/** Before main.js puts the cache in front of it. */
export const NETWORK = worker.fetch.bind(worker);

export class Files {
  /** Bytes so far, by path. @type {Map<string, number>} */
  #received = new Map();
  /** @type {Map<string, Promise<Blob>>} */
  #fetching = new Map();
  #release;
  #onProgress;

  /** @param {Release} release @param {() => void} onProgress */
  constructor(release, onProgress) {
    this.#release = release;
    this.#onProgress = onProgress;
    this.folder = `${SCOPE}static/${release.build}/`;
    /** @type {Record<string, number>} */
    this.sizes = Object.assign({}, ...Object.values(release.packs));
  }

  /** Rejects if it is not kept and cannot be fetched. @param {string} path Within the build's folder. */
  async get(path) {
    const cache = await caches.open(OURS + this.#release.build).catch(() => null);
    const kept = await cache?.match(this.folder + path);
    if (kept) return kept.blob();
    const fetching = this.#fetching.get(path) ?? this.#fetch(path, cache).finally(() => this.#fetching.delete(path));
    this.#fetching.set(path, fetching);
    return fetching;
  }

  /** @param {string} pack */
  async fetchPack(pack) {
    const paths = Object.keys(this.#release.packs[pack]);
    const next = async () => {
      for (let path = paths.shift(); path; path = paths.shift()) this.#received.set(path, (await this.get(path)).size);
    };
    await Promise.all(Array.from({ length: AT_ONCE }, next));
  }

  /** From 0 to 1, or null if none of it is being downloaded. @param {string} pack */
  progressOf(pack) {
    const paths = Object.keys(this.#release.packs[pack]);
    const sum = (/** @type {(path: string) => number} */ size) => paths.reduce((all, path) => all + size(path), 0);
    if (!paths.some((path) => this.#fetching.has(path))) return null;
    return sum((path) => this.#received.get(path) ?? 0) / sum((path) => this.sizes[path]);
  }

  async isWhole() {
    const kept = await (await caches.open(OURS + this.#release.build)).keys();
    return kept.length >= Object.keys(this.sizes).length;
  }

  async forgetOtherBuilds() {
    const others = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== OURS + this.#release.build);
    await Promise.all(others.map((name) => caches.delete(name)));
  }

  /** The size tells it from a file that was cut short, or a network's sign-in page. @param {string} path @param {Cache | null} cache */
  async #fetch(path, cache) {
    const response = await NETWORK(this.folder + path);
    let received = 0;
    const counting = new TransformStream({
      transform: (chunk, onward) => {
        received += chunk.length;
        this.#received.set(path, received);
        this.#onProgress();
        onward.enqueue(chunk);
      },
    });
    const file = await new Response(response.body?.pipeThrough(counting)).blob();
    if (!response.ok || file.size !== this.sizes[path]) throw new Error(`${path} did not arrive whole`);
    await cache?.put(this.folder + path, new Response(file)).catch(() => {}); // If storage is full, it still serves.
    return file;
  }
}
