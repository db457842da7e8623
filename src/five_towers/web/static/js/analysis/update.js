/** The analysis board's state: the lines tried so far, the place in one of them, and the board that is on show. */

/** @import { Failed } from "../lib/effects.js" */
/** @import { Next } from "../lib/loop.js" */
/** @import { Stage, StageEvent } from "../stage/state.js" */
/** @import { Schemas, View } from "../lib/types.js" */
/** @import { Best, BestEvent } from "./best-lines.js" */
/** @import { PlayCpu, PlayEvent } from "./play-cpu.js" */
/** @import { Line } from "./variations.js" */
import { asApiError, ROOT, request } from "../lib/api.js";
import { call, go, task } from "../lib/effects.js";
import { _, capital } from "../lib/language.js";
import { isMoving } from "../stage/playback.js";
import { explainRefusal } from "../stage/refusals.js";
import { emptyStage, receive, updateStage } from "../stage/state.js";
import { NO_CHOICE } from "../stage/turn.js";
import { closeDialogs, toast } from "../ui/dialogs.js";
import { sendLink } from "../ui/share.js";
import { analysisPath, editorPath, setAddress, variationsPart } from "./address.js";
import { analysisOf, askForBest, NOTHING_FOUND, updateBest } from "./best-lines.js";
import { noGame, updatePlay } from "./play-cpu.js";
import { actionsOf, pruned, startsWith, textOf, tried, withLine } from "./variations.js";

/**
 * @typedef {Schemas["OpenBoard"]} Board
 * @typedef {"play" | "slowly" | "jump"} How
 * @typedef {"first" | "back" | "forward" | "last"} Way
 * @typedef {{position: string, lines: Line[], line: Line}} Kept What the browser's history holds beside the address.
 *
 * @typedef {object} State
 * @property {ReturnType<typeof import("./address.js").fromAddress>} asked
 * @property {Kept | null} kept From before a reload.
 * @property {Stage} stage
 * @property {Line[]} lines
 * @property {Line} line The one that the arrows go along.
 * @property {number} at How many of its moves are wanted on the board.
 * @property {How} how How to get there.
 * @property {Board | null} board The one on show.
 * @property {Record<string, Board>} boards The latest that were seen, by the text of their moves.
 * @property {boolean} loading One request for a board is out at a time.
 * @property {boolean} trying Whether that request is for a new move, which is to be shown when it comes.
 * @property {View | null} following The next seat's view, which waits while the mover's is played.
 * @property {string} problem Why there is no board.
 * @property {Best} best
 * @property {PlayCpu} play
 *
 * @typedef {{type: "opened", answer: {board: Board, lines: Line[], refused: string}} | {type: "loaded", answer: Board}
 *   | {type: "step", way: Way} | {type: "visit", line: number, at: number} | {type: "follow", rank: number}
 *   | {type: "open" | "redraw" | "prune" | "share"} | BestEvent | PlayEvent | Failed | StageEvent} Event
 */

const BOARDS_KEPT = 200;
const MOST_SHARED = 30;

/** @param {Schemas["LineOfPlay"]} body */
function boardAt(body) {
  return request("post", "/api/analysis/board", { body });
}

/** @param {import("../lib/api.js").ApiError} error */
function isRefusal({ status }) {
  return status === 422 || status === 413;
}

/** If the actions are at fault, the position is still worth showing. If the variants are, a standard deal is. @param {State["asked"]} asked */
async function opening({ lines: texts, ...asked }) {
  try {
    const [board, lines] = [await boardAt(asked), /** @type {Line[]} */ ([])];
    for (const actions of texts.slice(0, MOST_SHARED))
      lines.push((await boardAt({ position: board.position, actions })).moves);
    return { board, lines, refused: "" };
  } catch (thrown) {
    const error = asApiError(thrown);
    if (!isRefusal(error) || (asked.position && !asked.actions.length && !texts.length)) throw error;
    const why = capital(String(error.facts.cause ?? error.message));
    const refused = _("This link cannot be played in full. {why}", { why });
    return { board: await boardAt(asked.position ? { ...asked, actions: [] } : {}), lines: [], refused };
  }
}

