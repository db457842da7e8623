/** The HTTP API, typed from its OpenAPI description. The token travels in a cookie that scripts cannot read. */

/** @import { paths } from "../../../openapi.js" */
import { hostIsThere, ON_DEVICE } from "./device.js";
import { _, LANGUAGE } from "./language.js";
import { inPlainWords, SOMETHING_WRONG } from "./problems.js";

export const ROOT = document.documentElement.dataset.root ?? "";

const PATIENCE = 10_000;
/** For work that may take a while: a big import, or a hint that waits for the search to compile. */
export const LONG_PATIENCE = 180_000;

/** @typedef {"get" | "post" | "patch" | "delete"} Method */
/**
 * The routes that take a method.
 * @template {Method} M
 * @typedef {{[P in keyof paths]: paths[P] extends Record<M, object> ? P : never}[keyof paths]} Path
 */
/**
 * @template {Method} M @template {keyof paths} P
 * @typedef {paths[P][M] extends {responses: infer R}
 *   ? R[keyof R & (200 | 201 | 202)] extends infer Good
 *     ? [Good] extends [never] ? null : Good extends {content: {"application/json": infer A}} ? A : null
 *     : never
 *   : never} Answer
 */
/**
 * A route that takes text takes a Blob, which is sent as it is.
 * @template O
 * @typedef {O extends {requestBody: {content: infer C}}
 *   ? {body: C extends {"application/json": infer B} ? B : Blob}
 *   : O extends {requestBody?: {content: {"application/json": infer B}}} ? {body?: B} : {body?: never}} Body
 */
/**
 * `path` fills the route's {names}. `patience` is in milliseconds. With `asPlayer`, a first-time visitor is made a
 * guest on the way.
 * @template {Method} M @template {keyof paths} P
 * @typedef {(paths[P][M] extends {parameters: infer Given} ? Omit<Given, "header" | "cookie"> : never)
 *   & Body<paths[P][M]> & {patience?: number, asPlayer?: boolean}} Given
 */
/**
 * @template {Method} M @template {keyof paths} P
 * @typedef {{} extends Given<M, P> ? [options?: Given<M, P>] : [options: Given<M, P>]} Options
 */

/** A refusal. Decide on `code`, and show `message`, which is always fit for a person. */
export class ApiError extends Error {
  /**
   * @param {number} status 0 if there was no answer.
   * @param {{detail: string, code?: string, facts?: Record<string, unknown>}} problem
   */
  constructor(status, { detail, code = "unknown", facts = {} }) {
    super(inPlainWords(code, detail, facts));
    this.status = status;
    this.code = code;
    this.facts = facts;
  }
}

/** Anything else that was thrown is a fault in the page: it is reported, and told in plain words. @param {unknown} error */
export function asApiError(error) {
  if (error instanceof ApiError) return error;
  reportError(error);
  return new ApiError(-1, { detail: SOMETHING_WRONG });
}

let unanswered = 0;

/** Whether any request is on its way. */
export function busy() {
  return unanswered > 0;
}

/**
 * Throws an ApiError, whose code is `unreachable` if there was no answer.
 * @template {Method} M @template {Path<M>} P
 * @param {M} method @param {P} route @param {Options<M, P>} options
 * @returns {Promise<Answer<M, P>>}
 */
export async function request(method, route, ...options) {
  const { path = {}, query = {}, body, patience, asPlayer } = /** @type {Record<string, any>} */ (options[0] ?? {});
  const search = new URLSearchParams(Object.entries(query).filter(([, value]) => value != null)).toString();
  const url = route.replace(/\{(\w+)\}/g, (_all, name) => encodeURIComponent(path[name])) + (search && `?${search}`);
  try {
    return await send(method, url, body, patience);
  } catch (error) {
    if (!asPlayer || statusOf(error) !== 401) throw error;
    await becomeGuest();
    return send(method, url, body, patience).catch((again) => {
      throw statusOf(again) === 401 ? new ApiError(401, { detail: "", code: "cookies_blocked" }) : again;
    });
  }
}

/** Says "signed-in" once this page has made its visitor a guest. */
export const identity = new EventTarget();

/** @type {Promise<unknown> | null} */
let becoming = null;

/** Requests that are refused together share one guest. */
export function becomeGuest() {
  becoming ??= send("post", "/api/players", {})
    .then(() => identity.dispatchEvent(new Event("signed-in")))
    .finally(() => {
      becoming = null;
    });
  return becoming;
}

/** @param {string} method @param {string} url @param {unknown} body @returns {Promise<any>} */
async function send(method, url, body, patience = PATIENCE) {
  let response;
  let text;
  unanswered++;
  try {
    await hostIsThere();
    response = await fetch(ROOT + url, {
      method: method.toUpperCase(),
      headers: { "accept-language": LANGUAGE, ...(body ? { "content-type": "application/json" } : {}) },
      body: body instanceof Blob ? body : body ? JSON.stringify(body) : null,
      // On a device the answer may wait for a download, and cannot be lost on the way.
      signal: ON_DEVICE ? null : AbortSignal.timeout(patience),
    });
    text = await response.text();
  } catch {
    throw new ApiError(0, { detail: _("The server cannot be reached."), code: "unreachable" });
  } finally {
    unanswered--;
  }
  const { ok, status, headers } = response;
  const data = text && headers.get("content-type")?.includes("json") ? JSON.parse(text) : null;
  if (ok) return data;
  // Anything else is from a proxy, or a crash.
  const trouble = ON_DEVICE ? SOMETHING_WRONG : _("The server is in trouble. Try again shortly.");
  const detail = status === 413 ? _("That is too large to send.") : trouble;
  throw new ApiError(status, data?.code ? data : { detail });
}

/** @param {unknown} error */
export function statusOf(error) {
  return error instanceof ApiError ? error.status : -1;
}

/** @param {string} id */
export function gameUrl(id) {
  return `${ROOT}/game/${id}`;
}

/** @param {string} id */
export function replayUrl(id) {
  return `${gameUrl(id)}/replay`;
}

/** @param {string} id */
export function tournamentUrl(id) {
  return `${ROOT}/tournaments/${id}`;
}
