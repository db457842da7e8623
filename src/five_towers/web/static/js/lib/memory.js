/** What this browser remembers. Where storage is refused, it lasts as long as the page. */

/** @type {Map<string, unknown>} */
const unstored = new Map();

/**
 * @template T
 * @param {string} key @param {T} otherwise
 * @returns {T}
 */
export function recall(key, otherwise) {
  if (unstored.has(key)) return /** @type {T} */ (unstored.get(key));
  try {
    return JSON.parse(localStorage.getItem(`five-towers:${key}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    localStorage.setItem(`five-towers:${key}`, JSON.stringify(value));
  } catch {
    unstored.set(key, value);
  }
}

export function forgetAll() {
  unstored.clear();
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith("five-towers:")) localStorage.removeItem(key);
  } catch {
    // Then nothing was stored.
  }
}

/** @param {"lessons" | "puzzles"} kind @returns {string[]} Their keys or numbers. */
export function solved(kind) {
  return recall(kind, []);
}

/** The server keeps the puzzles now. @param {"lessons"} kind @param {string} key */
export function markSolved(kind, key) {
  remember(kind, [...new Set([...solved(kind), key])]);
}
