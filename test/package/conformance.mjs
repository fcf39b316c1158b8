// Runs the conformance suite on whichever drivers are installed beside it. Usage: conformance.mjs KIND URL
import { Redis } from "ioredis";
import pg from "pg";
import { postgresLedger } from "toolbrake/postgres";
import { redisLedger } from "toolbrake/redis";
import { sqliteLedger } from "toolbrake/sqlite";
import { ledgerConformance } from "toolbrake/testing";

const [kind, url] = process.argv.slice(2);
let made = 0;

const open = {
  sqlite: (now) => sqliteLedger(url + made++, { now }),
  redis: (now) => redisLedger(new Redis(url), { now, prefix: `case${made++}` }),
  async postgres(now) {
    const schema = `case${made++}`;
    const pool = new pg.Pool({ connectionString: url, options: `-c search_path=${schema}`, max: 1 });
    await pool.query(`CREATE SCHEMA ${schema}`);
    return postgresLedger(pool, { now });
  },
};

for (const { name, run } of ledgerConformance(open[kind])) {
  await run();
  console.log(name);
}
process.exit();
