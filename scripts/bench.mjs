// Runs each packages/bench/src/*.bench.ts in a process of its own. Arguments pick by name: `bench ledger`.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";

const cwd = new URL("../packages/bench/src/", import.meta.url);
const words = process.argv.slice(2);
const all = readdirSync(cwd).filter((file) => file.endsWith(".bench.ts"));
const chosen = all.filter((file) => words.length === 0 || words.some((word) => file.includes(word)));
if (chosen.length === 0) {
  console.error(`No benchmark matches ${words.join(" ")}. There are: ${all.join(", ")}`);
  process.exitCode = 2;
}
for (const file of chosen) {
  console.log(`\n${file}`);
  const { status } = spawnSync(process.execPath, ["--expose-gc", "--import", "tsx", file], { cwd, stdio: "inherit" });
  if (status !== 0) process.exitCode = 1;
}
