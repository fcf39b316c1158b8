#!/usr/bin/env node
import { Console } from "node:console";
import { createRequire } from "node:module";
import { runCommand } from "./program.js";
import { Terminal } from "./terminal.js";

// What a config's hooks log must not end up in the JSON.
globalThis.console = new Console(process.stderr);

// `toolbrake replay | head` closes the pipe early, which is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") console.error(`error: the output could not be written: ${error.message}`);
  process.exit(error.code === "EPIPE" ? 0 : 2);
});

const { version } = createRequire(import.meta.url)("toolbrake/package.json");
const terminal = new Terminal(process.stdout, process.stderr);

runCommand(process.argv.slice(2), terminal, version).then(async (code) => {
  await Promise.all([terminal.print(""), terminal.warn()]);
  // A config may have left a database connection open.
  process.exit(code);
});
