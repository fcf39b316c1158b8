/** The parts of Converse's wire format that the simulator reads. Bytes arrive as base64. */
export interface Block {
  text?: string;
  json?: unknown;
  image?: unknown;
  document?: { format?: string; source?: { bytes?: string; text?: string } };
  toolSpec?: { name: string; description?: string; inputSchema?: unknown };
  toolUse?: { toolUseId: string; name: string; input: unknown };
  toolResult?: { toolUseId: string; content: Block[]; status?: "success" | "error" };
  reasoningContent?: { reasoningText?: { text: string } };
  cachePoint?: { ttl?: CacheTtl };
}

export type CacheTtl = "5m" | "1h";

export interface Message {
  role: "user" | "assistant";
  content: Block[];
}

export interface ConverseBody {
  system?: Block[];
  messages: Message[];
  toolConfig?: { tools: Block[]; toolChoice?: { auto?: object; any?: object; tool?: { name: string } } };
  inferenceConfig?: { maxTokens?: number; temperature?: number };
}

export interface Usage {
  /** Leaves out what was read from the cache or written to it. */
  inputTokens: number;
  outputTokens: number;
  totalTokens: number;
  cacheReadInputTokens: number;
  cacheWriteInputTokens: number;
  cacheDetails?: { ttl: CacheTtl; inputTokens: number }[];
}

/** Every block, in the order in which the model reads them. */
export function promptBlocks({ toolConfig, system = [], messages }: ConverseBody): Block[] {
  return [...(toolConfig?.tools ?? []), ...system, ...messages.flatMap((message) => message.content)];
}

/** Bedrock joins adjacent messages of one role into a turn. `index` is that of the turn's first message. */
export function turnsOf(messages: Message[]): (Message & { index: number })[] {
  const turns: (Message & { index: number })[] = [];
  for (const [index, { role, content }] of messages.entries()) {
    const last = turns.at(-1);
    if (last?.role === role) last.content.push(...content);
    else turns.push({ role, content: [...content], index });
  }
  return turns;
}

export function isJsonObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function parseJsonObject(text: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isJsonObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
