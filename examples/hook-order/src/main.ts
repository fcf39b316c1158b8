// Hooks of your own, and what their order changes.
import { AIMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import { type Hook, HookedToolNode, pass, resolve, rewrite, runSummary, spendBrake } from "toolbrake";
import { z } from "zod";

const render = tool(({ pages }) => `Rendered ${pages} pages.`, {
  name: "render",
  schema: z.object({ pages: z.number() }),
});

const clamp: Hook = {
  name: "clamp",
  pre: ({ args }) => (args.pages > 10 ? rewrite({ ...args, pages: 10 }, "at most 10 pages") : pass()),
};

const cached = new Map([[10, "Rendered 10 pages (from the cache)."]]);
const cache: Hook = {
  name: "cache",
  pre: ({ args }) => (cached.has(args.pages) ? resolve(cached.get(args.pages), "cache hit") : pass()),
};

const brake = spendBrake({ maxUsd: { perCall: 1 }, toolCostUsd: { render: ({ pages }) => pages * 0.04 } });

async function renderFiftyPages(hooks: Hook[], lesson: string): Promise<void> {
  const node = new HookedToolNode([render], { hooks });
  const asked = new AIMessage({ content: "", tool_calls: [{ id: "1", name: "render", args: { pages: 50 } }] });
  const results = await node.invoke([asked]);
  const charged = runSummary(results)?.usd.toFixed(2);
  console.log(`[${hooks.map(({ name }) => name).join(", ")}]  ${lesson}\n  $${charged}  ${results[0].text}\n`);
}

await renderFiftyPages([brake], "The call is over the cap.");
await renderFiftyPages([clamp, cache, brake], "The cache sees the clamped call, and answers it for free.");
await renderFiftyPages([cache, clamp, brake], "The cache sees the call as it was asked, and misses.");
await renderFiftyPages([brake, cache, clamp], "Wherever the brake stands, it prices the call that runs.");
