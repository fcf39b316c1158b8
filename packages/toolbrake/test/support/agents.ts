// The parts of an agent. Nothing here needs jest, so a child process can use it.
import { AIMessage, HumanMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import { MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { toolsCondition } from "@langchain/langgraph/prebuilt";
import * as z from "zod/v4";
import { HookedToolNode } from "../../src/index.js";

export const SONNET = "us.anthropic.claude-sonnet-4-6";

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** A tool that takes any arguments, and lists in `runs` those of each call. */
export function spy(name, work = () => `${name} done`, fields = {}) {
  const runs = [];
  const run = (args, config) => {
    runs.push(args);
    return work(args, config);
  };
  return Object.assign(tool(run, { name, description: name, schema: z.looseObject({}), ...fields }), { runs });
}

export const question = (text = "Go.") => ({ messages: [new HumanMessage(text)] });
export const thread = (id = "t", config = {}) => ({ configurable: { thread_id: id }, ...config });

/** The model's reply that makes these `[name, args]` calls, with the ids c0, c1 and so on. */
export const asking = (calls, fields = {}) =>
  new AIMessage({
    content: "",
    tool_calls: calls.map(([name, args = {}], n) => ({ id: `c${n}`, name, args })),
    ...fields,
  });

export const turn = (...calls) => ({ messages: [asking(calls)] });

export const toolsGraph = (tools, options, compileOptions) =>
  new StateGraph(MessagesAnnotation)
    .addNode("tools", new HookedToolNode(tools, options))
    .addEdge(START, "tools")
    .compile(compileOptions);

/** The usual agent, with a static edge from the tools back to the model. */
export const agentGraph = (model, node, compileOptions) =>
  new StateGraph(MessagesAnnotation)
    .addNode("agent", async ({ messages }) => ({ messages: [await model.invoke(messages)] }))
    .addNode("tools", node)
    .addEdge(START, "agent")
    .addConditionalEdges("agent", toolsCondition)
    .addEdge("tools", "agent")
    .compile(compileOptions);

export const results = ({ messages }) => messages.filter(({ type }) => type === "tool").map(({ content }) => content);
