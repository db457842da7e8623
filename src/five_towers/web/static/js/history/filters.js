/** The filters of the history's list. */

import { ON_DEVICE } from "../lib/device.js";
import { el } from "../lib/dom.js";
import { _ } from "../lib/language.js";
import { select } from "../ui/fields.js";
import { LEVELS, levelLabel } from "../ui/levels.js";
import { nameInLanguage } from "../ui/names.js";

/**
 * Each is the value of its field, or "" for any. `against` is "level:" and a level, or "opponent:" and a name.
 * @typedef {{against: string, result: string, kind: string}} Filters
 * @typedef {NonNullable<import("../../../openapi.js").paths["/api/history"]["get"]["parameters"]["query"]>} Query
 */

const RESULTS = [
  ["", _("Any result")],
  ["won", _("Won")],
  ["lost", _("Lost")],
  ["drawn", _("Drawn")],
];
const KINDS = [
  ["", _("Any kind")],
  ...(ON_DEVICE ? [] : [["online", _("Online")]]),
  ["cpu", _("Against the CPU")],
  ["local", _("On one device")],
  ["imported", _("Imported")],
  ["variant", _("Variants")],
];

/** @param {Filters} filters */
export function isFiltered(filters) {
  return Object.values(filters).some(Boolean);
}

/** The page's address and the API take the same query. @param {Filters} filters @returns {Query} */
export function queryOf({ against, result, kind }) {
  const [field, ...name] = against.split(":");
  return Object.fromEntries(Object.entries({ [field]: name.join(":"), result, kind }).filter(([, value]) => value));
}

/** What is not understood is left out. @param {URLSearchParams} query @returns {Filters} */
export function filtersIn(query) {
  const [level, opponent] = [query.get("level") ?? "", query.get("opponent")];
  /** @param {string} name @param {string[][]} options */
  const among = (name, options) => options.find(([value]) => value === query.get(name))?.[0] ?? "";
  const against = opponent ? `opponent:${opponent}` : Object.keys(LEVELS).includes(level) ? `level:${level}` : "";
  return { against, result: among("result", RESULTS), kind: among("kind", KINDS) };
}

/** @param {Filters} filters @param {string[]} names Of recent opponents. */
export function filterFields(filters, names) {
  const { opponent } = queryOf(filters);
  const opponents = [
    ["", _("Anyone")],
    ...Object.keys(LEVELS).map((level) => [`level:${level}`, levelLabel(level)]),
    ...[...new Set([...names, ...(opponent ? [opponent] : [])])].map((name) => [
      `opponent:${name}`,
      nameInLanguage({ name, kind: "guest" }),
    ]),
  ];
  return [
    el("label", {}, _("Opponent"), select("against", opponents, filters.against)),
    el("label", {}, _("Result"), select("result", RESULTS, filters.result)),
    el("label", {}, _("Kind of game"), select("kind", KINDS, filters.kind)),
  ];
}
