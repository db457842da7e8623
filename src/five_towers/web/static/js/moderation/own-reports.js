/** On the You page: the reports that the player has made, and their answers. */

import { request } from "../lib/api.js";
import { el } from "../lib/dom.js";
import { draw, drawAttributes } from "../lib/draw.js";
import { _, dateAndTime } from "../lib/language.js";
import { playerName } from "../ui/names.js";

/** @param {import("../lib/types.js").Schemas["OwnReport"]} report */
function item({ about, created, answer }) {
  const fate =
    answer === null ? _("Waiting for an answer") : answer ? _("Answer: {answer}", { answer }) : _("Dealt with");
  return el("li", {}, el("span", {}, el("b", {}, playerName(about)), el("small", {}, dateAndTime(created)), fate));
}

export async function showOwnReports() {
  const { reports } = await request("get", "/api/me/reports").catch(() => ({ reports: [] }));
  drawAttributes("#own-reports", { hidden: !reports.length });
  draw("#own-reports ul", ...reports.map(item));
}
