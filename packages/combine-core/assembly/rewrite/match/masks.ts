// Masks and constant indices, as rules read them.
import { FEW_LANES, MASK_POISON } from "../../analysis/lanes/origin.ts";
import { intOf } from "../../graph/constants.ts";
import { operand, operandCount, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { lanesOf } from "../../graph/types.ts";
import { Node, Op } from "../../ir.ts";
import { clampTo } from "../../numbers/integer.ts";

/** An undef lane gave undef up to LLVM 16 and gives poison since, and no rule is proved for both. */
export function isPlainMask(mask: Node): bool {
  if (lanesOf(typeOf(mask)) > FEW_LANES) return false;
  if (opOf(mask) !== Op.Vector) return isPlainEntry(mask);
  for (let lane = 0; lane < operandCount(mask); lane++) if (!isPlainEntry(operand(mask, lane))) return false;
  return true;
}

function isPlainEntry(entry: Node): bool {
  return opOf(entry) === Op.Int || opOf(entry) === Op.Poison;
}

/** A lane of a plain mask, or a constant index. `MASK_POISON` for poison. */
export function entryOf(numbers: Node, lane: i32): i32 {
  const entry = opOf(numbers) === Op.Vector ? operand(numbers, lane) : numbers;
  return opOf(entry) === Op.Int ? clampTo(i32.MAX_VALUE, intOf(entry), widthOf(entry)) : MASK_POISON;
}

export function hasRepeats(mask: Node): bool {
  for (let lane = lanesOf(typeOf(mask)) - 1; lane > 0; lane--) {
    const entry = entryOf(mask, lane);
    for (let other = 0; other < lane && entry !== MASK_POISON; other++) if (entryOf(mask, other) === entry) return true;
  }
  return false;
}
