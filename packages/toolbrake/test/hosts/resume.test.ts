import { setTimeout as sleep } from "node:timers/promises";
import { Command, interrupt, MemorySaver } from "@langchain/langgraph";
import * as fc from "fast-check";
import { requireApproval, runSummary, spendBrake } from "toolbrake";
import { question, thread } from "../support/agents.js";
import { BATCH_HOSTS } from "./hosts.js";
import { call, onEveryHost, plays, spy, texts } from "./suite.js";

const brake = () => spendBrake({ maxUsd: { perRun: 10_000 }, toolCostUsd: ({ usd = 0 }) => usd });
const decide = (type, fields = {}) => ({ decisions: [{ type, ...fields }] });
const resume = (answer) => new Command({ resume: answer });
const argsOf = ({ value }) => value.actionRequests?.[0].args ?? value;

onEveryHost(({ start, host, mode }) => {
  const paused = (turns, tools, hooks) => start(plays(...turns), { tools, hooks, checkpointer: new MemorySaver() });

  describe("resuming repeats nothing", () => {
    test("a payment that finishes while a sibling interrupts is made and charged once", async () => {
      const [pay, confirm] = [spy("pay"), spy("confirm", () => interrupt("Sure?"))];
      const { run } = await paused([[call("pay", { usd: 5 }), call("confirm", { usd: 1 })]], [pay, confirm], [brake()]);
      await run(question(), thread());
      const state = await run(resume("Yes."), thread());
      expect([texts(state), pay.runs.length]).toEqual([["ok", "Yes."], 1]);
      // The interrupted tool really ran twice.
      expect(runSummary(state).usdByTool).toEqual({ pay: 5, confirm: 2 });
    });

    test.each([
      ["the hook", (work) => [spy("pay", work), requireApproval()]],
      [
        "the tool",
        (work) => [spy("pay", (args) => (interrupt(args).decisions[0].type === "approve" ? work(args) : "No."))],
      ],
    ])("a $1 and a $900 call that %s asks about get their own answers, whichever is first", async (_who, make) => {
      const paid = [];
      const [pay, ...approval] = make(({ usd }) => `Payment ${paid.push(usd)}`);
      let slow = 900;
      const delay = { name: "delay", pre: ({ args }) => sleep(args.usd === slow ? 20 : 0) };
      const batch = [call("pay", { usd: 1 }), call("pay", { usd: 900 })];
      const { run } = await paused([batch], [pay], [delay, ...approval]);
      const { __interrupt__: asked } = await run(question(), thread());
      slow = 1;
      const answers = asked.map((one) => [one.id, decide(argsOf(one).usd === 1 ? "approve" : "reject")]);
      const state = await run(resume(Object.fromEntries(answers)), thread());
      expect([paid, state.messages.at(-1).text]).toEqual([[1], "Done."]);
    });

    test("seeded random batches, delays and resumes run every approved call exactly once and no other", async () => {
      const step = fc.record({
        asks: fc.constantFrom("nobody", "hook", "tool"),
        answer: fc.constantFrom("approve", "reject", "edit"),
        delays: fc.array(fc.nat(4), { minLength: 3, maxLength: 3 }),
      });
      const batches = fc.array(fc.array(step, { minLength: 1, maxLength: 5 }), { minLength: 1, maxLength: 2 });
      const picks = fc.iterator(fc.nat(31), { minLength: Infinity });
      const property = fc.asyncProperty(batches, picks, async (turns, picked) => {
        const plan = turns.flat().map((planned, n) => Object.assign(planned, { n, passes: 0 }));
        const done = [];
        const pay = spy("pay", async (args) => {
          const decision = plan[args.n].asks === "tool" ? interrupt(args).decisions[0] : { type: "approve" };
          await sleep(plan[args.n].delays[0]);
          if (decision.type !== "reject") done.push(decision.editedAction?.args ?? args);
          return `Result ${args.n}`;
        });
        const delay = { name: "delay", pre: ({ args: { n } }) => sleep(plan[n].delays[plan[n].passes++ % 3]) };
        const approval = requireApproval({ when: ({ args }) => plan[args.n].asks === "hook" });
        const priced = ({ n, asks }) => ({ n, usd: asks === "tool" ? 0 : 1 });
        const final = (planned) => ({
          ...priced(planned),
          ...(planned.asks !== "nobody" && planned.answer === "edit" && { edited: true }),
        });
        const answerTo = (one) => {
          const planned = plan[argsOf(one).n];
          return decide(planned.answer, planned.answer === "edit" && { editedAction: call("pay", final(planned)) });
        };
        const calls = turns.map((batch) => batch.map((planned) => call("pay", priced(planned))));
        const { run } = await paused(calls, [pay], [delay, brake(), approval]);

        let state = await run(question(), thread());
        for (let resumes = 0; state.__interrupt__?.length && resumes < 60; resumes++) {
          // Any subset of the open questions is answered, and sometimes none.
          const bits = picked.next().value;
          const chosen = state.__interrupt__.filter((_, index) => resumes > 5 || bits & (1 << index));
          const answers = Object.fromEntries(chosen.map((one) => [one.id, answerTo(one)]));
          state = await run(chosen.length > 0 ? resume(answers) : null, thread());
        }
        const expected = plan.filter(({ asks, answer }) => asks === "nobody" || answer !== "reject").map(final);
        expect(done.toSorted((a, b) => a.n - b.n)).toEqual(expected);
        expect([state.messages.at(-1).text, texts(state).length]).toEqual(["Done.", plan.length]);
        expect(runSummary(state).usdByTool.pay ?? 0).toBe(expected.filter(({ usd }) => usd).length);
      });
      const seed = Object.keys(BATCH_HOSTS).indexOf(host) * 10 + mode.length;
      await fc.assert(property, { seed, numRuns: Number(process.env.PROPERTY_RUNS ?? 8), endOnFailure: true });
    }, 600_000);
  });

  test("with no checkpointer, a hook that needs to pause says so, and the call does not run", async () => {
    const pay = spy("pay");
    const { run } = await start(plays(call("pay")), { tools: [pay], hooks: [requireApproval()] });
    await expect(run()).rejects.toThrow(/no checkpointer/);
    expect(pay.runs).toEqual([]);
  });
}, BATCH_HOSTS);
