/** The HTTP API. The token travels in a cookie that scripts cannot read. */

export const ROOT = document.documentElement.dataset.root ?? "";

const PATIENCE = 10_000;
/** For work that may take a while: a big import, or a hint that waits for the search to compile. */
export const LONG_PATIENCE = 180_000;

let unanswered = 0;

/** Whether any request is on its way. */
export function busy() {
  return unanswered > 0;
}

export class ApiError extends Error {
  /** @param {number} status 0 if there was no answer. @param {string} detail */
  constructor(status, detail) {
    super(detail);
    this.status = status;
  }
}

/** @param {unknown} error */
export function statusOf(error) {
  return error instanceof ApiError ? error.status : -1;
}

/**
 * @param {string} method @param {string} path Below /api. @param {unknown} [body] A Blob is sent as it is.
 * @param {number} [patience] In milliseconds.
 * @returns {Promise<any>}
 */
export async function api(method, path, body, patience = PATIENCE) {
  let response;
  let text;
  unanswered++;
  try {
    response = await fetch(`${ROOT}/api${path}`, {
      method,
      headers: body ? { "content-type": "application/json" } : {},
      body: body instanceof Blob ? body : body ? JSON.stringify(body) : null,
      signal: AbortSignal.timeout(patience),
    });
    text = await response.text();
  } catch {
    throw new ApiError(0, "The server cannot be reached.");
  } finally {
    unanswered--;
  }
  const data = text && response.headers.get("content-type")?.includes("json") ? JSON.parse(text) : null;
  if (!response.ok) throw new ApiError(response.status, data?.detail ?? `The server answered ${response.status}.`);
  return data;
}

/**
 * As `api`, but a first-time visitor is made a guest on the way.
 * @param {string} method @param {string} path @param {unknown} [body] @param {number} [patience]
 */
export async function asPlayer(method, path, body, patience) {
  try {
    return await api(method, path, body, patience);
  } catch (error) {
    if (statusOf(error) !== 401) throw error;
    await api("POST", "/players", {});
    return api(method, path, body, patience);
  }
}

/** @param {string} id */
export function gameUrl(id) {
  return `${ROOT}/game/${id}`;
}

/** @param {string} id */
export function replayUrl(id) {
  return `${gameUrl(id)}/replay`;
}
