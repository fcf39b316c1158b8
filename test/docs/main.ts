// Runs one block, then ends the process, which the simulator or a block's own connection would keep alive.
import { pathToFileURL } from "node:url";
import { refused } from "./loopback-guard.js";

await import(pathToFileURL("block.ts").href);
if (refused.length > 0) throw refused[0];
process.exit();
