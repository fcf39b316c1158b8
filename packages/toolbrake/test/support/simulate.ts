import { startSimulator } from "bedrock-sim";

const started = [];

/** Whatever a test is about, Bedrock must have accepted every request. */
export async function closeSimulators() {
  const used = started.splice(0);
  await Promise.all(used.map((sim) => sim.close()));
  expect(used.flatMap((sim) => sim.rejections)).toEqual([]);
}
afterEach(closeSimulators);

/** Starts a simulator that closes with the test. */
export async function simulate(behaviour, options = {}) {
  const sim = await startSimulator({ behaviour, ...options });
  started.push(sim);
  return sim;
}
