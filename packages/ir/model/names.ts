// From spellings back to opcodes, predicates and flags.

import { isInstructionOp, opName } from "./opcode_queries.ts";
import { Op } from "./opcodes.ts";
import { FLAG_SPELLINGS, FLOAT_PREDICATES, INTEGER_PREDICATES } from "./vocabulary.ts";

export { flagKeywords, predicateName } from "./vocabulary.ts";

/** The instruction or intrinsic that {@link opName} calls `text`. */
export function opNamed(text: string): Op | undefined {
  for (let op = Op.None; op < Op.Count; op++) if (isInstructionOp(op) && opName(op) === text) return op;
  return undefined;
}

export function predicateNamed(op: Op, text: string): number | undefined {
  const predicate = (op === Op.ICmp ? INTEGER_PREDICATES : FLOAT_PREDICATES).indexOf(text);
  return predicate < 0 || text === "" ? undefined : predicate;
}

/** Each keyword and the flags that it sets, in the order that LLVM prints them. */
export const FLAG_KEYWORDS: ReadonlyMap<string, number> = new Map(
  FLAG_SPELLINGS.map(({ text, flags }) => [text, flags]),
);
