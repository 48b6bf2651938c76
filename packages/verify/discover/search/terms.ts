// The small expressions from which the search builds. Most are told from a goal by one sample, so their values are lazy.
import { Family, inFamily, isCommutativeOp, isDivisionOp, isShiftOp, Op, opsIn, Predicate } from "@dagfold/ir";
import {
  type Expression,
  literal,
  nodesOf,
  type OperationDetails,
  operation,
  type Sample,
  valueOn,
} from "../expression.ts";
import type { Candidate } from "../harvest.ts";
import type { Oracle } from "../oracle.ts";
import type { Constants } from "./constants.ts";

export class Term {
  readonly width: number;
  private readonly values: bigint[] = [];

  constructor(
    readonly expression: Expression,
    /** A bit for each of the pattern's dying instructions that it keeps alive. */
    readonly keeps: number,
    private readonly source: { samples: readonly Sample[] } | readonly Term[],
  ) {
    this.width = expression.width;
  }

  at(sample: number): bigint {
    const { expression } = this;
    if (expression.kind === "literal") return expression.value;
    this.values[sample] ??= this.compute(sample);
    return this.values[sample];
  }

  private compute(sample: number): bigint {
    const { expression, source } = this;
    if ("samples" in source) return valueOn(expression, source.samples[sample]);
    return expression.apply(source[0].at(sample), source[1]?.at(sample) ?? 0n, source[2]?.at(sample) ?? 0n);
  }
}

export function constantTerm(width: number, value: bigint): Term {
  return new Term(literal(width, value), 0, []);
}

export function applied(op: Op, operands: readonly Term[], details?: OperationDetails): Term {
  const expressions = operands.map(({ expression }) => expression);
  const keeps = operands.reduce((all, operand) => all | operand.keeps, 0);
  return new Term(operation(op, expressions, details), keeps, operands);
}

export const LOGIC = opsIn(Family.Logic);
export const SHIFTS = opsIn(Family.Shift);
export const MIN_MAX = opsIn(Family.MinMax);
const PLAIN = [Op.Add, Op.Sub, ...LOGIC, ...SHIFTS];
const PREDICATES = [Predicate.Eq, Predicate.Ne, Predicate.Ult, Predicate.Ugt, Predicate.Slt, Predicate.Sgt];
const LOOSE_PREDICATES = [Predicate.Ule, Predicate.Uge, Predicate.Sle, Predicate.Sge];
/** From this many instructions on, a pattern may be a long way of writing a costly operation. */
const IDIOM_SIZE = 5;

/** The operations that a replacement may use. One costly instruction is no gain on two cheap ones. */
export interface Repertoire {
  /** With two operands that are not constant. */
  binary: Op[];
  /** With a constant as the second operand, and as the first. */
  byConstant: Op[];
  ofConstant: Op[];
  unary: Op[];
  funnel: Op[];
  threeWay: Op[];
}

function repertoireFor(pattern: Expression): Repertoire {
  const operations = nodesOf(pattern).filter(({ kind }) => kind === "operation");
  const has = (test: (op: Op) => boolean): boolean => operations.some(({ op }) => test(op));
  const hasFamily = (families: Family): boolean => has((op) => inFamily(op, families));
  const when = (isAllowed: boolean, ops: Op[]): Op[] => (isAllowed ? ops : []);
  const isIdiom = operations.length >= IDIOM_SIZE;
  const divisions = when(has(isDivisionOp), opsIn(Family.Division));
  const multiplies = has((op) => op === Op.Mul || isDivisionOp(op));
  const chooses = has((op) => op === Op.Select || op === Op.ICmp) || hasFamily(Family.MinMax | Family.Saturating);
  const further = [...MIN_MAX, ...when(chooses, opsIn(Family.Saturating)), ...divisions];
  const shiftsByValue = operations.some(({ op, operands }) => isShiftOp(op) && operands[1].kind !== "literal");
  return {
    binary: [...PLAIN, ...when(multiplies, [Op.Mul]), ...further],
    byConstant: [...PLAIN.filter((op) => op !== Op.Sub), ...when(multiplies || has(isShiftOp), [Op.Mul]), ...further],
    ofConstant: [Op.Sub, ...when(shiftsByValue, SHIFTS), ...divisions, ...when(chooses, [Op.USubSat])],
    unary: [
      Op.Abs,
      ...when(isIdiom || hasFamily(Family.BitCount), opsIn(Family.BitCount)),
      ...when(isIdiom || hasFamily(Family.BitOrder), [Op.BSwap, Op.BitReverse]),
    ],
    funnel: when(operations.filter(({ op }) => isShiftOp(op)).length > 1 || hasFamily(Family.BitOrder), [
      Op.FShl,
      Op.FShr,
    ]),
    threeWay: when(
      operations.filter(({ op }) => op === Op.ICmp).length > 1 || hasFamily(Family.ThreeWay),
      opsIn(Family.ThreeWay),
    ),
  };
}

