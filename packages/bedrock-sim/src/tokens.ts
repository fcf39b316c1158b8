import type { Block } from "./converse.js";

const BYTES_PER_TOKEN = { word: 4.4, digit: 2, punctuation: 1.6, nonAscii: 2.75, hex: 1.7, base64: 1.4 };
const SHORTEST_BLOB = 20;
const IMAGE_TOKENS = 1_600;
const PDF_PAGE_TOKENS = 2_000;
/** Role markers and the like, around each block. */
const FRAME_TOKENS = 3;

/** Not a tokenizer: a weight for each kind of byte, which gives Claude's ratios in linear time. */
export function countText(text: string): number {
  let tokens = 0;
  // Bounded, since a run of megabytes can overflow the stack of an unoptimised regular expression.
  const plain = text.replace(/[A-Za-z0-9+/]{1,4096}/g, (run) => {
    const kind = blobKind(run);
    if (!kind) return run;
    tokens += run.length / BYTES_PER_TOKEN[kind];
    return "";
  });
  for (const byte of Buffer.from(plain)) tokens += 1 / BYTES_PER_TOKEN[byteKind(byte)];
  return Math.ceil(tokens);
}

function blobKind(run: string) {
  if (run.length < SHORTEST_BLOB || !/\d/.test(run)) return undefined;
  if (!/[^0-9a-fx]/i.test(run)) return "hex";
  return /[A-Z]/.test(run) ? "base64" : undefined;
}

function byteKind(byte: number) {
  if (byte > 0x7f) return "nonAscii";
  if (byte <= 0x20 || (byte >= 0x41 && byte <= 0x5a) || (byte >= 0x61 && byte <= 0x7a)) return "word";
  return byte >= 0x30 && byte <= 0x39 ? "digit" : "punctuation";
}

export function countBlocks(blocks: Block[]): number {
  return blocks.reduce((sum, block) => (block.cachePoint ? sum : sum + FRAME_TOKENS + countContent(block)), 0);
}

function countContent(block: Block): number {
  if (block.text !== undefined) return countText(block.text);
  if (block.image) return IMAGE_TOKENS;
  if (block.document) return countDocument(block.document);
  if (block.toolResult) return countBlocks(block.toolResult.content);
  if (block.toolUse) return countText(block.toolUse.name + JSON.stringify(block.toolUse.input));
  if (block.reasoningContent) return countText(block.reasoningContent.reasoningText?.text ?? "");
  return countText(JSON.stringify(block.json ?? block.toolSpec ?? block));
}

function countDocument({ format, source }: NonNullable<Block["document"]>): number {
  const text = source?.text ?? Buffer.from(source?.bytes ?? "", "base64").toString();
  if (format !== "pdf") return countText(text);
  return PDF_PAGE_TOKENS * (text.match(/\/Type ?\/Page\b/g)?.length ?? 1);
}
