import { AIMessage, SystemMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import { contextBudget, HookedToolNode, hookedModel } from "toolbrake";
import * as z from "zod/v4";
import { agentGraph, toolsGraph } from "../support/agents.js";

export const fetchTool = (run, fields = {}) =>
  tool(run, { name: "fetch", description: "Fetches.", schema: z.object({ n: z.number().optional() }), ...fields });

export const fetches = (count = 1, from = 0) => ({
  toolCalls: Array.from({ length: count }, (_, n) => ({ name: "fetch", args: { n: from + n } })),
});

export const lines = (count) => Array.from({ length: count }, (_, n) => `line ${n} of the log`).join("\n");

export const asking = (...calls) =>
  new AIMessage({
    content: "",
    tool_calls: calls.map(([name, args = {}]) => ({ name, args, id: crypto.randomUUID() })),
  });

/** A graph that only runs the calls in its input. */
export const toolGraph = (tools, hooks, { onEvent, ...compile } = {}) => toolsGraph(tools, { hooks, onEvent }, compile);

/** The message that the model would get for a tool that returns `output`. */
export async function resultOf(output, options = {}, others = []) {
  const graph = toolGraph([fetchTool(() => output), ...others], [contextBudget(options)]);
  return (await graph.invoke({ messages: [asking(["fetch"])] })).messages.at(-1);
}

export function agent(sim, tools, hooks, { alone = false, system = "", fields = {}, ...compile } = {}) {
  const chat = sim.model({ maxTokens: 1_000, ...fields });
  const model = (alone ? chat : hookedModel(chat, { hooks })).bindTools(tools);
  const prompt = system ? [new SystemMessage(system)] : [];
  const prompted = { invoke: (messages) => model.invoke([...prompt, ...messages]) };
  return agentGraph(prompted, new HookedToolNode(tools, { hooks }), compile);
}

export const thread = (thread_id = "one") => ({ configurable: { thread_id }, recursionLimit: 500 });