/** @param {State["asked"]} asked @param {Kept | null} kept @returns {Next<State, Event>} */
export function start(asked, kept) {
  const line = { lines: [[]], line: [], at: 0, how: /** @type {How} */ ("jump") };
  const boards = { board: null, boards: {}, loading: false, trying: false, following: null, problem: "" };
  return handle(
    { asked, kept, stage: emptyStage(), ...line, ...boards, best: NOTHING_FOUND, play: noGame() },
    { type: "open" },
  );
}

/** @param {State} state */
function pathOf({ line, at }) {
  return line.slice(0, at);
}

/** Go to the end of these moves, on a line that goes on from there if one does. @param {State} state @param {Line} path @returns {State} */
function reach(state, path) {
  const lines = withLine(state.lines, path);
  const line = [state.line, ...lines].find((each) => startsWith(each, path)) ?? path;
  return { ...state, lines, line, at: path.length };
}

/** @param {State} state @param {Board} board @returns {State} */
function learn(state, board) {
  const latest = Object.entries(state.boards).slice(1 - BOARDS_KEPT);
  return { ...state, loading: false, boards: Object.fromEntries([...latest, [textOf(board.moves), board]]) };
}

/** @param {State} state @param {Line} line @param {number} at @returns {Next<State, Event>} */
function visit(state, line, at) {
  return [{ ...state, line, at: Math.max(0, Math.min(at, line.length)), how: "jump", trying: false }];
}

/** @param {State} state @param {string[]} actions From the start. @param {How} how @returns {Next<State, Event>} */
function tryNew(state, actions, how) {
  if (state.loading) return [{ ...state, stage: { ...state.stage, request: null } }];
  const loading = task("loaded", boardAt, { position: state.board?.position, actions });
  return [{ ...state, how, loading: true, trying: true }, loading];
}

/** @param {State} state @param {string[]} actions From the board on show. @param {How} how @returns {Next<State, Event>} */
function play(state, actions, how) {
  const path = state.board?.moves ?? [];
  const line = tried([state.line, ...state.lines], path, actions);
  if (line) return [{ ...state, line, at: path.length + actions.length, how, trying: false }];
  return tryNew(state, [...actionsOf(path), ...actions], how);
}

/** Steps only ever grow, so that no view is taken for the one before it. @param {Stage} stage @param {View} view @param {How} how */
function stageView(stage, view, how) {
  return receive(stage, { ...view, step: (stage.view?.step ?? 0) + 1 }, how);
}

/** Show the board that is wanted, or ask for it. @param {State} state @returns {Next<State, Event>} */
function showWanted(state) {
  const [{ board: old, how }, path] = [state, pathOf(state)];
  const board = state.boards[textOf(path)];
  if (!board && old && !state.loading) {
    return [{ ...state, loading: true }, task("loaded", boardAt, { position: old.position, actions: actionsOf(path) })];
  }
  if (!board || board === old) return [state];
  const watched = how !== "jump" && !isMoving(state.stage) && board.moved;
  const [stage, ...effects] = stageView(state.stage, watched || board.view, isMoving(state.stage) ? "jump" : how);
  const best = { ...state.best, pointed: null };
  return [{ ...state, stage, board, best, following: watched ? board.view : null }, ...effects];
}

/** @param {State} state @returns {Next<State, Event>} */
function passTheTurn(state) {
  if (!state.following || isMoving(state.stage)) return [state];
  const [stage, ...effects] = stageView(state.stage, state.following, "jump");
  return [{ ...state, stage, following: null }, ...effects];
}

/** @param {State} state @param {StageEvent} event @returns {Next<State, Event>} */
function passToStage(state, event) {
  const { stage: before, board } = state;
  const [stage, ...effects] = updateStage(before, event);
  const { request: move, remark } = stage;
  const next = stage === before ? state : { ...state, stage };
  if (board && move && move !== before.request) {
    const moved = "actions" in move ? play(next, move.actions, "play") : visit(next, next.line, board.moves.length - 1);
    return [...moved, ...effects];
  }
  if (!board || !remark?.action || remark === before.remark) return [next, ...effects];
  const attempt = boardAt.bind(null, { position: board.position, actions: [...actionsOf(board.moves), remark.action] });
  return [next, ...effects, task("explained", explainRefusal, remark.action, attempt)];
}

