import { Cluster, Redis } from "ioredis";
import pg from "pg";
import { memoryLedger } from "toolbrake";
import { postgresLedger } from "toolbrake/postgres";
import { redisLedger } from "toolbrake/redis";
import { sqliteLedger } from "toolbrake/sqlite";
import { ledgerConformance } from "toolbrake/testing";
import { startPostgres, startRedis, startRedisCluster, startStore } from "../support/servers.js";
import { cleanUp, describeOn } from "../support/suites.js";

let made = 0;

function conforms(open) {
  for (const { name, run } of ledgerConformance(open)) test(name, run);
}

describe("memory", () => conforms((now) => memoryLedger({ now })));

describe("SQLite", () => {
  const later = cleanUp(afterEach);
  conforms(async (now) => {
    const { url } = later(await startStore("sqlite"), "remove");
    return later(sqliteLedger(url, { now }), "close");
  });
});

describeOn("redis")("Redis", () => {
  const later = cleanUp(afterAll);
  let client;
  beforeAll(async () => {
    client = later(new Redis(later(await startRedis(), "remove").url, { keyPrefix: "app:" }), "disconnect");
  });
  conforms((now) => redisLedger(client, { now, prefix: `case${made++}` }));
});

describeOn("redis")("Redis Cluster", () => {
  const later = cleanUp(afterAll);
  let client;
  beforeAll(async () => {
    const nodes = (await startRedisCluster()).map((node) => later(node, "remove"));
    client = later(new Cluster([nodes[0].url]), "disconnect");
  });
  conforms((now) => redisLedger(client, { now, prefix: `case${made++}` }));

  test("the cases above reached every node", async () => {
    const sizes = await Promise.all(client.nodes("master").map((node) => node.dbsize()));
    expect(sizes.map((size) => size > 0)).toEqual([true, true, true]);
  });
});

describeOn("postgres")("PostgreSQL", () => {
  const [last, later] = [cleanUp(afterAll), cleanUp(afterEach)];
  let server;
  beforeAll(async () => {
    server = last(await startPostgres(), "remove");
  });
  conforms(async (now) => {
    const schema = `case${made++}`;
    const options = `-c search_path=${schema} -c timezone=Asia/Tokyo`;
    const pool = later(new pg.Pool({ connectionString: server.url, options }), "end");
    await pool.query(`CREATE SCHEMA ${schema}`);
    return postgresLedger(pool, { now });
  });
});

describe("the suite itself", () => {
  const faults = {
    "ignores the month's limit": (real) => ({
      reserve: (r) => real.reserve({ ...r, limits: { ...r.limits, month: undefined } }),
    }),
    "charges a retry twice": (real) => ({
      settle: (s) => real.settle(s).then(() => real.settle({ ...s, id: `${made++}` })),
    }),
    "never expires a hold": (real) => ({ reserve: (r) => real.reserve({ ...r, expiresInMs: 1e12 }) }),
    "drops grants": () => ({ grant: async () => {} }),
  };

  test.each(Object.entries(faults))("fails a ledger that %s, by a case and by the model", async (_, fault) => {
    const cases = ledgerConformance((now) => {
      const real = memoryLedger({ now });
      return { ...real, ...fault(real) };
    });
    const failed = [];
    for (const { name, run } of cases) await run().catch(() => failed.push(name.includes("model") ? "model" : "case"));
    expect(new Set(failed)).toEqual(new Set(["case", "model"]));
  });
});
