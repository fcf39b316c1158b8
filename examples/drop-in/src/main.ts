// An ordinary LangGraph agent, with one line changed. The model is not wrapped, and the edges are the usual ones.
import { tool } from "@langchain/core/tools";
import { MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { toolsCondition } from "@langchain/langgraph/prebuilt";
import { repeatsForEver, startSimulator } from "bedrock-sim";
import { contextBudget, getHalt, HookedToolNode, loopGuard, spendBrake } from "toolbrake";
import { z } from "zod";

const MODEL = "us.anthropic.claude-sonnet-4-6";
const simulator = await startSimulator({ behaviour: repeatsForEver({ name: "find_order", args: { id: "A-17" } }) });

const tools = [tool(({ id }) => `No order ${id}.`, { name: "find_order", schema: z.object({ id: z.string() }) })];
const model = simulator.model({ model: MODEL, maxTokens: 1024 }).bindTools(tools);

// Bedrock's replies name no model, so the brake is told which one to price.
const hooks = [loopGuard(), spendBrake({ model: MODEL, maxUsd: { perRun: 2 } }), contextBudget()];

const graph = new StateGraph(MessagesAnnotation)
  .addNode("agent", async ({ messages }) => ({ messages: [await model.invoke(messages)] }))
  .addNode("tools", new HookedToolNode(tools, { hooks })) // was: new ToolNode(tools)
  .addEdge(START, "agent")
  .addConditionalEdges("agent", toolsCondition)
  .addEdge("tools", "agent")
  .compile();

// A model that takes the hint ends the run with an answer. This one does not, so `invoke` rejects.
const ending = await graph.invoke({ messages: [{ role: "user", content: "Where is order A-17?" }] }).catch((e) => e);
await simulator.close();

const halt = getHalt(ending);
if (!halt) throw ending;
console.log(`${halt.hook} halted the run after ${simulator.bill.calls} model calls: ${halt.message}`);
