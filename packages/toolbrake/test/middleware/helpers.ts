import { createAgent } from "langchain";
import { spendBrake } from "toolbrake";
import { hooksMiddleware } from "toolbrake/middleware";
import { modelOn } from "../hosts/suite.js";
import { question } from "../support/agents.js";
import { simulate } from "../support/simulate.js";

export const brake = (options = {}) => spendBrake({ maxUsd: { perRun: 50 }, ...options });
export const AT_ONCE = { initialDelayMs: 0, jitter: false };

/** An agent on a simulator of its own. */
export async function agentWith(middleware, behaviour, options = {}) {
  const sim = await simulate(behaviour);
  const agent = createAgent({ model: modelOn(sim), middleware, ...options });
  return {
    sim,
    agent,
    run: (input = question(), config = {}) => agent.invoke(input, { recursionLimit: 200, ...config }),
  };
}

/** Declares the tests twice. `beside(other, hooks)` gives the list of middleware. */
export function inBothOrders(declare) {
  describe("listed first", () => declare((other, ...ours) => [hooksMiddleware(...ours), other], true));
  describe("listed last", () => declare((other, ...ours) => [other, hooksMiddleware(...ours)], false));
}
