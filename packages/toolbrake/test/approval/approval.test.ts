import { Command, interrupt, MemorySaver, START } from "@langchain/langgraph";
import { createAgent, humanInTheLoopMiddleware } from "langchain";
import { getHalt, HookedToolNode, hookedModel, requireApproval, rewrite, shadow, spendBrake } from "toolbrake";
import { agentGraph, question, results, spy, thread, toolsGraph, turn } from "../support/agents.js";
import { rejection } from "../support/promises.js";
import { simulate } from "../support/simulate.js";

const decide = (decision) => ({ decisions: [decision] });
const approve = decide({ type: "approve" });
const edit = (args, name = "pay") => decide({ type: "edit", editedAction: { name, args } });
const asked = (state) => (state.__interrupt__ ?? []).map(({ value }) => value.actionRequests[0]);

function setUp(hooks, work) {
  const pay = spy("pay", work);
  const look = spy("look");
  const graph = toolsGraph([pay, look], { hooks }, { checkpointer: new MemorySaver() });
  const start = (...calls) => graph.invoke(turn(...calls), thread());
  return { pay, look, graph, start, resume: (resume) => graph.invoke(new Command({ resume }), thread()) };
}

test("asks with the same request as LangChain's middleware, and takes the same answer", async () => {
  const sim = await simulate(({ turn }) =>
    turn ? { text: "Paid." } : { toolCalls: [{ name: "pay", args: { usd: 5 } }] },
  );
  const pay = spy("pay");
  const hooks = [requireApproval({ tools: ["pay"] })];
  const checkpointer = new MemorySaver();
  const middleware = [humanInTheLoopMiddleware({ interruptOn: { pay: true } })];
  const theirs = createAgent({ model: sim.model(), tools: [pay], middleware, checkpointer });
  const model = hookedModel(sim.model(), { hooks }).bindTools([pay]);
  const ours = agentGraph(model, new HookedToolNode([pay], { hooks }), { checkpointer });

  const expected = (await theirs.invoke(question(), thread("theirs"))).__interrupt__[0].value;
  expect((await ours.invoke(question(), thread())).__interrupt__.map(({ value }) => value)).toEqual([expected]);
  expect(pay.runs).toEqual([]);
  expect((await ours.invoke(new Command({ resume: approve }), thread())).messages.at(-1).text).toBe("Paid.");
  expect(pay.runs).toEqual([{ usd: 5 }]);
});

test("asks only about the chosen tools, when the condition is not false", async () => {
  const when = ({ args }) => (args.usd === undefined ? undefined : args.usd > 100);
  const { pay, look, start } = setUp([
    requireApproval({ tools: ["pay"], when, description: (c) => `$${c.args.usd}?` }),
  ]);
  const state = await start(["pay", { usd: 1 }], ["pay", { usd: 900 }], ["look", { usd: 900 }], ["pay"]);
  expect(asked(state).map(({ description }) => description)).toEqual(["$900?", "$undefined?"]);
  expect([pay.runs, look.runs]).toEqual([[{ usd: 1 }], [{ usd: 900 }]]);
});

test.each([
  [{ type: "reject" }, "error", /^Error: Not run. A person rejected/],
  [{ type: "reject", message: "Too much." }, "error", /rejected this call. Too much.$/],
  [{ type: "respond", message: "Paid by hand." }, "success", /^Paid by hand.$/],
])("%j answers in the tool's place", async (decision, status, content) => {
  const { pay, start, resume } = setUp([requireApproval()]);
  await start(["pay"]);
  const { messages } = await resume(decide(decision));
  expect(messages.at(-1)).toMatchObject({ status, content: expect.stringMatching(content), tool_call_id: "c0" });
  expect(pay.runs).toEqual([]);
});

test("an edit runs with the new arguments, and the model is told", async () => {
  const { pay, start, resume } = setUp([requireApproval()]);
  await start(["pay", { usd: 900 }]);
  expect(results(await resume(edit({ usd: 9 })))).toEqual([expect.stringMatching(/^pay done\n\n.*\{"usd":9\}/)]);
  expect(pay.runs).toEqual([{ usd: 9 }]);
});

test.each([
  ["yes", /one decision/],
  [true, /one decision/],
  [{ decisions: [] }, /one decision/],
  [{ decisions: [null] }, /one decision/],
  [{ decisions: [{ type: "approve" }, { type: "approve" }] }, /one decision/],
  [decide({ type: "respond", message: "ok" }), /must be approve or edit or reject/],
  [decide({ type: "edit" }), /editedAction/],
  [edit({}, "look"), /editedAction/],
  [edit("{}"), /editedAction/],
  [decide({ type: "reject", message: 1 }), /string/],
])("the answer %j is not used, and the person is asked again", async (answer, problem) => {
  const { pay, start, resume } = setUp([requireApproval({ allowedDecisions: ["approve", "edit", "reject"] })]);
  await start(["pay"]);
  expect(asked(await resume(answer))[0].description).toMatch(problem);
  expect(pay.runs).toEqual([]);
  expect(results(await resume(approve))).toEqual(["pay done"]);
});

test("with no checkpointer the run fails, says why, and the call does not run", async () => {
  const pay = spy("pay");
  const error = await rejection(toolsGraph([pay], { hooks: [requireApproval()] }).invoke(turn(["pay"])));
  expect(getHalt(error)).toMatchObject({ hook: "requireApproval", code: "no_checkpointer" });
  expect(error.message).toMatch(/no checkpointer/);
  expect(pay.runs).toEqual([]);
});

