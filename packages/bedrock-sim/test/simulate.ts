import { startSimulator } from "bedrock-sim";

const started = [];
afterEach(() => Promise.all(started.splice(0).map((sim) => sim.close())));

/** Starts a simulator that closes with the test. */
export async function simulate(behaviour = () => ({ text: "ok" }), options = {}) {
  const sim = await startSimulator({ behaviour, ...options });
  started.push(sim);
  return sim;
}

export const searchTool = {
  toolSpec: { name: "search", description: "Searches.", inputSchema: { json: { type: "object" } } },
};
