import { Tokenizer } from "ai-tokenizer";
import * as claude from "ai-tokenizer/encoding/claude";
import * as openai from "ai-tokenizer/encoding/o200k_base";
import { estimateTokens } from "toolbrake";
import { resultOf } from "./helpers.js";
import { SAMPLES } from "./samples.js";

const tokenizer = new Tokenizer(claude);
const splitsDigits = new Tokenizer(openai);

test.each(Object.keys(SAMPLES))("the estimate for %s is 0.9 to 1.5 times a Claude-style count", (kind) => {
  const ratio = estimateTokens(SAMPLES[kind]) / tokenizer.count(SAMPLES[kind]);
  expect(ratio).toBeGreaterThanOrEqual(0.9);
  expect(ratio).toBeLessThanOrEqual(1.5);
});

test.each(["abiWords", "calldata", "zeroWords", "roundAmounts"])(
  "a result of %s keeps its limit for a tokenizer that splits digits into groups",
  async (kind) => {
    const { text } = await resultOf(`${SAMPLES[kind]}\n`.repeat(20), { maxResultTokens: 2_000 });
    expect(splitsDigits.count(text)).toBeLessThanOrEqual(2_000);
    expect(splitsDigits.count(text)).toBeGreaterThan(1_000);
  },
);
