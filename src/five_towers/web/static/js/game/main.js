/** The game page. */

/** @import { View } from "../types.js" */
/** @import { Prompt } from "../stage/prompt.js" */
import { ROOT } from "../api.js";
import { toast } from "../dialogs.js";
import { $, el } from "../dom.js";
import { STONES } from "../figures.js";
import { Show } from "../stage/show.js";
import { nameOf } from "../words.js";
import { Alerts } from "./alerts.js";
import { Clocks } from "./clocks.js";
import { Counter } from "./counter.js";
import { Departures } from "./departures.js";
import { Ending } from "./ending.js";
import { witness } from "./fairness.js";
import { Hint } from "./hint.js";
import { Link } from "./link.js";
import { drawMenu } from "./menu.js";
import { Notices } from "./notices.js";
import { Upgrade } from "./upgrade.js";
import { Waiting } from "./waiting.js";

const link = new Link($("#stage").dataset.id ?? "", {
  view(view) {
    witness(view);
    clocks.set(view);
    alerts.notice(view);
    departures.notice(view);
    upgrade.notice(view);
    show.receive(view);
  },
  status: () => notices.draw(),
  gone: () => location.replace(`${ROOT}/`),
});

/** @type {Show} */
const show = new Show({
  send: (actions) => send(actions).catch(toast),
  takeBack: () => link.insist("/takeback", { step: show.view?.step ?? 0 }).catch(toast),
  prompt,
  settled(view) {
    if (view.yours.length > 1 && view.seat && view.to_act && view.to_act !== view.seat) cover(view);
  },
  extras: (view) => counter.extras(view),
  drawn(view) {
    hint.draw(view);
    waiting.draw(view);
    notices.draw();
    clocks.draw();
    drawMenu(view, link);
  },
});

const clocks = new Clocks();
const alerts = new Alerts(show);
const notices = new Notices(show, link, clocks);
const waiting = new Waiting(link);
const ending = new Ending(show, link);
const hint = new Hint(show, link);
const counter = new Counter(show, link);
const departures = new Departures();
const upgrade = new Upgrade(show, link);
link.connect();

/** Several actions are an Alchemist's swaps, which may end the turn before the last. @param {string[]} actions */
async function send(actions) {
  let view = show.view;
  for (const action of actions) {
    if (!view?.legal.includes(action)) return;
    view = await link.insist("/actions", { action, step: view.step });
  }
}

/** Take the hand out of the page at once, without waiting for the server. @param {View} view */
function cover(view) {
  const log = view.log.map((event) => ({
    ...event,
    stones: event.kind === "drew" ? "?".repeat(event.stones.length) : event.stones,
    after: { ...event.after, hand: null },
  }));
  show.stage.hush();
  link.connect(null);
  show.receive({ ...view, seat: null, hand: null, trades: [], history: [], log, log_since: -1 });
}

/** @param {View} view @param {Prompt | null} turn @returns {Prompt} */
function prompt(view, turn) {
  const { to_act: seat } = view;
  if (view.outcome) return ending.prompt(view);
  if (!seat) return waiting.prompt(view);
  if (turn) return hint.mark(view, turn);
  const name = nameOf(view, seat);
  const covered =
    view.yours.length > 1 ? el("div", { class: "cover" }, el("span", {}, "Hands are covered")) : undefined;
  if (view.yours.includes(seat)) {
    return {
      title: `${name} to play.`,
      text: `Give ${name} the device, and look away.`,
      instead: covered,
      buttons: [{ key: "reveal", label: `Show ${name}'s hand`, tone: "main", run: () => link.connect(seat) }],
      focus: "reveal",
    };
  }
  const thinking = view.cpu_compiling
    ? "The CPU is being prepared. This happens once only, and takes about half a minute."
    : view.players[seat - 1].left
      ? `The CPU is thinking, in ${name}'s seat…`
      : `${name} is thinking…`;
  return {
    title: "",
    text: view.players[seat - 1].level ? thinking : `Waiting for ${name}…`,
    instead: view.yours.length ? covered : departures.watching(view),
    buttons: [...view.held].map((stone, place) => ({ key: `held:${place}`, label: STONES[stone].name, stone })),
  };
}
