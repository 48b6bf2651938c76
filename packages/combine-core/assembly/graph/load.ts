// Turns the rows that the host copied in into a graph.
import { rejectUse } from "../host.ts";
import { Node, Op, OperandField } from "../ir.ts";
import { findEdges } from "./blocks.ts";
import { internSourceConstant, resetConstants } from "./constants.ts";
import { blockDominates, findDominators, isReachable } from "./dominators.ts";
import { blockOf, isConstant, isInstruction, operand, operandCount, opOf, useAt } from "./nodes.ts";
import { nodeCount, setUseField } from "./rows.ts";
import { linkUse, valueAt } from "./uses.ts";

/** No combine makes an assume, so a function that has none can skip looking for them. */
export let hasAssumes: bool = false;

/** Every walk over operands ends only because definitions come before uses, so input that breaks this is refused. */
function isDefinedBeforeUse(user: Node, index: i32): bool {
  const value = operand(user, index);
  const isPhi = opOf(user) === Op.Phi;
  const block = isPhi ? operand(user, index + 1) : blockOf(user);
  if (block === blockOf(value) && (isPhi || value < user)) return true;
  return !isReachable(block) || (block !== blockOf(value) && blockDominates(blockOf(value), block));
}

export function loadGraph(): void {
  resetConstants();
  findEdges();
  findDominators();
  const count = nodeCount;
  hasAssumes = false;
  for (let node = 1; node < count; node++) {
    const isDebug = opOf(node) === Op.Debug;
    if (!isDebug && (!isInstruction(node) || blockOf(node) === 0)) continue;
    if (opOf(node) === Op.Assume) hasAssumes = true;
    for (let index = 0; index < operandCount(node); index++) {
      const use = useAt(node, index);
      const value = valueAt(use);
      if (isConstant(value)) {
        setUseField(use, OperandField.Value, internSourceConstant(value));
        continue;
      }
      linkUse(use);
      if (!isDebug && isInstruction(value) && !isDefinedBeforeUse(node, index)) rejectUse(use);
    }
  }
}
