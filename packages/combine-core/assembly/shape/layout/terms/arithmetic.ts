// Makes terms, with their ranges, and simplifies them on the way. An operation on a hole is a hole.
import { Node, Op, Predicate, swapPredicate } from "../../../ir.ts";
import { lowMask, signExtend64 } from "../../../numbers/integer.ts";
import { Source } from "./source.ts";
import { draft, HOLE, intern, Kind, NONE, Term } from "./term.ts";

/** Past this, a range is given up, since the term may wrap. */
const LARGEST_BOUND: f64 = 4e18;

export function ones(bits: i32): i64 {
  return lowMask(bits) as i64;
}

/** Right by a positive `shift`, and left by a negative one. */
export function shifted(value: i64, shift: i32): i64 {
  return shift >= 0 ? value >> min(shift, 63) : shift > -64 ? value << -shift : 0;
}

/** The bits up to the highest of `mask`. */
export function upTo(mask: i64): i64 {
  return ones(64 - (clz(mask) as i32));
}

export function leastOf(bits: i32, isSigned: bool): i64 {
  return isSigned ? ~ones(bits - 1) : 0;
}

export function greatestOf(bits: i32, isSigned: bool): i64 {
  return ones(isSigned ? bits - 1 : bits);
}

export function constant(value: i64): Term {
  const term = draft(Kind.Constant, NONE, NONE, NONE, value);
  term.isInvariant = true;
  return intern(term, value, value, value);
}

export function scalar(node: Node, lane: i32, bits: i32, low: i64, high: i64, isInvariant: bool): Term {
  const term = draft(Kind.Scalar);
  term.node = node;
  term.position = lane;
  term.bits = bits;
  term.isInvariant = isInvariant;
  term.mayStray = low !== leastOf(bits, true) || high !== greatestOf(bits, true);
  return intern(term, low, high);
}

/** A term of which only the width is known. At 64 bits it is read as signed. */
function internUnsigned(term: Term): Term {
  return term.bits === 64 ? intern(term, i64.MIN_VALUE, i64.MAX_VALUE) : intern(term, 0, ones(term.bits));
}

export function loadFrom(source: Source, position: i32, bits: i32): Term {
  const term = draft(Kind.Load);
  term.source = source;
  term.position = position;
  term.bits = bits;
  return internUnsigned(term);
}

function magnitude(x: Term): f64 {
  return max(abs(x.low as f64), abs(x.high as f64));
}

/** The range counts only if `reach`, an estimate of its magnitude, shows that it has not wrapped. */
function internWithin(term: Term, reach: f64, low: i64, high: i64, mask: i64): Term {
  return reach < LARGEST_BOUND ? intern(term, low, high, mask) : intern(term, i64.MIN_VALUE, i64.MAX_VALUE, mask);
}

/** Operands that commute go in one order in all lanes: scalars last, and like terms by their place in memory. */
function commuted(kind: Kind, x: Term, y: Term): Term {
  let isSwapped = x.shape === y.shape ? x.position > y.position : x.shape > y.shape;
  if (x.isScalar || y.isScalar) isSwapped = x.kind === Kind.Constant || !y.isScalar;
  return isSwapped ? draft(kind, y, x) : draft(kind, x, y);
}

function fromLowestOf(mask: i64): i64 {
  return mask | -mask;
}

export function add(x: Term, y: Term): Term {
  if (x === HOLE || y === HOLE) return HOLE;
  if (x.kind === Kind.Constant && y.kind === Kind.Constant) return constant(x.immediate + y.immediate);
  if (x.is(0) || y.is(0)) return x.is(0) ? y : x;
  const mask = (x.mask & y.mask) === 0 ? x.mask | y.mask : fromLowestOf(x.mask | y.mask);
  return internWithin(commuted(Kind.Add, x, y), magnitude(x) + magnitude(y), x.low + y.low, x.high + y.high, mask);
}

export function subtract(x: Term, y: Term): Term {
  if (x === HOLE || y === HOLE) return HOLE;
  if (y.kind === Kind.Constant) return add(x, constant(-y.immediate));
  const mask = fromLowestOf(x.mask | y.mask);
  return internWithin(draft(Kind.Sub, x, y), magnitude(x) + magnitude(y), x.low - y.high, x.high - y.low, mask);
}

