/** What a device with no server keeps: rows of JSON by key, in IndexedDB (docs/offline.md). */

/** Of the store. solo/history/saved.py says what the rows hold. */
export const FORMAT = 1;
const ROWS = "rows";

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Two apps may share an origin, each under its own path. @param {string} root */
function open(root) {
  const request = indexedDB.open(`five-towers ${root}/`, FORMAT);
  request.onupgradeneeded = () => request.result.createObjectStore(ROWS);
  return answerTo(request);
}

/** @param {string} root @returns {Promise<Record<string, any>>} */
export async function readRows(root) {
  const database = await open(root);
  const store = database.transaction(ROWS).objectStore(ROWS);
  const [keys, rows] = await Promise.all([answerTo(store.getAllKeys()), answerTo(store.getAll())]);
  database.close();
  return Object.fromEntries(keys.map((key, place) => [key, rows[place]]));
}

/** @param {string} root @param {string} key */
export async function readRow(root, key) {
  const database = await open(root);
  return answerTo(database.transaction(ROWS).objectStore(ROWS).get(key)).finally(() => database.close());
}

/** All or none, and on disk when it resolves. Null erases a row. @param {string} root @param {Record<string, unknown>} rows */
export async function writeRows(root, rows) {
  const database = await open(root);
  const transaction = database.transaction(ROWS, "readwrite", { durability: "strict" });
  const store = transaction.objectStore(ROWS);
  for (const [key, row] of Object.entries(rows)) row === null ? store.delete(key) : store.put(row, key);
  database.close();
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}
