/** The replay page. The step on show is in the address, so a link or a reload comes back to it. */

/** @import { Prompt } from "../stage/prompt.js" */
/** @import { Decision, GameEvent, Review, View } from "../types.js" */
import { api } from "../api.js";
import { closeDialogs, openDialog, toast } from "../dialogs.js";
import { $, $$, button, el, input } from "../dom.js";
import { stoneIcon, tally } from "../figures.js";
import { shareBox } from "../share.js";
import { lineMarks } from "../stage/advice.js";
import { Motion } from "../stage/motion.js";
import { Stage } from "../stage/stage.js";
import { variantsInWords } from "../variants.js";
import { nameOf, percent, resultInWords, sentence, stonesInWords, who } from "../words.js";
import { chancesAt, graph } from "./graph.js";
import { offerPlayOn } from "./play-on.js";
import { progressReport, report, reviewOf } from "./report.js";
import { Timeline } from "./timeline.js";
import { faultInWords, turningPoints } from "./verdicts.js";

/** @type {Record<string, string>} */
const KEYS = { Home: "first", ArrowLeft: "back", ArrowRight: "forward", End: "last" };
/** Browsers limit how often an address may change, and a held key steps faster than that. */
const ADDRESS_DELAY = 200;

const id = $("#stage").dataset.id ?? "";
const stage = new Stage(() => draw());
const motion = new Motion(stage);
const timeline = new Timeline(
  await api("GET", `/games/${id}/replay`).catch((error) => {
    $("#prompt").textContent = `${error.message} Reload to try again.`;
    return new Promise(() => {});
  }),
);
const { game } = timeline;
const slider = input("#slider");
/** @type {Review | null} */
let review = null;
let step = 0;
/** The event of this step that is in flight, and how far the scene lags. @type {{event: GameEvent, behind: number} | null} */
let flight = null;
let addressTimer = 0;

/** @param {string} hand */
function openHand(hand) {
  const stones = hand.includes("?") ? [...hand] : tally(hand).flatMap(([stone, count]) => [...stone.repeat(count)]);
  return el(
    "p",
    { class: "open-hand", role: "img", "aria-label": `Holds ${stonesInWords(hand)}` },
    ...stones.map(stoneIcon),
  );
}

/** @param {View} view @param {GameEvent[]} news @param {Decision | undefined} fault @returns {Prompt} */
function caption(view, news, fault) {
  if (fault) {
    const { title, text, better } = faultInWords(game, fault);
    return { title: `${title}.`, text: `${text} ${better}`, marks: lineMarks(fault) };
  }
  const deeds = news.filter(({ kind }) => kind !== "won" && kind !== "tied");
  const told = deeds.length ? sentence(view, deeds) : "";
  if (step === timeline.last) {
    const [title, why] = resultInWords(game);
    return { title: `${title}.`, text: `${told} ${why}` };
  }
  if (!step)
    return {
      title: game.variants ? `${variantsInWords(game.variants)}.` : "The start.",
      text: `${who(game, view.to_act ?? 1)} to play. Step with the arrows, or the slider.`,
    };
  const luck = review && turningPoints(timeline, review).find((point) => point.step === step && point.kind === "luck");
  return { title: luck ? `${luck.title}.` : "", text: luck && !Number(input("#eyes").value) ? luck.text : told };
}

function frame() {
  return timeline.frame(step, Number(input("#eyes").value), flight?.behind);
}

function draw() {
  const { view, scene, log, hands, news } = frame();
  const at = timeline.stops[step];
  const fault = review?.decisions.find((decision) => decision.at === at && decision.verdict);
  const chances = (review ? chancesAt(review, at) : []).map(percent);
  const badge = (/** @type {number} */ index) => chances[index] && `${chances[index]} to win`;
  const extras = Object.fromEntries(
    hands.map((hand, index) => [index + 1, { line: openHand(hand), badge: badge(index) }]),
  );
  const prompt = { ...caption(view, news, flight ? undefined : fault), instead: "" };
  stage.draw({ view, scene, log, extras, prompt, moving: flight?.event });
  stage.root.classList.toggle("fault", Boolean(fault));
  stage.root.dataset.ready = String(!flight);
  slider.value = String(step);
  slider.setAttribute("aria-valuetext", `Step ${step} of ${timeline.last}, turn ${view.turn}`);
  for (const each of $$("[data-go]")) each.setAttribute("aria-disabled", String(target(each.dataset.go) === step));
  $("#from-here").textContent = fault ? "Retry this move" : "Play on from here";
  $("#from-here").classList.toggle("main", Boolean(fault));
}

