import { setTimeout as delay } from "node:timers/promises";
import { getHalt, memoryLedger, reportCost, spendBrake } from "toolbrake";
import { spy } from "../support/agents.js";
import { deferred } from "../support/promises.js";
import { callTools } from "./helpers.js";

const HOUR_MS = 3_600_000;
const payments = (count) => Array.from({ length: count }, (_, n) => ["pay", { n }]);

afterEach(() => jest.useRealTimers());

test.each([["perRun"], ["perDay"]])("on %s, the wait goes on while the run's own holds keep ending", async (cap) => {
  jest.useFakeTimers({ doNotFake: ["nextTick", "queueMicrotask"] });
  const pay = spy("pay", () => new Promise((done) => setTimeout(done, 6_000)).then(() => reportCost(0.01)));
  const brake = spendBrake({ maxUsd: { [cap]: 1.5 }, toolCostUsd: 1, ledger: memoryLedger() });
  const results = callTools([pay], [brake], payments(4));
  await jest.advanceTimersByTimeAsync(30_000);
  expect([getHalt(await results), pay.runs.length]).toEqual([undefined, 4]);
});

test.each([["perRun"], ["perDay"]])("maxDurationMs ends a wait on %s", async (cap) => {
  const brake = spendBrake({ maxUsd: { [cap]: 1 }, ledger: memoryLedger(), waitMs: HOUR_MS, maxDurationMs: 200 });
  const twice = () => brake.reserve(1).then(() => brake.reserve(1));
  await expect(brake.run(twice)).rejects.toMatchObject({ code: "max_duration" });
});

test("maxDurationMs ends a cost function that hangs", async () => {
  const pay = spy("pay");
  const results = await callTools([pay], [spendBrake({ maxDurationMs: 50, toolCostUsd: deferred })], payments(2));
  expect([getHalt(results).code, pay.runs]).toEqual(["max_duration", []]);
});

test("a call does not wait for the tools that it runs inside", async () => {
  const brake = spendBrake({ maxUsd: { perRun: 2.5 }, toolCostUsd: 1, waitMs: HOUR_MS });
  const calling = (name, inner) => spy(name, () => callTools([inner], [brake], [[inner.name]]));
  const results = await callTools([calling("outer", calling("middle", spy("inner")))], [brake], [["outer"]]);
  expect(getHalt(results).details).toMatchObject({ cap: "perRun", heldUsd: 2 });
});

test("many waiting calls put no listeners on the caller's signal, which Node would warn of", async () => {
  const { signal } = new AbortController();
  const listen = jest.spyOn(signal, "addEventListener");
  const brake = spendBrake({ maxUsd: { perRun: 1 } });
  const free = brake.wrap(() => delay(1, 0), { costUsd: 1, actualUsd: (usd) => usd });
  await brake.run(() => Promise.all(Array.from({ length: 20 }, free)), { signal });
  expect(listen).not.toHaveBeenCalled();
});

test.each([["perRun"], ["perDay"]])("an abort ends a wait on %s", async (cap) => {
  const abort = new AbortController();
  const brake = spendBrake({ maxUsd: { [cap]: 1 }, ledger: memoryLedger(), waitMs: HOUR_MS });
  const twice = async () => {
    await brake.reserve(1);
    setTimeout(() => abort.abort(new Error("The user left.")), 20);
    await brake.reserve(1);
  };
  await expect(brake.run(twice, { signal: abort.signal })).rejects.toThrow("The user left.");
});

test("a ledger that refuses with no cap in the way is an error, not an endless wait", async () => {
  const ledger = { ...memoryLedger(), reserve: async () => ({ reserved: false, closed: true, totals: [] }) };
  await expect(spendBrake({ ledger }).reserve(1)).rejects.toMatchObject({ code: "ledger_unavailable" });
});

test.each([["perRun"], ["perDay"]])("on %s, priced sub-agents do not wait for each other's price", async (cap) => {
  const brake = spendBrake({ maxUsd: { [cap]: 3.5 }, toolCostUsd: 1, ledger: memoryLedger(), waitMs: HOUR_MS });
  const pay = spy("pay", () => delay(1).then(() => callTools([spy("inner")], [brake], [["inner"]])));
  expect(getHalt(await callTools([pay], [brake], payments(3))).details).toMatchObject({ cap, heldUsd: 3 });
});
