// The same agent on each host that toolbrake supports. Nothing here needs jest, so a child process can use it.
import { createReactAgent, ToolNode } from "@langchain/langgraph/prebuilt";
import { createAgent } from "langchain";
import { hooksMiddleware } from "../../src/entries/middleware.js";
import { HookedToolNode, hookedModel } from "../../src/index.js";
import { agentGraph } from "../support/agents.js";

/** Without `hooks` the parts are the stock ones. With `alone`, only the tool node is hooked. */
const parts = ({ model, tools, hooks, onEvent, alone }) => ({
  llm: hooks && !alone ? hookedModel(model, { hooks, onEvent }) : model,
  node: hooks ? new HookedToolNode(tools, { hooks, onEvent }) : new ToolNode(tools),
});

function stateGraph(options) {
  const { llm, node } = parts(options);
  const bound = options.tools.length > 0 ? llm.bindTools(options.tools) : llm;
  return agentGraph(bound, node, { checkpointer: options.checkpointer });
}

const reactAgent = (version) => (options) => {
  const { llm, node } = parts(options);
  return createReactAgent({ llm, tools: node, version, checkpointer: options.checkpointer });
};

const langchainAgent =
  (version) =>
  ({ model, tools, hooks, onEvent, checkpointer }) => {
    const middleware = hooks ? [hooksMiddleware(hooks, { onEvent })] : [];
    return createAgent({ model, tools, middleware, version, checkpointer }).graph;
  };

/** The hosts that take a tool node, and so can run with the node alone. */
export const NODE_HOSTS = {
  StateGraph: stateGraph,
  "createReactAgent v1": reactAgent("v1"),
  "createReactAgent v2": reactAgent("v2"),
};

/** Each takes `{ model, tools, hooks?, onEvent?, checkpointer? }` and gives a compiled graph. */
export const HOSTS = { ...NODE_HOSTS, createAgent: langchainAgent("v2") };

/** It differs from the default only in running a turn's calls as one task. */
export const BATCH_HOSTS = { ...HOSTS, "createAgent v1": langchainAgent("v1") };

/** Each runs a graph to its end or its pause, and gives what `invoke` would. */
export const MODES = {
  invoke: (graph, input, config) => graph.invoke(input, config),

  /** The `messages` mode makes the model stream too. */
  async stream(graph, input, config) {
    let state;
    const interrupts = [];
    for await (const [mode, chunk] of await graph.stream(input, { ...config, streamMode: ["messages", "values"] })) {
      if (mode !== "values") continue;
      interrupts.push(...(chunk.__interrupt__ ?? []));
      if (chunk.messages) state = chunk;
    }
    return interrupts.length > 0 ? { ...state, __interrupt__: interrupts } : state;
  },
};
