/**
 * Every sentence passes through here, whole. The names are gettext's and take literal strings, so that Babel can
 * find the sentences. Lists, numbers and dates follow the page's language.
 */

/** @typedef {Record<string, string | number>} Facts */

export const LANGUAGE = document.documentElement.lang;
/** The page's language as this browser's region writes it. */
const LOCALE = navigator.languages.find((tag) => tag.startsWith(`${LANGUAGE}-`) || tag === LANGUAGE) ?? LANGUAGE;
const PLACEHOLDER = /\{(\w+)\}/g;
const WITH_FORM = /\{(\w+)(?::(\w+))?\}/g;
const PLURALS = new Intl.PluralRules(LANGUAGE);

/** The server puts in each page what its scripts can say, by the English. @type {Map<string, any>} */
const TRANSLATIONS = new Map(Object.entries(JSON.parse(document.getElementById("words")?.textContent ?? "{}")));
/** The other grammatical forms of phrases that have some (docs/languages.md). @type {Map<string, Map<string, string>>} */
const FORMS = new Map();

/** @param {string} text @param {string} form */
function inForm(text, form) {
  return FORMS.get(text)?.get(form) ?? text;
}

/** It has its own forms and those of its parts. @param {(form: string) => string} say @param {unknown[]} parts @param {string[]} own */
function phrase(say, parts, own = []) {
  const text = say("");
  const names = [...own, ...parts.flatMap((part) => [...(FORMS.get(String(part))?.keys() ?? [])])];
  if (names.length) FORMS.set(text, new Map([...new Set(names)].map((name) => [name, say(name)])));
  return text;
}

/** @param {string} sentence @param {Facts} facts */
function filled(sentence, facts) {
  const [plain, ...others] = sentence.split("|");
  const own = Object.fromEntries(others.map((other) => other.split(/=(.*)/s)));
  const say = (/** @type {string} */ form) =>
    String(own[form] ?? plain).replace(WITH_FORM, (_all, name, asked) => {
      const fact = facts[name] ?? `{${name}}`;
      return typeof fact === "number" ? number(fact) : inForm(fact, asked ?? form);
    });
  const used = Object.keys(facts).filter((name) => plain.includes(`{${name}}`));
  return phrase(
    say,
    used.map((name) => facts[name]),
    Object.keys(own),
  );
}

/** A whole sentence, with each {name} filled in. @param {string} sentence @param {Facts} [facts] @returns {string} */
export function _(sentence, facts = {}) {
  const found = TRANSLATIONS.get(sentence) ?? sentence;
  return filled(typeof found === "string" ? found : found.one, facts);
}

/**
 * The sentence that suits this number, which it may use as {count}.
 * @param {string} one @param {string} many @param {number} count @param {Facts} [facts]
 */
export function ngettext(one, many, count, facts = {}) {
  const found = TRANSLATIONS.get(one) ?? { one, other: many };
  const kind = TRANSLATIONS.has(one) ? PLURALS.select(count) : count === 1 ? "one" : "other";
  return filled(typeof found === "string" ? found : (found[kind] ?? found.other), { count, ...facts });
}

/**
 * As `_`, for English that has two meanings, such as "Draw".
 * @param {string} context Tells the translator which. @param {string} sentence @param {Facts} [facts]
 */
export function pgettext(context, sentence, facts = {}) {
  return filled(TRANSLATIONS.get(`${context}\x04${sentence}`) ?? sentence, facts);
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
  const list = LISTS[type] ?? new Intl.ListFormat(LOCALE, { type });
  LISTS[type] = list;
  return phrase((form) => list.format(things.map((thing) => inForm(thing, form))), things);
}

/** Whole sentences, one after another. @param {string[]} sentences */
export function inTurn(sentences) {
  return phrase(
    (form) => sentences.map((sentence, place) => (place ? sentence : inForm(sentence, form))).join(" "),
    sentences,
  );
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
