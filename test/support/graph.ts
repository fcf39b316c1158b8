// The part of the docs' "./agent.js" that needs no model. It is copied beside the code that imports it.
import type { BaseLanguageModelInput } from "@langchain/core/language_models/base";
import type { BaseMessage } from "@langchain/core/messages";
import type { RunnableInterface } from "@langchain/core/runnables";
import { tool } from "@langchain/core/tools";
import { MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { type ToolNode, toolsCondition } from "@langchain/langgraph/prebuilt";

export const searches: string[] = [];
export const RESULT = "Refunds take five working days.";

const search = tool(
  ({ query }: { query: string }) => {
    searches.push(query);
    return RESULT;
  },
  {
    name: "search",
    description: "Searches the help pages.",
    schema: { type: "object", properties: { query: { type: "string" } }, required: ["query"] },
  },
);

export const tools = [search];

type CompileOptions = Parameters<StateGraph<typeof MessagesAnnotation>["compile"]>[0];

export function makeGraph(
  model: Pick<RunnableInterface<BaseLanguageModelInput, BaseMessage>, "invoke">,
  toolNode: ToolNode,
  options?: CompileOptions,
) {
  return new StateGraph(MessagesAnnotation)
    .addNode("agent", async ({ messages }, config) => ({ messages: [await model.invoke(messages, config)] }))
    .addNode("tools", toolNode)
    .addEdge(START, "agent")
    .addConditionalEdges("agent", toolsCondition)
    .addEdge("tools", "agent")
    .compile(options);
}
