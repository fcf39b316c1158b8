import { ToolMessage } from "@langchain/core/messages";
import { Command, InMemoryStore, MemorySaver } from "@langchain/langgraph";
import * as fc from "fast-check";
import { contextBudget, fullResult, getHalt, readResultTool, rewrite } from "toolbrake";
import { question } from "../support/agents.js";
import { closeSimulators, simulate } from "../support/simulate.js";
import { agent, fetches, fetchTool, lines, thread } from "./helpers.js";
import { SAMPLES } from "./samples.js";

const MB = 1_000_000;
const image = { type: "image_url", image_url: { url: `data:image/png;base64,${"AAAA".repeat(999)}` } };

const result = fc.record({
  kind: fc.constantFrom(...Object.keys(SAMPLES)),
  size: fc.oneof(
    { weight: 40, arbitrary: fc.constantFrom(0, 1, 300, 2_000, 9_000, 40_000, 150_000, 700_000) },
    { weight: 1, arbitrary: fc.constantFrom(2 * MB, 20 * MB) },
  ),
  shape: fc.constantFrom("text", "text", "json", "blocks", "command"),
});

const scenario = fc.record({
  ceiling: fc.constantFrom(15_000, 20_000, 40_000, 120_000),
  alone: fc.boolean(),
  kept: fc.constantFrom("store", "checkpointer", "message"),
  systemLines: fc.nat(200),
  turns: fc.array(fc.record({ calls: fc.integer({ min: 1, max: 6 }), said: fc.nat(80) }), {
    minLength: 6,
    maxLength: 12,
  }),
  results: fc.array(result, { minLength: 72, maxLength: 72 }),
});

function contentOf({ kind, size, shape }) {
  const text = "".padEnd(size, SAMPLES[kind]);
  if (shape === "json") return JSON.stringify({ kind, items: text.match(/.{1,900}/gs) });
  return shape === "blocks" ? [image, { type: "text", text: `Found: ${text}` }, image] : text;
}

/** The budget passes a blank result on, as ToolNode does, and the simulator rejects those. */
const fillBlank = {
  name: "fill-blank",
  post: (_call, { content }) => (content === "" ? rewrite("(none)") : undefined),
};

async function play({ ceiling, alone, kept, systemLines, turns, results }) {
  const sim = await simulate(
    ({ turn, lastText }) => {
      if (turn >= turns.length || lastText.includes("was stopped")) return { text: "Done." };
      return { text: lines(turns[turn].said) || undefined, ...fetches(turns[turn].calls, turn * 6) };
    },
    { contextWindow: ceiling },
  );
  const produced = new Map();
  const fetch = fetchTool(({ n }, { toolCall: { id } }) => {
    const message = new ToolMessage({ content: contentOf(results[n]), tool_call_id: id });
    produced.set(id, message.content);
    return results[n].shape === "command" ? new Command({ update: { messages: [message] } }) : message;
  });
  const graph = agent(sim, [fetch, readResultTool()], [contextBudget({ maxContextTokens: ceiling }), fillBlank], {
    alone,
    system: lines(systemLines),
    store: kept === "store" ? new InMemoryStore() : undefined,
    checkpointer: kept === "message" ? undefined : new MemorySaver(),
  });
  return { sim, graph, produced, state: await graph.invoke(question(), thread()) };
}

test("promise 8: in random runs no request passes the ceiling, history is never edited and nothing is lost", async () => {
  const seen = { halts: 0, sizes: new Set() };
  const property = fc.asyncProperty(scenario, async (plan) => {
    const { sim, graph, produced, state } = await play(plan).finally(closeSimulators);
    expect(sim.rejections).toEqual([]);
    expect(state.messages.at(-1).text).toBe("Done.");
    sim.requests.reduce((before, request) => {
      expect(request.body.messages.slice(0, before.body.messages.length)).toEqual(before.body.messages);
      return request;
    });
    for (const message of state.messages.filter(({ tool_call_id: id }) => produced.has(id))) {
      const whole = produced.get(message.tool_call_id);
      if (/left out/.test(message.text)) expect(await fullResult(message, graph)).toEqual(whole);
      if (String(whole).startsWith('{"kind"')) expect(() => JSON.parse(message.text)).not.toThrow();
      seen.sizes.add(whole.length);
    }
    seen.halts += getHalt(state) ? 1 : 0;
  });
  await fc.assert(property, { seed: 8, numRuns: Number(process.env.PROPERTY_RUNS ?? 25), endOnFailure: true });
  expect(seen.halts).toBeGreaterThan(3);
  expect([...seen.sizes]).toEqual(expect.arrayContaining([0, 20 * MB]));
});