export class Bank {
  /** The inputs and the pattern's own instructions, the cheapest first. */
  readonly leaves: Term[];
  readonly repertoire: Repertoire;
  readonly constants: Constants;
  private readonly lists = new Map<string, Term[]>();

  constructor({ pattern, dying }: Candidate, oracle: Oracle) {
    const order = [...dying];
    const keptBy = (node: Expression): number =>
      nodesOf(node).reduce((keeps, part) => (dying.has(part) ? keeps | (1 << order.indexOf(part)) : keeps), 0);
    this.leaves = nodesOf(pattern)
      .filter((node) => node !== pattern && node.kind !== "literal")
      .map((node) => new Term(node, keptBy(node), oracle))
      .sort((left, right) => countBits(left.keeps) - countBits(right.keeps));
    this.repertoire = repertoireFor(pattern);
    this.constants = oracle.constants;
  }

  private list(name: string, make: () => Term[]): Term[] {
    if (!this.lists.has(name)) this.lists.set(name, make());
    return this.lists.get(name) as Term[];
  }

  constantTerms(kind: "near" | "derived" | "amounts", width: number): Term[] {
    return this.list(`${kind} ${width}`, () => this.constants[kind](width).map((value) => constantTerm(width, value)));
  }

  /** Terms of so many new instructions, up to 2. Those of 2 are a selection. */
  ofSize(size: number): Term[] {
    if (size === 0) return this.leaves;
    if (size === 1) return this.list("one", () => this.leaves.flatMap((leaf) => this.grow(leaf, "derived")));
    return this.list("two", () => this.plain().flatMap((term) => this.growPlainly(term)));
  }

  /** The terms of one instruction that have no far-fetched constant. */
  plain(): Term[] {
    return this.list("plain", () => this.leaves.flatMap((leaf) => this.grow(leaf, "near")));
  }

  /** One instruction on `term` alone. */
  unaryOn(term: Term): Term[] {
    const { width } = term;
    const casts = this.constants.widths.flatMap((bits) => {
      const ops = bits > width ? [Op.ZExt, Op.SExt] : bits < width ? [Op.Trunc] : [];
      return ops.map((op) => applied(op, [term], { width: bits }));
    });
    const ops = this.repertoire.unary.filter((op) => width > 1 && (op !== Op.BSwap || width % 16 === 0));
    const isSwitched = (op: Op): boolean => op === Op.Abs || op === Op.Ctlz || op === Op.Cttz;
    return [...casts, ...ops.map((op) => applied(op, isSwitched(op) ? [term, constantTerm(1, 0n)] : [term]))];
  }

  private grow(leaf: Term, kind: "near" | "derived"): Term[] {
    const { width } = leaf;
    const { binary, byConstant, ofConstant } = this.repertoire;
    const terms = this.unaryOn(leaf);
    const compared = (predicates: Predicate[], other: Term): Term[] =>
      predicates.map((predicate) => applied(Op.ICmp, [leaf, other], { predicate }));
    for (const other of this.leaves.slice(0, this.leaves.indexOf(leaf)).filter((term) => term.width === width)) {
      for (const op of width === 1 ? LOGIC : binary) {
        terms.push(applied(op, [other, leaf]));
        if (!isCommutativeOp(op)) terms.push(applied(op, [leaf, other]));
      }
      if (width > 1) terms.push(...compared([...PREDICATES, ...LOOSE_PREDICATES], other));
    }
    if (width === 1) return [...terms, applied(Op.Xor, [leaf, constantTerm(1, 1n)])];
    for (const constant of this.constantTerms(kind, width)) {
      const { value } = constant.expression;
      const ops = byConstant.filter(
        (op) => (value !== 0n || MIN_MAX.includes(op)) && (value < width || !isShiftOp(op)),
      );
      terms.push(...ops.map((op) => applied(op, [leaf, constant])), ...compared(PREDICATES, constant));
      terms.push(...ofConstant.map((op) => applied(op, [constant, leaf])));
    }
    return terms;
  }

  private growPlainly(term: Term): Term[] {
    const { width } = term;
    if (width === 1 || !(PLAIN.includes(term.expression.op) || inFamily(term.expression.op, Family.Resize))) return [];
    const others = [...this.leaves.filter((leaf) => leaf.width === width), ...this.constantTerms("near", width)];
    return others.flatMap((other) => [Op.Add, Op.Sub, ...LOGIC].map((op) => applied(op, [term, other])));
  }
}

export function countBits(word: number): number {
  let bits = word - ((word >>> 1) & 0x55555555);
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
