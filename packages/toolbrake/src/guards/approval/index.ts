export { type ApprovalOptions, requireApproval } from "./require-approval.js";
export type { ApprovalAnswer, ApprovalDecision, ApprovalRequest } from "./review.js";
