/** On the You page: the reports that the player has made, and their answers. */

import { request } from "../api.js";
import { $, el, morph } from "../dom.js";
import { _, dateAndTime } from "../language.js";
import { playerName } from "../names.js";

/** @param {import("../types.js").Schemas["OwnReport"]} report */
function item({ about, created, answer }) {
  const fate =
    answer === null ? _("Waiting for an answer") : answer ? _("Answer: {answer}", { answer }) : _("Dealt with");
  return el("li", {}, el("span", {}, el("b", {}, playerName(about)), el("small", {}, dateAndTime(created)), fate));
}

export async function showOwnReports() {
  const { reports } = await request("get", "/api/me/reports").catch(() => ({ reports: [] }));
  $("#own-reports").hidden = !reports.length;
  morph($("#own-reports ul"), ...reports.map(item));
}
