export { loopGuard } from "./loop-guard.js";
export type { LoopGuardOptions, LoopToolOptions } from "./options.js";
