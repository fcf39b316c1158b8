import { ConverseCommand, ConverseStreamCommand, ValidationException } from "@aws-sdk/client-bedrock-runtime";
import { searchTool, simulate } from "./simulate.js";

const user = (...content) => ({ role: "user", content });
const assistant = (...content) => ({ role: "assistant", content });
const use = (toolUseId, name = "search") => ({ toolUse: { toolUseId, name, input: {} } });
const result = (toolUseId, content = [{ text: "ok" }], status = undefined) => ({
  toolResult: { toolUseId, content, status },
});
const text = { text: "Hi" };
const cachePoint = { cachePoint: { type: "default" } };
const after = (...messages) => ({ messages: [user(text), ...messages] });
const answered = (...content) => after(assistant(use("a")), user(...content));
const withId = (id) => after(assistant(use(id)), user(result(id)));

function send(sim, fields, Command = ConverseCommand) {
  const { client, model } = sim.model();
  return client.send(new Command({ modelId: model, ...after(), toolConfig: { tools: [searchTool] }, ...fields }));
}

test.each([
  ["an unanswered call", answered(text), "Expected toolResult blocks at messages.2.content for the following Ids: a"],
  ["a half-answered batch", after(assistant(use("a"), use("b")), user(result("a"))), "following Ids: b"],
  ["a closing call", after(assistant(use("a"))), "following Ids: a"],
  ["text before a result", answered(text, result("a")), "following Ids: a"],
  ["a result with no call", answered(result("a"), result("b")), "exceeds the number of toolUse blocks"],
  ["two results for one call", answered(result("a"), result("a")), "exceeds the number of toolUse blocks"],
  ["a repeated id", after(assistant(use("a")), user(result("a")), assistant(use("a")), user(result("a"))), "unique"],
  ["blank text", after(user({ text: "" })), "at messages.1.content.0 is blank"],
  ["whitespace", after(user({ text: " \n" })), "non-whitespace"],
  ["a blank system prompt", { system: [{ text: "" }] }, "at system.0 is blank"],
  ["an empty message", after(assistant(), user(text)), "at messages.1 is empty"],
  ["a blank result", answered(result("a", [{ text: "" }])), "toolResult.content.0 is blank"],
  ["an empty result", answered(result("a", [])), "cannot be empty."],
  ["an empty error", answered(result("a", [], "error")), "when status value is error"],
  ["a JSON result that is no object", answered(result("a", [{ json: [1] }])), "Provide a json object"],
  ["tool blocks with no tools bound", { ...withId("a"), toolConfig: undefined }, "toolConfig field must be defined"],
  ["a closing assistant message", after(assistant(text)), "prefill"],
  ["an opening assistant message", { messages: [assistant(text), user(text)] }, "must start with a user message"],
  ["no messages", { messages: [] }, "must start with a user message"],
  ["an id with a space", withId("a b"), "regular expression pattern"],
  ["an empty id", withId(""), "regular expression pattern"],
  ["an id of 65 characters", withId("a".repeat(65)), "less than or equal to 64"],
  ["a call to a dotted name", after(assistant(use("a", "web.search")), user(result("a"))), "toolUse.name"],
  ["a tool with a dotted name", { toolConfig: { tools: [{ toolSpec: { name: "web.search" } }] } }, "toolSpec.name"],
  ["maxTokens of 0", { inferenceConfig: { maxTokens: 0 } }, "inferenceConfig.maxTokens"],
  ["five cache points", after(user(text, ...Array(5).fill(cachePoint))), "Found 5"],
  ["an unknown model", { modelId: "us.anthropic.claude-nonesuch" }, "model identifier is invalid"],
  [
    "a forced tool on Sonnet 5.5",
    { modelId: "us.anthropic.claude-sonnet-5-5", toolConfig: { tools: [searchTool], toolChoice: { any: {} } } },
    "tool_choice",
  ],
  [
    "a temperature on Sonnet 5",
    { modelId: "us.anthropic.claude-sonnet-5", inferenceConfig: { temperature: 0 } },
    "temperature",
  ],
])("rejects %s", async (_, fields, message) => {
  const sim = await simulate();
  for (const Command of [ConverseCommand, ConverseStreamCommand]) {
    const error = await send(sim, fields, Command).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(ValidationException);
    expect(error).toMatchObject({ message: expect.stringContaining(message), $metadata: { httpStatusCode: 400 } });
    expect(sim.rejections.at(-1)).toBe(error.message);
  }
  expect([sim.requests.length, sim.bill.calls]).toEqual([2, 0]);
});

test.each([
  ["text after a result", answered(result("a"), text)],
  ["results over two user messages", after(assistant(use("a"), use("b")), user(result("b")), user(result("a")))],
  ["two user messages in a row", after(user(text))],
  ["a JSON object as a result", answered(result("a", [{ json: {} }]))],
  ["an id of 64 characters, with . and :", withId("a.b:c-d_".repeat(8))],
  ["a prefill on Haiku 4.5", { ...after(assistant(text)), modelId: "anthropic.claude-haiku-4-5-20251001-v1:0" }],
])("accepts %s", async (_, fields) => {
  expect((await send(await simulate(), fields)).stopReason).toBe("end_turn");
});

test("input may fill the context window and no more", async () => {
  const { inputTokens } = (await send(await simulate(), {})).usage;
  await send(await simulate(undefined, { contextWindow: inputTokens }), {});
  await expect(send(await simulate(undefined, { contextWindow: inputTokens - 1 }), {})).rejects.toThrow(
    `prompt is too long: ${inputTokens} tokens > ${inputTokens - 1} maximum`,
  );
});

test("a prompt of 20 MB is refused as too long", async () => {
  const sim = await simulate();
  await expect(sim.model().invoke("0".repeat(20e6))).rejects.toThrow("tokens > 1000000 maximum");
});
