// Conversions of floats to integers. Out of range, and of a NaN, they are poison, which leaves room to limit a number
// before or after it is converted, whichever the machine does better.
import { Family, FloatPredicate, inFamily, invertFloatPredicate, Op } from "../../../ir.ts";
import {
  add,
  choose,
  clamp,
  constant,
  greatestOf,
  leastOf,
  multiply,
  ones,
  operation,
  subtract,
} from "../terms/arithmetic.ts";
import { HOLE, Kind, NONE, Term } from "../terms/term.ts";

/** Every integer up to this is a float. */
const LARGEST_EXACT: f64 = 16777216;
const EXACT_BITS = 25;
const DEEPEST_INTEGER = 5;

/** NaN unless the term is a constant float that is a whole number. */
function wholeNumberOf(term: Term): f64 {
  const value: f64 = reinterpret<f32>(term.immediate as i32);
  return term.kind === Kind.Constant && floor(value) === value ? value : NaN;
}

function isOperation(term: Term, op: Op): bool {
  return term.kind === Kind.Operation && term.op === op;
}

function isRounding(term: Term): bool {
  return term.kind === Kind.Operation && inFamily(term.op, Family.Rounding) && term.flags === 0;
}

function rounded(x: Term, rounding: Term): Term {
  return rounding === NONE ? x : operation(rounding.op, 32, 0, x);
}

/** The integer that a float is known to equal, or `NONE`. It may be either zero where that is 0. */
function integerOf(x: Term, depth: i32 = 0): Term {
  if (abs(wholeNumberOf(x)) <= LARGEST_EXACT) return constant(wholeNumberOf(x) as i64);
  if (x.kind !== Kind.Operation || x.bits !== 32 || depth === DEEPEST_INTEGER) return NONE;
  const integer = x.op === Op.SIToFP ? x.x : integerResultOf(x, depth + 1);
  return integer !== NONE && integer.fitsSigned(EXACT_BITS) && !integer.mayStray ? integer : NONE;
}

function integerResultOf(x: Term, depth: i32): Term {
  if (x.op !== Op.FNeg && x.op !== Op.FAdd && x.op !== Op.FSub && x.op !== Op.FMul) return NONE;
  const left = x.op === Op.FNeg ? constant(0) : integerOf(x.x, depth);
  const right = left === NONE ? NONE : integerOf(x.op === Op.FNeg ? x.x : x.y, depth);
  if (right === NONE) return NONE;
  return x.op === Op.FAdd ? add(left, right) : x.op === Op.FMul ? multiply(left, right) : subtract(left, right);
}

/** A converted integer is never -0, so a zero of either sign adds nothing to it. */
export function absorbsZero(x: Term, zero: Term): bool {
  return isOperation(x, Op.SIToFP) && zero !== HOLE && (zero.mask & ones(31)) === 0;
}

export class Conversions {
  /** `saturates` says that the machine's conversions do, and `wraps` that llc narrows their results by dropping bits. */
  constructor(
    private readonly saturates: bool,
    private readonly wraps: bool,
  ) {}

  /** Real code converts numbers that do not fit, though C leaves that undefined. Where they wrapped, no pack may saturate them. */
  convert(x: Term, bits: i32, isSigned: bool): Term {
    const isLimited = (isRounding(x) ? x.x : x).kind === Kind.Select;
    return this.wraps && bits < 32 && !isLimited ? this.toInteger(x, 32, true) : this.toInteger(x, bits, isSigned);
  }

