import { BedrockRuntimeClient } from "@aws-sdk/client-bedrock-runtime";
import { ChatBedrockConverse, type ChatBedrockConverseInput } from "@langchain/aws";

export interface ModelFields extends Omit<ChatBedrockConverseInput, "client"> {
  /** The AWS SDK's attempts for one call. Defaults to 1, and LangChain's own `maxRetries` to 0. */
  maxAttempts?: number;
}

/** Passes a whole client, because ChatBedrockConverse overwrites `clientOptions.endpoint` and would call AWS. */
export function loopbackModel(endpoint: string, { maxAttempts = 1, ...fields }: ModelFields = {}): ChatBedrockConverse {
  const { model = "us.anthropic.claude-sonnet-4-6", region = "us-east-1" } = fields;
  const credentials = { accessKeyId: "simulated", secretAccessKey: "simulated" };
  const client = new BedrockRuntimeClient({
    endpoint,
    region,
    credentials,
    maxAttempts,
    // The user's AWS settings could otherwise add a real token, ask the metadata service or refuse the endpoint.
    authSchemePreference: ["sigv4"],
    defaultsMode: "legacy",
    useFipsEndpoint: false,
    useDualstackEndpoint: false,
  });
  return new ChatBedrockConverse({ credentials, maxRetries: 0, ...fields, model, region, client });
}
