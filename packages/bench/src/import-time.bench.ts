// Loading LangGraph and then toolbrake, against loading LangGraph. Each new process gives both times.
import { execFileSync } from "node:child_process";
import { report } from "./graph-timing.js";

const PROCESSES = 15;
const LOADERS = { module: "await import", commonjs: "require" };

for (const [type, load] of Object.entries(LOADERS)) {
  const script = `
    const start = process.cpuUsage();
    const elapsedMs = () => Object.values(process.cpuUsage(start)).reduce((user, system) => user + system) / 1000;
    ${load}("@langchain/langgraph");
    ${load}("@langchain/langgraph/prebuilt");
    const before = elapsedMs();
    ${load}("toolbrake");
    console.log(JSON.stringify({ before, after: elapsedMs() }));`;
  const times = Array.from({ length: PROCESSES }, (): { before: number; after: number } =>
    JSON.parse(execFileSync(process.execPath, [`--input-type=${type}`, "--eval", script], { encoding: "utf8" })),
  );
  times.sort((a, b) => a.after / a.before - b.after / b.before);
  const { before, after } = times[PROCESSES >> 1] as (typeof times)[number];
  const figures = `${Math.round(after)} ms against ${Math.round(before)} ms`;
  report(type, figures, Number((after / before).toFixed(2)), { atMost: 1.15 });
}
