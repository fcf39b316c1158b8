export interface Model {
  /** USD per million tokens. */
  input: number;
  output: number;
  cacheRead: number;
  /** A prompt of more than `above` tokens multiplies the prices of the whole call. */
  tier?: { above: number; input: number; output: number };
  contextWindow?: number;
  allowsPrefill?: boolean;
  rejectsForcedToolChoice?: boolean;
  rejectsTemperature?: boolean;
}

export interface RoutedModel extends Model {
  name: string;
  contextWindow: number;
  /** Multiplies every price. */
  premium: number;
}

/** Written out here, not taken from a price library, so that the bill checks the code under test. */
const MODELS: Record<string, Model> = {
  "claude-haiku-4-5-20251001-v1:0": {
    input: 1,
    output: 5,
    cacheRead: 0.1,
    contextWindow: 200_000,
    allowsPrefill: true,
  },
  "claude-haiku-5-5": { input: 0.1, output: 0.5, cacheRead: 0.01, tier: { above: 100_000, input: 5, output: 5 } },
  "claude-sonnet-4-5-20250929-v1:0": {
    input: 3,
    output: 15,
    cacheRead: 0.3,
    tier: { above: 200_000, input: 2, output: 1.5 },
    allowsPrefill: true,
  },
  "claude-sonnet-4-6": { input: 3, output: 15, cacheRead: 0.3 },
  "claude-sonnet-5": { input: 2, output: 10, cacheRead: 0.2, rejectsTemperature: true },
  "claude-sonnet-5-5": { input: 2, output: 10, cacheRead: 0.1, rejectsForcedToolChoice: true },
  "claude-opus-5-5": { input: 4, output: 20, cacheRead: 0.2 },
  "claude-fable-5-1": { input: 10, output: 50, cacheRead: 0.25 },
};

const MODEL_ID = /^(?:arn:[^/]+\/)?(?:(global|us|eu|jp|au|apac)\.)?anthropic\.(claude-.+)$/;

/** Takes a base id, one with a routing prefix, or the ARN of either. */
export function findModel(modelId: string): RoutedModel | undefined {
  const [, route, name = ""] = MODEL_ID.exec(modelId) ?? [];
  const model = MODELS[name];
  return model && { name, contextWindow: 1_000_000, premium: route === "global" ? 1 : 1.1, ...model };
}
