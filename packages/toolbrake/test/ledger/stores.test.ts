import { memoryLedger } from "toolbrake";
import { postgresLedger } from "toolbrake/postgres";
import { redisLedger } from "toolbrake/redis";
import { sqliteLedger } from "toolbrake/sqlite";
import { connect } from "../support/connect.js";
import { rejection } from "../support/promises.js";
import { startStore } from "../support/servers.js";
import { cleanUp, describeOn } from "../support/suites.js";
import { BUDGET, hold, threadTotal } from "./helpers.js";

const DAY = 86_400_000;
const later = cleanUp(afterEach);

for (const kind of ["memory", "sqlite", "redis", "postgres"] as const) {
  describeOn(kind === "memory" ? "sqlite" : kind)(kind, () => {
    let time;
    let open;
    beforeEach(async () => {
      time = Date.UTC(2028, 0, 1);
      const options = { now: () => time, timeoutMs: 30_000 };
      const memory = memoryLedger({ now: options.now });
      const store = kind !== "memory" && later(await startStore(kind), "remove");
      open = () => (store ? later(connect(store.url, options), "close") : memory);
    });

    test("charges thousands of holds that expire at once, and forgets their ids a week later", async () => {
      const ledger = open();
      const holdAll = () =>
        Promise.all(Array.from({ length: 5000 }, (_, n) => ledger.reserve(hold(`h${n}`, 1, { limits: {} }))));
      await holdAll();
      time += DAY;
      await ledger.settle({ ...BUDGET, id: "sweep", amount: 0 });
      expect(await threadTotal(ledger)).toMatchObject({ spent: 5000, held: 0 });
      expect((await holdAll()).filter(({ closed }) => closed)).toHaveLength(5000);

      time += 7 * DAY;
      for (let batch = 0; batch < 17; batch++) await ledger.settle({ ...BUDGET, id: "sweep", amount: 0 });
      expect((await holdAll()).filter(({ reserved }) => reserved)).toHaveLength(5000);
      expect((await ledger.status({ entries: Infinity }))[0].entries).toHaveLength(5000);
    });

    test("serves many accounts from several connections, in opposite orders", async () => {
      const accounts = Array.from({ length: 100 }, (_, n) => `user${n}`);
      const spend = (ledger, n) =>
        (n % 2 ? accounts : accounts.toReversed()).map((account) => ledger.reserve(hold(`h${n}`, 30, { account })));
      await Promise.all([open(), open(), open(), open()].flatMap(spend));
      expect((await open().status()).map(({ totals }) => totals[0].held)).toEqual(Array(100).fill(90));
    });

    test("takes the longest names that it allows, even ones that do not compress", async () => {
      const long = () => Buffer.from(crypto.getRandomValues(new Uint8Array(768))).toString("base64");
      const request = hold(long(), 10, { name: long(), account: long(), thread: long() });
      expect((await open().reserve(request)).reserved).toBe(true);
      const error = await rejection(open().reserve({ ...request, account: "x".repeat(1025) }));
      expect(error).toMatchObject({
        code: "ledger_invalid_input",
        message: expect.stringMatching(/account.*1024 bytes/),
      });
    });
  });
}

test.each([
  [() => memoryLedger({ clock: Date.now }), /memoryLedger.*clock/],
  [() => sqliteLedger(":memory:"), /path of a file/],
  [() => sqliteLedger(undefined), /sqliteLedger.*string/],
  [() => sqliteLedger("spend.db", { timeoutMs: Number.NaN }), /timeoutMs/],
  [() => redisLedger("redis://:hunter2@127.0.0.1"), /^(?!.*hunter2).*ioredis/],
  [() => postgresLedger("postgres://me:hunter2@127.0.0.1"), /^(?!.*hunter2).*pg Pool/],
  [() => sqliteLedger("postgres://me:hunter2@127.0.0.1"), /^(?!.*hunter2).*not a URL/],
])("refuses bad arguments at once: %#", (create, message) => {
  expect(create).toThrow(message);
});

test("refuses a clock that gives no time", async () => {
  expect((await rejection(memoryLedger({ now: () => Number.NaN }).reserve(hold("a")))).message).toContain("now()");
});