/** A product with a constant may only put copies of `x` side by side. */
function productMask(x: Term, y: Term): i64 {
  let copies: i64 = 0;
  let rest = y.kind === Kind.Constant ? y.immediate : -1;
  for (; rest > 0 && (copies & (x.mask << ctz(rest))) === 0; rest &= rest - 1) copies |= x.mask << ctz(rest);
  return rest === 0 ? copies : shifted(-1, -((ctz(x.mask) + ctz(y.mask)) as i32));
}

export function multiply(x: Term, y: Term): Term {
  if (x === HOLE || y === HOLE) return HOLE;
  if (x.kind === Kind.Constant) return y.kind === Kind.Constant ? constant(x.immediate * y.immediate) : multiply(y, x);
  if (y.is(0)) return y;
  if (y.kind === Kind.Constant && popcnt(y.immediate) === 1) return field(x, -(ctz(y.immediate) as i32));
  const low = min(min(x.low * y.low, x.low * y.high), min(x.high * y.low, x.high * y.high));
  const high = max(max(x.low * y.low, x.low * y.high), max(x.high * y.low, x.high * y.high));
  const mask = productMask(x, y);
  return internWithin(commuted(Kind.Mul, x, y), magnitude(x) * magnitude(y), low, high, mask);
}

/** `kind` is `And`, `Or` or `Xor`. */
export function bitwise(kind: Kind, x: Term, y: Term): Term {
  if (x === HOLE || y === HOLE) return HOLE;
  if (x.kind === Kind.Constant && y.kind !== Kind.Constant) return bitwise(kind, y, x);
  if (y.kind === Kind.Constant) {
    if (kind === Kind.And) return field(x, 0, y.immediate);
    if (x.kind === Kind.Constant)
      return constant(kind === Kind.Or ? x.immediate | y.immediate : x.immediate ^ y.immediate);
    if (y.is(0)) return x;
    if (kind === Kind.Xor && x.kind === Kind.Signed && y.fitsSigned(x.bits))
      return signed(bitwise(kind, x.x, y), x.bits);
  }
  const joined = kind === Kind.Or ? joinLoads(x, y) : NONE;
  if (joined !== NONE) return joined;
  const reach = upTo(max(max(x.high, y.high), ~min(x.low, y.low)));
  return intern(commuted(kind, x, y), ~reach, reach, kind === Kind.And ? x.mask & y.mask : x.mask | y.mask);
}

/** Fields of neighbouring loads that lie side by side as they did in memory are one field of a wider load. */
function joinLoads(x: Term, y: Term): Term {
  const first = x.kind === Kind.Field ? x.x : x;
  const second = y.kind === Kind.Field ? y.x : y;
  if (first.kind !== Kind.Load || second.kind !== Kind.Load || first.source !== second.source) return NONE;
  const firstBit = 8 * first.position + (x.immediate as i32);
  if (firstBit !== 8 * second.position + (y.immediate as i32) || first.bits === 64 || second.bits === 64) return NONE;
  const start = min(first.position, second.position);
  const bits = max(8 * first.position + first.bits, 8 * second.position + second.bits) - 8 * start;
  if (bits > first.bits + second.bits || bits > 64) return NONE;
  return field(loadFrom(first.source as Source, start, bits), firstBit - 8 * start, x.mask | y.mask);
}

/** Whether a field's mask clears nothing. */
export function isPlainShift(term: Term): bool {
  return term.kind === Kind.Field && term.mask === shifted(term.x.mask, term.immediate as i32);
}

/** `(x >> shift) & mask`. */
export function field(x: Term, shift: i32, mask: i64 = -1): Term {
  if (x === HOLE) return x;
  if (x.kind === Kind.Constant) return constant(shifted(x.immediate, shift) & mask);
  const possible = shifted(x.mask, shift);
  mask &= possible;
  if (mask === 0) return constant(0);
  if (shift === 0 && mask === possible) return x;
  const simpler = fieldOfOperand(x, shift, mask);
  if (simpler !== NONE) return simpler;
  const low = shifted(x.low, shift);
  const high = shifted(x.high, shift);
  const term = draft(Kind.Field, x, constant(mask), NONE, shift);
  const reach = magnitude(x) * (shift < 0 ? (((1 as u64) << -shift) as f64) : 1) + (mask < 0 ? (~mask as f64) : 0);
  if (mask === possible) return internWithin(term, reach, low, high, mask);
  return internWithin(term, reach, mask < 0 ? low - ~mask : 0, low < 0 && mask > 0 ? mask : high, mask);
}

