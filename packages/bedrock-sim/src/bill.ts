import type { Usage } from "./converse.js";
import type { RoutedModel } from "./models.js";

export interface Bill {
  readonly calls: number;
  /** Includes cache reads and writes. */
  readonly inputTokens: number;
  readonly outputTokens: number;
  readonly usd: number;
}

const CACHE_WRITE_FACTOR = { "5m": 1.25, "1h": 2 };

export function addCall(bill: Bill, model: RoutedModel, usage: Usage): Bill {
  const promptTokens = usage.totalTokens - usage.outputTokens;
  const tier = model.tier && promptTokens > model.tier.above ? model.tier : { input: 1, output: 1 };
  let input = usage.inputTokens * model.input + usage.cacheReadInputTokens * model.cacheRead;
  for (const write of usage.cacheDetails ?? [])
    input += write.inputTokens * model.input * CACHE_WRITE_FACTOR[write.ttl];
  const output = usage.outputTokens * model.output;
  return {
    calls: bill.calls + 1,
    inputTokens: bill.inputTokens + promptTokens,
    outputTokens: bill.outputTokens + usage.outputTokens,
    usd: bill.usd + ((input * tier.input + output * tier.output) * model.premium) / 1e6,
  };
}
