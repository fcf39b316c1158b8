import { createHash } from "node:crypto";
import type { ChatBedrockConverse } from "@langchain/aws";
import { type Behaviour, describeRequest } from "./behaviour.js";
import { addCall, type Bill } from "./bill.js";
import { loopbackModel, type ModelFields } from "./chat-model.js";
import { type ConverseBody, parseJsonObject } from "./converse.js";
import { generate } from "./generation.js";
import { findModel } from "./models.js";
import { measurePrompt, PromptCache } from "./prompt.js";
import { Responder } from "./responder.js";
import { type LoopbackServer, listen } from "./server.js";
import { findViolation, fromModel } from "./validation.js";

export interface SimulatorOptions {
  behaviour: Behaviour;
  /** The most input tokens of one call. Defaults to the model's own. */
  contextWindow?: number;
  /** The model id behind each application-profile ARN, or behind any other id that the simulator does not know. */
  profiles?: Record<string, string>;
}

export interface ReceivedRequest {
  modelId: string;
  stream: boolean;
  raw: string;
  body: ConverseBody;
}

export interface Simulator extends LoopbackServer {
  /** A real ChatBedrockConverse that talks to this simulator. */
  model(fields?: ModelFields): ChatBedrockConverse;
  /** Every request, rejected ones too. */
  readonly requests: ReceivedRequest[];
  /** Why each invalid request was rejected. */
  readonly rejections: string[];
  /** The bill so far. Each read is a snapshot. */
  readonly bill: Bill;
}

const ROUTE = /^\/model\/([^/]+)\/converse(-stream)?$/;

export async function startSimulator({ behaviour, contextWindow, profiles }: SimulatorOptions): Promise<Simulator> {
  if (typeof behaviour !== "function") throw new TypeError("startSimulator() needs a behaviour, such as script(...).");
  const requests: ReceivedRequest[] = [];
  const rejections: string[] = [];
  const cache = new PromptCache();
  const nextRequestId = requestIds();
  let bill: Bill = { calls: 0, inputTokens: 0, outputTokens: 0, usd: 0 };

  function reject(responder: Responder, message: string) {
    rejections.push(message);
    responder.fail({ status: 400, message });
  }

  async function answer(responder: Responder, requestId: string, path: string, raw: string) {
    const [, encodedId, streamSuffix] = ROUTE.exec(path) ?? [];
    if (!encodedId) return responder.fail({ status: 404, type: "UnknownOperationException" });
    const body = parseJsonObject(raw) as ConverseBody | undefined;
    if (!body) return reject(responder, "Malformed input request, please reformat your input and try again.");
    const modelId = decodeURIComponent(encodedId);
    const stream = streamSuffix !== undefined;
    requests.push({ modelId, stream, raw, body });

    const model = findModel(profiles?.[modelId] ?? modelId);
    if (!model) return reject(responder, `The provided model identifier is invalid: ${modelId}`);
    const violation = findViolation(body, model);
    if (violation) return reject(responder, violation);
    const prompt = measurePrompt(model.name, body);
    const limit = contextWindow ?? model.contextWindow;
    if (prompt.tokens > limit) {
      return reject(responder, fromModel(`prompt is too long: ${prompt.tokens} tokens > ${limit} maximum`));
    }

    const reply = await behaviour(describeRequest(modelId, body));
    if (reply.error) {
      await responder.wait(reply.delayMs);
      return responder.fail(reply.error);
    }
    const generation = generate(reply, body, requestId);
    const usage = cache.use(prompt, generation.outputTokens);
    // Billed before the first byte, so a caller that hangs up still pays.
    bill = addCall(bill, model, usage);
    await responder.wait(reply.delayMs);
    return stream ? responder.converseStream(generation, usage, reply) : responder.converse(generation, usage, reply);
  }

  const server = await listen((stream, path, raw) => {
    const requestId = nextRequestId(raw);
    const responder = new Responder(stream, requestId);
    answer(responder, requestId, path, raw).catch((error) =>
      responder.fail({ status: 500, message: `The simulator or its behaviour threw: ${error}` }),
    );
  });

  return {
    ...server,
    model: (fields) => loopbackModel(server.endpoint, fields),
    requests,
    rejections,
    get bill() {
      return bill;
    },
  };
}

/**
 * A request id becomes a message id, and a repeated one overwrites the earlier message. A plain counter would repeat
 * when a thread moves to a second simulator, so the id comes from the request and how often it has been seen.
 */
function requestIds(): (raw: string) => string {
  const sightings = new Map<string, number>();
  const digest = (text: string) => createHash("sha256").update(text).digest("hex");
  return (raw) => {
    const key = digest(raw);
    const count = (sightings.get(key) ?? 0) + 1;
    sightings.set(key, count);
    return digest(key + count).replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, "$1-$2-$3-$4-$5");
  };
}
