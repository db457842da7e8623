/** Why a press is illegal. Only the server knows the rules, so it is offered the action, and its refusal is shown. */

import { asApiError } from "../lib/api.js";
import { _, capital } from "../lib/language.js";

/** @param {string} action One that the view does not list as legal. @param {() => Promise<unknown>} attempt */
export async function explainRefusal(action, attempt) {
  const error = await attempt().then(() => null, asApiError);
  const why = error?.code === "illegal_action" ? capital(error.message) : _("That move is not possible.");
  return { action, text: why.endsWith(".") ? why : `${why}.` };
}
