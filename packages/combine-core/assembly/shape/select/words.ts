// On a machine that keeps 32-bit values sign-extended in wider registers: which of them come out that way.
import { Role } from "../../../target/vocabulary.ts";
import { isConstant, operand, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { hasIntegerLanes } from "../../graph/types.ts";
import { Node, Op } from "../../ir.ts";
import { isShiftAddAmount, lowered, shiftAmountOf } from "./lower.ts";
import { emitRole, Operand, register } from "./steps.ts";

const MOST_DEPTH = 2;

function isShiftAdd(sum: Node): bool {
  if (opOf(sum) !== Op.Add) return false;
  return (
    isShiftAddAmount(shiftAmountOf(lowered(operand(sum, 0)))) ||
    isShiftAddAmount(shiftAmountOf(lowered(operand(sum, 1))))
  );
}

/** Most instructions have a form that extends its result. Shift-adds do not. */
function isExtended(word: Node, depth: i32): bool {
  const node = lowered(word);
  switch (opOf(node)) {
    case Op.Argument:
    case Op.Trunc:
      return false;
    case Op.Freeze:
      return depth < MOST_DEPTH && isExtended(operand(node, 0), depth + 1);
    default:
      return !isShiftAdd(node);
  }
}

export function extendedOperand(value: Node): Operand {
  const isWord = widthOf(value) === 32 && hasIntegerLanes(typeOf(value)) && !isConstant(value);
  if (!isWord || isExtended(value, 0)) return register(value);
  return emitRole(Role.ExtendWord, typeOf(value), register(value));
}
