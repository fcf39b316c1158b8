import { context, metrics, trace } from "@opentelemetry/api";
import { AsyncLocalStorageContextManager } from "@opentelemetry/context-async-hooks";
import { MeterProvider, MetricReader } from "@opentelemetry/sdk-metrics";
import { InMemorySpanExporter, SimpleSpanProcessor, TracerProvider } from "@opentelemetry/sdk-trace";
import { halt, observe, refuse, shadow } from "toolbrake";
import { otelEvents } from "toolbrake/otel";
import { spy, toolsGraph, turn } from "../support/agents.js";

class Reader extends MetricReader {
  async onShutdown() {}
  async onForceFlush() {}
}

function startSdk() {
  const [exporter, reader] = [new InMemorySpanExporter(), new Reader()];
  return {
    tracerProvider: new TracerProvider({ spanProcessors: [new SimpleSpanProcessor({ exporter })] }),
    meterProvider: new MeterProvider({ readers: [reader] }),
    spans: () => exporter.getFinishedSpans().map(({ name, events }) => ({ name, events })),
    async counts(name) {
      const all = (await reader.collect()).resourceMetrics.scopeMetrics.flatMap((scope) => scope.metrics);
      const points = all.find(({ descriptor }) => descriptor.name === name)?.dataPoints ?? [];
      return points.map(({ attributes, value }) => ({ ...attributes, value }));
    },
  };
}

const pay = spy("pay", () => "secret result");
const onEvent = otelEvents();

const payment = ["pay", { card: "secret card" }];
const payTwice = (hooks, options = {}) =>
  toolsGraph([pay], { hooks, onEvent, ...options }).invoke(turn(payment, payment));

const inSpan = (name, work) => trace.getTracer("app").startActiveSpan(name, (span) => work().finally(() => span.end()));
const policy = { name: "policy", pre: () => refuse("secret answer", "not allowed") };

let sdk;
beforeEach(() => {
  sdk = startSdk();
  context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
  trace.setGlobalTracerProvider(sdk.tracerProvider);
  metrics.setGlobalMeterProvider(sdk.meterProvider);
});
afterEach(() => {
  for (const api of [context, trace, metrics]) api.disable();
});

test("events land on their own run's span and are counted, with an SDK that started after the listener", async () => {
  const stop = { name: "stop", post: () => halt("enough", { code: "done" }) };
  await Promise.all([inSpan("first", () => payTwice([policy])), inSpan("second", () => payTwice([stop]))]);
  const eventsOf = (span) => sdk.spans().find(({ name }) => name === span).events;
  const kind = {
    "toolbrake.hook": "policy",
    "toolbrake.action": "RESOLVE",
    "toolbrake.phase": "pre",
    "gen_ai.tool.name": "pay",
  };
  expect(eventsOf("first").map(({ name }) => name)).toEqual(["toolbrake.resolve", "toolbrake.resolve"]);
  expect(eventsOf("first")[0].attributes).toEqual({
    ...kind,
    "toolbrake.reason": "not allowed",
    "toolbrake.run.id": expect.any(String),
    "gen_ai.tool.call.id": "c0",
  });
  expect(eventsOf("second").map(({ name }) => name)).toEqual(["toolbrake.halt", "toolbrake.halt"]);
  expect(await sdk.counts("toolbrake.events")).toContainEqual({ ...kind, value: 2 });
  expect(await sdk.counts("toolbrake.halts")).toEqual([
    { "toolbrake.hook": "stop", "toolbrake.code": "done", value: 1 },
  ]);
});

test("a shadowed halt is told from a real one", async () => {
  await payTwice([shadow({ name: "stop", pre: () => halt("enough", { code: "done" }) })]);
  expect(await sdk.counts("toolbrake.events")).toMatchObject([
    { "toolbrake.would": "HALT", "toolbrake.code": "done", value: 2 },
  ]);
  expect(await sdk.counts("toolbrake.halts")).toEqual([]);
});

test("arguments, answers and observed data leave only with includePayloads, and never as a counter's label", async () => {
  const hooks = [{ name: "audit", pre: ({ args }) => observe({ seen: args.card, wei: 1n }) }, policy];
  await payTwice(hooks);
  expect(sdk.spans()).toHaveLength(4);
  expect(JSON.stringify(sdk.spans())).not.toContain("secret");

  await payTwice(hooks, { includePayloads: true });
  const sent = sdk
    .spans()
    .map(({ events: [{ attributes }] }) => [attributes["gen_ai.tool.call.arguments"], attributes["toolbrake.value"]]);
  expect(sent).toContainEqual(['{"card":"secret card"}', '{"seen":"secret card","wei":"1"}']);
  expect(sent).toContainEqual(['{"card":"secret card"}', '"secret answer"']);
  expect(JSON.stringify(await sdk.counts("toolbrake.events"))).not.toContain("secret");
});

test("providers that are passed in replace the global ones", async () => {
  const { tracerProvider, meterProvider, ...own } = startSdk();
  await payTwice([policy], { onEvent: otelEvents({ tracerProvider, meterProvider }) });
  expect(own.spans().map(({ name }) => name)).toEqual(["toolbrake", "toolbrake"]);
  expect(await own.counts("toolbrake.events")).toMatchObject([{ value: 2 }]);
  expect([sdk.spans(), await sdk.counts("toolbrake.events")]).toEqual([[], []]);
  expect(() => otelEvents({ meterProvider: {} })).toThrow("meterProvider: expected getMeter()");
});
