// A formula in linear integer arithmetic. Addresses, bounds and sums at several widths are easy there, and hard bit by
// bit. What is not linear becomes an unknown number, so the result has a solution whenever the formula has.
import { Algebra, type Bounds, boundsOf, type Linear, type Multiple } from "./linear.ts";
import { all, and, any, eq, implies, not, or, xor } from "./logic.ts";
import { rebuild } from "./substitute.ts";
import { allOnes, FALSE, isConstant, isLogic, subterms, type Term, TRUE } from "./term.ts";

const MOST_RUNS = 5;
const MOST_TIES = 40;
const MOST_MONOMIALS = 16;

function power(bits: number): bigint {
  return 1n << BigInt(bits);
}

/** The stretches of equal bits in a mask, the lowest first. */
function runsOf({ value, width }: Term): { low: number; width: number; isSet: boolean }[] {
  const runs = [...value.toString(2).padStart(width, "0")].reverse().join("").matchAll(/0+|1+/g);
  return [...runs].map(({ 0: bits, index }) => ({ low: index, width: bits.length, isSet: bits[0] === "1" }));
}

function mayBeEqual(a: Term, b: Term): boolean {
  const isAlike = a.kind === b.kind && a.name === b.name && a.width === b.width && a.value === b.value;
  const fits = (each: Term, at: number): boolean =>
    each.width === b.operands[at].width && eq(each, b.operands[at]) !== FALSE;
  // A sum of single bits also depends on its factors.
  return isAlike && a.kind !== "sum" && a.operands.length === b.operands.length && a.operands.every(fits);
}

/** The least power of two that is above every number within the bounds, and above its complement. */
function ceilingOf({ least, most }: Bounds): bigint {
  const greatest = boundsOf([most, ~least]).most;
  return greatest <= 0n ? 1n : power(greatest.toString(2).length);
}

/** A mask of the bits that are not plainly zero. */
function possibleOnes(value: Linear): bigint {
  if (value.parts.length === 0) return value.offset;
  const union = value.parts.reduce((bits, [, factor]) => bits | factor, value.offset);
  return -(union & -union) & (value.least < 0n ? -1n : ceilingOf(value) - 1n);
}

export class IntegerFormula {
  readonly algebra = new Algebra();
  /** Logic over the tests of `algebra`. */
  readonly root: Term;
  private isLinear = true;
  /** For each term, an integer that equals it modulo two to its width. */
  private readonly integers = new Map<Term, Linear>();
  private readonly truths = new Map<Term, Term>();
  private readonly opaque: Term[] = [];
  /** What is known of the results that are not written out. */
  private readonly facts: Term[] = [];

  constructor(formula: Term) {
    for (const term of subterms([formula])) {
      if (term.width > 1) this.integers.set(term, this.integerOf(term));
      else this.truths.set(term, this.truthOf(term));
    }
    this.root = all([this.truth(formula), ...this.facts]);
  }

  /**
   * What is not written out still gives equal results for equal operands. With `isExact`, a solution of that and of the
   * root is one of the formula.
   */
  ties(): { holds: Term; isExact: boolean } {
    const pairs = this.opaque.flatMap((a, index) =>
      this.opaque
        .slice(0, index)
        .filter((b) => mayBeEqual(a, b))
        .map((b) => [a, b]),
    );
    const ties = (pairs.length <= MOST_TIES ? pairs : []).map(([a, b]) => {
      const orders = a.kind === "product" || a.kind === "and" ? [b.operands, b.operands.toReversed()] : [b.operands];
      const ways = orders.map((operands) => all(a.operands.map((each, at) => this.equal(each, operands[at]))));
      return implies(any(ways), this.equal(a, b));
    });
    return { holds: all(ties), isExact: this.isLinear && pairs.length <= MOST_TIES };
  }

  private truth(term: Term): Term {
    return this.truths.get(term) as Term;
  }

  private of(term: Term): Linear {
    return this.integers.get(term) ?? this.algebra.indicator(this.truth(term));
  }

  private unsigned(term: Term): Linear {
    return this.algebra.reduce(this.of(term), power(term.width));
  }

