import { type Block, type ConverseBody, isJsonObject, type Message, promptBlocks, turnsOf } from "./converse.js";
import type { Model } from "./models.js";

const TOOL_USE_ID = "[a-zA-Z0-9_.:-]+";
const TOOL_NAME = "[a-zA-Z0-9_-]+";
const MAX_CACHE_POINTS = 4;

/** How Bedrock passes on a refusal that comes from Claude. */
export const fromModel = (message: string) => `The model returned the following errors: ${message}`;

/** The message of the ValidationException that Bedrock would answer with, if any. */
export function findViolation(body: ConverseBody, model: Model): string | undefined {
  const [first] = violations(body, model);
  return first;
}

function* violations(body: ConverseBody, model: Model): Generator<string> {
  if (body.messages?.[0]?.role !== "user") {
    yield "A conversation must start with a user message. Try again with a conversation that starts with a user message.";
    return;
  }
  for (const [index, block] of (body.system ?? []).entries()) yield* checkBlock(block, `system.${index}`);
  for (const [index, { content }] of body.messages.entries()) {
    if (!content?.length) {
      yield `The content field in the Message object at messages.${index} is empty. Add a ContentBlock object to the content field and try again.`;
    }
    for (const [at, block] of content.entries()) yield* checkBlock(block, `messages.${index}.content.${at}`);
  }
  yield* checkToolConfig(body);
  yield* checkToolPairs(body.messages);
  yield* checkModelLimits(body, model);
}

function* checkBlock({ text, json, toolUse, toolResult }: Block, path: string): Generator<string> {
  if (text === "") {
    yield `The text field in the ContentBlock object at ${path} is blank. Add text to the text field, and try again.`;
  }
  if (text?.trim() === "") yield fromModel("messages: text content blocks must contain non-whitespace text");
  if (json !== undefined) yield* checkObject(json, `${path}.json`);
  if (toolUse) {
    yield* checkIdentifier(toolUse.toolUseId, TOOL_USE_ID, `${path}.toolUse.toolUseId`);
    yield* checkIdentifier(toolUse.name, TOOL_NAME, `${path}.toolUse.name`);
    yield* checkObject(toolUse.input, `${path}.toolUse.input`);
  }
  if (toolResult) {
    yield* checkIdentifier(toolResult.toolUseId, TOOL_USE_ID, `${path}.toolResult.toolUseId`);
    if (!toolResult.content?.length) {
      const when = toolResult.status === "error" ? " when status value is error" : "";
      yield `The content field at ${path}.toolResult cannot be empty${when}.`;
    }
    for (const [at, part] of toolResult.content.entries()) yield* checkBlock(part, `${path}.toolResult.content.${at}`);
  }
}

function* checkObject(value: unknown, path: string) {
  if (!isJsonObject(value)) {
    yield `The format of the value at ${path} is invalid. Provide a json object for the field and try again.`;
  }
}

function* checkIdentifier(value: string | undefined, pattern: string, path: string) {
  const failed = `1 validation error detected: Value '${value}' at '${path}' failed to satisfy constraint: Member must`;
  if (value === undefined) yield `${failed} not be null`;
  else if (value.length > 64) yield `${failed} have length less than or equal to 64`;
  else if (!new RegExp(`^${pattern}$`).test(value)) yield `${failed} satisfy regular expression pattern: ${pattern}`;
}

function* checkToolConfig({ toolConfig, messages }: ConverseBody) {
  if (!toolConfig?.tools?.length && messages.some(({ content }) => content.some((b) => b.toolUse ?? b.toolResult))) {
    yield "The toolConfig field must be defined when using toolUse and toolResult content blocks.";
  }
  for (const [index, { toolSpec }] of (toolConfig?.tools ?? []).entries()) {
    if (toolSpec) yield* checkIdentifier(toolSpec.name, TOOL_NAME, `toolConfig.tools.${index}.toolSpec.name`);
  }
}

function* checkToolPairs(messages: Message[]) {
  const usedIds = new Set<string>();
  const unanswered = new Set<string>();
  const expected = (index: number) =>
    `Expected toolResult blocks at messages.${index}.content for the following Ids: ${[...unanswered].join(", ")}`;

  for (const { role, content, index } of turnsOf(messages)) {
    for (const { toolUse, toolResult, cachePoint } of content) {
      if (toolResult) {
        if (role === "user" && unanswered.delete(toolResult.toolUseId)) continue;
        yield `The number of toolResult blocks at messages.${index}.content exceeds the number of toolUse blocks of previous turn.`;
      } else if (toolUse) {
        if (usedIds.has(toolUse.toolUseId)) yield fromModel(`messages.${index}: \`tool_use\` ids must be unique`);
        usedIds.add(toolUse.toolUseId);
        unanswered.add(toolUse.toolUseId);
      } else if (role === "user" && !cachePoint && unanswered.size > 0) {
        // Text may share a turn with tool results, but only after all of them.
        yield expected(index);
      }
    }
    if (role === "user" && unanswered.size > 0) yield expected(index);
  }
  if (unanswered.size > 0) yield expected(messages.length);
}

function* checkModelLimits(body: ConverseBody, model: Model) {
  const { maxTokens = 1, temperature = 1 } = body.inferenceConfig ?? {};
  const choice = body.toolConfig?.toolChoice;
  const cachePoints = promptBlocks(body).filter((block) => block.cachePoint).length;
  if (!Number.isInteger(maxTokens) || maxTokens < 1) {
    yield `1 validation error detected: Value '${maxTokens}' at 'inferenceConfig.maxTokens' failed to satisfy constraint: Member must be an integer greater than or equal to 1`;
  }
  if (body.messages.at(-1)?.role === "assistant" && !model.allowsPrefill) {
    yield fromModel(
      "This model does not support assistant message prefill. The conversation must end with a user message.",
    );
  }
  if (model.rejectsForcedToolChoice && (choice?.any ?? choice?.tool)) {
    yield fromModel('tool_choice: type "tool" and "any" are not supported for this model.');
  }
  if (model.rejectsTemperature && temperature !== 1) yield fromModel("`temperature` is deprecated for this model.");
  if (cachePoints > MAX_CACHE_POINTS) {
    yield fromModel(
      `A maximum of ${MAX_CACHE_POINTS} blocks with cache_control may be provided. Found ${cachePoints}.`,
    );
  }
}
