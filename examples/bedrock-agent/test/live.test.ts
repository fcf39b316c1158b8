import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { script, startSimulator } from "bedrock-sim";
import { run, tool } from "../../../test/support/run.js";

const home = mkdtempSync(join(tmpdir(), "toolbrake-live-"));
const folder = join(home, "docs");
mkdirSync(folder);
writeFileSync(join(folder, "notes.md"), "\uFEFFRefunds\r\ntake five days.\u001b[2J\r\n");
writeFileSync(join(folder, ".env"), "TOKEN=hidden");
writeFileSync(join(home, "outside.txt"), "TOKEN=outside");
symlinkSync(join(home, "outside.txt"), join(folder, "link.txt"));
afterAll(() => rmSync(home, { recursive: true }));

async function live(behaviour, key = "dummy") {
  const sim = await startSimulator({ behaviour });
  const env = {
    AWS_ENDPOINT_URL_BEDROCK_RUNTIME: sim.endpoint,
    AWS_EC2_METADATA_DISABLED: "true",
    AWS_ACCESS_KEY_ID: key,
    AWS_SECRET_ACCESS_KEY: key,
    AWS_SHARED_CREDENTIALS_FILE: join(home, "none"),
    AWS_CONFIG_FILE: join(home, "none"),
  };
  const command = [tool("tsx"), "src/main.ts", "--live", "How long do refunds take?", "--folder", folder];
  const output = await run(join(__dirname, ".."), command, env).catch((error) => error.message);
  await sim.close();
  return { output, sim };
}

test("--live answers from the folder, and its tools reach nothing hidden or outside it", async () => {
  const reads = ["notes.md", ".env", "../outside.txt", "link.txt"].map((path) => ({
    name: "read_file",
    args: { path },
  }));
  const searches = ["five", "TOKEN"].map((text) => ({ name: "search_files", args: { text } }));
  const { output, sim } = await live(script({ toolCalls: [...reads, ...searches] }, { text: "Five days." }));
  expect(output).toContain("Answer: Five days.");
  expect(output).not.toContain("\u001b");
  expect(sim.requests[1].raw).toContain("notes.md:2: take five days.");
  expect(sim.requests[1].raw).not.toContain("TOKEN=");
  expect(sim.requests[0].body.inferenceConfig.maxTokens).toBe(1024);
});

test("missing credentials are explained in one line", async () => {
  const { output, sim } = await live(script({ text: "Unreached." }), "");
  expect(output).toMatch(/ended with 1\nAsking .*\nNo AWS credentials were found\..*\n$/);
  expect(sim.requests).toEqual([]);
});

test("missing model access is explained in one line", async () => {
  const { output } = await live(script({ error: { status: 403, type: "AccessDeniedException" } }));
  expect(output).toMatch(/ended with 1\nAsking .*\nYou have no access to this model\..*\n$/);
});
