import { isCommutativeOp, isShiftOp, Op } from "@dagfold/ir";
import { type Meaning, meaningOf } from "../meaning.ts";
import { type Allowance, affords } from "./allowance.ts";
import { type Goal, INVERTIBLE, SOLVABLE, solveConstant } from "./goal.ts";
import { applied, type Bank, constantTerm, LOGIC, type Term } from "./terms.ts";

/** Tries the last instruction of an expression that must meet one goal. */
export class LastStep {
  private readonly bank: Bank;
  private readonly allowance: Allowance;
  private readonly meanings: Meaning[] = [];
  /** The constants of `and` and `or`, which depend on the goal alone. */
  private readonly masks: Map<Op, Term[]>;

  constructor(
    private readonly goal: Goal,
    { bank, allowance }: { bank: Bank; allowance: Allowance },
  ) {
    this.bank = bank;
    this.allowance = allowance;
    const { set, clear } = goal.bitsSeen();
    const terms = (...values: bigint[]): Term[] => values.map((value) => constantTerm(goal.width, value));
    this.masks = new Map([
      [Op.And, terms(set)],
      [Op.Or, terms(set & ~clear)],
    ]);
  }

  unaryOn(term: Term): Term[] {
    return this.bank.unaryOn(term).filter((result) => this.goal.isMetBy(result));
  }

  binaryOn(term: Term): Term[] {
    const { bank, goal, allowance } = this;
    const { width } = goal;
    const { binary, byConstant, ofConstant } = bank.repertoire;
    const isLeaf = allowance.size === 1;
    const found: Term[] = [];
    const attempt = (op: Op, first: Term, second: Term): void => {
      this.meanings[op] ??= meaningOf({ op, predicate: 0, flags: 0, bits: width, resultBits: width });
      if (goal.isMetByResult(this.meanings[op], first, second)) found.push(applied(op, [first, second]));
    };
    for (const op of width === 1 ? LOGIC : binary) {
      // With a larger term, these are found by undoing them.
      if (!isLeaf && (allowance.size > 2 || INVERTIBLE.includes(op))) continue;
      if (op === Op.Mul) attempt(op, term, term);
      for (const leaf of bank.leaves) {
        if (leaf.width !== width || leaf === term || !affords(allowance, term, leaf)) continue;
        if (!isLeaf || !isCommutativeOp(op) || bank.leaves.indexOf(leaf) > bank.leaves.indexOf(term))
          attempt(op, term, leaf);
        if (!isLeaf && !isCommutativeOp(op)) attempt(op, leaf, term);
      }
    }
    for (const op of width === 1 ? [Op.Xor] : byConstant) {
      for (const constant of this.constantsFor(op, term)) attempt(op, term, constant);
    }
    for (const op of width === 1 ? [] : ofConstant) {
      const constants = op === Op.Sub ? this.constantsFor(op, term) : this.guesses();
      for (const constant of constants) attempt(op, constant, term);
    }
    return found;
  }

  private guesses(): Term[] {
    return this.bank.constantTerms(this.allowance.size === 1 ? "derived" : "near", this.goal.width);
  }

  private constantsFor(op: Op, term: Term): Term[] {
    const { goal } = this;
    if (isShiftOp(op)) return this.bank.constantTerms("amounts", goal.width);
    if (!SOLVABLE.includes(op)) return this.masks.get(op) ?? this.guesses();
    const value = solveConstant(op, { goal, term });
    if (value !== undefined) return [constantTerm(goal.width, value)];
    return op === Op.Mul ? this.guesses() : [];
  }
}
