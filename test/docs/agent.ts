// What the docs import as "./agent.js": a model that searches once if it may, and then answers.
import { startSimulator } from "bedrock-sim";
import { RESULT } from "./graph.js";

export { makeGraph, tools } from "./graph.js";

const simulator = await startSimulator({
  behaviour: ({ turn, body }) =>
    turn === 0 && body.toolConfig ? { toolCalls: [{ name: "search", args: { query: "refunds" } }] } : { text: RESULT },
});

export const model = simulator.model({ maxTokens: 1024 });
