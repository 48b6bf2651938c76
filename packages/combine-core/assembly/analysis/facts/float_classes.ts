// Sets of float classes, and what compares and class tests say of them.

import { hasPlainFloats } from "../../graph/function.ts";
import { FloatPredicate } from "../../ir.ts";
import { reverseBits } from "../../numbers/integer.ts";
import { FloatClass } from "./facts.ts";

const CLASS_COUNT = 10;

export function negated(classes: FloatClass): FloatClass {
  return reverseBits(classes, CLASS_COUNT) as i32;
}

export function withEitherSign(classes: FloatClass): FloatClass {
  return classes | negated(classes);
}

export function hasAnyClass(classes: FloatClass, some: FloatClass): bool {
  return (classes & some) !== 0;
}

/** The outcomes, as a `FloatPredicate`, that comparing floats of these classes can have. */
export function possibleFloatOrderings(a: FloatClass, b: FloatClass): FloatPredicate {
  const unordered = hasAnyClass(a | b, FloatClass.NaN) ? FloatPredicate.Uno : 0;
  const x = asCompared(a);
  const y = asCompared(b);
  if (x === 0 || y === 0) return unordered;
  // Two values of one class can still differ, unless it is a zero or an infinity.
  const spread = hasAnyClass(x & y, ~(FloatClass.Zero | FloatClass.Infinity));
  const less = spread || ctz(x) < 31 - clz(y) ? FloatPredicate.Olt : 0;
  const greater = spread || ctz(y) < 31 - clz(x) ? FloatPredicate.Ogt : 0;
  return unordered | less | greater | (hasAnyClass(x, y) ? FloatPredicate.Oeq : 0);
}

function asCompared(classes: FloatClass): FloatClass {
  const mayBeZero = hasAnyClass(classes, hasPlainFloats() ? FloatClass.Zero : FloatClass.Zero | FloatClass.Subnormal);
  return (classes & ~(FloatClass.NaN | FloatClass.Zero)) | (mayBeZero ? FloatClass.PositiveZero : 0);
}

/** The classes of a float that stands in the relation `predicate` to one of the classes `other`. */
export function classesWhere(predicate: FloatPredicate, other: FloatClass): FloatClass {
  let classes = 0;
  for (let one = 1; one < FloatClass.All; one <<= 1) {
    if ((possibleFloatOrderings(one, other) & predicate) !== 0) classes |= one;
  }
  return classes;
}

/** The classes of which an `is.fpclass` mask has some members. It tells NaNs apart by quietness, not by sign. */
export function classesInTest(mask: i32): FloatClass {
  return ((mask >> 1) & ~FloatClass.NaN & FloatClass.All) | ((mask & 3) !== 0 ? FloatClass.NaN : 0);
}

/** In the order of an `is.fpclass` mask. Without its first letter, each name is that of both its kinds. */
const CLASS_NAMES = ["snan", "qnan", "ninf", "nnorm", "nsub", "nzero", "pzero", "psub", "pnorm", "pinf"];

/** The classes that the arguments of a `nofpclass`, if there is one, leave. */
export function classesOutside(excluded: string[] | null): FloatClass {
  if (excluded === null) return FloatClass.All;
  let mask = excluded.includes("all") ? -1 : 0;
  for (let bit = 0; bit < CLASS_COUNT; bit++) {
    if (excluded.includes(CLASS_NAMES[bit]) || excluded.includes(CLASS_NAMES[bit].substring(1))) mask |= 1 << bit;
  }
  return classesInTest(~mask);
}
