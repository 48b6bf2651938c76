// `llvm.ptrmask` that clears no bit, or only those of a constant offset.

import { valueAttribute } from "../../analysis/attributes.ts";
import { factsOf } from "../../analysis/facts/cache.ts";
import { knownOnes } from "../../analysis/facts/mod.ts";
import { Address } from "../../analysis/memory/address.ts";
import { smallConstant } from "../../graph/constants.ts";
import { hasTrait } from "../../graph/function.ts";
import { operand, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { indexBitsOf, integerType, isVector } from "../../graph/types.ts";
import { Node, Op, Trait } from "../../ir.ts";
import { bitNot, leadingZeros } from "../../numbers/integer.ts";
import { begin, replaceIfNoLarger, replaceIfSmaller, replaceWith } from "../../rewrite/attempt.ts";
import { build, buildBinary, buildFrom } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";

const POINTER_MASK = defineCombine("pointer-mask", "Drops or merges a mask on a pointer");

/** How many low bits of a pointer are zero. */
function alignedBits(pointer: Node): i32 {
  const promised = valueAttribute(pointer, "align");
  const bits = factsOf(pointer).trailingZeros;
  return promised === null || promised.length !== 1 ? bits : max(bits, ctz(u64.parse(promised[0])) as i32);
}

/** The bits that a mask may clear all lie below this one. */
function clearedBits(mask: Node): i32 {
  return widthOf(mask) - leadingZeros(bitNot(knownOnes(mask), widthOf(mask)), widthOf(mask));
}

function maskOffset(node: Node, gep: Node, mask: Node): bool {
  const address = new Address(gep);
  if (opOf(mask) !== Op.Int || isVector(typeOf(gep)) || hasTrait(Trait.TypedPointers)) return false;
  if (!address.absorb(gep) || address.index !== 0 || clearedBits(mask) > alignedBits(address.root)) return false;
  begin(node);
  const offset = buildBinary(Op.And, smallConstant(typeOf(mask), address.offset), mask);
  const moved = buildFrom(Op.GetElementPtr, typeOf(node), [address.root, offset], 0, integerType(8));
  return replaceIfNoLarger(POINTER_MASK, node, moved);
}

export function combinePointerMask(node: Node): bool {
  const pointer = operand(node, 0);
  const mask = operand(node, 1);
  // Before LLVM 18 a mask could be narrower than the pointer, and was extended with zeros.
  if (widthOf(mask) !== indexBitsOf(typeOf(node)) || hasTrait(Trait.NonIntegralPointers)) return false;
  if (opOf(mask) === Op.Undef || clearedBits(mask) <= alignedBits(pointer))
    return replaceWith(POINTER_MASK, node, pointer);
  if (opOf(pointer) === Op.GetElementPtr) return maskOffset(node, pointer, mask);
  if (opOf(pointer) !== Op.PtrMask || typeOf(operand(pointer, 1)) !== typeOf(mask)) return false;
  if (operand(pointer, 1) === mask) return replaceWith(POINTER_MASK, node, pointer);
  begin(node);
  const both = buildBinary(Op.And, operand(pointer, 1), mask);
  return replaceIfSmaller(POINTER_MASK, node, build(Op.PtrMask, typeOf(node), operand(pointer, 0), both));
}