  private toInteger(x: Term, bits: i32, isSigned: bool): Term {
    const choice = isRounding(x) ? x.x : x;
    const integer = choice.kind === Kind.Constant ? NONE : integerOf(choice);
    if (integer !== NONE) return integer;
    for (let arm = 1; arm <= 2 && choice.kind === Kind.Select && choice.flags === 0; arm++) {
      const bound = wholeNumberOf(choice.operand(arm));
      if (!(bound >= (leastOf(bits, isSigned) as f64) && bound <= (greatestOf(bits, isSigned) as f64))) continue;
      const other = this.toInteger(rounded(choice.operand(3 - arm), choice === x ? NONE : x), bits, isSigned);
      const limited = this.limit(choice.x, arm === 1, constant(bound as i64), other, bits);
      if (limited !== NONE) return limited;
    }
    return operation(isSigned ? Op.FPToSI : Op.FPToUI, 32, 0, x, NONE, NONE, bits);
  }

  /** A select of integers of `bits` bits. */
  select(condition: Term, x: Term, y: Term, bits: i32): Term {
    const limited =
      x.kind === Kind.Constant ? this.limit(condition, true, x, y, bits) : this.limit(condition, false, y, x, bits);
    return limited !== NONE ? limited : choose(condition, x, y);
  }

  /** `bound` where the condition is `truth`, and else `other`, if that limits a conversion. Else `NONE`. */
  private limit(condition: Term, truth: bool, bound: Term, other: Term, bits: i32): Term {
    if (!isOperation(condition, Op.FCmp) || condition.bits !== 32 || bound.kind !== Kind.Constant) return NONE;
    const predicate = truth ? (condition.immediate as i32) : invertFloatPredicate(condition.immediate as i32);
    const isUpper = predicate === FloatPredicate.Ogt || predicate === FloatPredicate.Oge;
    const number = wholeNumberOf(condition.y);
    if (!(isUpper || predicate === FloatPredicate.Olt || predicate === FloatPredicate.Ole) || isNaN(number))
      return NONE;
    const value = max(i32.MIN_VALUE as f64, min(i32.MAX_VALUE as f64, number)) as i64;
    if (((value ^ bound.immediate) & ones(bits)) !== 0) return NONE;
    const conversion = other.kind === Kind.Clamp ? other.x : other;
    const isUnsigned = isOperation(conversion, Op.FPToUI) && conversion.immediate < 32;
    if (!(isUnsigned || isOperation(conversion, Op.FPToSI) || isOperation(conversion, Op.FPToSISat))) return NONE;
    if (value < other.low || value > other.high) return NONE;
    const rounding = isRounding(conversion.x) ? conversion.x : NONE;
    const float = rounding === NONE ? conversion.x : rounding.x;
    if (this.saturates) {
      const isOwn = conversion === other || conversion.op === Op.FPToSISat;
      if (float !== condition.x || !isOwn) return NONE;
      const saturated = operation(Op.FPToSISat, 32, 0, conversion.x, NONE, NONE, 32);
      const known = conversion.op === Op.FPToSISat ? other : saturated;
      return clamp(saturated, isUpper ? known.low : value, isUpper ? value : known.high);
    }
    if (conversion !== other || abs(number) > LARGEST_EXACT || unlimited(float, number, isUpper) !== condition.x)
      return NONE;
    const exceeds = operation(
      Op.FCmp,
      32,
      0,
      float,
      condition.y,
      NONE,
      isUpper ? FloatPredicate.Ogt : FloatPredicate.Olt,
    );
    const within = rounded(choose(exceeds, condition.y, float, 32), rounding);
    return operation(conversion.op, 32, 0, within, NONE, NONE, conversion.immediate as i32);
  }
}

/** What `float` limits on the side opposite to `bound`, or else `float` itself. */
function unlimited(float: Term, bound: f64, isUpper: bool): Term {
  if (float.kind !== Kind.Select || !isOperation(float.x, Op.FCmp) || float.x.x !== float.z || float.x.y !== float.y)
    return float;
  const opposite = wholeNumberOf(float.y);
  const isOpposite = float.x.immediate === (isUpper ? FloatPredicate.Olt : FloatPredicate.Ogt);
  return isOpposite && (isUpper ? opposite <= bound : opposite >= bound) ? float.z : float;
}
