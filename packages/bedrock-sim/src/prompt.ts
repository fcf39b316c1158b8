import { createHash } from "node:crypto";
import { type CacheTtl, type ConverseBody, promptBlocks, type Usage } from "./converse.js";
import { countBlocks } from "./tokens.js";

/** The instructions that Claude is given, unseen, whenever tools are bound. */
const HIDDEN_TOOL_TOKENS = 500;

/** The prompt up to the end of one block. `ttl` is set where that block is a cache point. */
interface Prefix {
  key: string;
  tokens: number;
  ttl?: CacheTtl;
}

export interface Prompt {
  tokens: number;
  prefixes: Prefix[];
}

export function measurePrompt(modelName: string, body: ConverseBody): Prompt {
  const hash = createHash("sha256").update(modelName);
  let tokens = body.toolConfig ? HIDDEN_TOOL_TOKENS : 0;
  const prefixes = promptBlocks(body).map((block) => {
    // Cache points stay out of the key: an agent moves its last one forward on every call.
    if (!block.cachePoint) hash.update(JSON.stringify(block));
    tokens += countBlocks([block]);
    return { key: hash.copy().digest("base64"), tokens, ttl: block.cachePoint && (block.cachePoint.ttl ?? "5m") };
  });
  return { tokens, prefixes };
}

/** Nothing expires, so that a bill does not depend on the clock. */
export class PromptCache {
  readonly #keys = new Set<string>();

  /** Reads the longest known prefix, and writes from there to the last cache point. */
  use({ tokens, prefixes }: Prompt, outputTokens: number): Usage {
    const cacheable = prefixes.slice(0, prefixes.findLastIndex(({ ttl }) => ttl) + 1);
    const read = cacheable.findLast(({ key }) => this.#keys.has(key))?.tokens ?? 0;
    const written = { "1h": 0, "5m": 0 };
    let cached = read;
    for (const point of cacheable) {
      if (!point.ttl) continue;
      this.#keys.add(point.key);
      written[point.ttl] += Math.max(0, point.tokens - cached);
      cached = Math.max(cached, point.tokens);
    }
    const cacheDetails = (["1h", "5m"] as const)
      .map((ttl) => ({ ttl, inputTokens: written[ttl] }))
      .filter(({ inputTokens }) => inputTokens > 0);
    return {
      inputTokens: tokens - cached,
      outputTokens,
      totalTokens: tokens + outputTokens,
      cacheReadInputTokens: read,
      cacheWriteInputTokens: cached - read,
      ...(cacheDetails.length > 0 && { cacheDetails }),
    };
  }
}
