// One life of a server. It works on one thread for each host and mode, and keeps everything in SQLite.
import { appendFileSync } from "node:fs";
import { tool } from "@langchain/core/tools";
import { Command } from "@langchain/langgraph";
import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite";
import * as z from "zod/v4";
import { loopbackModel } from "../../../bedrock-sim/src/chat-model.js";
import { sqliteLedger } from "../../src/entries/sqlite.js";
import { requireApproval, runSummary, spendBrake } from "../../src/index.js";
import { BATCH_HOSTS, MODES } from "./hosts.js";

const [folder, endpoint, life] = process.argv.slice(2);
const checkpointer = SqliteSaver.fromConnString(`${folder}/threads.db`);
const ledger = sqliteLedger(`${folder}/spend.db`);
const note = (entry) => appendFileSync(`${folder}/log`, `${JSON.stringify(entry)}\n`);

async function work(thread_id, build, drive) {
  let hanging;
  const hangs = new Promise((resolve) => (hanging = resolve));
  const pay = ({ usd }) => {
    note({ thread_id, life, paid: usd });
    return usd === 7 ? new Promise(() => hanging()) : "Paid.";
  };
  const hooks = [
    spendBrake({ ledger, account: thread_id, maxUsd: { perRun: 5_000, perDay: 5_000 }, toolCostUsd: ({ usd }) => usd }),
    requireApproval({ when: ({ args }) => args.usd > 100 }),
  ];
  const tools = [tool(pay, { name: "pay", schema: z.object({ usd: z.number() }) })];
  const graph = build({ model: loopbackModel(endpoint, { maxTokens: 200 }), tools, hooks, checkpointer });
  const run = (input) => drive(graph, input, { configurable: { thread_id } });
  if (life === "first") return run({ messages: ["Pay both."] });
  const state = await run(new Command({ resume: { decisions: [{ type: "approve" }] } }));
  note({ thread_id, life, runUsd: runSummary(state).usdByTool.pay });
  await Promise.race([hangs, run({ messages: ["Now hang."] })]);
}

for (const [host, build] of Object.entries(BATCH_HOSTS)) {
  for (const [mode, drive] of Object.entries(MODES)) await work(`${host}, by ${mode}`, build, drive);
}
process.kill(process.pid, "SIGKILL");
