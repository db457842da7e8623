/** The dialog that starts a game. Buttons with data-new open it. */

import { asPlayer, gameUrl } from "../api.js";
import { openDialog } from "../dialogs.js";
import { $, $$, input } from "../dom.js";
import { recall, remember } from "../memory.js";
import { optionFields, readOptions } from "./more-options.js";

/** For each kind of game: the dialog's title, and the fields that it shows. @type {Record<string, [string, string[]]>} */
const KINDS = {
  cpu: ["Play the CPU", ["level", "first"]],
  local: ["Play on this device", ["local"]],
  online: ["Play a friend online", ["clock", "first", "public"]],
};

const form = /** @type {HTMLFormElement} */ ($("#new-game form"));
const more = /** @type {HTMLDetailsElement} */ ($("#more"));
let mode = "cpu";
let title = "";

function filledIn() {
  return /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
}

/** With three players, the seats say who plays and who starts. */
function showFields() {
  const { seats } = readOptions(filledIn());
  $("#new-game-title").textContent = seats ? "A game of three" : title;
  const fields = seats ? ["seats", ...(seats.includes("invite") ? ["clock", "public"] : [])] : KINDS[mode][1];
  for (const field of $$("[id^=field-]", form)) field.hidden = !fields.includes(field.id.slice(6));
  $(".problem", form).textContent = "";
}

/** @param {string} kind One of KINDS, or "public". */
export function offerNewGame(kind) {
  mode = kind === "public" ? "online" : kind;
  title = kind === "public" ? "Post a challenge" : KINDS[mode][0];
  more.open = false;
  $("#options").replaceChildren();
  const chosen = recall(
    `new:${mode}`,
    /** @type {Record<string, string>} */ ({ first: mode === "cpu" ? "me" : "random" }),
  );
  for (const radio of /** @type {HTMLInputElement[]} */ ($$("[type=radio]", form))) {
    if (chosen[radio.name] === radio.value) radio.checked = true;
  }
  input("[name=public]", form).checked = kind === "public";
  showFields();
  openDialog("new-game");
}

/** @param {Record<string, string>} chosen */
function request(chosen) {
  const { level, first, clock, public: listed } = chosen;
  const { variants, seats } = readOptions(chosen);
  const online = { clock: clock || null, public: Boolean(listed) };
  if (seats && !seats.includes("me")) throw new Error("Give at least one seat to a person on this device.");
  if (seats) return { seats, variants, ...(seats.includes("invite") && online) };
  const seat = { me: 1, other: 2 }[first] ?? 1 + Math.floor(Math.random() * 2);
  return { mode, level, seat, variants, ...(mode === "online" && online) };
}

for (const opener of $$("[data-new]")) opener.addEventListener("click", () => offerNewGame(opener.dataset.new ?? ""));

more.addEventListener("toggle", () => {
  if (!more.open) return;
  if (!$("#options").childElementCount) {
    const other = { local: "me", online: "invite" }[mode] ?? filledIn().level;
    $("#options").append(...optionFields(["me", other, other]));
  }
  more.scrollIntoView({ block: "start" });
});
form.addEventListener("change", showFields);

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const start = input("button.main", form);
  const chosen = filledIn();
  start.disabled = true;
  try {
    // Variants are chosen afresh for every game.
    remember(`new:${mode}`, { level: chosen.level, first: chosen.first, clock: chosen.clock });
    location.assign(gameUrl((await asPlayer("POST", "/games", request(chosen))).id));
  } catch (error) {
    $(".problem", form).textContent = /** @type {Error} */ (error).message;
    start.disabled = false;
  }
});

addEventListener("pageshow", (event) => event.persisted && location.reload());
