/** Starting a server, and playing games on it. Linux only, since it reads /proc. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return String(port);
}

/** Runs `use` on a fresh server, and stops the server whatever happens. */
export async function withServer(target, use) {
  const [port, folder] = [await freePort(), mkdtempSync(`${tmpdir()}/five-towers-load-`)];
  const [program, ...rest] = target.command(port, folder);
  // The whole load comes from one address, which stands in for thousands.
  const limits = { FIVE_TOWERS_MAX_REQUESTS: "1000000", FIVE_TOWERS_MAX_SOCKETS_PER_ADDRESS: "20000" };
  const env = { ...process.env, NODE_ENV: "production", ...limits };
  const child = spawn(program, rest, { env, stdio: ["ignore", "ignore", "inherit"] });
  const stop = () => child.kill("SIGKILL");
  const [host, tables] = [`127.0.0.1:${port}`, []];
  process.on("exit", stop);
  try {
    while (!(await fetch(`http://${host}/healthz`).catch(() => null))) {
      if (child.exitCode !== null) throw new Error(`${target.name} did not start`);
      await sleep(100);
    }
    return await use({
      host,
      pid: child.pid,
      kilobytes: () => Number(readFileSync(`/proc/${child.pid}/status`, "utf8").match(/VmRSS:\s*(\d+)/)[1]) * 1.024,
      async open(count, options) {
        const first = tables.length;
        while (tables.length < first + count) {
          const batch = Array.from({ length: Math.min(50, first + count - tables.length) }, () =>
            target.open(host, options),
          );
          tables.push(...(await Promise.all(batch)));
        }
        return tables.slice(first);
      },
    });
  } finally {
    for (const socket of tables.flatMap((table) => table.sockets)) socket.terminate();
    process.off("exit", stop);
    if (stop()) await once(child, "close");
    rmSync(folder, { recursive: true });
  }
}

/**
 * Plays these tables, `atOnce` at a time. A move is sent when both seats have seen the last one, after a
 * pause of about `pause` ms. Returns moves a second, and percentiles of the ms until the opponent sees one.
 */
export async function play(tables, { atOnce, seconds, pause = 0 }) {
  const [waiting, delays, start] = [[...tables], [], performance.now()];
  const running = () => performance.now() < start + 1000 * seconds;
  const oneMove = (table) =>
    new Promise((done) => {
      const [sent, seen] = [performance.now(), new Set()];
      table.shown = (seat, count) => {
        if (count !== table.made) return;
        if (seat !== mover) delays.push(performance.now() - sent);
        if (seen.add(seat).size === 2) done(true);
      };
      const mover = table.move();
      if (mover === null) done(false);
      else table.made++;
    });
  const player = async () => {
    let table = waiting.pop();
    if (pause) await sleep(pause * Math.random());
    while (table && running()) {
      if (!(await oneMove(table))) table = waiting.pop();
      else if (pause) await sleep(pause * (0.5 + Math.random()));
    }
  };
  await Promise.all(Array.from({ length: atOnce }, player));
  const taken = Math.min(seconds, (performance.now() - start) / 1000);
  delays.sort((a, b) => a - b);
  const at = (share) => delays[Math.floor(share * (delays.length - 1))];
  return { rate: delays.length / taken, p50: at(0.5), p99: at(0.99) };
}
