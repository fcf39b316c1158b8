// The same run with a checkpointer: its time, and the bytes that it leaves in the store.
import { MemorySaver } from "@langchain/langgraph";
import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite";
import { PAIRS, runner, type Setup } from "./graph-agents.js";
import { compare, report, timer, warmGuards } from "./graph-timing.js";
import { Workload } from "./graph-workload.js";

const work = new Workload({ steps: 150, resultBytes: 1_000 });

function bytesIn(value: unknown): number {
  if (typeof value === "string" || value instanceof Uint8Array) return Buffer.byteLength(value);
  return Object.values(value ?? {}).reduce((sum: number, part) => sum + bytesIn(part), 0);
}

const STORES = {
  MemorySaver() {
    const saver = new MemorySaver();
    return { saver, close: () => bytesIn([saver.storage, saver.writes]) };
  },
  SqliteSaver() {
    const saver = SqliteSaver.fromConnString(":memory:");
    const pragma = (name: string) => Number(saver.db.pragma(name, { simple: true }));
    const close = () => {
      const bytes = pragma("page_count") * pragma("page_size");
      saver.db.close();
      return bytes;
    };
    return { saver, close };
  },
};

await warmGuards();
for (const [name, open] of Object.entries(STORES)) {
  const stored = new Map<Setup, number>();
  const onNewStore = (setup: Setup) => async () => {
    const { saver, close } = open();
    const run = runner(setup, work, saver);
    const elapsed = await timer(setup, work, () => run(0, "thread"))();
    stored.set(setup, close());
    return elapsed;
  };
  for (const [guarded, bare] of PAIRS) {
    const label = `${name}, ${guarded} / ${bare}`;
    await compare(`${label}, time`, 25, [onNewStore(guarded), onNewStore(bare)], { atMost: 1.25 });
    const [ours = NaN, theirs = NaN] = [stored.get(guarded), stored.get(bare)];
    report(`${label}, bytes`, `${ours} against ${theirs}`, Number((ours / theirs).toFixed(3)), { atMost: 1.1 });
  }
}
