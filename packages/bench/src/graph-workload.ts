// A healthy run to replay: seeded tool calls and results, and a model and a tool that answer at once.
import { BaseChatModel, type BindToolsInput } from "@langchain/core/language_models/chat_models";
import { AIMessage, type BaseMessage, type ToolMessage } from "@langchain/core/messages";
import { type StructuredToolInterface, tool } from "@langchain/core/tools";
import { convertToOpenAITool } from "@langchain/core/utils/function_calling";
import * as z from "zod/v4";

export const MODEL = "claude-sonnet-4-6";
export const OUTPUT_TOKENS = 40;

export interface Shape {
  steps: number;
  resultBytes: number;
  /** Calls in each step. Default 1. */
  batch?: number;
}

type ToolCallingModel = BaseChatModel & Required<Pick<BaseChatModel, "bindTools">>;

let seed = 1;
function below(limit: number): number {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed % limit;
}

const COMMON = "the of and to in is for that with on as by was from are not this at which be has or an".split(" ");
const SYLLABLES = "con ver ter al ing pro re ment ex sta ble com di or ser vi tion ma lo gen cu par ti net".split(" ");
const times = <T>(count: number, make: (index: number) => T) => Array.from({ length: count }, (_, n) => make(n));
const VOCABULARY = times(5_000, () => times(2 + below(2), () => SYLLABLES[below(SYLLABLES.length)]).join(""));
const term = () => VOCABULARY[below(VOCABULARY.length)] as string;
export const phrase = (words: number) =>
  times(words, () => (below(5) < 2 ? COMMON[below(COMMON.length)] : term())).join(" ");
const instant = () => new Date(1.7e12 + below(2e9)).toISOString();

/** Prose, JSON, a log and source code. */
const LINES = [
  () => `${phrase(6 + below(12))}, ${phrase(5)} (${1900 + below(125)}) — “${phrase(3)}”.`,
  () => JSON.stringify({ id: below(1e6), title: phrase(4), url: `https://example.com/${term()}`, updated: instant() }),
  () => `${instant()} INFO [${term()}] ${phrase(5)} request=${below(2e9).toString(16)} in ${below(900)} ms`,
  () => `  const ${term()} = await ${term()}.${term()}(${term()}, { limit: ${below(500)} });`,
];

function text(bytes: number, kind: number): string {
  const line = LINES[kind % LINES.length] as () => string;
  const lines: string[] = [];
  for (let size = 0; size < bytes; size += (lines.at(-1) as string).length + 1) lines.push(line());
  const whole = lines[0]?.startsWith("{") ? `[${lines.join(",")}]` : lines.join("\n");
  return bytes < 200 ? whole.slice(0, bytes) : whole;
}

export class Workload {
  readonly queries: string[][];
  readonly results = new Map<string, string>();
  readonly search = tool(({ query }) => this.results.get(query), {
    name: "search",
    description: "Searches the documents, logs and source code.",
    schema: z.object({ query: z.string(), limit: z.number() }),
  });
  readonly tools: StructuredToolInterface[] = [this.search];
  readonly model: ToolCallingModel = new ScriptedModel(this);

  constructor(readonly shape: Shape) {
    this.queries = times(shape.steps, () => times(shape.batch ?? 1, () => times(4, term).join(" ")));
    for (const query of this.queries.flat()) this.results.set(query, text(shape.resultBytes, this.results.size));
  }

  /** The question is a number that the usage includes, so that each run can have a bill of its own. */
  inputTokens(step: number, question: number): number {
    const { resultBytes, batch = 1 } = this.shape;
    return 700 + question + step * (OUTPUT_TOKENS + batch * Math.ceil(resultBytes / 3));
  }

  /** Reads only the last message, so that the model's own time does not grow with the history. */
  replyTo(last: BaseMessage): AIMessage {
    const place = (last as ToolMessage).tool_call_id?.split("_").slice(1).map(Number);
    const [question = 0, before = -1] = place ?? [Number(last.text)];
    return this.replyAt(before + 1, question);
  }

  replyAt(step: number, question = 0): AIMessage {
    const tool_calls = (this.queries[step] ?? []).map((query, index) => ({
      type: "tool_call" as const,
      id: `call_${question}_${step}_${index}`,
      name: "search",
      args: { query, limit: 10 },
    }));
    const input_tokens = this.inputTokens(step, question);
    return new AIMessage({
      content: tool_calls.length > 0 ? "I will look that up." : "Done.",
      tool_calls,
      usage_metadata: { input_tokens, output_tokens: OUTPUT_TOKENS, total_tokens: input_tokens + OUTPUT_TOKENS },
      response_metadata: { model_name: MODEL },
    });
  }
}

export class ScriptedModel extends BaseChatModel {
  constructor(private readonly workload: Workload) {
    super({});
  }

  _llmType() {
    return "scripted";
  }

  override getLsParams(options: this["ParsedCallOptions"]) {
    return { ...super.getLsParams(options), ls_provider: "anthropic", ls_model_name: MODEL, ls_max_tokens: 1_024 };
  }

  override bindTools(tools: BindToolsInput[]) {
    return this.withConfig({ tools: tools.map((one) => convertToOpenAITool(one)) } as object);
  }

  async _generate(messages: BaseMessage[]) {
    const message = this.workload.replyTo(messages.at(-1) as BaseMessage);
    return { generations: [{ message, text: message.text }] };
  }
}
