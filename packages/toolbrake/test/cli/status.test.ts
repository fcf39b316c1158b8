import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Cluster, Redis } from "ioredis";
import pg from "pg";
import { spendBrake } from "toolbrake";
import { redisLedger } from "toolbrake/redis";
import { connect } from "../support/connect.js";
import { startRedis, startRedisCluster, startStore } from "../support/servers.js";
import { describeOn } from "../support/suites.js";
import { HOSTILE, save, spawnToolbrake, toolbrake, UNSAFE } from "./helpers.js";

const statusJson = async (...args) => JSON.parse((await toolbrake(["status", "--json", ...args])).stdout);

/** Something that any write to the store would change. */
const FINGERPRINTS = {
  sqlite: (path) => readdirSync(dirname(path)).map((name) => [name, readFileSync(join(dirname(path), name), "hex")]),
  async redis(url) {
    const client = new Redis(url);
    return client.call("DEBUG", "DIGEST").finally(() => client.disconnect());
  },
  async postgres(url) {
    const pool = new pg.Pool({ connectionString: url });
    return (await pool.query("SELECT pg_snapshot_xmax(pg_current_snapshot())").finally(() => pool.end())).rows;
  },
};

async function spend(ledger, account) {
  const brake = spendBrake({ name: "support", account, ledger, maxUsd: { perDay: 5, perThread: 2 } });
  const work = async () => {
    await (await brake.reserve(1, { label: "search" })).settle(0.75);
    await brake.reserve(0.5, { label: "render" });
  };
  await brake.run(work, { configurable: { thread_id: "t1" } });
}

for (const kind of ["sqlite", "redis", "postgres"]) {
  describeOn(kind)(kind, () => {
    let store;
    let expected;
    const fingerprint = () => FINGERPRINTS[kind](store.url);
    beforeAll(async () => {
      store = await (kind === "redis" ? startRedis("--enable-debug-command", "local") : startStore(kind));
    });
    afterAll(() => store.remove());

    test("creates nothing where there is no ledger", async () => {
      const before = await fingerprint();
      const { code, stdout, stderr } = await toolbrake(["status", store.url]);
      if (kind === "sqlite") expect([code, stderr]).toEqual([2, expect.stringContaining("There is no ledger at")]);
      else expect([code, stdout]).toEqual([0, "Nothing is recorded here.\n"]);
      expect(await fingerprint()).toEqual(before);
    });

    describe("with money spent", () => {
      beforeAll(async () => {
        const ledger = connect(store.url);
        try {
          for (const account of ["ann", HOSTILE]) await spend(ledger, account);
          expected = await spendBrake({ name: "support", ledger }).status();
        } finally {
          await ledger.close();
        }
      });

      test("gives the figures that code gets, and changes nothing", async () => {
        const before = await fingerprint();
        expect(expected).toHaveLength(2);
        expect(await statusJson(store.url)).toEqual(expected);
        expect(await statusJson(store.url, "--account", "ann", "--entries", "0")).toEqual([
          { ...expected[1], entries: [] },
        ]);
        expect(await statusJson(store.url, "--name", "other")).toEqual([]);
        expect(await fingerprint()).toEqual(before);
      });

      test("shows caps, holds and charges as a table, with names as text", async () => {
        const { code, stdout } = await spawnToolbrake(["status", store.url]);
        expect(code).toBe(0);
        expect(stdout).not.toMatch(UNSAFE);
        const ann = stdout.split("Budget support, account ann\n")[1];
        expect(ann).toMatch(/day [\d-]+ +\$0\.75 +\$0\.50 +\$5\.00 +\$3\.75 +[\d-]+ 00:00:00 UTC/);
        expect(ann).toMatch(/month [\d-]+ +\$0\.75 +\$0\.50 +none/);
        expect(ann).toMatch(/thread t1 +\$0\.75 +\$0\.50 +\$2\.00 +\$0\.75\n/);
        expect(ann).toMatch(/Open holds.*\n +render +\$0\.50/);
        expect(ann).toMatch(/Latest charges.*\n +search +\$0\.75 +charge/);
      });
    });
  });
}

describeOn("redis")("Redis settings", () => {
  test("a password is used and never shown, and a prefix or a database is honoured", async () => {
    const server = await startRedis("--requirepass", "hunter/2");
    const url = (password, database = "") => `redis://:${password}@127.0.0.1:${server.port}/${database}`;
    const client = new Redis(url("hunter%2F2"));
    try {
      await spend(redisLedger(client, { prefix: "shop" }), "ann");
      const results = [];
      for (const target of [url("hunter%2F2"), url("hunter3"), url("hunter%2F2", "99")]) {
        results.push(await toolbrake(["status", target, "--prefix", "shop"]));
      }
      expect(results).toMatchObject([
        { code: 0, stdout: expect.stringContaining("account ann") },
        { code: 2, stderr: expect.stringContaining("WRONGPASS") },
        { code: 2, stderr: expect.stringContaining("DB index") },
      ]);
      client.disconnect();
      await server.crash();
      results.push(await toolbrake(["status", url("hunter%2F2")]));
      expect(results[3]).toMatchObject({ code: 2, stderr: expect.stringContaining("ECONNREFUSED") });
      expect(JSON.stringify(results)).not.toContain("hunter");
    } finally {
      client.disconnect();
      await server.remove();
    }
  });

  test("any node of a cluster will do", async () => {
    const nodes = await startRedisCluster();
    const client = new Cluster([nodes[0].url]);
    try {
      await spend(redisLedger(client), "ann");
      for (const { url } of nodes) expect(await statusJson(url)).toMatchObject([{ account: "ann" }]);
    } finally {
      client.disconnect();
      await Promise.all(nodes.map((node) => node.remove()));
    }
  });
});

test.each([
  [["status", "mysql://me:hunter2@localhost/db"], "must be a SQLite file's path"],
  [["status", "postgres:/me:hunter2@localhost/db"], "must be a SQLite file's path"],
  [["status", "me:hunter2@localhost/db"], "must be a SQLite file's path"],
  [["status", "host=localhost password=hunter2"], "must be a SQLite file's path"],
  [["status", "postgres://localhost:1/hunter2@localhost/db"], "%2F"],
  [["status", "postgres://me:x@localhost#hunter2@localhost/db"], "%23"],
  [["status", "redis://:hunter2@localhost:port"], "not a valid URL"],
  [["status", "--url=redis://:hunter2@localhost"], "unknown option"],
  [["postgres://localhost/db?password=hunter2"], "unknown command"],
  [["status", "spend.db", "--entries", "many"], "whole number"],
])("%j is refused, and no password is shown", async (args, message) => {
  const { code, stdout, stderr } = await toolbrake(args);
  expect([code, stdout, stderr]).toEqual([2, "", expect.stringContaining(message)]);
  expect(stderr).not.toContain("hunter2");
});

test("a file that is no ledger is left as it is", async () => {
  const file = save("notes.txt", "These are my notes, and no database at all.");
  expect(await toolbrake(["status", file])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("not a database"),
  });
  expect(readFileSync(file, "utf8")).toBe("These are my notes, and no database at all.");
});
