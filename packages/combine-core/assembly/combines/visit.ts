import { combineWithFacts } from "../facts/combines.ts";
import { hasAnyFlag, opOf } from "../graph/nodes.ts";
import { Flag, isPureOp, Node } from "../ir.ts";
import { applyRules } from "../match/matcher.ts";
import { combineVectors } from "../vector/mod.ts";
import { mergeWithEqual, moveConstantRight, removeIfDead, replaceIfConstant } from "./basics.ts";

/** Makes the first rewrite that applies to an instruction, cheapest first. */
export function canonicalise(node: Node): bool {
  if (removeIfDead(node)) return true;
  if (isPureOp(opOf(node))) {
    if (hasAnyFlag(node, Flag.Pinned)) return false;
    if (replaceIfConstant(node) || moveConstantRight(node) || mergeWithEqual(node) || applyRules(node)) return true;
  }
  return combineVectors(node) || combineWithFacts(node);
}
