import { createHash } from "node:crypto";
import { AIMessage, HumanMessage, SystemMessage } from "@langchain/core/messages";
import { script } from "bedrock-sim";
import { searchTool, simulate } from "./simulate.js";

const PROFILE = "arn:aws:bedrock:us-east-1:123456789012:application-inference-profile/abc123";
const answer = () => script({ text: "ok", outputTokens: 1_000 });
const words = (tokens) => "word ".repeat(tokens * 0.88);
const price = ({ inputTokens, outputTokens }, input, output) => (inputTokens * input + outputTokens * output) / 1e6;

describe("prices", () => {
  test.each([
    ["global.anthropic.claude-sonnet-4-6", 100, 3, 15],
    ["us.anthropic.claude-sonnet-4-6", 250_000, 3.3, 16.5],
    ["arn:aws:bedrock:eu-west-1:123456789012:inference-profile/eu.anthropic.claude-opus-5-5", 100, 4.4, 22],
    ["global.anthropic.claude-haiku-5-5", 99_000, 0.1, 0.5],
    ["global.anthropic.claude-haiku-5-5", 101_000, 0.5, 2.5],
    ["global.anthropic.claude-sonnet-4-5-20250929-v1:0", 199_000, 3, 15],
    ["global.anthropic.claude-sonnet-4-5-20250929-v1:0", 201_000, 6, 22.5],
  ])("%s at %d tokens costs %d in and %d out", async (model, tokens, input, output) => {
    const sim = await simulate(answer());
    await sim.model({ model }).invoke(words(tokens));
    expect(sim.bill.usd).toBeCloseTo(price({ ...sim.bill, outputTokens: 1_000 }, input, output), 9);
  });

  test("an application profile is billed as its own model, whatever `model` says", async () => {
    const sim = await simulate(answer(), { profiles: { [PROFILE]: "global.anthropic.claude-fable-5-1" } });
    await sim.model({ applicationInferenceProfile: PROFILE }).invoke("Hi");
    expect(sim.requests[0].modelId).toBe(PROFILE);
    expect(sim.bill.usd).toBeCloseTo(price(sim.bill, 10, 50), 9);
  });
});

describe("prompt caching", () => {
  const model = "global.anthropic.claude-sonnet-4-6";
  const cached = (text, ttl) =>
    new SystemMessage({ content: [{ type: "text", text }, { cachePoint: { type: "default", ttl } }] });

  test.each([
    ["5m", 3.75],
    ["1h", 6],
  ])("a %s prefix is written at %d, then read", async (ttl, writePrice) => {
    const sim = await simulate(answer());
    const ask = () => sim.model({ model }).invoke([cached(words(2_000), ttl), new HumanMessage("Hi")]);
    const { usage } = (await ask()).response_metadata;
    const prefix = usage.cacheWriteInputTokens;
    const firstUsd = sim.bill.usd;
    expect(prefix).toBeGreaterThan(2_000);
    expect(usage.cacheDetails).toEqual([{ ttl, inputTokens: prefix }]);
    expect(firstUsd).toBeCloseTo(price(usage, 3, 15) + (prefix * writePrice) / 1e6, 9);

    expect((await ask()).usage_metadata.input_token_details).toEqual({ cache_read: prefix, cache_creation: 0 });
    expect(sim.bill.usd - firstUsd).toBeCloseTo(price(usage, 3, 15) + (prefix * 0.3) / 1e6, 9);
    expect(sim.bill.inputTokens).toBe(2 * (prefix + usage.inputTokens));
  });

  test("a growing history reads the last call's prompt, and an edited one does not", async () => {
    const sim = await simulate(answer());
    const ask = async (...messages) =>
      (await sim.model().invoke(messages, { cache_control: { type: "ephemeral" } })).usage_metadata;
    const more = [new AIMessage("ok"), new HumanMessage("Go on.")];
    const first = await ask(new HumanMessage(words(2_000)));
    const grown = await ask(new HumanMessage(words(2_000)), ...more);
    const edited = await ask(new HumanMessage(words(1_900)), ...more);
    expect(grown.input_token_details).toEqual({
      cache_read: first.input_tokens,
      cache_creation: grown.input_tokens - first.input_tokens,
    });
    expect(edited.input_token_details.cache_read).toBe(0);
  });
});

describe("token counts", () => {
  const count = async (content, options = {}) =>
    (await (await simulate()).model().invoke([new HumanMessage({ content })], options)).usage_metadata.input_tokens;
  const noise = createHash("shake256", { outputLength: 3_000 }).update("seed").digest();
  const prose = "The ferry left at dawn, and by noon the island was a grey line behind us. Nobody spoke of it. ";
  const rows = Array.from({ length: 50 }, (_, id) => ({ id, name: "Garden chair", price: 24.5, tags: ["outdoor"] }));

  test.each([
    ["prose", 4, prose.repeat(40)],
    ["JSON", 2.6, JSON.stringify(rows)],
    ["hex", 1.7, noise.toString("hex")],
    ["base64", 1.4, noise.toString("base64")],
    ["CJK", 2.75, "今天的天气很好，我们去公园散步。".repeat(80)],
  ])("%s is within a tenth of %d bytes a token", async (_, expected, text) => {
    const ratio = Buffer.byteLength(text) / (await count(text));
    expect(Math.abs(ratio / expected - 1)).toBeLessThan(0.1);
  });

  test("tools add hidden tokens", async () => {
    const added = (await count("Hi", { tools: [searchTool] })) - (await count("Hi"));
    expect(added).toBeGreaterThan(500);
    expect(added).toBeLessThan(560);
  });

  const document = (format, text) => ({
    type: "document",
    document: { format, name: "notes", source: { bytes: Buffer.from(text) } },
  });

  test.each([
    ["an image", 1_600, { type: "image_url", image_url: `data:image/png;base64,${noise.toString("base64")}` }],
    ["a PDF of two pages", 4_000, document("pdf", "%PDF /Type /Pages /Type /Page /Type/Page")],
    ["a text document", 500, document("txt", words(500))],
  ])("%s costs about %d", async (_, tokens, block) => {
    expect(Math.abs((await count([block])) - tokens)).toBeLessThan(10);
  });
});
