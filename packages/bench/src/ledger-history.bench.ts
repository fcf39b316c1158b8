// A reservation on a budget with 1,000,000 past charges, against one on an empty store.
import { randomUUID } from "node:crypto";
import type { Ledger } from "toolbrake";
import { connect } from "../../toolbrake/test/support/connect.js";
import { startStore } from "../../toolbrake/test/support/servers.js";
import { copyCharge } from "./ledger-past.js";
import { chosenStores } from "./ledger-stores.js";
import { interleave } from "./rounds.js";

const [CHARGES, TIMED] = [1_000_000, 100];
const limits = { thread: 1e12, day: 1e15, month: 1e15 };

/** Makes one charge, and gives the microseconds that its reservation took. */
async function charge(ledger: Ledger, thread: string): Promise<number> {
  const [name, account, id, amount] = ["bench", "all", randomUUID(), 1000];
  const start = performance.now();
  const { reserved } = await ledger.reserve({
    name,
    account,
    id,
    amount,
    label: "tool:search",
    thread,
    limits,
    expiresInMs: 600_000,
  });
  const elapsed = performance.now() - start;
  if (!reserved) throw new Error("The benchmark reached its cap.");
  await ledger.settle({ name, account, id, amount });
  return elapsed * 1000;
}

const meanReservation = (ledger: Ledger) => async () => {
  let total = 0;
  for (let n = 0; n < TIMED; n++) total += await charge(ledger, randomUUID());
  return total / TIMED;
};

const rows = [];
for (const kind of chosenStores()) {
  const fullStore = await startStore(kind);
  const servers = [fullStore, await startStore(kind)];
  const ledgers = servers.map(({ url }) => connect(url, { timeoutMs: 60_000 }));
  try {
    const [full, empty] = ledgers as unknown as [Ledger, Ledger];
    await charge(full, "first");
    await copyCharge[kind](fullStore.url, CHARGES - 1);
    const [budget] = await full.status({ entries: 1 });
    if (budget?.entries[0]?.thread === "first") throw new Error("The ledger does not see the past charges.");
    const { first, second, ratio } = await interleave(15, meanReservation(full), meanReservation(empty));
    rows.push({ store: kind, fullMicroseconds: first, emptyMicroseconds: second, ratio, atMost: 1.5 });
  } finally {
    for (const ledger of ledgers) await ledger.close();
    for (const server of servers) await server.remove();
  }
}
console.table(rows);
if (rows.some(({ ratio, atMost }) => ratio > atMost)) process.exitCode = 1;
