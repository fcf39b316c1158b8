// "./agent.js" with only the required peers: a scripted model that repeats one search until one is refused.
import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessage, type BaseMessage, ToolMessage } from "@langchain/core/messages";
import { RESULT, searches } from "./graph.js";

export { makeGraph, tools } from "./graph.js";

const MODEL = "us.anthropic.claude-sonnet-4-6";
let asked = 0;

class StuckModel extends BaseChatModel {
  _llmType() {
    return "stuck";
  }

  override bindTools = () => this;
  override getLsParams = () => ({ ls_model_type: "chat" as const, ls_model_name: MODEL, ls_max_tokens: 1024 });

  async _generate(messages: BaseMessage[]) {
    const refused = messages.filter(ToolMessage.isInstance).length > searches.length;
    const message = new AIMessage({
      content: refused ? RESULT : "",
      tool_calls: refused ? [] : [{ id: `call_${++asked}`, name: "search", args: { query: "refunds" } }],
      usage_metadata: { input_tokens: 100, output_tokens: 10, total_tokens: 110 },
      response_metadata: { model_name: MODEL },
    });
    return { generations: [{ message, text: message.text }] };
  }
}

export const model = new StuckModel({});

process.on("exit", () => console.log(`\n${JSON.stringify({ asked, ran: searches.length })}`));
