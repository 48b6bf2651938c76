// Lists the expressions of a given size that fit the samples. It works from both ends: the last instruction is tried on
// each term of the bank, or is undone to give a smaller goal.
import { Op } from "@dagfold/ir";
import { allOnes } from "../../smt/term.ts";
import type { Expression } from "../expression.ts";
import type { Oracle } from "../oracle.ts";
import { type Allowance, affords, after } from "./allowance.ts";
import { Test } from "./compares.ts";
import { Goal, INVERTIBLE, type Meter } from "./goal.ts";
import { LastStep } from "./last_step.ts";
import { applied, type Bank, constantTerm, LOGIC, MIN_MAX, SHIFTS, type Term } from "./terms.ts";

export class Enumerator {
  private readonly meter: Meter = { steps: 0 };

  constructor(
    private readonly bank: Bank,
    private readonly oracle: Oracle,
    private readonly mostSteps: number,
  ) {}

  get isSpent(): boolean {
    return this.meter.steps > this.mostSteps;
  }

  /** Some of them may miss a sample. `mostCost` bounds the new instructions and the kept ones together. */
  *expressions(width: number, { size, mostCost }: { size: number; mostCost: number }): Generator<Expression> {
    const mask = allOnes(width);
    const demands = this.oracle.wanted.map((bits, sample) => ({ sample, bits, mask }));
    const goal = new Goal(width, demands, this.meter);
    for (const term of this.solve(goal, { size, mostKept: mostCost - size, keeps: 0 })) {
      this.meter.steps += demands.length;
      yield term.expression;
    }
  }

  private *solve(goal: Goal, allowance: Allowance): Generator<Term> {
    const { bank } = this;
    const { size } = allowance;
    if (size === 0) return yield* this.existing(goal, allowance);
    if (goal.demands.length === 0 || this.isSpent) return;
    if (size > 1) yield* this.byUndoing(goal, allowance);
    if (size < 3) yield* this.onTerms(goal, allowance);
    if (size === 1) yield* this.ternary(goal, allowance);
    yield* this.selects(goal, { conditions: bank.leaves, allowance: after(allowance, 1) });
    if (size > 1)
      yield* this.selects(goal, {
        conditions: size > 2 ? bank.plain() : bank.ofSize(1),
        allowance: after(allowance, 2),
      });
    if (size < 3) return;
    yield* this.joining(goal, { others: bank.plain(), allowance: after(allowance, 2) });
    yield* this.onTerms(goal, allowance);
  }

  private *existing(goal: Goal, allowance: Allowance): Generator<Term> {
    const { set, clear } = goal.bitsSeen();
    if ((set & clear) === 0n) yield constantTerm(goal.width, set);
    for (const leaf of this.bank.leaves) if (affords(allowance, leaf) && goal.isMetBy(leaf)) yield leaf;
  }

  /** One instruction on a term of the bank, and perhaps on a leaf or a constant. */
  private *onTerms(goal: Goal, allowance: Allowance): Generator<Term> {
    const { bank } = this;
    const { size } = allowance;
    const test = goal.width === 1 ? new Test(goal) : undefined;
    const lastStep = new LastStep(goal, { bank, allowance });
    for (const term of bank.ofSize(size - 1)) {
      if (this.isSpent) return;
      if (!affords(allowance, term)) continue;
      if (term.width === goal.width) yield* lastStep.binaryOn(term);
      if (size === 1 || (size === 2 && term.width === goal.width)) yield* lastStep.unaryOn(term);
      if (!test || test.isConstant || term.width === 1) continue;
      yield* test.withConstant(term, bank.constants.near(term.width));
      for (const leaf of bank.leaves) {
        if (leaf.width === term.width && affords(allowance, term, leaf)) yield* test.between(term, leaf);
      }
    }
    if (!test || test.isConstant || size === 1) return;
    const smaller = bank.ofSize(size - 2).filter((term) => term.width > 1 && affords(allowance, term));
    for (const term of smaller) yield* test.asRange(term);
  }

