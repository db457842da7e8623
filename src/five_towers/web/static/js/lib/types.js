/**
 * Short names for what the server sends. scripts/types generates the types from its OpenAPI description.
 *
 * @typedef {import("../../../openapi.js").components["schemas"]} Schemas
 *
 * @typedef {Schemas["Tower"]} Tower
 * @typedef {Schemas["Outcome"]} Outcome
 * @typedef {Schemas["Holder"]} Holder
 * @typedef {Schemas["Seated"]} Player
 * @typedef {Schemas["Exposed"]} Exposed
 * @typedef {Schemas["Need"]} Need
 * @typedef {Schemas["Scene"]} Scene
 * @typedef {Schemas["Event"]} GameEvent
 * @typedef {Schemas["Previews"]} Previews
 * @typedef {Omit<Schemas["Summary"], "created" | "result">} Summary What a summary and a view both say.
 * @typedef {Schemas["View"] & {build?: string}} View
 * @typedef {Omit<Schemas["Hint"], "step">} Line
 * @typedef {Schemas["Decision"]} Decision
 * @typedef {Schemas["Draw"]} Draw
 * @typedef {Schemas["Review"]} Review
 * @typedef {Schemas["Outline"]} Outline What a review has before its decisions are judged.
 * @typedef {Schemas["OpenScene"]} OpenScene
 * @typedef {Schemas["Replay"]} Replay
 */
export {};
