// 1,000 runs at once on one graph, each with a bill of its own; then 100,000 runs one after another, and the heap.
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { PAIRS, runner, type Setup, verify } from "./graph-agents.js";
import { report } from "./graph-timing.js";
import { Workload } from "./graph-workload.js";

const AT_ONCE = 1_000;
const IN_TURN = Number(process.argv[2] ?? 100_000);

function checkedRunner(setup: Setup, work: Workload) {
  const run = runner(setup, work);
  return async (question: number) => verify(setup, work, await run(question, `thread-${question}`), question);
}

/** Finalisers run between collections, and free more for the next. */
async function heapUsed(): Promise<number> {
  for (let pass = 0; pass < 4; pass++) {
    await sleep(20);
    (gc as () => void)();
  }
  return process.memoryUsage().heapUsed;
}

// Every run makes the same calls, so evidence that leaked between runs would look like a loop.
const shared = new Workload({ steps: 3, resultBytes: 1_000 });
for (const [setup] of PAIRS) {
  const run = checkedRunner(setup, shared);
  await Promise.all(Array.from({ length: AT_ONCE }, (_, question) => run(question)));
  console.log(`${setup}: ${AT_ONCE} runs at once, each untouched and charged for just its own calls`);
}

const short = new Workload({ steps: 1, resultBytes: 1_000 });
const runs = PAIRS.map(([setup]) => checkedRunner(setup, short));
let started = 0;
async function heapAfter(count: number): Promise<number> {
  for (const end = started + count; started < end; started++) {
    await runs[started % runs.length]?.(started);
    // As between a server's requests. Until the event loop turns, V8 keeps whatever a new WeakRef points to.
    await nextTurn();
  }
  return heapUsed();
}

// The first runs leave compiled code behind.
const before = await heapAfter(5_000);
const after = await heapAfter(IN_TURN);
const figures = `${(after / 1e6).toFixed(2)} MB against ${(before / 1e6).toFixed(2)} MB`;
report(`The heap after ${IN_TURN} runs`, figures, Number((after / before).toFixed(3)), { atMost: 1.02 });
