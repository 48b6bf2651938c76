/**
 * Interpret LLVM IR, prove rules and validate transformations.
 *
 * @module
 */

export * from "./discover/mod.ts";
export { type ExportedRules, type ExportOptions, exportFormats, exportRules } from "./export/mod.ts";
export {
  parseForVerification,
  SignatureMismatch,
  type Verification,
  type VerifyOptions,
  verifyFunction,
} from "./functions/verify.ts";
export * from "./interpreter/mod.ts";
export { formatProof } from "./rules/format_proof.ts";
export { PROVER_VERSION, type ProveOptions, proveRule, type RuleProof } from "./rules/prove.ts";
export { type SolverModule, setSolverLoader } from "./smt/z3.ts";
