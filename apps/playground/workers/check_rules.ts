// A module of its own, so that the interpreter is fetched only once there are rules, and the prover not with it.
export { checkRuleAt, checkRules } from "@dagfold/verify";
