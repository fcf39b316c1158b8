import { tool } from "@langchain/core/tools";
import { MemorySaver } from "@langchain/langgraph";
import { createReactAgent } from "@langchain/langgraph/prebuilt";
import { script } from "bedrock-sim";
import { createAgent } from "langchain";
import { contextBudget, fullResult, getHalt, HookedToolNode, hookedModel, loopGuard, readResultTool } from "toolbrake";
import { hooksMiddleware } from "toolbrake/middleware";
import * as z from "zod/v4";
import { question } from "../support/agents.js";
import { simulate } from "../support/simulate.js";
import { agent, fetches, fetchTool, lines, thread } from "./helpers.js";

const WHOLE = `${lines(20_000)}\nThe code is 4711.\n${lines(20_000)}`;

const HOSTS = {
  "a StateGraph": (sim, tools, hooks, kept) => agent(sim, tools, hooks, kept),
  "createReactAgent v2": (sim, tools, hooks, kept) =>
    createReactAgent({
      llm: hookedModel(sim.model({ maxTokens: 1_000 }), { hooks }),
      tools: new HookedToolNode(tools, { hooks }),
      version: "v2",
      ...kept,
    }),
  createAgent: (sim, tools, hooks, kept) =>
    createAgent({ model: sim.model({ maxTokens: 1_000 }), tools, middleware: [hooksMiddleware(hooks)], ...kept }),
};

describe.each(Object.entries(HOSTS))("%s", (_, make) => {
  test.each([true, false])("the model finds what was left out (checkpointer: %s)", async (saved) => {
    const sim = await simulate(
      ({ turn, lastText }) => {
        const args = { id: /id "(\w+)"/.exec(lastText)?.[1], search: "code is" };
        return [fetches(), { toolCalls: [{ name: "read_result", args }] }, { text: /\d+\.$/m.exec(lastText)?.[0] }][
          turn
        ];
      },
      { contextWindow: 40_000 },
    );
    const kept = saved ? { checkpointer: new MemorySaver() } : {};
    const graph = make(sim, [fetchTool(() => WHOLE), readResultTool()], [contextBudget()], kept);
    const { messages } = await graph.invoke(question(), saved ? thread() : {});
    expect(messages[2].text).not.toContain("4711.");
    expect(messages.at(-1).text).toBe("4711.");
    expect(await fullResult(messages[2], graph)).toBe(WHOLE);
  });

  test("paging a result to the end of the context halts once, with a wrap-up, beside the loop guard", async () => {
    let id: string;
    const sim = await simulate(
      ({ turn, lastText }) => {
        id ??= /id "(\w+)"/.exec(lastText)?.[1];
        if (turn === 0) return lastText.includes("was stopped") ? { text: "So far." } : fetches(3);
        const offset = Number(/Next offset: (\d+)/.exec(lastText)?.[1] ?? 0);
        return lastText.includes("was stopped")
          ? { text: "So far." }
          : { toolCalls: [{ name: "read_result", args: { id, offset } }] };
      },
      { contextWindow: 90_000 },
    );
    const hooks = [loopGuard(), contextBudget({ maxContextTokens: 90_000 })];
    const graph = make(sim, [fetchTool(({ n }) => n + WHOLE), readResultTool()], hooks, {});
    const state = await graph.invoke(question(), { recursionLimit: 200 });
    const pages = state.messages.filter(({ name }) => name === "read_result").map(({ text }) => text);
    expect([getHalt(state)?.code, state.messages.at(-1).text, sim.rejections]).toEqual(["context_full", "So far.", []]);
    expect(pages.filter((page) => page.includes("left out"))).toEqual([]);
    expect(pages.filter((page) => page.includes("nearly full"))).toHaveLength(1);
  });
});

test("a streamed run is held too", async () => {
  const sim = await simulate(({ lastText }) => (lastText.includes("was stopped") ? { text: "So far." } : fetches(2)), {
    contextWindow: 20_000,
  });
  const graph = agent(sim, [fetchTool(() => WHOLE)], [contextBudget({ maxContextTokens: 20_000 })]);
  let state: unknown;
  for await (const [mode, chunk] of await graph.stream(question(), {
    streamMode: ["messages", "values"],
    ...thread(),
  })) {
    if (mode === "values") state = chunk;
  }
  expect([getHalt(state)?.code, sim.rejections, sim.requests[0].stream]).toEqual(["context_full", [], true]);
});

test("a sub-agent's context is its own", async () => {
  const hooks = [contextBudget({ maxContextTokens: 20_000 })];
  const busy = await simulate(({ lastText }) => (lastText.includes("nearly full") ? { text: "Found." } : fetches()));
  const worker = agent(busy, [fetchTool(() => WHOLE)], hooks);
  const delegate = tool(async () => (await worker.invoke(question())).messages.at(-1).text, {
    name: "delegate",
    description: "Delegates.",
    schema: z.object({}),
  });
  const call = { toolCalls: [{ name: "delegate", args: {} }] };
  const state = await agent(await simulate(script(call, call, { text: "Done." })), [delegate], hooks).invoke(
    question(),
  );
  expect(state.messages.map(({ text }) => text)).toEqual(["Go.", "", "Found.", "", "Found.", "Done."]);
});

const png = Buffer.concat([Buffer.from("\x89PNG", "latin1"), Buffer.alloc(300_000, 7)]).toString("base64");
const pdf = Buffer.from(`%PDF-1.4 ${"<< /Type /Page >> ".repeat(30)}`).toString("base64");

test.each([
  ["a standard image", { type: "image", mimeType: "image/png", data: png }],
  ["an older image", { type: "image", source_type: "base64", mime_type: "image/png", data: png }],
  ["a data URL", { type: "image_url", image_url: { url: `data:image/png;base64,${png}` } }],
  ["a long PDF", { type: "file", source_type: "base64", mime_type: "application/pdf", data: pdf }],
  ["an unknown block", { type: "resource", resource: { blob: png } }],
])("%s is counted as Bedrock is sent it", async (_, block) => {
  const sim = await simulate(script(fetches(), { text: "Done." }), { contextWindow: 25_000 });
  await agent(sim, [fetchTool(() => Array(20).fill(block))], [contextBudget()]).invoke(question());
  expect([sim.requests.length, sim.rejections]).toEqual([2, []]);
});