/** @param {number} wanted */
function within(wanted) {
  return Math.max(0, Math.min(timeline.last, Math.trunc(wanted) || 0));
}

/** @param {string | undefined} way */
function target(way) {
  return within({ first: 0, back: step - 1, forward: step + 1 }[way ?? ""] ?? timeline.last);
}

/** Play the events that led to this step, until something else is asked for. */
async function animate() {
  const { view, news } = frame();
  motion.start();
  for (const [index, event] of news.entries()) {
    // Stones that fall leave the board as they set off, and others appear when they land.
    const begun = { event, behind: news.length - index - Number(event.kind === "fell") };
    flight = begun;
    draw();
    await motion.carry(view, event);
    if (flight !== begun) return;
  }
  flight = null;
  draw();
}

/** @param {number} wanted @param {boolean} [animated] Heeded only for one step forward. */
function go(wanted, animated = false) {
  const from = step;
  step = within(wanted);
  flight = null;
  motion.skip();
  if (animated && step === from + 1) animate();
  else draw();
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", step ? `#${step}` : location.pathname), ADDRESS_DELAY);
}

/** The panel is in the page twice: beside the board, and in a phone's dialog. @param {() => Node[]} content */
function showReport(content) {
  for (const panel of $$(".report")) panel.replaceChildren(...content());
}

async function runReview() {
  showReport(() => progressReport(0, false));
  try {
    const done = await reviewOf(id, (progress, compiling) => {
      $("#open-review").textContent = `Review ${percent(progress)}`;
      showReport(() => progressReport(progress, compiling));
    });
    review = done;
    showReport(() => report(timeline, done));
    if (done.graph.length && timeline.last) $("#graph").replaceChildren(graph(timeline, done));
    $("#open-review").classList.add("main");
    stage.announce("The review is ready.");
    draw();
  } catch (error) {
    showReport(() => [
      el("p", { class: "problem" }, /** @type {Error} */ (error).message),
      button("Try again", runReview),
    ]);
    toast(error);
  }
  $("#open-review").textContent = "Review";
}

const seats = game.players.map((_, index) => index + 1);
document.title = `${seats.map((seat) => nameOf(game, seat)).join(" vs ")} · Five Towers`;
$("#eyes").append(...seats.map((seat) => el("option", { value: seat }, `As ${who(game, seat, "you")} saw it`)));
$("#eyes").addEventListener("change", draw);
$("#prompt").tabIndex = 0; // A long verdict may need scrolling.
slider.max = String(timeline.last);
slider.addEventListener("input", () => go(Number(slider.value)));
for (const each of $$("[data-go]")) each.addEventListener("click", () => go(target(each.dataset.go), true));
for (const panel of $$(".report")) {
  panel.addEventListener("click", ({ target: clicked }) => {
    const chosen = /** @type {Element} */ (clicked).closest("button[data-step]");
    if (!chosen) return;
    closeDialogs();
    go(Number(chosen.getAttribute("data-step")));
  });
}
addEventListener("keydown", (event) => {
  const taken = event.altKey || event.metaKey || document.querySelector("dialog[open], select:focus, input:focus");
  if (taken || !KEYS[event.key]) return;
  event.preventDefault();
  go(target(KEYS[event.key]), !event.repeat);
});
addEventListener("hashchange", () => go(Number(location.hash.slice(1))));
input("#from-here").disabled = !Object.keys(game.choices).length;
$("#from-here").addEventListener("click", () => offerPlayOn(timeline, step, $("#from-here").textContent));
$("#open-share").addEventListener("click", () => {
  closeDialogs();
  $("#share-box").replaceChildren(shareBox(`/game/${id}/replay${step ? `#${step}` : ""}`, "Link to this replay"));
  openDialog("share");
});

go(Number(location.hash.slice(1)));
runReview();
