import { execFile } from "node:child_process";
import { join } from "node:path";

export const ROOT = join(__dirname, "../..");
export const PACKAGE = join(ROOT, "packages/toolbrake");
export const tool = (name: string) => join(ROOT, "node_modules/.bin", name);

/** Resolves to what the program printed, or rejects with all of it. */
export function run(cwd: string, [program, ...args]: string[], env = {}, timeout = 0): Promise<string> {
  return new Promise((resolve, reject) => {
    execFile(program, args, { cwd, env: { ...process.env, ...env }, timeout }, (error, stdout, stderr) => {
      if (!error) return resolve(stdout);
      reject(new Error(`${[program, ...args].join(" ")} ended with ${error.signal ?? error.code}\n${stdout}${stderr}`));
    });
  });
}