  private *byUndoing(goal: Goal, allowance: Allowance): Generator<Term> {
    const { bank } = this;
    const { width } = goal;
    const rest = after(allowance, 1);
    for (const source of bank.constants.widths.filter((bits) => bits !== width)) {
      for (const op of source > width ? [Op.Trunc] : [Op.ZExt, Op.SExt]) {
        const inner = goal.sourceOf(op, source);
        for (const term of inner ? this.solve(inner, rest) : []) yield applied(op, [term], { width });
      }
    }
    yield* this.joining(goal, { others: bank.leaves, allowance: rest });
    if (width === 1) return yield* this.undoing(goal, { op: Op.Xor, other: constantTerm(1, 1n), allowance: rest });
    const undoing = (op: Op, value: bigint) =>
      this.undoing(goal, { op, other: constantTerm(width, value), allowance: rest });
    const { set, clear } = goal.bitsSeen();
    if ((clear & ~set) !== 0n) yield* undoing(Op.And, set);
    if ((set & ~clear) !== 0n) yield* undoing(Op.Or, set & ~clear);
    for (const op of SHIFTS) for (const amount of bank.constants.amounts(width)) yield* undoing(op, amount);
    for (const value of bank.constants.near(width)) {
      for (const op of [Op.Sub, ...MIN_MAX, ...(value === 0n ? [] : [Op.Xor, Op.Add])]) yield* undoing(op, value);
    }
  }

  /** `x op other` for each of `others`, where `x` is searched for. */
  private *joining(goal: Goal, { others, allowance }: { others: Term[]; allowance: Allowance }): Generator<Term> {
    for (const other of others) {
      if (this.isSpent) return;
      if (other.width !== goal.width || !affords(allowance, other)) continue;
      for (const op of goal.width === 1 ? LOGIC : INVERTIBLE) {
        yield* this.undoing(goal, { op, other, allowance: after(allowance, 0, other) });
      }
    }
  }

  private *undoing(goal: Goal, step: { op: Op; other: Term; allowance: Allowance }): Generator<Term> {
    const { op, other, allowance } = step;
    const sides = op !== Op.Sub ? [false] : other.expression.kind === "literal" ? [true] : [false, true];
    for (const isSecond of sides) {
      const inner = goal.operandOf(op, other, isSecond);
      for (const term of inner ? this.solve(inner, allowance) : [])
        yield applied(op, isSecond ? [other, term] : [term, other]);
    }
  }

  /** `allowance` is that of the two arms together. */
  private *selects(
    goal: Goal,
    { conditions, allowance }: { conditions: Term[]; allowance: Allowance },
  ): Generator<Term> {
    for (const condition of conditions) {
      if (this.isSpent) return;
      const arms = condition.width === 1 && affords(allowance, condition) && goal.armsUnder(condition);
      if (!arms) continue;
      for (let trueSize = 0; trueSize <= allowance.size; trueSize++) {
        const sizes = [trueSize, allowance.size - trueSize];
        // The smaller arm is the quicker to fail.
        const [first, second] = sizes[0] <= sizes[1] ? [0, 1] : [1, 0];
        const keeps = allowance.keeps | condition.keeps;
        const [one] = this.solve(arms[first], { ...allowance, size: sizes[first], keeps });
        if (!one) continue;
        for (const other of this.solve(arms[second], { ...allowance, size: sizes[second], keeps: keeps | one.keeps })) {
          yield applied(Op.Select, [condition, ...(first === 0 ? [one, other] : [other, one])]);
        }
      }
    }
  }

  /** Funnel shifts and three-way compares of leaves. */
  private *ternary(goal: Goal, allowance: Allowance): Generator<Term> {
    const { bank } = this;
    const { width } = goal;
    if (width === 1) return;
    const leaves = bank.leaves.filter((leaf) => leaf.width > 1 && affords(allowance, leaf));
    const amounts = [...bank.constantTerms("amounts", width), ...leaves.filter((leaf) => leaf.width === width)];
    const { threeWay, funnel } = bank.repertoire;
    for (const left of leaves) {
      const others = leaves.filter((leaf) => leaf.width === left.width);
      const compares = threeWay.flatMap((op) => [
        ...others.map((right) => applied(op, [left, right], { width })),
        ...bank.constantTerms("derived", left.width).map((right) => applied(op, [left, right], { width })),
      ]);
      const shifts = (left.width === width ? funnel : []).flatMap((op) =>
        others.flatMap((right) => amounts.map((amount) => applied(op, [left, right, amount]))),
      );
      yield* [...compares, ...shifts].filter((term) => goal.isMetBy(term));
    }
  }
}
