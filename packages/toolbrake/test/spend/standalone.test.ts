import { BudgetExceededError, getHalt, memoryLedger, reportCost, runSummary, spendBrake } from "toolbrake";
import { spy } from "../support/agents.js";
import { deferred } from "../support/promises.js";
import { callTools, totalOf } from "./helpers.js";

test("outside a graph, brake.run is a run and a refusal throws", async () => {
  const brake = spendBrake({ maxUsd: { perRun: 2 } });
  const fetchPage = brake.wrap(async (n) => `page ${n}`, { costUsd: 1, label: "fetch" });
  const twoAndOne = () =>
    brake.run(async () => ({
      pages: [await fetchPage(1), await fetchPage(2)],
      error: await fetchPage(3).catch((error) => error),
      summary: runSummary(),
    }));
  for (const { pages, error, summary } of await Promise.all([twoAndOne(), twoAndOne()])) {
    expect(pages).toEqual(["page 1", "page 2"]);
    expect(error).toBeInstanceOf(BudgetExceededError);
    expect(getHalt(error).details).toMatchObject({ cap: "perRun", spentUsd: 2 });
    expect(summary.usdByTool).toEqual({ fetch: 2 });
  }
});

test("calls outside any run share one, so perRun still caps them", async () => {
  const brake = spendBrake({ maxUsd: { perRun: 1 } });
  await (await brake.reserve(1)).settle();
  await expect(brake.reserve(0.01)).rejects.toThrow(/perRun.*outside brake\.run\(\).*share one run/);
});

test("a hold is settled once, at the real cost", async () => {
  const brake = spendBrake({ ledger: memoryLedger(), account: ({ configurable }) => configurable.user });
  const work = async () => {
    const [first, second] = [await brake.reserve(5), await brake.reserve(3)];
    expect(await totalOf(brake)).toMatchObject({ spentUsd: 0, heldUsd: 8 });
    await expect(first.settle(NaN)).rejects.toThrow(/finite number/);
    await Promise.all([first.settle(7), first.release(), second.release(), second.settle()]);
  };
  await brake.run(work, { configurable: { user: "ann" } });
  expect(await totalOf(brake, "day", "ann")).toMatchObject({ spentUsd: 7, heldUsd: 0 });
});

test.each([[NaN], [-1], [Infinity], ["1"]])("a reservation of %p is an error", async (usd) => {
  await expect(spendBrake().reserve(usd)).rejects.toMatchObject({ code: "invalid_amount" });
});

test("wrap settles from the result, and keeps the hold when the call or that figure fails", async () => {
  const brake = spendBrake({ ledger: memoryLedger() });
  const pay = brake.wrap((usd) => usd ?? Promise.reject(new Error("lost")), {
    costUsd: () => 1,
    actualUsd: (usd) => usd,
  });
  expect([await pay(0.25), await pay(NaN)]).toEqual([0.25, NaN]);
  await expect(pay(undefined)).rejects.toThrow("lost");
  expect(await totalOf(brake)).toMatchObject({ spentUsd: 2.25, heldUsd: 0 });
});

test("maxSteps and maxDurationMs hold outside a graph", async () => {
  const brake = spendBrake({ maxSteps: 1, maxDurationMs: 300 });
  await brake.run(async () => {
    await brake.reserve(0);
    await expect(brake.reserve(0)).rejects.toMatchObject({ code: "max_steps" });
  });
  await brake.run(async ({ signal }) => {
    const aborted = deferred();
    signal.addEventListener("abort", () => setTimeout(aborted.resolve, 5));
    await aborted;
    await expect(brake.reserve(0)).rejects.toMatchObject({ code: "max_duration" });
  });
});

test("inside a tool it charges that run: perCall fails the call, and another cap halts even if the tool hides it", async () => {
  const brake = spendBrake({ maxUsd: { perCall: 2, perRun: 2 }, toolCostUsd: 1 });
  const buy = brake.wrap(() => "bought", { costUsd: (usd) => usd });
  const shop = spy("shop", ({ usd }) => buy(usd).catch((error) => error.message));
  const outcome = async (usd) => runSummary(await callTools([shop], [brake], [["shop", { usd }]]));
  expect(await outcome(1)).toMatchObject({ usd: 2, steps: 1 });
  expect(await outcome(3)).not.toHaveProperty("halt");
  expect(await outcome(2)).toMatchObject({ usd: 1, halt: { details: { cap: "perRun", heldUsd: 1 } } });
});

test("reportCost reaches the innermost wrapped function or tool", async () => {
  const brake = spendBrake({ toolCostUsd: 1 });
  const wrapped = (label, work) => brake.wrap(work, { costUsd: 1, label });
  const inner = wrapped("inner", () => reportCost(0));
  const shop = spy("shop", () => inner().then(() => reportCost(2)));
  const outer = wrapped("outer", () => callTools([shop], [brake], [["shop"]]).then(() => reportCost(3)));
  expect(await brake.run(() => outer().then(() => runSummary().usdByTool))).toEqual({ shop: 2, outer: 3 });
});

test.each([[{ costUsd: 1, actualUSD: () => 5 }], [{ cost: 1 }], [{ costUsd: NaN }]])(
  "wrap refuses the options %j at once",
  (options) => {
    expect(() => spendBrake().wrap(() => {}, options)).toThrow(/^brake\.wrap: .*(costUsd|actualUSD)/);
  },
);

test.each([[undefined], [3_600_000]])("with maxDurationMs %p, a run's signal follows the caller's", (maxDurationMs) => {
  const abort = new AbortController();
  const signal = spendBrake({ maxDurationMs }).run((about) => about.signal, { signal: abort.signal });
  expect(signal.aborted).toBe(false);
  abort.abort();
  expect(signal.aborted).toBe(true);
});
