// Operations that move bits, simplified as they are made.
import { add, mul, sumOf } from "./arithmetic.ts";
import { and, ite, not, xor } from "./logic.ts";
import { constant, intern, isConstant, like, type Operand, type Term } from "./term.ts";

/** The `width` bits of `a` from bit `low` up. */
export function extract(a: Term, low: number, width: number): Term {
  if (width < 1 || low + width > a.width) throw new Error(`no ${width} bits at ${low} in a term of ${a.width}`);
  if (width === a.width) return a;
  const inner = (operand: Term): Term => extract(operand, low, width);
  const [first, second, third] = a.operands;
  switch (a.kind) {
    case "constant":
      return constant(width, a.value >> BigInt(low));
    case "extract":
      return extract(first, low + Number(a.value), width);
    case "not":
      return not(inner(first));
    case "sext":
      if (low >= first.width) return sext(signOf(first), width);
      return sext(extract(first, low, Math.min(width, first.width - low)), width);
    case "concat":
      return extractParts(a, low, width);
    case "xor":
    case "and": {
      // Masks and sign flips are looked through. Going further would copy whole expressions.
      if (a.operands.length === 2 && a.operands.some(isConstant)) {
        return (a.kind === "and" ? and : xor)(inner(first), inner(second));
      }
      break;
    }
    case "ite":
      if (isConstant(second) && isConstant(third)) return ite(first, inner(second), inner(third));
  }
  return intern("extract", width, [a], { value: BigInt(low) });
}

function extractParts(whole: Term, low: number, width: number): Term {
  const parts: Term[] = [];
  let end = whole.width;
  for (const part of whole.operands) {
    const start = end - part.width;
    const from = Math.max(start, low);
    const to = Math.min(end, low + width);
    if (from < to) parts.push(extract(part, from - start, to - from));
    end = start;
  }
  return concat(parts);
}

export function bit(a: Term, index: number): Term {
  return extract(a, index, 1);
}

export function signOf(a: Term): Term {
  return bit(a, a.width - 1);
}

/** Joins the parts, the highest first. */
export function concat(parts: readonly Term[]): Term {
  const joined: Term[] = [];
  for (const part of parts.flatMap((each) => (each.kind === "concat" ? each.operands : each))) {
    const merged = joined.length > 0 && merge(joined[joined.length - 1], part);
    if (merged) joined[joined.length - 1] = merged;
    else joined.push(part);
  }
  if (joined.length === 1) return joined[0];
  const width = joined.reduce((total, part) => total + part.width, 0);
  return intern("concat", width, joined);
}

function merge(high: Term, low: Term): Term | undefined {
  const width = high.width + low.width;
  if (isConstant(high) && isConstant(low)) return constant(width, (high.value << BigInt(low.width)) | low.value);
  const adjacent =
    high.kind === "extract" &&
    low.kind === "extract" &&
    high.operands[0] === low.operands[0] &&
    high.value === low.value + BigInt(low.width);
  return adjacent ? extract(low.operands[0], Number(low.value), width) : undefined;
}

/** The low bits. Arithmetic is redone at the narrow width, where it meets its equal more often. */
export function truncate(a: Term, width: number): Term {
  const done = new Map<Term, Term>();
  const narrow = (term: Term): Term => {
    let result = done.get(term);
    if (result) return result;
    if (term.kind === "sum") result = sumOf(term.operands.map(narrow), term.factors, term.value);
    else if (term.kind === "product") result = term.operands.map(narrow).reduce((left, right) => mul(left, right));
    else result = extract(term, 0, width);
    done.set(term, result);
    return result;
  };
  return width === a.width ? a : narrow(a);
}

/** Zero-extends or truncates. */
export function zext(a: Term, width: number): Term {
  return width <= a.width ? truncate(a, width) : concat([constant(width - a.width, 0), a]);
}

/** Sign-extends or truncates. */
export function sext(a: Term, width: number): Term {
  if (width <= a.width) return truncate(a, width);
  if (isConstant(a)) return constant(width, BigInt.asIntN(a.width, a.value));
  if (a.kind === "sext") return sext(a.operands[0], width);
  if (a.kind === "concat" && isConstant(a.operands[0])) {
    const [top, ...rest] = a.operands;
    return concat([sext(top, top.width + width - a.width), ...rest]);
  }
  return intern("sext", width, [a]);
}

// A shift by the width or more moves every bit out.
export function shl(a: Term, by: Operand): Term {
  const amount = like(a, by);
  if (!isConstant(amount)) return intern("shl", a.width, [a, amount]);
  return mul(a, amount.value < a.width ? 1n << amount.value : 0n);
}

export function lshr(a: Term, by: Operand): Term {
  const amount = like(a, by);
  if (!isConstant(amount)) return intern("lshr", a.width, [a, amount]);
  if (amount.value >= a.width) return constant(a.width, 0);
  return zext(extract(a, Number(amount.value), a.width - Number(amount.value)), a.width);
}

export function ashr(a: Term, by: Operand): Term {
  const amount = like(a, by);
  if (!isConstant(amount)) return intern("ashr", a.width, [a, amount]);
  const low = amount.value < a.width ? Number(amount.value) : a.width - 1;
  return sext(extract(a, low, a.width - low), a.width);
}

/** Cuts a term into equal pieces, the lowest first. */
export function split(a: Term, width: number): Term[] {
  return Array.from({ length: a.width / width }, (_, index) => extract(a, index * width, width));
}

export function reverseBits(a: Term): Term {
  return concat(split(a, 1));
}

export function swapBytes(a: Term): Term {
  return concat(split(a, 8));
}

/** Counts are made at the least width that holds them. */
function countWidth(a: Term): number {
  return 32 - Math.clz32(a.width);
}

export function countOnes(a: Term): Term {
  const count = split(a, 1).reduce((total, each) => add(total, zext(each, total.width)), constant(countWidth(a), 0));
  return zext(count, a.width);
}

export function countLeadingZeros(a: Term): Term {
  const width = countWidth(a);
  let count = constant(width, a.width);
  for (let index = 0; index < a.width; index++) count = ite(bit(a, index), constant(width, a.width - 1 - index), count);
  return zext(count, a.width);
}

export function countTrailingZeros(a: Term): Term {
  return countLeadingZeros(reverseBits(a));
}
