import { ConverseStreamCommand } from "@aws-sdk/client-bedrock-runtime";
import { AIMessage, HumanMessage, ToolMessage } from "@langchain/core/messages";
import { repeatsForEver, script } from "bedrock-sim";
import { searchTool, simulate } from "./simulate.js";

const search = { name: "search", args: { query: "naïve 🐘 herds in the long grass" } };

describe.each([false, true])("streaming: %s", (streaming) => {
  test("a tool call makes the round trip, with the usage that is billed", async () => {
    const sim = await simulate(
      script({ text: "Looking 🐘 it up now.", toolCalls: [search, search] }, { text: "Done." }),
    );
    const model = sim.model({ streaming }).bindTools([searchTool]);
    const first = await model.invoke("Find them.");
    const results = first.tool_calls.map(({ id }) => new ToolMessage({ tool_call_id: id, content: "Found." }));
    const second = await model.invoke([new HumanMessage("Find them."), first, ...results]);

    expect([first.text, second.text]).toEqual(["Looking 🐘 it up now.", "Done."]);
    expect(first.tool_calls).toMatchObject([search, search]);
    expect(sim.requests.map(({ stream }) => stream)).toEqual([streaming, streaming]);
    expect(sim.bill).toMatchObject({
      calls: 2,
      inputTokens: first.usage_metadata.input_tokens + second.usage_metadata.input_tokens,
      outputTokens: first.usage_metadata.output_tokens + second.usage_metadata.output_tokens,
    });
  });

  test("a reply with no usage is billed", async () => {
    const sim = await simulate(script({ text: "Hello.", omitUsage: true, outputTokens: 70 }));
    expect((await sim.model({ streaming }).invoke("Hi")).usage_metadata).toBeUndefined();
    expect(sim.bill).toMatchObject({ calls: 1, outputTokens: 70 });
  });

  test("an aborted call is billed", async () => {
    const abort = new AbortController();
    const sim = await simulate(() => {
      abort.abort();
      return { text: "Hello.", delayMs: 600_000 };
    });
    await expect(sim.model({ streaming }).invoke("Hi", { signal: abort.signal })).rejects.toThrow(/abort/i);
    expect(sim.bill.calls).toBe(1);
  });

  test("a scripted error is the SDK's exception, tried once and not billed", async () => {
    const sim = await simulate(script({ error: { status: 429, message: "Slow down." } }));
    await expect(sim.model({ streaming }).invoke("Hi")).rejects.toMatchObject({
      name: "ThrottlingException",
      message: "Slow down.",
    });
    expect([sim.requests.length, sim.bill.calls, sim.rejections.length]).toEqual([1, 0, 0]);
  });

  test("close() does not wait for a call in flight", async () => {
    let closed;
    const sim = await simulate(() => {
      closed = sim.close();
      return new Promise(() => {});
    });
    await expect(sim.model({ streaming }).invoke("Hi")).rejects.toThrow();
    await closed;
  });
});

test("a stream's events come in Bedrock's order", async () => {
  const sim = await simulate(script({ text: "Hi.", toolCalls: [{ name: "search", args: {} }] }));
  const { client, model } = sim.model();
  const messages = [{ role: "user", content: [{ text: "Hi" }] }];
  const { stream } = await client.send(new ConverseStreamCommand({ modelId: model, messages }));
  expect((await Array.fromAsync(stream)).flatMap(Object.keys)).toEqual([
    "messageStart",
    ...["contentBlockDelta", "contentBlockStop"],
    ...["contentBlockStart", "contentBlockDelta", "contentBlockStop"],
    "messageStop",
    "metadata",
  ]);
});

test("a cut stream ends quietly, a cut plain call fails, and both are billed", async () => {
  const sim = await simulate(script({ text: "Hello there.", cutStream: true }));
  const reply = (await Array.fromAsync(await sim.model().stream("Hi"))).reduce((all, chunk) => all.concat(chunk));
  expect([reply.text, reply.usage_metadata]).toEqual(["Hello there.", undefined]);
  await expect(sim.model().invoke("Hi")).rejects.toThrow();
  expect(sim.bill.calls).toBe(2);
});

