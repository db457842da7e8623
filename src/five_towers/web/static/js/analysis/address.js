/** The addresses of the analysis board and its editor. Each holds what is on show, so it can be shared. */

import { ROOT } from "../lib/api.js";

const RETRY_MILLISECONDS = 1000;

/** From the site's root. @param {string} page @param {Record<string, string>} fields Empty ones are left out. */
function pathOf(page, fields) {
  const query = new URLSearchParams(Object.entries(fields).filter(([, value]) => value)).toString();
  return page + (query && `?${query.replaceAll("%2F", "/")}`);
}

/** @param {string} position @param {string} [actions] With their draws, and spaces between. */
export function analysisPath(position, actions = "") {
  return pathOf("/analysis", { position, actions });
}

/** They go after the `#`, where an address has no limit. @param {string[]} lines The text of each. */
export function variationsPart(lines) {
  return lines.length ? `#${new URLSearchParams(lines.map((line) => ["line", line]))}` : "";
}

/** @param {string} position */
export function editorPath(position) {
  return pathOf("/analysis/editor", { position });
}

/** What this page was opened with. */
export function fromAddress() {
  const query = new URLSearchParams(location.search);
  return {
    position: query.get("position")?.trim() || null,
    variants: query.get("variants") || null,
    actions: query.get("actions")?.match(/\S+/g) ?? [],
    lines: new URLSearchParams(location.hash.slice(1)).getAll("line").map((line) => line.match(/\S+/g) ?? []),
  };
}

let retry = 0;

/** Safari refuses when the address changes very often, and then it is set later. @param {string} path @param {unknown} kept */
export function setAddress(path, kept = null) {
  clearTimeout(retry);
  try {
    history.replaceState(kept, "", ROOT + path);
  } catch {
    retry = setTimeout(setAddress, RETRY_MILLISECONDS, path, kept);
  }
}