/** @param {State} state @param {Failed} failed @returns {Next<State, Event>} */
function recover(state, failed) {
  const [{ of, error }, { asked, board, stage }] = [failed, state];
  if (of === "created") return updatePlay(state, failed);
  if (of === "opened" && isRefusal(error) && asked.position) {
    // The editor says what is wrong with it.
    const text = [asked.position, asked.variants?.replace(/players=\d/, "")].join(" ").trim();
    return [state, go(ROOT + editorPath(text), "replace")];
  }
  const why =
    error.facts.field === "actions"
      ? _("This line is too long to go on. Choose Edit, then Analyse, to start afresh from here.")
      : capital(String(error.facts.cause ?? error.message));
  if (!board) return [{ ...state, loading: false, problem: why }];
  const stopped = { ...state, loading: false, trying: false, stage: { ...stage, request: null, choice: NO_CHOICE } };
  return [reach(stopped, board.moves), call(toast, why)];
}

/** @param {State} state @param {Event} event @returns {Next<State, Event>} */
function handle(state, event) {
  const { line, lines, at, board } = state;
  switch (event.type) {
    case "open":
      return state.loading ? [state] : [{ ...state, loading: true, problem: "" }, task("opened", opening, state.asked)];
    case "opened": {
      const { board: first, lines: shared, refused } = event.answer;
      const own = state.kept?.position === first.position && state.kept;
      const kept = own ? { lines: own.lines, line: own.line } : { lines: shared.reduce(withLine, lines) };
      return [reach(learn({ ...state, ...kept }, first), first.moves), refused !== "" && call(toast, refused)];
    }
    case "loaded": {
      const next = { ...learn(state, event.answer), trying: false };
      if (state.trying) return [reach(next, event.answer.moves)];
      return [{ ...next, stage: { ...next.stage, request: null } }];
    }
    case "step":
      return visit(state, line, { first: 0, back: at - 1, forward: at + 1, last: line.length }[event.way]);
    case "visit":
      return visit(state, startsWith(line, lines[event.line].slice(0, event.at)) ? line : lines[event.line], event.at);
    case "follow": {
      const best = analysisOf(state)?.lines[event.rank];
      return best && !isMoving(state.stage) ? [...play(state, best.actions, "slowly"), call(closeDialogs)] : [state];
    }
    case "redraw":
      if (!line[at - 1]?.draws) return [state, call(toast, _("The last move drew nothing."))];
      return tryNew(state, [...actionsOf(line.slice(0, at - 1)), line[at - 1].action], "jump");
    case "prune": {
      if (!at) return [state];
      const left = { ...state, lines: pruned(lines, pathOf(state)), line: [], how: /** @type {How} */ ("jump") };
      return [reach({ ...left, trying: false }, line.slice(0, at - 1))];
    }
    case "share": {
      if (!board) return [state];
      const tooMany = _("A link holds at most {count} variations. Delete some, and share again.", {
        count: MOST_SHARED,
      });
      const path = analysisPath(board.position, textOf(board.moves));
      // The one line needs no more than its path if the board is at its end.
      const others = lines.length > 1 || board.moves.length < lines[0].length ? lines.map(textOf) : [];
      return [
        state,
        call(closeDialogs),
        lines.length > MOST_SHARED ? call(toast, tooMany) : call(sendLink, path + variationsPart(others)),
      ];
    }
    case "analysed":
    case "analyse-again":
    case "point":
      return updateBest(state, event);
    case "field":
    case "submit":
    case "created":
    case "returned":
      return updatePlay(state, event);
    case "failed":
      return recover(state, event);
    default:
      return passToStage(state, event);
  }
}

/** @param {State} before @param {Event} event @returns {Next<State, Event>} */
export function update(before, event) {
  let [state, ...effects] = handle(before, event);
  for (const follow of [showWanted, passTheTurn, askForBest]) {
    const [next, ...more] = follow(state);
    [state, effects] = [next, [...effects, ...more]];
  }
  const { board, lines, line } = state;
  if (!board || (board === before.board && lines === before.lines)) return [state, ...effects];
  const { position, moves } = board;
  return [state, ...effects, call(setAddress, analysisPath(position, textOf(moves)), { position, lines, line })];
}
