import { getHalt, memoryLedger, runSummary, spendBrake } from "toolbrake";
import { spy } from "../support/agents.js";
import { callTools, totalOf } from "./helpers.js";

const as = (configurable) => ({ configurable });
const account = (config) => config.configurable.user_id;

test.each([
  [{ maxUsd: { perRun: NaN } }, /maxUsd\.perRun.*NaN/],
  [{ maxUsd: { perRun: -1 } }, /maxUsd\.perRun.*-1/],
  [{ maxUsd: { perCall: Infinity } }, /maxUsd\.perCall/],
  [{ maxUsd: { perRun: "2" } }, /maxUsd\.perRun/],
  [{ maxUsd: { perrun: 2 } }, /perrun/],
  [{ maxUSD: { perRun: 2 } }, /maxUSD/],
  [{ maxUsd: 2 }, /maxUsd/],
  [{ maxSteps: 1.5 }, /maxSteps/],
  [{ toolCostUsd: { pay: NaN } }, /toolCostUsd\.pay/],
  [{ toolCostUsd: new Map([["pay", 1]]) }, /toolCostUsd/],
  [{ prices: { m: { input: 3, output: 15 } } }, /prices\.m\.inputPerMTok/],
  [{ account: "" }, /account/],
  [{ ledger: Promise.resolve() }, /ledger: expected a ledger/],
  [{ maxUsd: { perDay: 5 } }, /perDay.*pass `ledger`: sqliteLedger/],
  [{ maxUsd: { perThread: 5 } }, /perThread.*`ledger`/],
])("bad options %j fail at construction", (options, message) => {
  expect(() => spendBrake(options)).toThrow(message);
});

test("each account and each thread has its own budget", async () => {
  const pay = spy("pay");
  const brake = spendBrake({ account, maxUsd: { perThread: 1, perDay: 2 }, toolCostUsd: 1, ledger: memoryLedger() });
  const capAt = async (user_id, thread_id) =>
    getHalt(await callTools([pay], [brake], [["pay"]], as({ user_id, thread_id })))?.details.cap;
  const visits = [
    ["ann", "a"],
    ["ann", "a"],
    ["ann", "b"],
    ["ann", "c"],
    [7, "a"],
  ];
  const caps = [];
  for (const [user, thread] of visits) caps.push(await capAt(user, thread));
  expect(caps).toEqual([undefined, "perThread", undefined, "perDay", undefined]);
  expect((await brake.status()).map((budget) => budget.account)).toEqual(["7", "ann"]);
});

test("a refusal says when the window resets, and then it does", async () => {
  let now = Date.parse("2027-02-27T23:59:00Z");
  const brake = spendBrake({
    maxUsd: { perDay: 1, perMonth: 2 },
    toolCostUsd: 1,
    ledger: memoryLedger({ now: () => now }),
  });
  const pay = async () => getHalt(await callTools([spy("pay")], [brake], [["pay"]]));
  await pay();
  expect((await pay()).message).toMatch(/perDay.*It resets at 2027-02-28T00:00:00\.000Z/);
  now += 60_000;
  expect(await pay()).toBeUndefined();
  expect((await pay()).details).toMatchObject({ cap: "perMonth", resetsAt: "2027-03-01T00:00:00.000Z" });
});

test("the cap is hard: stacked brakes reserve in order and roll back", async () => {
  const ledger = memoryLedger();
  const user = spendBrake({ account, maxUsd: { perDay: 5 }, toolCostUsd: 1, ledger });
  const company = spendBrake({ maxUsd: { perDay: 1 }, toolCostUsd: 1, ledger });
  const results = await callTools([spy("pay")], [user, company], [["pay"], ["pay"]], as({ user_id: "default" }));
  expect(await totalOf(user, "day", "default")).toMatchObject({ spentUsd: 1, heldUsd: 0, limitUsd: 5 });
  expect(runSummary(results)).toMatchObject({ usd: 1, halt: { details: { limitUsd: 1 } } });
});

describe("doubt closes the gate", () => {
  const ledger = memoryLedger();
  const down = { ...ledger, reserve: () => Promise.reject(new Error("connection refused")) };
  const throws = () => JSON.parse("{");
  test.each([
    ["no thread_id under perThread", [{ maxUsd: { perThread: 1 }, ledger }], "missing_thread_id", /thread_id/],
    ["an account that returns nothing", [{ account, ledger }], "missing_account", /`account` must return/],
    [
      "an account that returns an object",
      [{ account: () => ({}), ledger }],
      "missing_account",
      /`account` must return/,
    ],
    ["an account that throws", [{ account: throws, ledger }], "missing_account", /`account` threw/],
    ["a ledger that is down", [{ ledger: down }], "ledger_unavailable", /connection refused/],
    ["two brakes on one budget", [{ ledger }, { ledger }], "invalid_options", /own `name`/],
  ])("%s", async (_case, brakes, code, message) => {
    const pay = spy("pay");
    const error = await callTools(
      [pay],
      brakes.map((options) => spendBrake(options)),
      [["pay"]],
    ).catch((e) => e);
    expect(error).toMatchObject({ code, message: expect.stringMatching(message) });
    expect(pay.runs).toEqual([]);
  });
});

test("if the ledger fails after the tool ran, the result arrives and the hold is charged when it expires", async () => {
  let now = 0;
  const events = [];
  const ledger = { ...memoryLedger({ now: () => now }), settle: () => Promise.reject(new Error("disk full")) };
  const brake = spendBrake({ maxUsd: { perDay: 5 }, toolCostUsd: 1, ledger });
  const [result] = await callTools([spy("pay")], [brake], [["pay"]], {}, ({ reason }) => events.push(reason));
  expect([result.text, events]).toEqual(["pay done", [expect.stringContaining("disk full")]]);
  expect((await brake.status())[0].holds).toMatchObject([{ label: "tool:pay", usd: 1 }]);
  now += 600_000;
  expect(await totalOf(brake)).toMatchObject({ spentUsd: 1, heldUsd: 0 });
});

test("a reservation whose answer was lost is released", async () => {
  const real = memoryLedger();
  const reserve = (reservation) => real.reserve(reservation).then(() => Promise.reject(new Error("timed out")));
  const brake = spendBrake({ toolCostUsd: 1, ledger: { ...real, reserve } });
  await expect(callTools([spy("pay")], [brake], [["pay"]])).rejects.toThrow("timed out");
  expect(await totalOf(brake)).toMatchObject({ spentUsd: 0, heldUsd: 0 });
});
