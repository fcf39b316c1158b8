import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./run.js";

/** The TypeScript blocks of a Markdown page, each with the line of its fence. */
export function codeBlocks(page: string) {
  const text = readFileSync(join(ROOT, page), "utf8");
  return [...text.matchAll(/^ *```(?:ts|typescript)\s*?\n([\s\S]*?)^ *```/gm)].map((match) => ({
    place: `${page}:${text.slice(0, match.index).split("\n").length}`,
    code: match[1],
  }));
}
