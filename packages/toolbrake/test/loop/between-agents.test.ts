import { AIMessage, HumanMessage, SystemMessage, ToolMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import { FakeListChatModel } from "@langchain/core/utils/testing";
import { Command, END, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { getHalt, HookedToolNode, hookedModel, loopGuard } from "toolbrake";
import { times } from "../support/agents.js";
import { agent, call, expectHalted, expectUntouched, forever, word } from "./play.js";

const ROUNDS = 40;
const OPENERS = ["Thanks!", "Great.", "Understood,", "Okay."];
const stale = (i) =>
  i % 2
    ? `${OPENERS[i % 3]} I have looked at the analysis. Could you please clarify the scope before I verify it?`
    : `${OPENERS[(i >> 1) % 4]} Here is the analysis again, take ${i}. Could you please verify it and tell me what you need?`;
const thanks = (i) => (i % 2 ? "Thanks!" : "My pleasure!");
const prose = (i) => times(14, (n) => word(14 * i + n)).join(" ");

/** Calls a hooked model in a loop. `promptFor` makes its input from the replies so far. */
async function converse(replyFor, promptFor) {
  const model = hookedModel(new FakeListChatModel({ responses: times(ROUNDS, replyFor) }), { hooks: [loopGuard()] });
  let modelCalls = 0;
  const end = await new StateGraph(MessagesAnnotation)
    .addNode("speak", async ({ messages }) => ({ messages: await model.invoke(promptFor(messages, modelCalls++)) }))
    .addEdge(START, "speak")
    .addConditionalEdges("speak", (state) => (getHalt(state) || modelCalls === ROUNDS ? END : "speak"))
    .compile()
    .invoke({ messages: [new HumanMessage("Begin.")] }, { recursionLimit: 100 });
  return { modelCalls, halt: getHalt(end) };
}

const shared = (messages) => messages;
const relayed = (messages) => [new HumanMessage(messages.at(-1).text)];

describe("in text alone", () => {
  test.each([
    ["in one history", stale, shared],
    ["relayed as a user's message", stale, relayed],
    [
      "quoted in a prompt",
      stale,
      (messages) => [new HumanMessage(`Your colleague wrote:\n${messages.at(-1).text}\n${prose(1)}`)],
    ],
    ["after a fixed nudge", () => "I am working on it.", (messages) => [...messages, new HumanMessage("Continue.")]],
    ["with a cue for each speaker", stale, (messages, i) => [...messages, new HumanMessage(i % 2 ? "Ann?" : "Bob?")]],
    ["with a numbered cue", stale, (messages, i) => [...messages, new SystemMessage(`Round ${i}: reply.`)]],
    [
      "in a transcript",
      thanks,
      (messages) => [new HumanMessage(`${messages.map(({ text }) => text).join("\n")}\nReply.`)],
    ],
    ["in a few quoted words", thanks, (messages) => [new HumanMessage(`They said "${messages.at(-1).text}". Reply.`)]],
    ["in a few numbered words", (i) => `Please ${i % 2 ? "verify" : "clarify"} (${i})`, shared],
    ["as goodbyes", (i) => (i % 2 ? "Goodbye!" : "Bye, take care."), relayed],
    ["in Chinese", (i) => (i % 2 ? `请再检查一下这个分析${i}` : "好的，我已经看过了，请你确认"), relayed],
  ])("nearly the same message, %s, is halted", async (_name, replyFor, promptFor) => {
    const { halt, modelCalls } = await converse(replyFor, promptFor);
    expect(halt).toMatchObject({ code: "loop", details: { signal: "ping_pong" } });
    expect(modelCalls).toBeLessThanOrEqual(15);
  });

  const item = (text) => (_messages, i) => [new HumanMessage(text(i))];
  test.each([
    ["a conversation that moves on", prose, shared],
    ["a draft that gets new criticism each round", (i) => (i % 2 ? prose(i) : `${prose(0)} ${word(i)}`), shared],
    [
      "a negotiation",
      (i) => (i % 2 ? `I offer ${500 + i} dollars for it.` : `I want ${900 - i} dollars for it.`),
      shared,
    ],
    ["a guessing game", (i) => (i % 2 ? "No." : `Is it a kind of ${word(i)}?`), relayed],
    [
      "a review of one item after another",
      (i) =>
        i % 2 ? `Invoice ${999 + i} looks right. Send the next.` : `Here is invoice ${1000 + i}. Please check it.`,
      shared,
    ],
    [
      "a batch with one verdict, in one history",
      () => "That one looks fine to me.",
      (messages, i) => [...messages, new HumanMessage(prose(i))],
    ],
    ["a batch with one verdict", () => "positive", item((i) => `Is this positive or negative? ${prose(i)}`)],
    [
      "a batch of like texts to correct",
      (i) => `Order ${i} has left our depot today.`,
      item((i) => `order ${i} has left our depot today`),
    ],
    [
      "a batch that gets the template's stock answer",
      () => prose(99),
      item((i) => `${prose(50)} ${prose(51)} If unsure say: ${prose(99)}. Item: ${word(i)}`),
    ],
    [
      "a batch under a long template, after an example",
      () => "positive",
      (_messages, i) => [new AIMessage("positive"), new HumanMessage(`${"Rate it. ".repeat(1_000)}${word(i)}`)],
    ],
    ["one prompt sampled many times", () => "The answer is 42.", item(() => "What is six times seven?")],
  ])("%s is left alone", async (_name, replyFor, promptFor) => {
    expect(await converse(replyFor, promptFor)).toEqual({ modelCalls: ROUNDS, halt: undefined });
  });
});

describe("through tools", () => {
  test("messages to each other in turn are halted", () =>
    expectHalted(
      forever((i) => call("send_message", { to: i % 2 ? "analyst" : "verifier", text: stale(i) }, "Delivered")),
      16,
    ));

  test("a sub-agent that keeps asking back is halted", () =>
    expectHalted(
      forever((i) => call("ask_verifier", { text: stale(2 * i) }, `${stale(2 * i + 1)} (${i})`)),
      12,
    ));

  test("like tasks with different answers are left alone", () =>
    expectUntouched(
      times(20, (i) => call("ask_agent", { text: `Could you please summarise chapter ${i}?` }, prose(i))),
    ));

  test("like messages about different items are left alone", () =>
    expectUntouched(
      times(30, (i) =>
        call(
          "send_message",
          { to: i % 2 ? "sales" : "depot", text: `Please note that order A${100 + i} has left` },
          "ok",
        ),
      ),
      { task: `Tell both teams about orders ${times(30, (i) => `A${100 + i}`)}` },
    ));

  test("sub-agents that each make the same first call are left alone", () => {
    const delegate = async () => {
      const { events } = await agent([call("read", { path: "README" }, "Hello")]).invoke();
      return events.length ? "flagged" : "done";
    };
    return expectUntouched(
      times(8, (i) => call("delegate", { part: i }, async () => `${await delegate()} ${word(i)}`)),
      {
        hooks: [loopGuard(), { name: "check", post: (_call, result) => expect(result.text).toMatch(/^done/) }],
      },
    );
  });
});

describe("handoffs between two subgraphs", () => {
  async function swarm(say) {
    let modelCalls = 0;
    const hooks = [loopGuard()];
    const member = (other) => {
      const name = `transfer_to_${other}`;
      const transfer = tool(
        (_args, { toolCall, state }) => {
          const answer = new ToolMessage({ content: "Transferred", name, tool_call_id: toolCall.id });
          return new Command({ graph: Command.PARENT, goto: other, update: { messages: [...state.messages, answer] } });
        },
        { name, description: name, schema: { type: "object" } },
      );
      const speak = () => {
        const tool_calls = ++modelCalls < ROUNDS ? [{ id: `call_${modelCalls}`, name, args: {} }] : [];
        return { messages: new AIMessage({ content: say(modelCalls), tool_calls }) };
      };
      return new StateGraph(MessagesAnnotation)
        .addNode("model", speak)
        .addNode("tools", new HookedToolNode([transfer], { hooks }))
        .addEdge(START, "model")
        .addConditionalEdges("model", () => (modelCalls < ROUNDS ? "tools" : END))
        .addEdge("tools", "model")
        .compile();
    };
    const end = await new StateGraph(MessagesAnnotation)
      .addNode("ann", member("bob"), { ends: ["bob"] })
      .addNode("bob", member("ann"), { ends: ["ann"] })
      .addEdge(START, "ann")
      .compile()
      .invoke({ messages: [new HumanMessage("Begin.")] }, { recursionLimit: 100 })
      .catch((error) => error);
    return { modelCalls, halt: getHalt(end) };
  }

  test.each([
    ["nothing", () => ""],
    ["nearly the same", stale],
  ])("that say %s are halted", async (_name, say) => {
    const { halt, modelCalls } = await swarm(say);
    expect(halt?.code).toBe("loop");
    expect(modelCalls).toBeLessThanOrEqual(16);
  });

  test("that bring something new are left alone", async () => {
    expect(await swarm(prose)).toEqual({ modelCalls: ROUNDS, halt: undefined });
  });
});
