import * as z from "zod/v4";
import { ToolbrakeError } from "./errors.js";

/** Validates a factory's options and fills in defaults. The error names each bad option and its value. */
export function parseOptions<Schema extends z.ZodType>(
  owner: string,
  schema: Schema,
  input: unknown,
): z.output<Schema> {
  const parsed = schema.safeParse(input, { reportInput: true });
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map(({ path, message, input: value }) => {
    const shown = typeof value === "string" ? JSON.stringify(value) : String(value);
    const got = ["number", "string", "boolean"].includes(typeof value) ? ` (got ${shown})` : "";
    return `${path.length > 0 ? `${path.join(".")}: ` : ""}${message}${got}`;
  });
  throw new ToolbrakeError("invalid_options", `${owner}: ${problems.join("; ")}`);
}

export const functionOption = <Fn>() => z.custom<Fn>((value) => typeof value === "function", "expected a function");
