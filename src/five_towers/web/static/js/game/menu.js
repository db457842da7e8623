/** The menu's part that depends on the game. */

/** @import { View } from "../types.js" */
/** @import { Link } from "./link.js" */
import { api, ROOT } from "../api.js";
import { closeDialogs, confirmed, toast } from "../dialogs.js";
import { $, $$, button, el, patch } from "../dom.js";
import { nameOf } from "../words.js";

/** @param {View} view */
function costOfResigning({ players, yours }) {
  if (players.length === 2) return "It counts as a loss.";
  if (players.filter(({ level }) => !level).length === 1)
    return "It counts as a loss. No other person is playing, so the game ends with no winner.";
  return `It counts as a loss. The CPU plays ${yours.length > 1 ? "that seat, and the others go on" : "your seat, and you can stay to watch"}.`;
}

/** @param {View} view @param {Link} link */
export function drawMenu(view, link) {
  /** @param {string} route @param {unknown} [body] */
  const post = (route, body) => {
    closeDialogs();
    link.ask("POST", route, body).catch(toast);
  };
  const resigner =
    view.yours.length > 1
      ? `Resign for ${nameOf(view, view.seat ?? view.yours.find((seat) => seat === view.to_act) ?? view.yours[0])}`
      : "Resign";
  const resign = async () => (await confirmed(`${resigner}?`, costOfResigning(view), "Resign")) && post("/resign");
  const abort = async () =>
    (await confirmed("Abort this game?", "It will count for nobody.", "Abort")) && post("/abort");
  const discard = async () => {
    if (!(await confirmed("Discard this game?", "It will be erased, and cannot be brought back.", "Discard"))) return;
    await api("DELETE", link.path).then(() => location.replace(`${ROOT}/`), toast);
  };
  const can = (/** @type {View["can"][number]} */ what) => view.can.includes(what);
  patch($("#menu-actions"), [
    can("draw") && button(view.draw_offers.length ? "Accept the draw" : "Offer a draw", () => post("/draw")),
    can("abort") && button("Abort", abort),
    can("resign") && button(resigner, resign, "danger"),
    view.outcome && el("a", { class: "button", href: `${ROOT}/api${link.path}/record` }, "Download the record"),
    can("discard") && button("Discard this game", discard, "danger"),
  ]);
  $("#counter-switch").hidden = view.mode === "online" || !view.yours.length;
  $("#online-menu").hidden = view.mode !== "online" || !view.yours.length;
  for (const preset of $$("[data-say]")) preset.onclick = () => post("/messages", { message: preset.dataset.say });
}
