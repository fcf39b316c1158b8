import { SystemMessage } from "@langchain/core/messages";
import * as fc from "fast-check";
import { getHalt, memoryLedger, spendBrake } from "toolbrake";
import { HOSTS, MODES } from "../hosts/hosts.js";
import { question, spy } from "../support/agents.js";
import { simulate } from "../support/simulate.js";

const TEXTS = {
  prose: "Each order is packed within a day, and then it ships. ",
  json: '{"id":48151,"ok":true,"tags":["a","b"]},',
  hex: "9f86d081884c7d659a2feaa0c55ad015",
  base64: "n4bQgYhMfWWaL+qgxVrQFaO/TxsrC4Is",
  cjk: "订单将在一天之内打包并发货。",
};
const MODELS = ["us.anthropic.claude-sonnet-4-6", "global.anthropic.claude-opus-5-5", "eu.anthropic.claude-haiku-5-5"];

const plans = fc.record({
  host: fc.constantFrom(...Object.keys(HOSTS)),
  mode: fc.constantFrom(...Object.keys(MODES)),
  model: fc.constantFrom(...MODELS),
  cap: fc.constantFrom("perRun", "perDay"),
  // In calls of about the first one's cost.
  size: fc.oneof(fc.integer({ min: 0, max: 19 }), fc.integer({ min: 20, max: 45 })),
  maxTokens: fc.integer({ min: 50, max: 600 }),
  caches: fc.boolean(),
  steps: fc.array(
    fc.record({
      text: fc.constantFrom(...Object.values(TEXTS)),
      repeats: fc.integer({ min: 1, max: 12 }),
      calls: fc.integer({ min: 1, max: 3 }),
      // A share of maxTokens.
      output: fc.integer({ min: 20, max: 100 }),
      omitUsage: fc.integer({ min: 0, max: 99 }).map((roll) => roll === 50),
    }),
    { minLength: 5, maxLength: 8 },
  ),
});

async function play({ host, mode, model, cap, size, maxTokens, caches, steps }) {
  const stepAt = (turn) => steps[turn % steps.length];
  const sim = await simulate(({ turn }) => {
    const { calls, output, omitUsage } = stepAt(turn);
    const toolCalls = Array.from({ length: calls }, (_, n) => ({ name: "work", args: { turn, n } }));
    return { toolCalls, outputTokens: Math.ceil((maxTokens * output) / 100), omitUsage };
  });
  const system = [
    { type: "text", text: TEXTS.prose.repeat(60) },
    ...(caches ? [{ cachePoint: { type: "default" } }] : []),
  ];
  const input = { messages: [new SystemMessage({ content: system }), ...question().messages] };
  const perMTok = { [MODELS[0]]: 3.3, [MODELS[1]]: 4, [MODELS[2]]: 0.11 }[model];
  const capUsd = (size * (1_500 + 5 * maxTokens) * perMTok) / 1e6;

  const brake = spendBrake({ maxUsd: { [cap]: capUsd }, ledger: memoryLedger() });
  const work = spy("work", ({ turn }) => stepAt(turn).text.repeat(stepAt(turn).repeats));
  const graph = HOSTS[host]({ model: sim.model({ model, maxTokens }), tools: [work], hooks: [brake] });
  const state = await MODES[mode](graph, input, { recursionLimit: 1_000 });
  expect([getHalt(state).details.cap, sim.rejections]).toEqual([cap, []]);
  return { capUsd, ...sim.bill };
}

test("the cap is hard: over 200 seeded runs the provider's bill never passes it, and 80% of a large cap is usable", async () => {
  const shares = [];
  for (const plan of await fc.sample(plans, { seed: 3, numRuns: 200, plugins: [fc.unbiased()] })) {
    const { capUsd, usd, calls } = await play(plan);
    expect(usd).toBeLessThanOrEqual(capUsd);
    // A reply with no usage is charged its whole hold, which the provider's bill does not show.
    if (plan.steps.some(({ omitUsage }) => omitUsage)) continue;
    if (calls > 0 && capUsd >= (20 * usd) / calls) shares.push(usd / capUsd);
  }
  expect(shares.length).toBeGreaterThan(40);
  expect(Math.min(...shares)).toBeGreaterThanOrEqual(0.8);
}, 300_000);
