/**
 * The game page's one state, and all that can happen to it.
 *
 * @import { Failed } from "../lib/effects.js"
 * @import { PushStatus } from "../push/subscription.js"
 * @import { Stage, StageEvent } from "../stage/state.js"
 * @import { Line, Schemas, View } from "../lib/types.js"
 *
 * @typedef {object} Game
 * @property {string} id
 * @property {Stage} stage
 * @property {boolean} online Whether the server can be reached at all.
 * @property {boolean} signedOut Whether this browser has lost its seat, because its token was revoked.
 * @property {boolean} polling Whether the page asks for views, because it has no socket.
 * @property {View | null} socketView The socket's last, to which its next patch applies.
 * @property {Stage["request"]} late The last move that had to wait for its answer. At first, one that an earlier page left.
 * @property {number | null} uncovered On a shared device, the seat whose hand may be shown.
 * @property {number} elapsed Seconds since the newest view came. It counts only while something shows it.
 * @property {{view: View, slow?: boolean, best?: Line, whole?: boolean} | null} hint What was asked, and the
 *   answer once it has come. Only its first stone is told until `whole` is asked for.
 * @property {{asked: string, counts: Schemas["Counts"]["opponents"]}} counter `asked` names a step and a seat.
 * @property {Record<number, string>} saying Fresh messages, by seat.
 * @property {{ok: boolean, text: string} | "checking" | null} verdict On the bag, once the game is over.
 * @property {Climb} climb
 * @property {number | null} heard How much of the log the CPU has had its say on.
 * @property {{asked: string, seats: Schemas["GameRatings"]["seats"], asGuest?: boolean, unplayed?: boolean}} ratings `asked` is the game's status then.
 * @property {Rematch} rematch
 * @property {number} spectators
 * @property {boolean} sharing Whether the watch link has been asked for.
 * @property {Arrival} arrival
 * @property {boolean} leaving Whether a request is under way that leads to another page, or to a seat.
 * @property {number | null} returnIn Seconds until the page goes back to its tournament.
 * @property {PushStatus | "asking"} push
 * @property {string | null} newBuild Of the server, if it is not this page's.
 *
 * @typedef {object} Climb
 * @property {"" | "playing" | "over"} asked How the game stood when its ladder was last asked for.
 * @property {Schemas["Ladder"] | null} ladder
 * @property {boolean} final Whether that has this game's result in it.
 * @property {boolean} watched Whether this page saw the game in play, and has yet to mark its end.
 *
 * @typedef {object} Rematch What this page has done about one. Each id is that of the offered game.
 * @property {boolean} asking Whether its request is under way.
 * @property {string | null} entered The one that it offered or accepted.
 * @property {string | null} declined The one that it declined or withdrew.
 * @property {boolean} refused Whether the one that it waited for came to nothing.
 *
 * @typedef {object} Arrival How this browser came to a game that has not begun.
 * @property {string | null} invite
 * @property {string} name As typed.
 * @property {string | null} [knownAs] A guest's name so far, once it is known. Null for an account, which is not asked.
 * @property {boolean} joined
 *
 * @typedef {Schemas["ViewMessage"] | Schemas["Patch"] | Schemas["SpectatorsMessage"] | Schemas["RatingsMessage"] | Schemas["ErrorMessage"]} Message
 *
 * @typedef {import("../lib/socket.js").SocketEvent<Message>
 *   | {type: "polled", answer: View}
 *   | {type: "moved" | "caught-up" | "commanded", answer: View | null}
 *   | {type: "resend" | "late" | "poll" | "uncover" | "hint" | "hint-slow" | "rematch" | "next-game" | "next-level" | "decline-rematch" | "watch-again"}
 *   | {type: "resign" | "abort" | "discard" | "offer-draw" | "propose-draw" | "refuse-draw" | "claim" | "share"}
 *   | {type: "rematched", answer: {id: string, status: View["status"]}}
 *   | {type: "join" | "joined" | "seek" | "seek-again" | "upgrade" | "left"}
 *   | {type: "discarded", answer: boolean}
 *   | {type: "cancel-game", to: string}
 *   | {type: "drop-challenge" | "play-meanwhile"}
 *   | {type: "block", seat: number, report?: boolean}
 *   | {type: "say", message: string}
 *   | {type: `said:${number}`}
 *   | {type: "tick", elapsed: number}
 *   | {type: "hinted", answer: Schemas["Hint"]}
 *   | {type: "counted", answer: Schemas["Counts"]}
 *   | {type: "verified", answer: {ok: boolean, text: string}}
 *   | {type: "climbed", answer: Pick<Climb, "ladder" | "final">} | {type: "help-agreed", answer: boolean}
 *   | {type: "spoke", answer: {seat: number, text: string}}
 *   | {type: "rated", answer: Schemas["GameRatings"]} | {type: "rate-again"}
 *   | {type: "known", answer: Schemas["Me"]}
 *   | {type: "sought"} | {type: "return-soon" | "stay"}
 *   | {type: "notify"} | {type: "notifying", answer: PushStatus}
 *   | import("../lib/loop.js").FieldEvent | import("../lib/loop.js").SubmitEvent | Failed | StageEvent} GameEvent
 *
 * @typedef {import("../lib/loop.js").Next<Game, GameEvent>} NextGame
 *
 * @typedef {object} Part One concern of the page.
 * @property {(game: Game, event: GameEvent) => NextGame | null} [update] Null for an event that is not its own.
 * @property {(game: Game, before: Game) => NextGame | null} [follow] What follows from any change of the state.
 */

import { pushStatus } from "../push/subscription.js";
import { emptyStage } from "../stage/state.js";
import { recallUnsent } from "./unsent.js";

/** @param {string} id @param {string} fragment Of the page's address. @returns {Game} */
export function newGame(id, fragment) {
  const given = new URLSearchParams(fragment.slice(1));
  return {
    id,
    stage: emptyStage(),
    online: true,
    signedOut: false,
    polling: false,
    socketView: null,
    late: recallUnsent(id),
    uncovered: null,
    elapsed: 0,
    hint: null,
    counter: { asked: "", counts: [] },
    saying: {},
    verdict: null,
    climb: { asked: "", ladder: null, final: false, watched: false },
    heard: null,
    ratings: { asked: "", seats: [] },
    rematch: { asking: false, entered: null, declined: null, refused: false },
    spectators: 0,
    sharing: false,
    arrival: { invite: given.get("invite"), name: "", joined: false },
    leaving: false,
    returnIn: null,
    push: pushStatus(),
    newBuild: null,
  };
}

/** The view, if it is another than before. @param {Game} game @param {Game} before */
export function freshView({ stage }, before) {
  return stage.view === before.stage.view ? null : stage.view;
}
