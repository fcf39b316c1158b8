// A chat whose user speaks through `interrupt()`, so that all its turns are one run.
import { HumanMessage } from "@langchain/core/messages";
import { FakeListChatModel } from "@langchain/core/utils/testing";
import { Command, END, interrupt, MemorySaver, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { getHalt, HookedToolNode, hookedModel, loopGuard } from "toolbrake";
import { spy, thread } from "../support/agents.js";
import { simulate } from "../support/simulate.js";

const TURNS = 9;
const lookUp = { toolCalls: [{ name: "order", args: { id: 7 } }] };

/** `hear` makes the human message from the answer to the interrupt and the model's last reply. */
async function chat(model, { hooked = true, hear = (answer, _reply) => answer } = {}) {
  const order = spy("order", () => "Order 7: two lamps, to Oslo.");
  const events = [];
  const options = { hooks: [loopGuard()], onEvent: (event) => events.push(event) };
  const bound = model instanceof FakeListChatModel ? model : model.bindTools([order]);
  const bot = hooked ? hookedModel(bound, options) : bound;
  const next = (state) => (getHalt(state) ? END : state.messages.at(-1).tool_calls?.length ? "tools" : "human");
  const graph = new StateGraph(MessagesAnnotation)
    .addNode("bot", async ({ messages }) => ({ messages: [await bot.invoke(messages)] }))
    .addNode("tools", new HookedToolNode([order], options))
    .addNode("human", ({ messages }) => ({ messages: [new HumanMessage(hear(interrupt("?"), messages.at(-1).text))] }))
    .addEdge(START, "bot")
    .addConditionalEdges("bot", next)
    .addEdge("tools", "bot")
    .addEdge("human", "bot")
    .compile({ checkpointer: new MemorySaver() });
  let state = await graph.invoke({ messages: "Any news?" }, thread());
  for (let turn = 1; turn < TURNS && !getHalt(state); turn++) {
    state = await graph.invoke(new Command({ resume: "Any news?" }), thread());
  }
  return { events, ran: order.runs.length, halt: getHalt(state) };
}

test.each([true, false])(
  "a user who asks the same in every turn gets every call (model hooked: %s)",
  async (hooked) => {
    const sim = await simulate(({ lastText }) => (lastText.includes("Oslo") ? { text: "It is on its way." } : lookUp));
    expect(await chat(sim.model(), { hooked })).toEqual({ events: [], ran: TURNS, halt: undefined });
  },
);

test("the same question may get the same answer in text alone", async () => {
  const { events, halt } = await chat(new FakeListChatModel({ responses: ["Nothing has come in yet, I am sorry."] }));
  expect([events, halt]).toEqual([[], undefined]);
});

test("a loop within a later turn is still halted", async () => {
  let calls = 0;
  const sim = await simulate(() => (++calls < 3 ? { text: "Not yet." } : lookUp));
  expect(await chat(sim.model())).toMatchObject({ ran: 2, halt: { code: "loop" } });
});

test("agents that relay each other's words are halted, although the graph pauses between them", async () => {
  const responses = ["Could you please verify the analysis first?", "Could you please clarify the scope of it?"];
  const { halt } = await chat(new FakeListChatModel({ responses }), { hear: (_answer, reply) => reply });
  expect(halt).toMatchObject({ code: "loop", details: { signal: "ping_pong" } });
});