test("a stream that is left half way is billed in full", async () => {
  const sim = await simulate(script({ text: "Hello there.", outputTokens: 900, chunkDelayMs: 20 }));
  for await (const _ of await sim.model().stream("Hi")) break;
  expect(sim.bill.outputTokens).toBe(900);
});

test("maxAttempts lets the SDK retry", async () => {
  const sim = await simulate(script({ error: { status: 503 } }, { text: "Back." }));
  expect((await sim.model({ maxAttempts: 2 }).invoke("Hi")).text).toBe("Back.");
});

test("a behaviour that throws fails the call with its message", async () => {
  const sim = await simulate(() => {
    throw new Error("no such step");
  });
  await expect(sim.model().invoke("Hi")).rejects.toThrow("no such step");
});

test("output stops at maxTokens", async () => {
  const text = "word ".repeat(500);
  const sim = await simulate(script({ text: "Short.", outputTokens: 5_000 }, { text }));
  const model = sim.model({ maxTokens: 100 });
  const replies = [await model.invoke("Hi"), await model.invoke("Hi")];
  for (const reply of replies) {
    expect([reply.usage_metadata.output_tokens, reply.response_metadata.stopReason]).toEqual([100, "max_tokens"]);
  }
  expect(replies[1].text.length).toBeLessThan(text.length / 4);
});

test("script repeats its last reply", async () => {
  const model = (await simulate(script({ text: "a" }, { text: "b" }))).model();
  const texts = [];
  for (let call = 0; call < 3; call++) texts.push((await model.invoke("Hi")).text);
  expect(texts).toEqual(["a", "b", "b"]);
});

test("ids are unique in a simulator, and the same in another", async () => {
  const play = async (question) => {
    const model = (await simulate(repeatsForEver(search))).model().bindTools([searchTool]);
    const replies = [await model.invoke(question), await model.invoke(question)];
    return replies.flatMap((reply) => [reply.id, reply.tool_calls[0].id]);
  };
  const ids = await play("Hi");
  expect(await play("Hi")).toEqual(ids);
  expect(new Set([...ids, ...(await play("Something else"))]).size).toBe(8);
});

test("a behaviour sees the turn and the closing text", async () => {
  const seen = [];
  const sim = await simulate((request) => {
    seen.push(request);
    return { text: "ok" };
  });
  const step = (...ids) => [
    new AIMessage({ content: "", tool_calls: ids.map((id) => ({ id, ...search })) }),
    ...ids.map((id) => new ToolMessage({ tool_call_id: id, content: `result ${id}` })),
  ];
  const history = [new HumanMessage("Go."), ...step("a"), ...step("b", "c")];
  const model = sim.model().bindTools([searchTool]);
  await model.invoke(history);
  await model.invoke([...history, new HumanMessage("Wrap up.")]);
  expect(seen).toMatchObject([
    { turn: 2, lastText: "result b\nresult c" },
    { turn: 0, lastText: "result b\nresult c\nWrap up." },
  ]);
});

describe.each([["tool"], ["any"]])("withStructuredOutput, forced by %s", (choice) => {
  test.each([
    ["a call of any name", { toolCalls: [{ name: choice === "any" ? "extract" : "other", args: { city: "Oslo" } }] }],
    ["JSON text", { text: '{"city":"Oslo"}' }],
  ])("takes %s", async (_, reply) => {
    const model = (await simulate(script(reply))).model({ supportsToolChoiceValues: [choice] });
    const schema = { type: "object", properties: { city: { type: "string" } } };
    expect(await model.withStructuredOutput(schema).invoke("Where?")).toEqual({ city: "Oslo" });
  });
});
