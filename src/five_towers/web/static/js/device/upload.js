/** On a server's pages: sending up what was played with no network, in the app that it serves under /solo. */

import { importFile } from "../history/backup.js";
import { ROOT } from "../lib/api.js";
import { recall, remember } from "../lib/memory.js";
import { FORMAT, readRows } from "./store.js";

const AT_ONCE = 100;

/** The server knows a game by its id, so one that is sent twice is kept once. */
export async function upload() {
  const rows = await readRows(`${ROOT}/solo`);
  const sent = new Set(recall("sent-up", /** @type {string[]} */ ([])));
  const games = Object.entries(rows).filter(
    ([key, row]) => (row.standing?.[0] === "over" || key.startsWith("bout:")) && !sent.has(key),
  );
  const solved = JSON.stringify(rows.puzzles ?? null);
  while (games.length || solved !== recall("puzzles-sent-up", "null")) {
    const some = games.splice(0, AT_ONCE);
    const backup = { five_towers: FORMAT, rows: { ...Object.fromEntries(some), puzzles: rows.puzzles } };
    await importFile(new Blob([JSON.stringify(backup)]));
    for (const [key] of some) sent.add(key);
    remember("sent-up", [...sent]);
    remember("puzzles-sent-up", solved);
  }
}
