import { join } from "node:path";
import { run, tool } from "../../../test/support/run.js";

test("the swapped node stops a model that repeats itself for ever within 7 model calls", async () => {
  const output = await run(join(__dirname, ".."), [tool("tsx"), "src/main.ts"]);
  expect(output).toMatch(/^loopGuard halted the run after [1-7] model calls: .*find_order/);
});
