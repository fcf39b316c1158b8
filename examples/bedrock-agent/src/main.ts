import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { demo } from "./demo.js";
import { live } from "./live.js";

/** pnpm runs a script in its package's folder, and names the caller's in INIT_CWD. */
const fromCaller = (path: string) => resolve(process.env.INIT_CWD ?? ".", path);

try {
  const { values } = parseArgs({
    options: {
      live: { type: "string" },
      folder: { type: "string", default: "." },
      model: { type: "string", default: "global.anthropic.claude-sonnet-4-6" },
      save: { type: "string" },
    },
  });
  if (values.live === undefined) await demo(values.model, values.save && fromCaller(values.save));
  else await live(values.live, values.model, fromCaller(values.folder));
} catch (error) {
  console.error((error as Error).message.replace(/\s+/g, " "));
  process.exitCode = 1;
}
