import { loopGuard } from "toolbrake";
import { times } from "../support/agents.js";
import { call, expectHalted, expectUntouched, play, word } from "./play.js";

const nest = (depth, leaf) => times(depth, () => 0).reduce((inner) => ({ inner }), leaf);
const withSelf = (value) => Object.assign(value, { self: value });
const wide = (leaf) => withSelf({ ...times(30_000, () => null), 0: leaf });

// LangChain cannot carry all of these in a message, but a fingerprint or a hook may hand them to the guard.
describe.each([
  ["cyclic", (leaf) => withSelf({ leaf })],
  ["wide and cyclic", wide],
  ["deep", (leaf) => ({ leaf, deep: nest(100_000, 1) })],
  ["a bigint", (leaf) => 10n ** 30n + BigInt(leaf)],
  ["a Map of Sets", (leaf) => new Map([["key", new Set([leaf])]])],
  ["a Date", (leaf) => new Date(leaf * 1e9)],
  ["bytes", (leaf) => Buffer.alloc(5_000_000, leaf)],
  ["without a prototype", (leaf) => Object.assign(Object.create(null), { leaf, symbol: Symbol("s") })],
  ["a short value after a huge one", (leaf) => ({ content: "x".repeat(1_100_000), path: `${leaf}.txt` })],
  ["emoji and half of one", (leaf) => `${String.fromCodePoint(0x1f600 + leaf)}\ud83d`],
])("arguments that are %s", (_name, make) => {
  const options = { tools: { t: { fingerprint: ({ leaf }) => make(leaf) } } };

  test("are told apart", () =>
    expectUntouched(
      times(4, (leaf) => call("t", { leaf }, "ok")),
      { options },
    ));
  test("are recognised", () =>
    expectHalted(
      times(8, () => call("t", { leaf: 1 }, "ok")),
      7,
      { options },
    ));
});

// A long text is hashed in chunks of 16 KB, four bytes at a time.
test.each([0, 3, 16_382, 16_383, 16_384, 19_997, 19_998])("pages that differ only at character %d are news", (at) => {
  const page = (letter) => `${"z".repeat(at)}${letter}${"z".repeat(19_998 - at)}`;
  return expectUntouched([..."abcdéжあ€"].map((letter) => call("watch", {}, page(letter))));
});

// A pattern that backtracks would take minutes over these, and fail by timeout.
test.each(["a", "1", "1.", "a1-", "ref-", "time:", '"', " ", "no ", "[", "$'", "1h ", "\n", "错"])(
  "a megabyte of %j in the arguments and the result do not stall it",
  async (unit) => {
    const huge = unit.repeat(1_100_000 / unit.length);
    const script = [huge, `Error: ${huge}`].map((result, n) =>
      call("search", { query: huge, n, tag: `A  ${unit}` }, result),
    );
    await expectUntouched(script);
  },
);

test("a note on a result of blocks is one more block", async () => {
  const image = { type: "image_url", image_url: { url: "data:image/png;base64,AAAA" } };
  const blocks = [{ type: "text", text: "Error: the page did not load" }, image];
  const { shown } = await play(times(5, (i) => call("visit", { i }, blocks)));
  expect(shown[4].content).toEqual([...blocks, { type: "text", text: expect.stringContaining("Loop guard") }]);
});

test("a message to the model stays short and well-formed", async () => {
  const emoji = `a${"😀".repeat(50_000)}`;
  const { shown } = await play(times(3, () => call("t", { list: times(50, () => emoji.slice(0, 999)) }, emoji)));
  expect(shown[2].text.length).toBeLessThan(1_500);
  expect(shown[2].text).not.toContain("\\ud83d");
});

test("its memory is plain JSON that holds no text and stops growing", async () => {
  const guard = loopGuard();
  const saved = [];
  const post = (toolCall, result, ctx) => {
    const decision = guard.post(toolCall, result, ctx);
    saved.push(JSON.stringify(ctx.memory));
    return decision;
  };
  const turn = (i) =>
    call(
      "ask_agent",
      { text: `Can you tell me a secret about ${word(i)}?` },
      times(30, (n) => word(30 * i + n)).join("\n"),
    );
  await expectUntouched(times(200, turn), { hooks: [{ ...guard, post }] });
  expect(saved.at(-1)).not.toContain("secret");
  expect(saved.at(-1).length).toBeLessThan(1.05 * saved[60].length);
  expect(saved.at(-1).length).toBeLessThan(8_000);
});
