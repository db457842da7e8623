/**
 * Every sentence passes through here, whole. The names are gettext's and take literal strings, so that Babel can
 * find the sentences. Lists, numbers and dates follow the page's language.
 */

/** @typedef {Record<string, string | number>} Facts */

const LANGUAGE = document.documentElement.lang;
/** The page's language as this browser's region writes it. */
const LOCALE = navigator.languages.find((tag) => tag.split("-")[0] === LANGUAGE) ?? LANGUAGE;
const PLACEHOLDER = /\{(\w+)\}/g;

/** A whole sentence, with each {name} filled in. @param {string} sentence @param {Facts} [facts] */
export function _(sentence, facts = {}) {
  return sentence.replace(PLACEHOLDER, (placeholder, name) => {
    const fact = facts[name] ?? placeholder;
    return typeof fact === "number" ? number(fact) : fact;
  });
}

/**
 * The sentence that suits this number, which it may use as {count}.
 * @param {string} one @param {string} many @param {number} count @param {Facts} [facts]
 */
export function ngettext(one, many, count, facts = {}) {
  return _(count === 1 ? one : many, { count, ...facts });
}

/**
 * As `_`, for English that has two meanings, such as "Draw".
 * @param {string} _context Tells the translator which. @param {string} sentence @param {Facts} [facts]
 */
export function pgettext(_context, sentence, facts) {
  return _(sentence, facts);
}

/**
 * A sentence with elements in it: `withNodes(_("Start it with {flag}."), {flag: el("code", …)})`.
 * Give users' text here too, and not to `_`, so that a name with braces in it stays a name.
 * @param {string} sentence @param {Record<string, Node | string>} nodes
 */
export function withNodes(sentence, nodes) {
  return sentence.split(PLACEHOLDER).map((part, place) => (place % 2 ? nodes[part] : part));
}

/** For a sentence from the server that may begin in lower case. A space keeps its name. @param {string} text */
export function capital(text) {
  return /^[a-e]\d/.test(text) ? text : text.charAt(0).toLocaleUpperCase(LOCALE) + text.slice(1);
}

/** Making one costs far more than using it. @type {Partial<Record<Intl.ListFormatType, Intl.ListFormat>>} */
const LISTS = {};

/** Of names or numbers, never of clauses. @param {string[]} things @param {Intl.ListFormatType} [type] */
export function listed(things, type = "conjunction") {
  LISTS[type] ??= new Intl.ListFormat(LOCALE, { type });
  return LISTS[type].format(things);
}

const NUMBER = new Intl.NumberFormat(LOCALE);
const PERCENT = new Intl.NumberFormat(LOCALE, { style: "percent" });

/** @param {number} value */
export function number(value) {
  return NUMBER.format(value);
}

/** @param {number} share From 0 to 1. */
export function percent(share) {
  return PERCENT.format(share);
}

/** A day with no time of its own, which is the same day everywhere. @param {string} instant In ISO 8601. */
export function dayOf(instant) {
  return new Date(instant).toLocaleDateString(LOCALE, { dateStyle: "medium", timeZone: "UTC" });
}

/** @param {string} instant In ISO 8601. */
export function dateAndTime(instant) {
  return new Date(instant).toLocaleString(LOCALE, { dateStyle: "medium", timeStyle: "short" });
}
