import { Node } from "../../ir.ts";
import { Operand } from "../select/steps.ts";

/** Emits the steps of a gather, a scatter or a vector of addresses. 0 leaves the node to the patterns. */
export function selectGather(_node: Node): Operand {
  return 0;
}

/** Tried on every instruction while shaping. True if it made a rewrite. */
export function shapeGathers(_node: Node): bool {
  return false;
}
