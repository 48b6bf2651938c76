import { Node } from "../../ir.ts";
import { Operand } from "../select/steps.ts";

/** Emits the steps of a vector node whose cost no pattern can give. 0 leaves the node to the patterns. */
export function selectShuffle(_node: Node): Operand {
  return 0;
}

/** Tried on every instruction while shaping. True if it made a rewrite. */
export function shapeShuffles(_node: Node): bool {
  return false;
}
