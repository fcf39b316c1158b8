// One process of ledger-throughput.bench.ts. On each message it runs one contender for a while, and answers with its count.
import { randomUUID } from "node:crypto";
import Database from "better-sqlite3";
import { Redis } from "ioredis";
import pg from "pg";
import { RateLimiterPostgres, RateLimiterRedis, RateLimiterSQLite } from "rate-limiter-flexible";
import { connect } from "../../toolbrake/test/support/connect.js";

export interface Round {
  contender: keyof typeof contenders;
  callers: number;
  ms: number;
}

const [kind, url] = process.argv.slice(2) as [string, string];
const [CAP, HELD, COST] = [2_000_000_000, 10, 7];
const ledger = connect(url, { timeoutMs: 60_000 });

/** The rival, on the same store and as durable: on SQLite that is WAL with `synchronous = FULL`. */
async function openLimiters() {
  const windows = [0, 86_400, 31 * 86_400].map((duration) => ({
    points: CAP,
    duration,
    keyPrefix: `rival${duration}`,
  }));
  if (kind === "redis") {
    const storeClient = new Redis(url);
    return windows.map((window) => new RateLimiterRedis({ ...window, storeClient }));
  }
  const storeClient =
    kind === "sqlite" ? new Database(url, { timeout: 60_000 }) : new pg.Pool({ connectionString: url });
  if (storeClient instanceof Database) storeClient.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
  const [Limiter, storeType] =
    kind === "sqlite" ? [RateLimiterSQLite, "better-sqlite3"] : [RateLimiterPostgres, "pool"];
  const limiters: (RateLimiterSQLite | RateLimiterPostgres)[] = [];
  for (const window of windows) {
    await new Promise((resolve, reject) => {
      const options = { ...window, storeClient, storeType, tableName: "rival" };
      limiters.push(new Limiter(options, (error) => (error ? reject(error) : resolve(undefined))));
    });
  }
  return limiters;
}
const limiters = await openLimiters();

const contenders = {
  async toolbrake(thread: string) {
    const [name, account, id] = ["bench", "all", randomUUID()];
    const limits = { thread: CAP, day: CAP, month: CAP };
    const outcome = await ledger.reserve({
      name,
      account,
      id,
      amount: HELD,
      label: "tool:search",
      thread,
      limits,
      expiresInMs: 600_000,
    });
    if (!outcome.reserved) throw new Error("The benchmark reached its cap.");
    await ledger.settle({ name, account, id, amount: COST });
  },
  // Its three keys go out in parallel, as in its own RateLimiterUnion.
  async rival(thread: string) {
    await Promise.all(limiters.map((limiter, index) => limiter.consume(index === 0 ? thread : "all", HELD)));
    await Promise.all(limiters.map((limiter, index) => limiter.reward(index === 0 ? thread : "all", HELD - COST)));
  },
};

process.on("message", async ({ contender, callers, ms }: Round) => {
  const end = performance.now() + ms;
  let calls = 0;
  await Promise.all(
    Array.from({ length: callers }, async (_, caller) => {
      for (; performance.now() < end; calls++) await contenders[contender](`${process.pid}-${caller}`);
    }),
  );
  process.send?.(calls);
});
process.on("disconnect", () => process.exit());
process.send?.("ready");
