// Takes a word apart whose fields C code computed side by side, with room between them for what carries.
import { add, bitwise, field, multiply, ones } from "./arithmetic.ts";
import { Kind, Term } from "./term.ts";

const HALF = 16;
const DEEPEST = 4;

/** Whether the term puts fields that have no bit in common side by side. */
export function isJoin(x: Term): bool {
  return (x.kind === Kind.Or || x.kind === Kind.Add) && (x.x.mask & x.y.mask) === 0;
}

/** `x` is its low half plus its high half times 65536. The low half of a sum or a product may be too large for 16 bits. */
function halfOf(x: Term, isHigh: bool, depth: i32): Term {
  if (x.kind === Kind.Add && depth < DEEPEST)
    return add(halfOf(x.x, isHigh, depth + 1), halfOf(x.y, isHigh, depth + 1));
  if (x.kind === Kind.Mul && depth < DEEPEST) {
    const wide = x.x.high > x.y.high ? x.x : x.y;
    return multiply(halfOf(wide, isHigh, depth + 1), wide === x.x ? x.y : x.x);
  }
  return isHigh ? fieldOfParts(x, HALF, -1, depth + 1) : fieldOfParts(x, 0, ones(HALF), depth + 1);
}

/** Like `field`, but taken from each of the fields that `x` joins, or from one half of a sum or a product. */
export function fieldOfParts(x: Term, shift: i32, mask: i64, depth: i32 = 0): Term {
  const whole = field(x, shift, mask);
  const word = whole.kind === Kind.Field ? whole.x : whole;
  const rest = word === whole ? 0 : (whole.immediate as i32);
  if (isJoin(word)) {
    return bitwise(
      Kind.Or,
      fieldOfParts(word.x, rest, whole.mask, depth),
      fieldOfParts(word.y, rest, whole.mask, depth),
    );
  }
  const isPair = (word.kind === Kind.Add || word.kind === Kind.Mul) && word.fitsUnsigned(2 * HALF);
  if (!isPair || depth >= DEEPEST || rest < 0) return whole;
  const low = halfOf(word, false, depth);
  if (!low.fitsUnsigned(HALF)) return whole;
  if (rest >= HALF) return field(halfOf(word, true, depth), rest - HALF, whole.mask);
  return whole.mask >> (HALF - rest) === 0 ? field(low, rest, whole.mask) : whole;
}

/** Whether lanes of `bits` bits would cut through a field of `x` that is computed, and not just loaded. */
export function cutsResult(x: Term, bits: i32): bool {
  if (isJoin(x)) return cutsResult(x.x, bits) || cutsResult(x.y, bits);
  const isLoaded = x.isScalar || (x.kind === Kind.Field ? x.x : x).kind === Kind.Load;
  return !isLoaded && (ctz(x.mask) as i32) / bits !== (63 - (clz(x.mask) as i32)) / bits;
}
