// Runs the compiled rule tables.
import { Node } from "../ir.ts";

/**
 * Makes room for one more table of `length` words, which the host then fills. Its rule k commits as `firstId + k`.
 * Later tables are tried first. Memory from `allocate` is permanent.
 */
export function addRuleTable(_length: i32, _firstId: i32): usize {
  return 0;
}

/** Tries the rules on an instruction. True if one fired. */
export function applyRules(_node: Node): bool {
  return false;
}
