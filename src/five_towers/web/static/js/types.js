/**
 * What the server sends. /api/openapi.json describes each field.
 *
 * @typedef {{owner: number | null, stones: string, claimant: number | null}} Tower
 * @typedef {{winner: number | null, reason: string}} Outcome
 * @typedef {{name: string | null, level: string | null, left?: string | null}} Holder
 * @typedef {Holder & {connected?: boolean, time_left?: number | null}} Player
 * @typedef {{seat: number, space: string, kind: "capture" | "reclaim"}} Exposed
 * @typedef {{stones: string, others: number, by: string, possible: boolean}} Need
 *
 * @typedef {object} Scene
 * @property {Tower[]} towers
 * @property {string} center
 * @property {string} held
 * @property {string | null} hand
 * @property {number[]} hand_sizes
 * @property {number} bag_size
 *
 * @typedef {object} GameEvent
 * @property {string} kind
 * @property {number} seat
 * @property {number} turn
 * @property {string} stones
 * @property {string[]} spaces
 * @property {number | null} other
 * @property {number} at
 * @property {Scene} after
 *
 * @typedef {object} Previews
 * @property {string | null} space
 * @property {Record<string, number>} draws
 * @property {Record<string, string[]>} falls
 * @property {string[]} wins
 * @property {string | null} ends
 * @property {Record<string, Record<string, number>>} returns
 * @property {number | null} swaps_left
 * @property {Record<string, "capture" | "reclaim" | "fill">} takes
 *
 * @typedef {object} Summary
 * @property {string} id
 * @property {"waiting" | "playing" | "over"} status
 * @property {"local" | "cpu" | "online"} mode
 * @property {string} origin
 * @property {"private" | "public" | "quick"} listing
 * @property {string} variants
 * @property {string | null} clock
 * @property {string} commitment
 * @property {number[]} yours
 * @property {Player[]} players
 * @property {number} turn
 * @property {number | null} to_act
 * @property {Tower[]} towers
 * @property {Outcome | null} outcome
 *
 * @typedef {object} ViewOnly
 * @property {number} step
 * @property {number} version
 * @property {number | null} seat
 * @property {string} phase
 * @property {string[]} legal
 * @property {string[]} history
 * @property {{turn: number, partner: number, gave: string, got: string}[]} trades
 * @property {number} log_since
 * @property {GameEvent[]} log
 * @property {Previews | null} previews
 * @property {Need[][]} threats
 * @property {Exposed[]} exposed
 * @property {string} [build] In a view from the socket.
 * @property {boolean} cpu_compiling
 * @property {string | null} invite
 * @property {string[]} can
 * @property {number[]} given_up
 * @property {number | null} claim_in
 * @property {number[]} draw_offers
 * @property {{by: number, id: string} | null} rematch
 * @property {{seat: number, text: string}[]} messages
 *
 * @typedef {Summary & Scene & ViewOnly} View
 *
 * @typedef {object} Line The best way to finish a turn.
 * @property {string[]} line
 * @property {Record<string, string>} puts
 * @property {string[]} falls
 * @property {number} chance
 * @property {string} reason
 *
 * @typedef {{at: number, turn: number, seat: number}} Moment
 * @typedef {Moment & Line & {action: string, loss: number, verdict: string | null}} Decision
 * @typedef {Moment & {stones: string, luck: number}} Draw
 *
 * @typedef {object} Review
 * @property {{at: number, turn: number, chances: number[]}[]} graph
 * @property {Decision[]} decisions
 * @property {Draw[]} draws
 * @property {number[]} turning_points
 * @property {number[]} luck
 * @property {number[]} given_away
 *
 * @typedef {Scene & {hands: string[]}} OpenScene
 * @typedef {Summary & {start: OpenScene, log: GameEvent[], choices: Record<string, number>}} Replay
 */
export {};
