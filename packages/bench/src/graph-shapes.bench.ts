// Other sizes of result and parallel batches under all three guards, against the same agent without them.
import { PAIRS } from "./graph-agents.js";
import { compare, timersFor, warmGuards, warmUp } from "./graph-timing.js";
import { Workload } from "./graph-workload.js";

const SHAPES = {
  "150 results of 50 B": { steps: 150, resultBytes: 50 },
  "20 batches of 8 results of 3 KB": { steps: 20, resultBytes: 3_000, batch: 8 },
  "30 results of 60 KB": { steps: 30, resultBytes: 60_000 },
};

await warmGuards();
for (const [name, shape] of Object.entries(SHAPES)) {
  const work = new Workload(shape);
  for (const pair of PAIRS) {
    const timers = timersFor(pair, work);
    await warmUp(5, timers);
    await compare(`${name}, ${pair.join(" / ")}`, 15, timers);
  }
}
