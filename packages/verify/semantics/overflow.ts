import { add, mul, sub } from "../smt/arithmetic.ts";
import { ashr, extract, lshr, sext, shl, signOf, zext } from "../smt/bits.ts";
import { and, ne, not, ugt, ult, xor } from "../smt/logic.ts";
import { allOnes, isConstant, type Term } from "../smt/term.ts";

export interface Wrapping {
  result: Term;
  /** Whether the exact result does not fit, with the operands read as signed or unsigned. Computed on demand. */
  overflows(signed: boolean): Term;
}

export function wrappingAdd(a: Term, b: Term): Wrapping {
  const result = add(a, b);
  const [first, second] = a.id < b.id ? [a, b] : [b, a];
  const signsDiffer = (): Term => xor(signOf(a), signOf(b));
  return {
    result,
    overflows: (signed) =>
      signed ? and(not(signsDiffer()), xor(signOf(first), signOf(result))) : ult(not(first), second),
  };
}

export function wrappingSub(a: Term, b: Term): Wrapping {
  const result = sub(a, b);
  return {
    result,
    overflows: (signed) => (signed ? and(xor(signOf(a), signOf(b)), xor(signOf(a), signOf(result))) : ult(a, b)),
  };
}

export function wrappingMul(a: Term, b: Term): Wrapping {
  if (isConstant(a) && !isConstant(b)) return wrappingMul(b, a);
  const { width } = a;
  const overflows = (signed: boolean): Term => {
    if (isConstant(b) && b.value !== 0n && !signed) return ugt(a, allOnes(width) / b.value);
    const extend = signed ? sext : zext;
    const exact = mul(extend(a, 2 * width), extend(b, 2 * width));
    return ne(exact, extend(extract(exact, 0, width), 2 * width));
  };
  return { result: mul(a, b), overflows };
}

export function wrappingShl(a: Term, amount: Term): Wrapping {
  const result = shl(a, amount);
  return { result, overflows: (signed) => ne((signed ? ashr : lshr)(result, amount), a) };
}

export function wrappingTruncate(a: Term, width: number): Wrapping {
  const result = zext(a, width);
  return { result, overflows: (signed) => ne((signed ? sext : zext)(result, a.width), a) };
}
