// Bitwise operations, choices and comparisons, simplified as they are made.
import { difference } from "./arithmetic.ts";
import {
  allOnes,
  byId,
  constant,
  FALSE,
  intern,
  isConstant,
  like,
  type Operand,
  signBit,
  type Term,
  TRUE,
  truth,
} from "./term.ts";

export function not(a: Term): Term {
  if (isConstant(a)) return a.width === 1 ? truth(a === FALSE) : constant(a.width, ~a.value);
  return a.kind === "not" ? a.operands[0] : intern("not", a.width, [a]);
}

/** The terms whose conjunction is `a`. */
export function conjuncts(a: Term): readonly Term[] {
  return a.kind === "and" ? a.operands : [a];
}

export function and(first: Term, ...rest: Operand[]): Term {
  const { width } = first;
  const ones = allOnes(width);
  let mask = ones;
  const parts = new Set<Term>();
  for (const operand of [first, ...rest]) {
    for (const part of conjuncts(like(first, operand))) {
      if (isConstant(part)) mask &= part.value;
      else parts.add(part);
    }
  }
  if (mask === 0n || parts.size === 0) return constant(width, mask);
  for (const part of parts) {
    if (part.kind === "not" && conjuncts(part.operands[0]).every((inner) => parts.has(inner)))
      return constant(width, 0);
  }
  if (mask !== ones) parts.add(constant(width, mask));
  const operands = [...parts].sort(byId);
  return operands.length === 1 ? operands[0] : intern("and", width, operands);
}

export function or(first: Term, ...rest: Operand[]): Term {
  // Most conditions for poison are plainly false.
  if (rest.every((operand) => operand === FALSE || operand === first) && first.width === 1) return first;
  return not(and(not(first), ...rest.map((operand) => not(like(first, operand)))));
}

export function all(conditions: readonly Term[]): Term {
  return and(TRUE, ...conditions);
}

export function any(conditions: readonly Term[]): Term {
  const open = conditions.filter((condition) => condition !== FALSE);
  return or(open[0] ?? FALSE, ...open.slice(1));
}

export function implies(a: Term, b: Term): Term {
  return or(not(a), b);
}

export function xor(first: Term, ...rest: Operand[]): Term {
  const { width } = first;
  const ones = allOnes(width);
  let mask = 0n;
  const parts = new Set<Term>();
  const toggle = (part: Term): void => {
    if (isConstant(part)) mask ^= part.value;
    else if (part.kind === "not" || part.kind === "xor") {
      if (part.kind === "not") mask ^= ones;
      part.operands.forEach(toggle);
    } else if (!parts.delete(part)) parts.add(part);
  };
  for (const operand of [first, ...rest]) toggle(like(first, operand));
  if (parts.size === 0) return constant(width, mask);
  if (mask !== 0n && mask !== ones) parts.add(constant(width, mask));
  const operands = [...parts].sort(byId);
  const result = operands.length === 1 ? operands[0] : intern("xor", width, operands);
  return mask === ones ? not(result) : result;
}

export function ite(condition: Term, yes: Term, otherwise: Operand): Term {
  const no = like(yes, otherwise);
  if (condition === TRUE || yes === no) return yes;
  if (condition === FALSE) return no;
  if (condition.kind === "not") return ite(condition.operands[0], no, yes);
  if (yes.kind === "ite" && yes.operands[0] === condition) return ite(condition, yes.operands[1], no);
  if (no.kind === "ite" && no.operands[0] === condition) return ite(condition, yes, no.operands[2]);
  if (yes === TRUE) return or(condition, no);
  if (yes === FALSE) return and(not(condition), no);
  if (no === TRUE) return or(not(condition), yes);
  if (no === FALSE) return and(condition, yes);
  return intern("ite", yes.width, [condition, yes, no]);
}

export function eq(a: Term, other: Operand): Term {
  const b = like(a, other);
  if (a === b) return TRUE;
  if (isConstant(a) && isConstant(b)) return FALSE;
  if (a.width === 1) return not(xor(a, b));
  if (a.kind === "sum" || b.kind === "sum") {
    const distance = difference(a, b);
    if (distance !== undefined) return truth(distance === 0n);
  }
  return intern("eq", 1, [a, b].sort(byId));
}

export function ne(a: Term, b: Operand): Term {
  return not(eq(a, b));
}

export function ult(a: Term, other: Operand): Term {
  const b = like(a, other);
  if (isConstant(a) && isConstant(b)) return truth(a.value < b.value);
  if (a === b || (isConstant(b) && b.value === 0n) || (isConstant(a) && a.value === allOnes(a.width))) return FALSE;
  return intern("ult", 1, [a, b]);
}

export function ugt(a: Term, b: Operand): Term {
  return ult(like(a, b), a);
}

export function ule(a: Term, b: Operand): Term {
  return not(ugt(a, b));
}

export function uge(a: Term, b: Operand): Term {
  return not(ult(a, b));
}

export function slt(a: Term, b: Operand): Term {
  const sign = signBit(a.width);
  return ult(xor(a, sign), xor(like(a, b), sign));
}

export function sgt(a: Term, b: Operand): Term {
  return slt(like(a, b), a);
}