/** The same field, taken from something simpler than `x`, or `NONE`. */
function fieldOfOperand(x: Term, shift: i32, mask: i64): Term {
  let read = shifted(mask, -shift);
  // Past the top, a right shift reads the sign.
  if (shift > 0 && shifted(read, shift) !== mask) read |= i64.MIN_VALUE;
  if (
    x.kind === Kind.Field &&
    (x.immediate >= 0 || shift <= 0 || x.isBounded) &&
    (read >= 0 || x.mask < 0 || shift <= 0)
  ) {
    return field(x.x, max(-63, min(63, (x.immediate as i32) + shift)), mask);
  }
  if (x.kind === Kind.Signed) {
    if ((read & ~ones(x.bits)) === 0) return field(x.x, shift, mask);
    const isExtension =
      mask === -1 && shift > 0 && shift < x.bits && x.x.kind === Kind.Field && x.x.immediate === -shift;
    if (isExtension && x.x.isBounded) return signed(field(x.x, shift), x.bits - shift);
  }
  if (x.kind === Kind.Or || x.kind === Kind.Xor) {
    if ((x.y.mask & read) === 0) return field(x.x, shift, mask);
    if ((x.x.mask & read) === 0) return field(x.y, shift, mask);
    if (shift === 0 && x.y.kind === Kind.Constant && (x.x.mask & ~mask) === 0) {
      return bitwise(x.kind, x.x, constant(x.y.immediate & mask));
    }
  }
  if (x.kind === Kind.Add && x.y.kind === Kind.Constant && isPlainShift(x.x) && x.isBounded) {
    // LLVM moves a left shift into a sum that is then masked, which hides an average.
    const raised = -x.x.immediate as i32;
    if (raised > 0 && ctz(x.y.immediate) >= raised && ctz(read) > raised)
      return field(add(x.x.x, constant(x.y.immediate >> raised)), shift - raised, mask);
  }
  if (x.op === Op.BSwap && read > 0 && read !== x.mask) {
    const byte = (ctz(read) as i32) & ~7;
    const mirrored = field(x.x, x.bits - 8 - 2 * byte, (255 as i64) << byte);
    if (read >> byte < 256) return field(mirrored, shift, mask);
    if (read >> byte < 65536) {
      const upper = field(x.x, x.bits - 24 - 2 * byte, (0xff00 as i64) << byte);
      return bitwise(Kind.Or, field(mirrored, shift, mask), field(upper, shift, mask));
    }
  }
  if (x.kind === Kind.Load && read > 0) {
    const first = (ctz(read) as i32) & ~7;
    const bits = ((71 - (clz(read) as i32)) & ~7) - first;
    if (bits < x.bits) return field(loadFrom(x.source as Source, x.position + (first >> 3), bits), shift - first, mask);
  }
  return NONE;
}

/** The low `bits` bits. At 64 that is the term itself, which callers must not take for unsigned. */
export function unsigned(x: Term, bits: i32): Term {
  return field(x, 0, ones(bits));
}

export function signed(x: Term, bits: i32): Term {
  if (x.fitsSigned(bits)) return x;
  if (x.kind === Kind.Constant) return constant(signExtend64(x.immediate, bits));
  const all = ones(bits);
  if (x.kind === Kind.Signed) return signed(x.x, bits);
  if (x.kind === Kind.Load && x.bits > bits && (bits & 7) === 0) return signed(unsigned(x, bits), bits);
  if (
    x.kind === Kind.Field &&
    x.immediate >= 0 &&
    !isPlainShift(x) &&
    (shifted(x.x.mask, x.immediate as i32) & all & ~x.mask) === 0
  ) {
    return signed(field(x.x, x.immediate as i32), bits);
  }
  if (
    x.kind === Kind.Xor &&
    x.y.kind === Kind.Constant &&
    (x.y.immediate & all) === ones(bits - 1) + 1 &&
    x.x.fitsUnsigned(bits)
  ) {
    return add(x.x, constant(leastOf(bits, true)));
  }
  const term = draft(Kind.Signed, x);
  term.bits = bits;
  return intern(term, leastOf(bits, true), greatestOf(bits, true), fromLowestOf(x.mask));
}

