// The cheapest tree of shift-adds, subtracts and multiplies for a sum, by dynamic programming over sets of its addends.
// Each set is computed divided by the greatest common divisor of its scales, and with either sign.

import { Parameter } from "../../../target/vocabulary.ts";
import { parameter } from "../../cost/description.ts";
import { greatestCommonDivisor } from "../../numbers/operations.ts";
import { multiplyCost } from "./factors.ts";

export const MOST_ADDENDS = 16;
/** With more addends, only runs of them are tried as sets, in the order of their shifts. */
const MOST_FOR_ALL_SETS = 7;
/** A score is instructions times this, plus the depth. */
const INSTRUCTION = 64;
const IMPOSSIBLE = 1 << 20;

export enum AddendKind {
  Plain,
  /** A zero-extended word. The extension is an instruction unless a shift or add takes it in. */
  Word,
  /** A pointer, which can only be added to. */
  Base,
}

export class Addend {
  constructor(
    /** Its term's position in the linear form. */
    public term: i32,
    public kind: AddendKind,
    public scale: i64,
  ) {}
}

/** How to compute a set: `left + (right << shift)`, or `left - right`, each side first multiplied by its factor. */
export class Choice {
  score: i32 = IMPOSSIBLE;
  left: i32 = 0;
  shift: i32 = 0;
  subtracts: bool = false;
}

class Subset {
  positive: Choice = new Choice();
  negative: Choice = new Choice();

  constructor(public divisor: u64) {}
}

/** Adds instructions that follow each other. */
function then(score: i32, instructions: i32): i32 {
  return score + instructions * (INSTRUCTION + 1);
}

/** One instruction on the results of two computations. */
function join(first: i32, second: i32): i32 {
  if (max(first, second) >= IMPOSSIBLE) return IMPOSSIBLE;
  return then(first + second - min(first % INSTRUCTION, second % INSTRUCTION), 1);
}

function keep(choice: Choice, score: i32, left: i32, shift: i32, subtracts: bool): void {
  if (score >= choice.score) return;
  choice.score = score;
  choice.left = left;
  choice.shift = shift;
  choice.subtracts = subtracts;
}

export class Plan {
  /** The set of all addends. Bit i stands for addend i. */
  all: i32;
  /** The instructions for the whole sum times a constant, plus its depth. Lower is better. */
  score: i32 = 0;
  private subsets: StaticArray<Subset | null>;
  private base: i32 = 0;

  /** With `wantsExtension`, a shift-add at the root counts as two instructions, as its result must be extended. */
  constructor(
    public addends: Addend[],
    private wantsExtension: bool,
  ) {
    const count = addends.length;
    this.all = (1 << count) - 1;
    this.subsets = new StaticArray<Subset | null>(count > MOST_FOR_ALL_SETS ? MOST_ADDENDS * count : 1 << count);
    for (let index = 0; index < count; index++) {
      if (addends[index].kind === AddendKind.Base) this.base = 1 << index;
    }
    if (count > MOST_FOR_ALL_SETS) this.sortByShift();
    this.score = then(this.choiceFor(this.all, false).score, multiplyCost(this.divisorOf(this.all)));
  }

  instructions(): i32 {
    return this.score / INSTRUCTION;
  }

  divisorOf(set: i32): u64 {
    return this.solve(set).divisor;
  }

  choiceFor(set: i32, isNegated: bool): Choice {
    return isNegated ? this.solve(set).negative : this.solve(set).positive;
  }

  /** Stable, so the base stays first. */
  private sortByShift(): void {
    const addends = this.addends;
    for (let next = 1; next < addends.length; next++) {
      const addend = addends[next];
      let at = next;
      for (; at > 0 && ctz(addends[at - 1].scale) > ctz(addend.scale); at--) addends[at] = addends[at - 1];
      addends[at] = addend;
    }
  }

