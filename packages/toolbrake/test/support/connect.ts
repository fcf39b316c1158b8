import { Redis } from "ioredis";
import pg from "pg";
import { postgresLedger } from "toolbrake/postgres";
import { redisLedger } from "toolbrake/redis";
import { sqliteLedger } from "toolbrake/sqlite";

/** The ledger at a `startStore` URL, on a connection of its own. */
export function connect(url: string, options: { now?: () => number; timeoutMs?: number } = {}) {
  if (url.startsWith("redis:")) {
    const client = new Redis(url).on("error", () => {});
    return { ...redisLedger(client, options), close: async () => client.disconnect() };
  }
  if (url.startsWith("postgres:")) {
    const pool = new pg.Pool({ connectionString: url });
    return { ...postgresLedger(pool, options), close: () => pool.end() };
  }
  return sqliteLedger(url, options);
}
