/**
 * The server under load, beside boardgame.io (docs/performance.md). Run it on a quiet machine.
 *
 *     cd benchmarks/load && npm ci && node bench.js [saturated] [paced] [idle]
 */

import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { play, withServer } from "./driver.js";
import { anyOf, ours, PYTHON, peer, post, watch } from "./targets.js";

const ROUNDS = Number(process.env.ROUNDS ?? 3);
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Games are made and connected, and the server warmed, before the clock starts. */
function measure(target, games, how, meanwhile = async () => () => {}) {
  return withServer(target, async (server) => {
    await play(await server.open(100), { atOnce: 50, seconds: 2 });
    const tables = await server.open(games);
    const stop = await meanwhile(server.host);
    const result = await play(tables, how);
    return { ...result, ...(await stop()) };
  });
}

/** Ten people who each answer master after a second, and one review after another. */
async function mastersAndReviews(host) {
  const api = `http://${host}/api`;
  const { token } = await post(`${api}/players`);
  const done = { masterMoves: 0, reviews: 0 };
  let running = true;
  const game = async (level, pause) => {
    const { id } = await post(`${api}/games`, { mode: "cpu", level, seat: 2 }, token);
    let [over, answered] = [false, 0];
    const socket = await watch(host, id, token, async (view, line) => {
      over = Boolean(view.outcome);
      if (view.step === answered) return;
      answered = view.step;
      done.masterMoves += level === "master" && view.to_act === 1;
      if (!view.legal.length) return;
      await sleep(pause * (0.5 + Math.random()));
      line.send(JSON.stringify({ actions: [anyOf(view.legal)], step: view.step }));
    });
    while (running && !over) await sleep(20);
    socket.terminate();
    return id;
  };
  const finished = [];
  while (finished.length < 120)
    finished.push(...(await Promise.all(Array.from({ length: 20 }, () => game("casual", 0)))));
  await game("master", 0); // Loads the search.
  done.masterMoves = 0;
  const masters = async () => {
    await sleep(1000 * Math.random());
    while (running) await game("master", 1000);
  };
  const reviews = async () => {
    while (running && finished.length) {
      if ((await post(`${api}/games/${finished[0]}/review`)).review) done.reviews += Boolean(finished.shift());
      else await sleep(50);
    }
  };
  const work = Promise.all([reviews(), ...Array.from({ length: 10 }, masters)]);
  return async () => {
    running = false;
    await work;
    return done;
  };
}

/** Takes the runs in turn, round after round, and gives each one's median. */
async function compare(key, runs) {
  const results = Object.fromEntries(Object.keys(runs).map((name) => [name, []]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, run] of Object.entries(runs)) {
      const result = await run();
      console.log(
        `  ${name}: ${Object.entries(result)
          .map(([what, value]) => `${what} ${+value.toFixed(1)}`)
          .join(", ")}`,
      );
      results[name].push(result[key]);
    }
  }
  return Object.values(results).map(median);
}

const parts = {
  async saturated() {
    const how = { atOnce: 50, seconds: 5 };
    const [mine, theirs] = await compare("rate", {
      ours: () => measure(ours, 900, how),
      peer: () => measure(peer, 900, how),
    });
    return `moves/s: ${mine.toFixed(0)} against ${theirs.toFixed(0)}, ${(mine / theirs).toFixed(2)}x`;
  },
  async paced() {
    const how = { atOnce: 500, seconds: 8, pause: 1000 };
    const [mine, theirs, busy] = await compare("p99", {
      ours: () => measure(ours, 550, how),
      peer: () => measure(peer, 550, how),
      busy: () => measure(ours, 550, how, mastersAndReviews),
    });
    const loaded = `${busy.toFixed(1)} ms (${(busy / mine).toFixed(1)}x) with ten master games and reviews`;
    return `p99: ${mine.toFixed(1)} ms against ${theirs.toFixed(1)} ms (${(mine / theirs).toFixed(1)}x); ${loaded}`;
  },
  idle: () =>
    withServer(ours, async (server) => {
      await server.open(100);
      const before = server.kilobytes();
      await server.open(2500, { feeds: false });
      await sleep(2000);
      const between = server.kilobytes();
      await server.open(1000);
      await sleep(2000);
      const page = `A game's page, with its feed's socket too: ${((server.kilobytes() - between) / 2000).toFixed(1)} kB`;
      return `${page}\n5,000 idle sockets: ${((between - before) / 5000).toFixed(1)} kB each, their games included`;
    }),
};

// Otherwise a first start would compile the search in the middle of a measurement.
execFileSync(PYTHON, ["-m", "five_towers.cpu.precompile"]);
for (const part of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts))
  console.log(await parts[part]());
