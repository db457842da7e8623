/**
 * The two servers, behind one face. `open` makes a game and connects both seats. A table then has
 * `move()`, which sends the next move and returns who made it, or null once the game is over; and
 * it calls `table.shown(seat, count)` whenever a seat sees the game after that many moves.
 */

import { fileURLToPath } from "node:url";
import WebSocket from "ws";

const MOVES = 30;
const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

export async function post(url, body, token) {
  const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
  const answer = await fetch(url, { method: "POST", headers, body: JSON.stringify(body ?? {}) });
  if (!answer.ok) throw new Error(`${url} answered ${answer.status}: ${await answer.text()}`);
  return answer.json();
}

function connect(url, headers, hear) {
  return new Promise((resolve, reject) => {
    const socket = new WebSocket(url, { headers, perMessageDeflate: false });
    socket.on("error", reject).on("message", (data) => hear(String(data), socket, () => resolve(socket)));
  });
}

export const peer = {
  name: "boardgame.io",
  command: (port) => [process.execPath, path("peer-server.js"), port],
  async open(host) {
    const { matchID } = await post(`http://${host}/games/toy/create`, { numPlayers: 2 });
    const keys = [];
    for (const playerID of "01") {
      const joined = await post(`http://${host}/games/toy/${matchID}/join`, { playerID, playerName: playerID });
      keys.push(joined.playerCredentials);
    }
    const emit = (socket, ...event) => socket.send(`42/toy,${JSON.stringify(event)}`);
    // Just enough of Socket.IO: 0 opens, 2 and 3 are ping and pong, 40 joins a namespace, 42 is an event.
    const hear = (seat) => (text, socket, ready) => {
      if (text.startsWith("42")) {
        const [event, , state] = JSON.parse(text.slice("42/toy,".length));
        if (event === "sync") ready();
        if (event === "update") table.shown(seat, state._stateID);
      } else if (text.startsWith("40")) emit(socket, "sync", matchID, String(seat), keys[seat], 2);
      else socket.send(text === "2" ? "3" : "40/toy,");
    };
    const table = {
      made: 0,
      move() {
        const [number, seat] = [table.made, table.made % 2];
        if (number === MOVES) return null;
        const payload = {
          type: "lay",
          args: [number % 5, (3 * number) % 5],
          playerID: `${seat}`,
          credentials: keys[seat],
        };
        emit(table.sockets[seat], "update", { type: "MAKE_MOVE", payload }, number, matchID, `${seat}`);
        return seat;
      },
    };
    const url = `ws://${host}/socket.io/?EIO=4&transport=websocket`;
    table.sockets = await Promise.all([0, 1].map((seat) => connect(url, {}, hear(seat))));
    return table;
  },
};

export const anyOf = (choices) => choices[Math.floor(Math.random() * choices.length)];

/** Calls back with each view or patch that this player is sent, just as the browser gets it. */
export function watch(host, id, token, see) {
  const url = `ws://${host}/api/games/${id}/live?patches=1`;
  return connect(url, { authorization: `Bearer ${token}` }, (text, socket, ready) => {
    const view = JSON.parse(text);
    if (view.type === "error") throw new Error(view.detail);
    if (view.type !== "view" && view.type !== "patch") return;
    see(view, socket);
    ready();
  });
}

/** The other socket of a game's page. */
function feed(host, id, token) {
  return connect(`ws://${host}/api/me/live?at=${id}`, { authorization: `Bearer ${token}` }, (text, _, ready) => {
    const message = JSON.parse(text);
    if (message.type === "error") throw new Error(message.detail);
    ready();
  });
}

export const PYTHON = process.env.PYTHON ?? path("../../.venv/dev/bin/python");

export const ours = {
  name: "Five Towers",
  command: (port, folder) => [
    PYTHON,
    ...["-m", "five_towers", "serve", "--port", port, "--database", `sqlite:///${folder}/games.sqlite`],
  ],
  async open(host, { feeds = true } = {}) {
    const api = `http://${host}/api`;
    const tokens = [(await post(`${api}/players`)).token, (await post(`${api}/players`)).token];
    const { id, invite } = await post(`${api}/games`, { mode: "online", clock: "30+0" }, tokens[0]);
    const first = (await post(`${api}/games/${id}/join`, { invite }, tokens[1])).step;
    const views = [];
    const table = {
      made: 0,
      shown() {},
      move() {
        const seat = views[0].to_act - 1;
        if (views[0].outcome || table.made === MOVES) return null;
        table.sockets[seat].send(JSON.stringify({ actions: [anyOf(views[seat].legal)], step: views[seat].step }));
        return seat;
      },
    };
    const see = (seat) => (view) => {
      const news = view.step !== views[seat]?.step;
      views[seat] = view;
      if (news) table.shown(seat, view.step - first);
    };
    table.sockets = await Promise.all(tokens.map((token, seat) => watch(host, id, token, see(seat))));
    if (feeds) table.sockets.push(...(await Promise.all(tokens.map((token) => feed(host, id, token)))));
    return table;
  },
};
