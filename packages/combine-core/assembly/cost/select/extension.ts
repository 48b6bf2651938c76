// Some instructions read a whole register, so a narrower value must first be extended, unless it came out that way.
import { Role } from "../../../target/vocabulary.ts";
import { hasAnyFlag, isConstant, operand, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { hasIntegerLanes } from "../../graph/types.ts";
import { Flag, Node, Op } from "../../ir.ts";
import { entryFor } from "../description.ts";
import { isShiftAddAmount, leftShiftOf, lowered } from "./lower.ts";
import { emit, Operand, register } from "./steps.ts";

const MOST_DEPTH = 2;

function isShiftAdd(sum: Node): bool {
  if (opOf(sum) !== Op.Add) return false;
  return (
    isShiftAddAmount(leftShiftOf(lowered(operand(sum, 0)))) || isShiftAddAmount(leftShiftOf(lowered(operand(sum, 1))))
  );
}

/** Most operations have a 32-bit form that extends its result, though shift-adds do not. None has a narrower one. */
export function isExtended(value: Node, depth: i32 = 0): bool {
  const node = lowered(value);
  switch (opOf(node)) {
    case Op.Argument:
      return widthOf(node) < 32 || hasAnyFlag(node, Flag.SignExtended);
    case Op.Trunc:
      return hasAnyFlag(node, widthOf(node) < 32 ? Flag.NoUnsignedWrap : Flag.NoSignedWrap);
    case Op.Freeze:
      return depth < MOST_DEPTH && isExtended(operand(node, 0), depth + 1);
    case Op.Add:
    case Op.Sub:
    case Op.Mul:
    case Op.Shl:
      return widthOf(node) === 32 && !isShiftAdd(node);
    default:
      return true;
  }
}

export function extendedOperand(value: Node): Operand {
  const entry = isConstant(value) || !hasIntegerLanes(typeOf(value)) ? 0 : entryFor(Role.Extend, typeOf(value));
  return entry === 0 || isExtended(value) ? register(value) : emit(entry, 1, register(value));
}
