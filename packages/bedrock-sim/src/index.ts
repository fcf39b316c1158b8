export { type Behaviour, repeatsForEver, script } from "./behaviour.js";
export type { Bill } from "./bill.js";
export { startSimulator } from "./simulator.js";
