// The bytes that a chain of GEPs adds, as integer arithmetic.

import { computationOf } from "../../analysis/memory/address.ts";
import { intOf, isZeroConstant, smallConstant } from "../../graph/constants.ts";
import { hasTrait } from "../../graph/function.ts";
import { detailOf, flagsOf, operand, operandCount, opOf } from "../../graph/nodes.ts";
import { allocSizeOf, bitsOf, indexBitsOf, isVector, kindOf, memberOffset, memberType } from "../../graph/types.ts";
import { Flag, Node, Op, Trait, Type, TypeKind } from "../../ir.ts";
import { spoil } from "../../rewrite/attempt.ts";
import { buildBinary, buildResize } from "../../rewrite/build.ts";

/** The most GEPs between a pointer and the one that it shares with another. */
const LONGEST_PATH = 4;

/** Whether an address is the whole of a scalar pointer, and GEPs work on all of it. */
export function isPlainPointer(type: Type): bool {
  return bitsOf(type) !== 0 && bitsOf(type) === indexBitsOf(type) && !hasTrait(Trait.NonIntegralPointers);
}

function stepBack(pointer: Node): Node {
  const gep = computationOf(pointer);
  return opOf(gep) === Op.GetElementPtr ? operand(gep, 0) : 0;
}

/** The nearest pointer from which GEPs lead to both, or 0. */
export function findSharedBase(first: Node, second: Node): Node {
  for (let left = first, leftSteps = 0; left !== 0 && leftSteps <= LONGEST_PATH; left = stepBack(left), leftSteps++) {
    for (let right = second, steps = 0; right !== 0 && steps <= LONGEST_PATH; right = stepBack(right), steps++) {
      if (left === right) return left;
    }
  }
  return 0;
}

/** The flags that every GEP from `base` to `pointer` has. */
export function flagsAlong(pointer: Node, base: Node): i32 {
  let flags: i32 = Flag.Keywords;
  for (let step = pointer; step !== base; step = stepBack(step)) flags &= flagsOf(computationOf(step));
  return flags;
}

function buildSum(total: Node, term: Node): Node {
  return isZeroConstant(total) ? term : buildBinary(Op.Add, total, term);
}

/** Builds the offset of a scalar `pointer` from `base`, in the index type. Spoils the attempt if a size is not known. */
export function buildOffset(pointer: Node, base: Node, type: Type): Node {
  let total = smallConstant(type, 0);
  let constant: i64 = 0;
  for (let step = pointer; step !== base; step = stepBack(step)) {
    const gep = computationOf(step);
    let element: Type = detailOf(gep);
    for (let at = 1; at < operandCount(gep); at++) {
      const index = operand(gep, at);
      const outer = element;
      const isMember = at > 1 && kindOf(outer) === TypeKind.Struct;
      const member = isMember ? (intOf(index) as i32) : 0;
      if (at > 1) element = memberType(outer, member);
      if (isZeroConstant(index)) continue;
      const size = isMember ? memberOffset(outer, member) : allocSizeOf(element);
      if (size < 0 || (at > 1 && isVector(outer))) spoil();
      if (isMember) constant += size;
      else {
        // A GEP's wrap flags hold for each index times its size.
        const flags = flagsOf(gep) & (Flag.NoSignedWrap | Flag.NoUnsignedWrap);
        total = buildSum(
          total,
          buildBinary(Op.Mul, buildResize(Op.SExt, index, type), smallConstant(type, size), flags),
        );
      }
    }
  }
  return buildSum(total, smallConstant(type, constant));
}
