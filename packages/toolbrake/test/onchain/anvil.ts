// A real chain on loopback, for tests, examples and benchmarks.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { untilLogged } from "../support/servers.js";

export interface Anvil {
  url: string;
  stop(): Promise<void>;
}

const packageFile = createRequire(import.meta.url).resolve("@foundry-rs/anvil/package.json");

export async function startAnvil(chainId = 1): Promise<Anvil> {
  const flags = ["--host", "127.0.0.1", "--port", "0", "--chain-id", `${chainId}`, "--hardfork", "prague"];
  const child = spawn(process.execPath, [join(dirname(packageFile), "bin.mjs"), ...flags]);
  const kill = () => child.kill();
  process.once("exit", kill);
  // The npm wrapper exits 0 even when anvil fails, so only this line shows that it started.
  const [, address] = await untilLogged(child, "anvil", /Listening on (\S+)\s/);
  async function stop() {
    process.off("exit", kill);
    if (kill()) await once(child, "close");
  }
  return { url: `http://${address}`, stop };
}