  private signed(term: Term): Linear {
    return this.algebra.reduce(this.of(term), power(term.width), -power(term.width - 1));
  }

  /** The number that a computation means, if it never wraps. It is then the same at every width. */
  private natural(term: Term): Linear {
    const value = this.of(term);
    return value.most - value.least < power(term.width) ? value : this.unsigned(term);
  }

  private field(value: Linear, low: number, width: number): Linear {
    return this.algebra.reduce(this.algebra.quotient(value, power(low)), power(width));
  }

  private bit(value: Linear, place: number): Term {
    return this.algebra.isNegative(this.algebra.reduce(value, power(place + 1), -power(place)));
  }

  private equal(a: Term, b: Term): Term {
    const { algebra } = this;
    const period = power(a.width);
    const difference = algebra.minus(this.of(a), this.of(b));
    const near = [algebra.residue(difference, period), difference].find(
      ({ least, most }) => least > -period && most < period,
    );
    return algebra.isZero(near ?? algebra.minus(this.unsigned(a), this.unsigned(b)));
  }

  private noteOpaque(term: Term): void {
    this.opaque.push(term);
    this.isLinear &&= term.kind === "apply";
  }

  /** For a term that is not written out. It is equal for those that do the same to the same numbers. */
  private keyOf(term: Term): string {
    const { id, kind, name, width, operands, value, factors } = term;
    if (kind === "variable") return `${id}`;
    this.noteOpaque(term);
    const ids = operands.map((each) => `${this.algebra.residue(this.of(each), power(each.width)).id}:${each.width}`);
    return `${kind} ${name} ${width} ${value} ${factors} ${kind === "product" ? ids.sort() : ids}`;
  }

  private truthOf(term: Term): Term {
    const { algebra } = this;
    const { kind, operands, value } = term;
    const [a, b] = operands;
    if (kind === "constant") return term;
    if (isLogic(term))
      return rebuild(
        term,
        operands.map((each) => this.truth(each)),
      );
    if (kind === "ult") return algebra.isNegative(algebra.minus(this.unsigned(a), this.unsigned(b)));
    if (kind === "eq") return this.equal(a, b);
    return kind === "extract" ? this.bit(this.of(a), Number(value)) : algebra.unknownTruth(this.keyOf(term));
  }

  private integerOf(term: Term): Linear {
    const { algebra } = this;
    const { kind, operands, value, width, factors } = term;
    const [a, b, c] = operands;
    switch (kind) {
      case "constant":
        return algebra.constant(BigInt.asIntN(width, value));
      case "not":
        return algebra.sum([[-1n, this.of(a)]], -1n);
      case "sext":
        return this.signed(a);
      case "extract":
        return algebra.quotient(this.of(a), power(Number(value)));
      case "sum":
        return algebra.sum(
          operands.map((each, index) => [BigInt.asIntN(width, factors[index]), this.of(each)]),
          BigInt.asIntN(width, value),
        );
      case "concat": {
        let place = width;
        const parts = operands.map((each): Multiple => {
          place -= each.width;
          return [power(place), this.unsigned(each)];
        });
        return algebra.sum(parts);
      }
      case "ite":
        return algebra.choice(this.truth(a), this.of(b), this.of(c));
      case "and":
      case "xor":
        return this.bitwise(term);
      case "product": {
        const numbers = operands.map((each) => this.natural(each));
        if (numbers.reduce((count, { parts }) => count * parts.length, 1) > MOST_MONOMIALS) break;
        this.noteOpaque(term);
        return numbers.reduce((left, right) => this.product(left, right));
      }
      case "udiv":
      case "urem":
        return this.divided(term);
    }
    const limits = kind === "lshr" ? [this.unsigned(a)] : [];
    return this.atMost(
      algebra.unknown(this.keyOf(term), { least: 0n, most: limits[0]?.most ?? allOnes(width) }),
      limits,
    );
  }

  private product(a: Linear, b: Linear): Linear {
    const { algebra } = this;
    const result = algebra.product(a, b);
    const signsDiffer = xor(algebra.isNegative(a), algebra.isNegative(b));
    const isPositive = not(algebra.isNegative(algebra.sum([[1n, result]], -1n)));
    this.facts.push(implies(algebra.isNegative(result), signsDiffer), implies(isPositive, not(signsDiffer)));
    return result;
  }