export function wrap(x: Term, bits: i32, isSigned: bool): Term {
  return isSigned ? signed(x, bits) : unsigned(x, bits);
}

export function clamp(x: Term, least: i64, greatest: i64): Term {
  if (x === HOLE || (x.low >= least && x.high <= greatest)) return x;
  const low = min(max(x.low, least), greatest);
  const high = min(max(x.high, least), greatest);
  if (low === high) return constant(low);
  if (x.kind === Kind.Clamp) return clamp(x.x, low, high);
  return intern(draft(Kind.Clamp, x, constant(low), constant(high)), low, high);
}

/** `kind` is `Min` or `Max`. */
export function extreme(kind: Kind, x: Term, y: Term): Term {
  if (x === HOLE || y === HOLE) return HOLE;
  if (x.kind === Kind.Constant && y.kind !== Kind.Constant) return extreme(kind, y, x);
  const isMin = kind === Kind.Min;
  if (y.kind === Kind.Constant)
    return clamp(x, isMin ? i64.MIN_VALUE : y.immediate, isMin ? y.immediate : i64.MAX_VALUE);
  const low = isMin ? min(x.low, y.low) : max(x.low, y.low);
  return intern(commuted(kind, x, y), low, isMin ? min(x.high, y.high) : max(x.high, y.high));
}

export function absolute(x: Term): Term {
  if (x.low >= 0) return x;
  return internWithin(draft(Kind.Abs, x), magnitude(x), 0, max(-x.low, x.high), -1);
}

/** `kind` is `ShiftLeft` or `ShiftRight`, and `bits` the width of the original lane. */
export function shiftBy(kind: Kind, x: Term, amount: Term, bits: i32): Term {
  if (x === HOLE || amount === HOLE || amount.low >= bits || amount.high < 0) return HOLE;
  if (amount.kind === Kind.Constant)
    return field(x, (kind === Kind.ShiftLeft ? -amount.immediate : amount.immediate) as i32);
  const term = draft(kind, x, amount);
  term.bits = bits;
  term.mayStray = true;
  return kind === Kind.ShiftLeft
    ? intern(term, i64.MIN_VALUE, i64.MAX_VALUE)
    : intern(term, min(x.low, 0), max(x.high, 0));
}

/** `predicate` is signed, or an equality. */
export function compare(predicate: Predicate, x: Term, y: Term): Term {
  if (x === HOLE || y === HOLE) return HOLE;
  if (x.isScalar && !y.isScalar) return compare(swapPredicate(predicate), y, x);
  return intern(draft(Kind.Compare, x, y, NONE, predicate), -1, 0);
}

/** `floatBits` and `flags` are those of a select of floats, which llc needs to find a minimum or a maximum. */
export function choose(condition: Term, x: Term, y: Term, floatBits: i32 = 0, flags: i32 = 0): Term {
  if (condition === HOLE) return HOLE;
  if (condition.kind === Kind.Constant) return condition.is(0) ? y : x;
  if (x === HOLE || y === HOLE) return x === HOLE ? y : x;
  const term = draft(Kind.Select, condition, x, y);
  term.bits = floatBits;
  term.flags = flags;
  term.mayStray = flags !== 0;
  return intern(term, min(x.low, y.low), max(x.high, y.high), x.mask | y.mask);
}

/** `detail` is the predicate of a compare, or the width of the integer to which a float is converted. */
export function operation(
  op: Op,
  bits: i32,
  flags: i32,
  x: Term,
  y: Term = NONE,
  z: Term = NONE,
  detail: i32 = 0,
): Term {
  if (x === HOLE || y === HOLE || z === HOLE) return HOLE;
  const term = draft(Kind.Operation, x, y, z, detail);
  term.op = op;
  term.bits = bits;
  term.flags = flags;
  if (op === Op.FCmp) return intern(term, -1, 0);
  if (op === Op.FPToSISat) return intern(term, leastOf(bits, true), greatestOf(bits, true));
  if (op !== Op.FPToSI && op !== Op.FPToUI) return internUnsigned(term);
  term.mayStray = detail < bits;
  return intern(term, leastOf(detail, op === Op.FPToSI), greatestOf(detail, op === Op.FPToSI));
}
