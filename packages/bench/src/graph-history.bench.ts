// The guards' own time for a step at 10,000 messages against 100. LangGraph, ToolNode and a chat model each walk the
// whole history, so they are left out: the hooked model and the chain are called directly, around instant answers.
import assert from "node:assert/strict";
import { type AIMessage, type BaseMessage, HumanMessage, ToolMessage } from "@langchain/core/messages";
import { HookRunner, hookedModel, runSummary, spendBrake, type ToolCall } from "toolbrake";
import { guards } from "./graph-agents.js";
import { compare, cpuTime, warmUp } from "./graph-timing.js";
import { ScriptedModel, Workload } from "./graph-workload.js";

const STEPS = 20;
const work = new Workload({ steps: 5_000 + STEPS + 1, resultBytes: 300 });
const { tools } = work;

class BareModel extends ScriptedModel {
  override async invoke(messages: BaseMessage[]) {
    return work.replyTo(messages.at(-1) as BaseMessage) as never;
  }
}

const answer = ({ id = "", name, args }: ToolCall) =>
  new ToolMessage({ tool_call_id: id, name, content: work.results.get(args.query) as string });

function historyOf(length: number): BaseMessage[] {
  const messages: BaseMessage[] = [new HumanMessage("0")];
  while (messages.length < length) {
    const reply = work.replyTo(messages.at(-1) as BaseMessage);
    messages.push(reply, ...(reply.tool_calls ?? []).map(answer));
  }
  return messages;
}

/** Times a run's first step, which meets a history that it has never seen, or the mean of the steps after it. */
function timer(length: number, hooksModel: boolean, timed: "first" | "later") {
  const hooks = guards();
  const chain = new HookRunner({ hooks });
  chain.attach(tools, true);
  const model = (hooksModel ? hookedModel(new BareModel(work), { hooks }) : new BareModel(work)).bindTools(tools);
  const history = historyOf(length);

  async function step(messages: BaseMessage[]): Promise<void> {
    const reply: AIMessage = hooksModel ? await model.invoke(messages) : work.replyTo(messages.at(-1) as BaseMessage);
    const batch = reply.tool_calls as [ToolCall];
    const config = { metadata: { langgraph_step: messages.push(reply) } };
    const request = { call: batch[0], batch, config, state: { messages }, messages, tools };
    messages.push((await chain.runTool({ ...request, execute: async (call) => answer(call) })) as ToolMessage);
  }

  return () =>
    spendBrake().run(async () => {
      const messages = [...history];
      const start = cpuTime();
      await step(messages);
      const afterFirst = cpuTime();
      for (let count = 0; count < STEPS; count++) await step(messages);
      const elapsed = timed === "first" ? afterFirst - start : (cpuTime() - afterFirst) / STEPS;
      assert.equal(runSummary()?.steps, 2 * (STEPS + 1));
      assert.deepEqual(runSummary()?.interventions, {});
      return elapsed;
    });
}

for (const [name, hooksModel] of Object.entries({ node: false, "node + model": true })) {
  const timers = (timed: "first" | "later") =>
    [timer(10_000, hooksModel, timed), timer(100, hooksModel, timed)] as const;
  const later = timers("later");
  await warmUp(100, [...later]);
  await compare(`${name}, a step`, 51, [...later], { atMost: 2 });
  await compare(`${name}, a run's first step`, 51, [...timers("first")]);
}
