// Runs one turn of a stuck agent that pauses before each model call, and prints what became of it.
import { Command, interrupt } from "@langchain/langgraph";
import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite";
import { agent, call, forever } from "./play.js";

const [path, from] = process.argv.slice(2);
const { invoke } = agent(
  forever(() => call("get", {}, "same")),
  {
    checkpointer: SqliteSaver.fromConnString(path),
    from: Number(from),
    think: (_, turn) => (turn === 2 ? interrupt("Go on?") : []),
  },
);
invoke(Number(from) ? new Command({ resume: [] }) : undefined).then(({ ran, modelCalls, halt }) =>
  console.log(JSON.stringify({ ran: ran.length, modelCalls, code: halt?.code })),
);