  private solve(set: i32): Subset {
    const triesAllSets = this.addends.length <= MOST_FOR_ALL_SETS;
    const slot = triesAllSets ? set : ctz(set) * MOST_ADDENDS + 31 - clz(set);
    const known = this.subsets[slot];
    if (known !== null) return known;
    const first = this.addends[ctz(set)];
    const rest = set & (set - 1);
    const subset = new Subset(greatestCommonDivisor(abs(first.scale), rest === 0 ? 0 : this.divisorOf(rest)));
    this.subsets[slot] = subset;
    if (rest === 0) this.solveAddend(first, subset);
    else if (triesAllSets) {
      for (let left = (set - 1) & set; left !== 0; left = (left - 1) & set) this.trySplit(set, left, subset);
    } else {
      for (let right = rest; right !== 0; right &= right - 1) {
        this.trySplit(set, set ^ right, subset);
        this.trySplit(set, right, subset);
      }
    }
    return subset;
  }

  private solveAddend(addend: Addend, subset: Subset): void {
    const plain = then(0, addend.kind === AddendKind.Word ? 1 : 0);
    const negated = addend.kind === AddendKind.Base ? IMPOSSIBLE : then(plain, 1);
    subset.positive.score = addend.scale > 0 ? plain : negated;
    subset.negative.score = addend.scale > 0 ? negated : plain;
  }

  /** The score of a set times a factor. `isAdded`: its user is a shift-add, which can extend a word. */
  private scaled(set: i32, isNegated: bool, factor: u64, isAdded: bool): i32 {
    const addend = this.addends[ctz(set)];
    const isBareWord = popcnt(set) === 1 && addend.kind === AddendKind.Word && addend.scale < 0 === isNegated;
    const isAbsorbed = isBareWord && popcnt(factor) === 1 && (isAdded || factor > 1);
    return then(isAbsorbed ? 0 : this.choiceFor(set, isNegated).score, multiplyCost(factor));
  }

  private trySplit(set: i32, left: i32, subset: Subset): void {
    const right = set ^ left;
    if ((right & this.base) !== 0) return;
    const leftFactor = this.divisorOf(left) / subset.divisor;
    const rightFactor = this.divisorOf(right) / subset.divisor;
    const longest = min(ctz(rightFactor) as i32, parameter(Parameter.LargestAddShift));
    const extension = this.wantsExtension && set === this.all && subset.divisor === 1 ? 1 : 0;
    for (let sign = 0; sign < ((set & this.base) !== 0 ? 1 : 2); sign++) {
      const choice = sign === 0 ? subset.positive : subset.negative;
      const leftScore = this.scaled(left, sign !== 0, leftFactor, false);
      for (let shift = 0; shift <= longest; shift++) {
        const sum = join(leftScore, this.scaled(right, sign !== 0, rightFactor >> shift, true));
        keep(choice, then(sum, shift > 0 ? extension : 0), left, shift, false);
      }
      keep(choice, join(leftScore, this.scaled(right, sign === 0, rightFactor, false)), left, 0, true);
    }
  }
}

/** The addends with the lowest bit of one scale added or subtracted apart, as in `7x = 8x - x`. */
function splitAt(addends: Addend[], index: i32, sign: i64): Addend[] {
  const split: Addend[] = [];
  for (let at = 0; at < addends.length; at++) {
    const addend = addends[at];
    const bit = at === index ? sign * (addend.scale & -addend.scale) : 0;
    split.push(new Addend(addend.term, addend.kind, addend.scale - bit));
    if (bit !== 0) split.push(new Addend(addend.term, addend.kind, bit));
  }
  return split;
}

/** Plans a sum, then splits each scale in turn where that helps. */
export function planSum(addends: Addend[], wantsExtension: bool): Plan {
  let best = new Plan(addends, wantsExtension);
  if (addends.length === 1) return best;
  for (let index = 0; index < best.addends.length && best.addends.length < MOST_FOR_ALL_SETS; index++) {
    const current = best.addends;
    if (popcnt(abs(current[index].scale)) === 1) continue;
    for (let sign: i64 = -1; sign <= 1; sign += 2) {
      const plan = new Plan(splitAt(current, index, sign), wantsExtension);
      if (plan.instructions() < best.instructions()) best = plan;
    }
  }
  return best;
}
