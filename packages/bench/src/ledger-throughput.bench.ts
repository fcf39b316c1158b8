// Reserve + settle over three caps (thread, day, month) on one budget, against rate-limiter-flexible.
import { type ChildProcess, fork } from "node:child_process";
import { startStore } from "../../toolbrake/test/support/servers.js";
import { chosenStores } from "./ledger-stores.js";
import type { Round } from "./ledger-worker.js";
import { interleave } from "./rounds.js";

const LOADS = [
  { processes: 8, callers: 32, rounds: 7, ms: 800, target: 4 },
  { processes: 1, callers: 1, rounds: 21, ms: 100, target: 1 },
];

const reply = (worker: ChildProcess) =>
  new Promise<number>((resolve, reject) => {
    const died = () => reject(new Error("A benchmark worker died."));
    worker.once("exit", died).once("message", (calls) => {
      worker.off("exit", died);
      resolve(calls as number);
    });
  });

async function callsPerSecond(workers: ChildProcess[], round: Round): Promise<number> {
  const start = performance.now();
  for (const worker of workers) worker.send(round);
  const counts = await Promise.all(workers.map(reply));
  return (counts.reduce((a, b) => a + b) * 1000) / (performance.now() - start);
}

const rows = [];
for (const kind of chosenStores()) {
  const store = await startStore(kind);
  const workers: ChildProcess[] = [];
  try {
    // One at a time, since the rival's schema creation is not made for a crowd.
    while (workers.length < 8) {
      const worker = fork(new URL("ledger-worker.ts", import.meta.url), [kind, store.url]);
      workers.push(worker);
      await reply(worker);
    }
    for (const { processes, callers, rounds, ms, target } of LOADS) {
      const run = (contender: Round["contender"]) => () =>
        callsPerSecond(workers.slice(0, processes), { contender, callers, ms });
      const { first, second, ratio } = await interleave(rounds, run("toolbrake"), run("rival"));
      rows.push({
        store: kind,
        load: `${processes} x ${callers}`,
        callsPerSecond: first,
        rivalCallsPerSecond: second,
        ratio,
        atLeast: target,
      });
    }
  } finally {
    for (const worker of workers) worker.kill();
    await store.remove();
  }
}
console.table(rows);
if (rows.some(({ ratio, atLeast }) => ratio < atLeast)) process.exitCode = 1;
