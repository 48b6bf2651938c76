// What is known about values. A fact holds in every lane that is not poison, for every choice of undef.
// `at` is the instruction just before which the fact is needed; with 0, branches and assumes on the value are ignored.

import { intOf } from "../../graph/constants.ts";
import { hasPlainFloats } from "../../graph/function.ts";
import { opOf, widthOf } from "../../graph/nodes.ts";
import { Flag, Node, Op, Predicate } from "../../ir.ts";
import { allOnes, bitNot, bitOr, fromSigned, fromUnsigned, Int, shiftLeft, shiftRight } from "../../numbers/integer.ts";
import { computeFactsWith } from "./cache.ts";
import { computeFacts } from "./compute.ts";
import { factsAt } from "./conditions.ts";
import { FloatClass } from "./facts.ts";
import { classesAt } from "./floats.ts";
import { isKnown } from "./relations.ts";
import { safeWrapFlags } from "./transfer/overflow.ts";

export { impliesPoison, isNotPoison, isNotUndef } from "./definedness.ts";
export { alwaysEither, implies, neverBoth } from "./implication.ts";
export { haveNoCommonBits, isKnown } from "./relations.ts";

computeFactsWith(computeFacts);

export function knownZeros(value: Node, at: Node = 0): Int {
  const width = widthOf(value);
  if (opOf(value) === Op.Int) return bitNot(intOf(value), width);
  const facts = factsAt(value, at);
  if (!facts.isWide) return facts.zeros;
  return bitOr(fromUnsigned(facts.zeros, width), shiftLeft(allOnes(width), width - facts.leadingZeros, width), width);
}

export function knownOnes(value: Node, at: Node = 0): Int {
  return opOf(value) === Op.Int ? intOf(value) : fromUnsigned(factsAt(value, at).ones, widthOf(value));
}

/** How many of the top bits equal the sign bit, itself included. */
export function signBitsOf(value: Node, at: Node = 0): i32 {
  return factsAt(value, at).signBits;
}

export function unsignedMinOf(value: Node, at: Node = 0): Int {
  return widthOf(value) > 64 ? knownOnes(value, at) : factsAt(value, at).unsignedMin;
}

export function unsignedMaxOf(value: Node, at: Node = 0): Int {
  const width = widthOf(value);
  return width > 64 ? bitNot(knownZeros(value, at), width) : factsAt(value, at).unsignedMax;
}

export function signedMinOf(value: Node, at: Node = 0): Int {
  const facts = factsAt(value, at);
  const width = facts.width;
  if (!facts.isWide) return fromSigned(facts.signedMin, width);
  return facts.isNonNegative ? knownOnes(value, at) : shiftLeft(allOnes(width), width - facts.signBits, width);
}

export function signedMaxOf(value: Node, at: Node = 0): Int {
  const facts = factsAt(value, at);
  const width = facts.width;
  return facts.isWide ? shiftRight(allOnes(width), facts.signBits, width) : fromSigned(facts.signedMax, width);
}

export function isKnownNonNegative(value: Node, at: Node = 0): bool {
  return factsAt(value, at).isNonNegative;
}

export function isKnownNegative(value: Node, at: Node = 0): bool {
  return factsAt(value, at).isNegative;
}

/** For a pointer: not null. */
export function isKnownNonZero(value: Node, at: Node = 0): bool {
  return factsAt(value, at).isNonZero;
}

export function isPowerOfTwo(value: Node, at: Node = 0): bool {
  const facts = factsAt(value, at);
  return facts.isSingleBit && facts.isNonZero;
}

export function isPowerOfTwoOrZero(value: Node, at: Node = 0): bool {
  return factsAt(value, at).isSingleBit;
}

/** Those of `nuw` and `nsw` that an `add`, `sub`, `mul` or `shl` of these operands can have. */
export function provenWrapFlags(op: Op, a: Node, b: Node, at: Node = 0): i32 {
  const flags = safeWrapFlags(op, factsAt(a, at), factsAt(b, at));
  if (op !== Op.Sub || (flags & Flag.NoUnsignedWrap) !== 0) return flags;
  return isKnown(Predicate.Uge, a, b, at) ? flags | Flag.NoUnsignedWrap : flags;
}

function isNever(classes: FloatClass, value: Node, at: Node): bool {
  return (classesAt(value, at) & classes) === 0;
}

export function isNeverNaN(value: Node, at: Node = 0): bool {
  return isNever(FloatClass.NaN, value, at);
}

export function isNeverInfinite(value: Node, at: Node = 0): bool {
  return isNever(FloatClass.Infinity, value, at);
}

export function isNeverZero(value: Node, at: Node = 0): bool {
  return isNever(hasPlainFloats() ? FloatClass.Zero : FloatClass.Zero | FloatClass.Subnormal, value, at);
}

export function isNeverNegativeZero(value: Node, at: Node = 0): bool {
  return isNever(FloatClass.NegativeZero, value, at);
}

export function isNeverBelowZero(value: Node, at: Node = 0): bool {
  return isNever(FloatClass.BelowZero, value, at);
}

export function isSignClear(value: Node, at: Node = 0): bool {
  return isNever(FloatClass.SignSet, value, at);
}