  private divided(term: Term): Linear {
    const { algebra } = this;
    const { kind, operands, width } = term;
    const [a, b] = operands.map((each) => this.unsigned(each));
    if (b.parts.length === 0 && b.offset > 0n)
      return kind === "udiv" ? algebra.quotient(a, b.offset) : algebra.reduce(a, b.offset);
    const result = algebra.unknown(this.keyOf(term), { least: 0n, most: allOnes(width) });
    const isBelowDivisor = kind === "urem" ? algebra.isNegative(algebra.minus(result, b)) : TRUE;
    this.facts.push(or(algebra.isZero(b), and(not(algebra.isNegative(algebra.minus(a, result))), isBelowDivisor)));
    return result;
  }

  private atMost(value: Linear, limits: Linear[]): Linear {
    const { algebra } = this;
    for (const limit of limits) this.facts.push(not(algebra.isNegative(algebra.minus(limit, value))));
    return value;
  }

  private bitwise(term: Term): Linear {
    const { algebra } = this;
    const { kind, operands, width } = term;
    const mask = operands.find(isConstant);
    const runs = mask ? runsOf(mask) : [];
    if (!mask || runs.length > MOST_RUNS) return this.combined(term, operands);
    const others = operands.filter((each) => each !== mask);
    const value = others.length === 1 ? this.of(others[0]) : this.combined(term, others);
    // The top field may keep what lies above the width.
    const fields = runs.map(({ low, width: bits, isSet }): Multiple => {
      const field = low + bits === width ? algebra.quotient(value, power(low)) : this.field(value, low, bits);
      return [(kind === "and" ? BigInt(isSet) : isSet ? -1n : 1n) * power(low), field];
    });
    if (kind === "and") return algebra.sum(fields);
    return mask.value === power(width - 1) ? algebra.sum([[1n, value]], mask.value) : algebra.sum(fields, mask.value);
  }

  /** In two's complement of any length, so that the width does not matter. */
  private combined(term: Term, operands: readonly Term[]): Linear {
    const { algebra } = this;
    const isAnd = term.kind === "and";
    // Operands with no bit in common are added by `xor`, and by `or`, which is the complement of an `and`.
    const joined = operands.map((each) => (isAnd ? algebra.sum([[-1n, this.of(each)]], -1n) : this.of(each)));
    const ones = joined.map((each) => possibleOnes(each) & allOnes(term.width));
    if (ones.every((each, at) => ones.slice(0, at).every((other) => (each & other) === 0n)))
      return algebra.sum(
        joined.map((each) => [isAnd ? -1n : 1n, each]),
        isAnd ? -1n : 0n,
      );
    const numbers = operands.map((each) => this.natural(each));
    const mask = isAnd && numbers.length === 2 && numbers.find(({ least, most }) => least === -1n && most === 0n);
    if (mask) return algebra.choice(algebra.isNegative(mask), numbers[1 - numbers.indexOf(mask)], algebra.constant(0n));
    this.noteOpaque(term);
    const ceiling = boundsOf(numbers.map(ceilingOf)).most;
    const positive = numbers.filter(({ least }) => least >= 0n).map(({ most }) => most);
    let bounds = { least: positive.length === numbers.length ? 0n : -ceiling, most: ceiling - 1n };
    if (isAnd && positive.length > 0) bounds = { least: 0n, most: boundsOf(positive).least };
    else if (isAnd) bounds.most = boundsOf(numbers.map(({ most }) => most)).most;
    const result = algebra.unknown(`${term.kind} ${numbers.map(({ id }) => id).sort()}`, bounds);
    const signOf = (value: Linear): Term => this.bit(value, term.width - 1);
    const [first, ...others] = numbers.map(signOf);
    this.facts.push(eq(signOf(result), (isAnd ? and : xor)(first, ...others)));
    return this.atMost(result, isAnd ? numbers.filter(({ least }) => least >= 0n) : []);
  }
}
