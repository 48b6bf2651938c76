// Small builders for sums. None of them sets a flag: a regrouped sum can overflow where the original did not.
import { isNotUndef } from "../../analysis/facts/mod.ts";
import { smallConstant } from "../../graph/constants.ts";
import { hasTrait } from "../../graph/function.ts";
import { typeOf, widthOf } from "../../graph/nodes.ts";
import { allocSizeOf, integerType, pointerType, typeField } from "../../graph/types.ts";
import { Node, Op, Trait, TypeField } from "../../ir.ts";
import { build, buildBinary, buildCast, buildFreeze } from "../../rewrite/build.ts";

/** A value that is the same at each of its uses. */
export function buildUndefFree(value: Node): Node {
  return isNotUndef(value) ? value : buildFreeze(value);
}

export function buildShift(value: Node, amount: i32): Node {
  if (amount >= widthOf(value)) return smallConstant(typeOf(value), 0);
  return buildBinary(Op.Shl, value, smallConstant(typeOf(value), amount));
}

/** The address `pointer + (index << amount)`. */
export function buildOffset(pointer: Node, index: Node, amount: i32): Node {
  const isElement = amount <= 3 && allocSizeOf(integerType(8 << amount)) === 1 << amount;
  const element = integerType(isElement ? 8 << amount : 8);
  const type = hasTrait(Trait.TypedPointers)
    ? pointerType(element, typeField(typeOf(pointer), TypeField.AddressSpace))
    : typeOf(pointer);
  const offset = isElement ? index : buildShift(index, amount);
  return build(Op.GetElementPtr, type, buildCast(Op.BitCast, pointer, type), offset, 0, 0, element);
}
