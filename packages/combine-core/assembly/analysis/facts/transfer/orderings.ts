// How two integers can be ordered, and what an ordering says about either.
import { Predicate } from "../../../ir.ts";
import { Facts } from "../facts.ts";

/** A set of the five ways in which two integers can compare, unsigned and signed. */
export enum Ordering {
  Equal = 1,
  AboveAndGreater = 2,
  BelowAndLess = 4,
  AboveAndLess = 8,
  BelowAndGreater = 16,
  SameSign = 7,
  Any = 31,
}

/** The orderings in which a predicate holds. */
export function orderingsOf(predicate: Predicate): Ordering {
  const greater = predicate & Predicate.Ugt;
  const less = predicate & Predicate.Ult;
  const mixed = (predicate & Predicate.Signed) !== 0 ? (greater << 3) | (less << 1) : (greater | less) << 2;
  return (predicate & Ordering.SameSign) | mixed;
}

function shareNoValue(a: Facts, b: Facts): bool {
  if (((a.zeros & b.ones) | (a.ones & b.zeros)) !== 0) return true;
  if (a.isSingleBit && popcnt(b.ones) > 1) return true;
  return (a.isNonZero && b.leadingZeros === b.width) || (b.isNonZero && a.leadingZeros === a.width);
}

/** The orderings that two values with these facts can have. */
export function possibleOrderings(a: Facts, b: Facts): Ordering {
  let possible = shareNoValue(a, b) ? orderingsOf(Predicate.Ne) : Ordering.Any;
  if ((a.isNonNegative && b.isNonNegative) || (a.isNegative && b.isNegative)) possible &= Ordering.SameSign;
  if (a.isWide) {
    if (b.isConstant && a.leadingZeros >= a.width - 64 && ~a.zeros <= b.ones) {
      possible &= orderingsOf(~a.zeros < b.ones ? Predicate.Ult : Predicate.Ule);
    }
    return b.leadingZeros === b.width ? possible & orderingsOf(Predicate.Uge) : possible;
  }
  if (a.unsignedMax <= b.unsignedMin) possible &= orderingsOf(Predicate.Ule);
  if (a.unsignedMin >= b.unsignedMax) possible &= orderingsOf(Predicate.Uge);
  if (a.signedMax <= b.signedMin) possible &= orderingsOf(Predicate.Sle);
  if (a.signedMin >= b.signedMax) possible &= orderingsOf(Predicate.Sge);
  const areApart =
    a.unsignedMax < b.unsignedMin ||
    a.unsignedMin > b.unsignedMax ||
    a.signedMax < b.signedMin ||
    a.signedMin > b.signedMax;
  return areApart ? possible & ~Ordering.Equal : possible;
}

function excludeValue(facts: Facts, value: Facts): void {
  if (facts.unsignedMin === value.ones && value.ones !== facts.mask) facts.unsignedMin++;
  else if (facts.unsignedMax === value.ones && value.ones !== 0) facts.unsignedMax--;
  if (facts.signedMin === facts.signedMax) return;
  if (facts.signedMin === value.signedMin) facts.signedMin++;
  else if (facts.signedMax === value.signedMin) facts.signedMax--;
}

/** The facts of `a` where it stands in the relation `predicate` to `b`. */
export function constrained(a: Facts, predicate: Predicate, b: Facts): Facts {
  const result = a.copy();
  if (predicate === Predicate.Eq) return result.meet(b);
  const gap = (~predicate & Predicate.Eq) as i64;
  const isLess = (predicate & Predicate.Ult) !== 0;
  if (predicate === Predicate.Ne) {
    if (b.leadingZeros === b.width) result.excludeZero();
    if (b.isConstant && !a.isWide) excludeValue(result, b);
  } else if (a.isWide) {
    if (predicate === Predicate.Ugt) result.excludeZero();
    if (isLess && predicate < Predicate.Signed) result.leadingZeros = max(a.leadingZeros, b.leadingZeros);
  } else if ((predicate & Predicate.Signed) !== 0) {
    // At the end of 64 bits the gap wraps, which only loosens a bound that no value meets.
    if (isLess) result.signedMax = min(a.signedMax, b.signedMax - gap);
    else result.signedMin = max(a.signedMin, b.signedMin + gap);
  } else if (isLess) result.unsignedMax = min(a.unsignedMax, b.unsignedMax - (gap as u64));
  else result.unsignedMin = max(a.unsignedMin, b.unsignedMin + (gap as u64));
  return result.tighten();
}
