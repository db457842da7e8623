/** The dialog that starts a game. Buttons with data-new open it. */

import { asPlayer, gameUrl } from "../api.js";
import { openDialog } from "../dialogs.js";
import { $, $$, input } from "../dom.js";
import { recall, remember } from "../memory.js";

/** For each kind of game: the dialog's title, and the fields that it shows. @type {Record<string, [string, string[]]>} */
const KINDS = {
  cpu: ["Play the CPU", ["level", "first"]],
  local: ["Play on this device", ["local"]],
  online: ["Play a friend online", ["clock", "first", "public"]],
};

const form = /** @type {HTMLFormElement} */ ($("#new-game form"));
let mode = "cpu";

/** @param {string} kind One of KINDS, or "public". */
export function offerNewGame(kind) {
  mode = kind === "public" ? "online" : kind;
  const [title, fields] = KINDS[mode];
  $("#new-game-title").textContent = kind === "public" ? "Post a challenge" : title;
  for (const field of $$("[id^=field-]", form)) field.hidden = !fields.includes(field.id.slice(6));
  const chosen = recall(
    `new:${mode}`,
    /** @type {Record<string, string>} */ ({ first: mode === "cpu" ? "me" : "random" }),
  );
  for (const radio of /** @type {HTMLInputElement[]} */ ($$("[type=radio]", form))) {
    if (chosen[radio.name] === radio.value) radio.checked = true;
  }
  input("[name=public]", form).checked = kind === "public";
  $(".problem", form).textContent = "";
  openDialog("new-game");
}

/** @param {Record<string, string>} chosen */
function request({ level, first, clock, public: listed }) {
  const seat = { me: 1, other: 2 }[first] ?? 1 + Math.floor(Math.random() * 2);
  return { mode, level, seat, ...(mode === "online" && { clock: clock || null, public: Boolean(listed) }) };
}

for (const opener of $$("[data-new]")) opener.addEventListener("click", () => offerNewGame(opener.dataset.new ?? ""));

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const start = input("button.main", form);
  const chosen = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
  start.disabled = true;
  try {
    remember(`new:${mode}`, chosen);
    location.assign(gameUrl((await asPlayer("POST", "/games", request(chosen))).id));
  } catch (error) {
    $(".problem", form).textContent = /** @type {Error} */ (error).message;
    start.disabled = false;
  }
});

addEventListener("pageshow", (event) => event.persisted && location.reload());
