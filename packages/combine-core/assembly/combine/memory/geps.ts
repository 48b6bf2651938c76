// GEPs that do nothing, and pairs of them that are one.

import { Address, computationOf } from "../../analysis/memory/address.ts";
import { addressConstant, intOf, isZeroConstant, poisonOf, smallConstant } from "../../graph/constants.ts";
import { hasTrait } from "../../graph/function.ts";
import {
  detailOf,
  flagsOf,
  isConstant,
  operand,
  operandCount,
  operandsOf,
  opOf,
  typeOf,
  widthOf,
} from "../../graph/nodes.ts";
import { allocSizeOf, indexBitsOf, integerType, isVector, kindOf, memberType } from "../../graph/types.ts";
import { useCount } from "../../graph/uses.ts";
import { Flag, Node, Op, Trait, Type, TypeKind } from "../../ir.ts";
import { overflowsSigned } from "../../numbers/operations.ts";
import { abandon, begin, replaceIfNoLarger, replaceIfSmaller, replaceWith } from "../../rewrite/attempt.ts";
import { buildBinary, buildFrom } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";

export const GEP_NOTHING = defineCombine("gep-nothing", "Drops a GEP that adds nothing, or has a poison operand");
const GEP_CONSTANT = defineCombine("gep-constant", "Makes a constant of a fixed offset from a global");
const GEP_MERGE = defineCombine("gep-merge", "Makes one GEP of two");

/** Merging repeats, so without a bound a long chain would take quadratic time. */
const MOST_INDICES = 8;

/** The type that the first `count` indices lead to. */
export function typeAfter(gep: Node, count: i32): Type {
  let type: Type = detailOf(gep);
  for (let at = 2; at <= count; at++) {
    const index = operand(gep, at);
    type = memberType(type, kindOf(type) === TypeKind.Struct && opOf(index) === Op.Int ? (intOf(index) as i32) : 0);
  }
  return type;
}

export function hasOnlyZeroIndices(gep: Node): bool {
  for (let at = operandCount(gep) - 1; at > 0; at--) {
    if (!isZeroConstant(operand(gep, at)) && opOf(operand(gep, at)) !== Op.Undef) return false;
  }
  return true;
}

function addsNothing(gep: Node): bool {
  return hasOnlyZeroIndices(gep) || (operandCount(gep) === 2 && allocSizeOf(detailOf(gep)) === 0);
}

/** Two steps that both stay inside an object, or both do not wrap, do so together. */
function mergedFlags(outer: Node, inner: Node): i32 {
  return flagsOf(outer) & flagsOf(inner) & (Flag.InBounds | Flag.NoUnsignedWrap);
}

/** Two constant offsets become one offset in bytes. */
function mergeOffsets(outer: Node, inner: Node): bool {
  const address = new Address(outer);
  if (hasTrait(Trait.TypedPointers) || !address.absorb(outer) || !address.absorb(inner) || address.index !== 0)
    return false;
  if (indexBitsOf(typeOf(outer)) === 0) return false;
  const offset = smallConstant(integerType(indexBitsOf(typeOf(outer))), address.offset);
  if (isZeroConstant(offset)) return replaceWith(GEP_MERGE, outer, address.root);
  begin(outer);
  const merged = buildFrom(
    Op.GetElementPtr,
    typeOf(outer),
    [address.root, offset],
    mergedFlags(outer, inner),
    integerType(8),
  );
  return replaceIfNoLarger(GEP_MERGE, outer, merged);
}

/** The sum of two indices of one array, where that is known without computing it, or 0. */
function sumOfIndices(first: Node, second: Node): Node {
  if (isZeroConstant(first)) return second;
  if (typeOf(first) !== typeOf(second) || opOf(first) !== Op.Int || opOf(second) !== Op.Int) return 0;
  return overflowsSigned(Op.Add, intOf(first), intOf(second), widthOf(first)) ? 0 : buildBinary(Op.Add, first, second);
}

/** The outer GEP goes on where the inner one ends, in the same type, so the indices join. */
function mergeIndices(outer: Node, inner: Node): bool {
  const last = operandCount(inner) - 1;
  if (last === 0 || operandCount(outer) === 1 || last + operandCount(outer) > MOST_INDICES) return false;
  if (useCount(inner) !== 1 || typeAfter(inner, last) !== detailOf(outer)) return false;
  const operands = operandsOf(inner);
  const flags = mergedFlags(outer, inner);
  begin(outer);
  if (!isZeroConstant(operand(outer, 1))) {
    if (last > 1 && kindOf(typeAfter(inner, last - 1)) !== TypeKind.Array) return abandon();
    const sum = sumOfIndices(operands[last], operand(outer, 1));
    if (sum === 0) return abandon();
    operands[last] = sum;
  }
  for (let at = 2; at < operandCount(outer); at++) operands.push(operand(outer, at));
  return replaceIfSmaller(
    GEP_MERGE,
    outer,
    buildFrom(Op.GetElementPtr, typeOf(outer), operands, flags, detailOf(inner)),
  );
}

/** Only from a global itself or one such step from it, so that expressions do not nest without bound. */
function isFixedAddress(gep: Node): bool {
  const base = operand(gep, 0);
  if (!isConstant(base) || isVector(typeOf(gep))) return false;
  const step = computationOf(base);
  if (opOf(opOf(step) === Op.GetElementPtr ? operand(step, 0) : base) !== Op.Global) return false;
  for (let at = 1; at < operandCount(gep); at++) if (opOf(operand(gep, at)) !== Op.Int) return false;
  return true;
}

export function combineGep(gep: Node): bool {
  const base = operand(gep, 0);
  for (let at = 0; at < operandCount(gep); at++) {
    if (opOf(operand(gep, at)) === Op.Poison) return replaceWith(GEP_NOTHING, gep, poisonOf(typeOf(gep)));
  }
  if (typeOf(base) === typeOf(gep) && addsNothing(gep)) return replaceWith(GEP_NOTHING, gep, base);
  if (isFixedAddress(gep)) return replaceWith(GEP_CONSTANT, gep, addressConstant(gep));
  if (opOf(base) !== Op.GetElementPtr || isVector(typeOf(gep))) return false;
  return mergeIndices(gep, base) || mergeOffsets(gep, base);
}
