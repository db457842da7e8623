/** Making a whole view of what the server sends (docs/api.md). */

/** @import { Schemas, View } from "../lib/types.js" */

/** @param {View | null} last @param {Pick<View, "log" | "log_since">} news */
function wholeLog(last, { log, log_since }) {
  return [...(last?.log.filter((event) => event.at <= log_since) ?? []), ...log];
}

/** @param {View | null} last The same socket's. @param {View} view @returns {View} */
export function withWholeLog(last, view) {
  return { ...view, log: wholeLog(last, view), log_since: 0 };
}

/** @param {View} last The same socket's. @param {Schemas["Patch"]} patch @returns {View} */
export function patched(last, { type: _type, time_left, actions, trades, ...changes }) {
  return {
    ...last,
    ...changes,
    ...changes.log.at(-1)?.after,
    players: last.players.map((player, index) => ({ ...player, time_left: time_left[index] })),
    history: [...last.history, ...actions],
    trades: [...last.trades, ...trades],
    log: wholeLog(last, changes),
    log_since: 0,
  };
}
