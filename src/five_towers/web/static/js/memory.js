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

const ON_AT_FIRST = ["threats", "sound"];

/** @param {string} name One of the menu's switches. */
export function prefers(name) {
  return recall(name, ON_AT_FIRST.includes(name));
}
