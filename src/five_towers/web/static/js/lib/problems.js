/** The server words some refusals for programs. These are the same, for a person. */

import { _ } from "./language.js";

const SIGNED_OUT = _("This browser is no longer signed in. Reload the page to go on.");
const TOO_FAST = _("That was too much at once. Wait a few seconds, and try again.");

/** @type {Record<string, string>} */
const REWORDED = {
  needs_token: SIGNED_OUT,
  unknown_token: SIGNED_OUT,
  token_revoked: SIGNED_OUT,
  cookies_blocked: _(
    "Five Towers needs one cookie to know which games are yours, and this browser blocks it. Allow cookies for this site, and try again.",
  ),
  foreign_origin: _("The server does not answer pages at this address. Ask whoever runs it for the right link."),
  cut_off: _("The connection broke. Try again."),
  stale_step: _("The game has moved on since then."),
  not_your_seat: _("That seat is no longer yours."),
  too_many_requests: TOO_FAST,
  too_many_sockets: _("Too many pages are open from your network. Close some, and try again."),
  review_failed: _("The review failed. Try again later."),
};

/** Only a faulty or outdated page can cause these. */
const OF_THE_PAGE =
  /^(bad_(body|json|field|notation)|\w+_not_an_object|action_\w+|not_found|wrong_method|mode_or_seats|no_own_seat)$/;

export const SOMETHING_WRONG = _("Something went wrong. Reload the page to try again.");

/** @param {string} code @param {string} detail The server's own sentence. @param {Record<string, unknown>} facts */
export function inPlainWords(code, detail, facts) {
  if (code === "too_large")
    return _("That is too large: the limit is {limit} KiB.", { limit: Number(facts.kibibytes) });
  return REWORDED[code] ?? (OF_THE_PAGE.test(code) ? SOMETHING_WRONG : detail);
}