test("a misspelt tool fails the run instead of going unguarded", async () => {
  const { pay, start } = setUp([requireApproval({ tools: ["Pay"] })]);
  expect((await rejection(start(["pay"]))).message).toMatch(/"Pay", which is no tool. Did you mean "pay"\?/);
  expect(pay.runs).toEqual([]);
});

test("a condition that throws refuses the call", async () => {
  const { pay, start } = setUp([requireApproval({ when: ({ args }) => args.price.usd > 1 })]);
  expect(results(await start(["pay"]))).toEqual([expect.stringMatching(/Not run.*"requireApproval" failed/)]);
  expect(pay.runs).toEqual([]);
});

test.each([[{ tools: [] }], [{ tools: "pay" }], [{ allowedDecisions: ["ok"] }], [{ tool: ["pay"] }], [["pay"]]])(
  "refuses the options %j",
  (options) => expect(() => requireApproval(options)).toThrow(/^requireApproval: /),
);

test("shadowed, it reports the pause and runs the call", async () => {
  const events = [];
  const pay = spy("pay");
  await toolsGraph([pay], { hooks: [shadow(requireApproval())], onEvent: (e) => events.push(e) }).invoke(turn(["pay"]));
  expect(events.map(({ data }) => data)).toEqual([{ would: "PAUSE" }]);
  expect(pay.runs).toHaveLength(1);
});

describe("promise 6: what runs is what was priced and approved", () => {
  test("the person sees a later hook's rewrite, and that runs, even if it comes out differently on resume", async () => {
    let nonce = 0;
    const stamp = { name: "stamp", pre: ({ args }) => rewrite({ ...args, nonce: nonce++ }) };
    const { pay, start, resume } = setUp([requireApproval(), stamp]);
    expect(asked(await start(["pay"]))[0].args).toEqual({ nonce: 0 });
    await resume(approve);
    expect(pay.runs).toEqual([{ nonce: 0 }]);
  });

  test("an edit that a hook then rewrites is asked about again", async () => {
    const double = { name: "double", pre: ({ args }) => rewrite({ usd: args.usd * 2 }) };
    const { pay, start, resume } = setUp([double, requireApproval()]);
    await start(["pay", { usd: 50 }]);
    expect(asked(await resume(edit({ usd: 3 })))[0].args).toEqual({ usd: 6 });
    await resume(approve);
    expect(pay.runs).toEqual([{ usd: 6 }]);
  });

  test.each(["before", "after"])("an edit is priced by a brake that stands %s the approval", async (place) => {
    const hooks = [spendBrake({ maxUsd: { perCall: 10 }, toolCostUsd: { pay: ({ usd }) => usd } }), requireApproval()];
    const { pay, start, resume } = setUp(place === "before" ? hooks : hooks.reverse());
    await start(["pay", { usd: 5 }]);
    expect(results(await resume(edit({ usd: 900 })))).toEqual([expect.stringMatching(/^Error/)]);
    expect(pay.runs).toEqual([]);
  });

  test("an answer does not reach a call that was changed in the state meanwhile", async () => {
    const { pay, graph, start, resume } = setUp([requireApproval()]);
    const { messages, __interrupt__ } = await start(["pay", { usd: 1 }]);
    const changed = Object.assign(turn(["pay", { usd: 900 }]).messages[0], { id: messages[0].id });
    await graph.updateState(thread(), { messages: [changed] }, START);
    expect(asked(await resume({ [__interrupt__[0].id]: approve }))[0].args).toEqual({ usd: 900 });
    expect(pay.runs).toEqual([]);
    await resume(approve);
    expect(pay.runs).toEqual([{ usd: 900 }]);
  });

  test("an approval is not kept for the same call in a later turn", async () => {
    const { pay, graph, start, resume } = setUp([requireApproval()]);
    await start(["pay"]);
    await resume(approve);
    const again = turn(["pay"]);
    again.messages[0].tool_calls[0].id = "later";
    expect(asked(await graph.invoke(again, thread()))).toHaveLength(1);
    expect(pay.runs).toHaveLength(1);
  });

  test("two approvals and the tool's own interrupt are each asked once", async () => {
    const hooks = [requireApproval({ description: "manager" }), requireApproval({ description: "finance" })];
    const { start, resume } = setUp(hooks, () => `code ${interrupt("code?")}`);
    expect(asked(await start(["pay"]))[0].description).toBe("manager");
    expect(asked(await resume(approve))[0].description).toBe("finance");
    expect((await resume(approve)).__interrupt__.map(({ value }) => value)).toEqual(["code?"]);
    expect(results(await resume("123"))).toEqual(["code 123"]);
  });

  test("an answer with no id is for the first call listed, and invoke(null) approves nothing", async () => {
    const { pay, graph, start, resume } = setUp([requireApproval()]);
    await start(["pay", { usd: 1 }], ["pay", { usd: 900 }]);
    expect(asked(await resume(approve)).map(({ args }) => args)).toEqual([{ usd: 900 }]);
    expect(asked(await graph.invoke(null, thread())).map(({ args }) => args)).toEqual([{ usd: 900 }]);
    expect(pay.runs).toEqual([{ usd: 1 }]);
  });
});
