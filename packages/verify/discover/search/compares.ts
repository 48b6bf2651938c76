// Solves for the predicate and the constants of a compare.
import { Op, Predicate } from "@dagfold/ir";
import { signBit } from "../../smt/term.ts";
import type { Goal } from "./goal.ts";
import { applied, constantTerm, type Term } from "./terms.ts";

const ORDERS = [Predicate.Eq, Predicate.Ne, Predicate.Ult, Predicate.Ugt, Predicate.Ule, Predicate.Uge];

function compared(predicate: Predicate, operands: Term[]): Term {
  return applied(Op.ICmp, operands, { predicate });
}

/** A goal of one bit, as the samples on which it is true and those on which it is false. */
export class Test {
  private readonly yes: number[];
  private readonly no: number[];

  constructor(private readonly goal: Goal) {
    const where = (bit: bigint): number[] =>
      goal.demands.filter(({ bits, mask }) => mask === 1n && bits === bit).map(({ sample }) => sample);
    this.yes = where(1n);
    this.no = where(0n);
  }

  get isConstant(): boolean {
    return this.yes.length === 0 || this.no.length === 0;
  }

  /** Visits a true and a false sample in turn, until `visit` fails. */
  private alternate(visit: (yes: number, no: number) => boolean): boolean {
    const { yes, no } = this;
    for (let index = 0; index < Math.max(yes.length, no.length); index++) {
      this.goal.meter.steps++;
      if (!visit(yes[index % yes.length], no[index % no.length])) return false;
    }
    return true;
  }

  between(left: Term, right: Term): Term[] {
    const compares: Term[] = [];
    for (const flip of [0n, signBit(left.width)]) {
      const orderAt = (sample: number): number => {
        const first = left.at(sample);
        const second = right.at(sample);
        if (first < 0n || second < 0n) return Predicate.Ne | Predicate.Eq;
        return first === second ? Predicate.Eq : (first ^ flip) < (second ^ flip) ? Predicate.Ult : Predicate.Ugt;
      };
      let whenTrue = 0;
      let whenFalse = 0;
      const isApart = this.alternate((yes, no) => {
        whenTrue |= orderAt(yes);
        whenFalse |= orderAt(no);
        return (whenTrue & whenFalse) === 0;
      });
      if (!isApart) continue;
      for (const order of ORDERS.slice(flip === 0n ? 0 : 2)) {
        if ((order & whenTrue) !== whenTrue || (order & whenFalse) !== 0) continue;
        compares.push(compared(flip === 0n ? order : order | Predicate.Signed, [left, right]));
      }
    }
    return compares;
  }

  /** Of the thresholds that fit the samples, it prefers the `likely` ones. */
  withConstant(term: Term, likely: readonly bigint[]): Term[] {
    const whenTrue = term.at(this.yes[0]);
    const whenFalse = term.at(this.no[0]);
    if (whenTrue === whenFalse || whenTrue < 0n || whenFalse < 0n) return [];
    const compares: Term[] = [];
    const add = (predicate: Predicate, value: bigint) =>
      compares.push(compared(predicate, [term, constantTerm(term.width, value)]));
    if (this.alternate((yes, no) => term.at(yes) === whenTrue && term.at(no) !== whenTrue)) add(Predicate.Eq, whenTrue);
    if (this.alternate((yes, no) => term.at(no) === whenFalse && term.at(yes) !== whenFalse))
      add(Predicate.Ne, whenFalse);
    for (const flip of [0n, signBit(term.width)]) {
      const isLess = (whenTrue ^ flip) < (whenFalse ^ flip);
      let below = (isLess ? whenTrue : whenFalse) ^ flip;
      let above = (isLess ? whenFalse : whenTrue) ^ flip;
      const isApart = this.alternate((yes, no) => {
        const low = term.at(isLess ? yes : no) ^ flip;
        const high = term.at(isLess ? no : yes) ^ flip;
        if (low > below) below = low;
        if (high < above) above = high;
        return low >= 0n && below < above;
      });
      if (!isApart) continue;
      // The constant of `<` is the least value that fails, and that of `>` the greatest.
      const [least, greatest] = isLess ? [below + 1n, above] : [below, above - 1n];
      const value = likely.find((bits) => (bits ^ flip) >= least && (bits ^ flip) <= greatest) ?? least ^ flip;
      add((isLess ? Predicate.Ult : Predicate.Ugt) | (flip === 0n ? 0 : Predicate.Signed), value);
    }
    return compares;
  }

  /** `term - least <u count`, which is two instructions. */
  asRange(term: Term): Term[] {
    const { width } = term;
    const origin = term.at(this.no[0]);
    const offsetAt = (sample: number): bigint => BigInt.asUintN(width, term.at(sample) - origin);
    let least = offsetAt(this.yes[0]);
    let greatest = least;
    const isOutside = (sample: number): boolean => offsetAt(sample) < least || offsetAt(sample) > greatest;
    const isApart = this.alternate((yes, no) => {
      const offset = offsetAt(yes);
      if (offset < least) least = offset;
      if (offset > greatest) greatest = offset;
      return isOutside(no);
    });
    if (!isApart || !this.no.every(isOutside)) return [];
    const moved = applied(Op.Add, [term, constantTerm(width, -origin - least)]);
    return [compared(Predicate.Ult, [moved, constantTerm(width, greatest - least + 1n)])];
  }
}
