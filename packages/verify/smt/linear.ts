// Whole numbers as sums of atoms, in one normal form and with bounds. What two programs compute at different widths, with
// masks for shifts or with saturations that never happen, becomes one object here.
import { not } from "./logic.ts";
import { FALSE, type Term, TRUE, truth, variable } from "./term.ts";

export interface Bounds {
  least: bigint;
  most: bigint;
}

export interface Atom extends Bounds {
  id: number;
  /** It is `of / by`, rounded down. */
  quotient?: { of: Linear; by: bigint };
  choice?: { when: Term; yes: Linear; no: Linear };
  /** Of a product. Like any other atom with no definition, it is an unknown number to the solver. */
  factors?: Atom[];
}

/** `offset` plus each atom times its factor. Equal sums are one object, with the best bounds found so far. */
export interface Linear extends Bounds {
  id: number;
  offset: bigint;
  /** In the order of the atoms' ids. */
  parts: Part[];
}

type Part = [atom: Atom, factor: bigint];
export type Multiple = [factor: bigint, value: Linear];

/** A comparison with zero. */
export interface Test {
  relation: "<" | "=";
  of: Linear;
}

/** A quotient that spans no more than this is a sum of comparisons. */
const MOST_STEPS = 2n;

export function floorDivide(value: bigint, by: bigint): bigint {
  return (value - (((value % by) + by) % by)) / by;
}

export function boundsOf(values: bigint[]): Bounds {
  const bounds = { least: values[0], most: values[0] };
  for (const value of values) {
    if (value < bounds.least) bounds.least = value;
    if (value > bounds.most) bounds.most = value;
  }
  return bounds;
}

export function boundsOfSum(parts: Iterable<[Bounds, bigint]>, offset: bigint): Bounds {
  const bounds = { least: offset, most: offset };
  for (const [{ least, most }, factor] of parts) {
    bounds.least += factor * (factor < 0n ? most : least);
    bounds.most += factor * (factor < 0n ? least : most);
  }
  return bounds;
}

function boundsOfProduct(a: Bounds, b: Bounds): Bounds {
  return boundsOf([a.least * b.least, a.least * b.most, a.most * b.least, a.most * b.most]);
}

function intersect(a: Bounds, b: Bounds): Bounds {
  return { least: (a.least > b.least ? a : b).least, most: (a.most < b.most ? a : b).most };
}

export class Algebra {
  /** Each truth value here is a variable. Those that are not listed are unknown. */
  readonly tests = new Map<Term, Test>();
  private readonly atoms = new Map<string, Atom>();
  private readonly sums = new Map<string, Linear>();
  private readonly truths = new Map<string, Term>();

  constant(value: bigint): Linear {
    return this.make([], value);
  }

  /** Equal keys give the same number. */
  unknown(key: string, details: Omit<Atom, "id">): Linear {
    const atom = this.atoms.get(key) ?? { ...details, id: this.atoms.size };
    this.atoms.set(key, atom);
    return this.within(this.make([[atom, 1n]], 0n), details);
  }

  unknownTruth(key: string, test?: Test): Term {
    const found = this.truths.get(key) ?? variable(`truth ${this.truths.size}`, 1);
    this.truths.set(key, found);
    if (test) this.tests.set(found, test);
    return found;
  }

  /** Notes bounds that hold for all inputs. */
  within(value: Linear, bounds: Bounds): Linear {
    const { least, most } = intersect(value, bounds);
    value.least = least;
    value.most = most;
    const [atom, factor] = value.parts[0] ?? [];
    if (value.parts.length === 1 && factor === 1n)
      Object.assign(atom, intersect(atom, { least: least - value.offset, most: most - value.offset }));
    return value.least === value.most && value.parts.length > 0 ? this.constant(value.least) : value;
  }

  sum(multiples: Multiple[], offset = 0n): Linear {
    const factors = new Map<Atom, bigint>();
    let total = offset;
    for (const [scale, value] of multiples) {
      total += scale * value.offset;
      for (const [atom, factor] of value.parts) factors.set(atom, (factors.get(atom) ?? 0n) + scale * factor);
    }
    const parts = [...factors].sort(([a], [b]) => a.id - b.id);
    const scaled = multiples.map(([scale, value]): [Bounds, bigint] => [value, scale]);
    return this.within(this.make(parts, total), boundsOfSum(scaled, offset));
  }

  /** `a - scale * b` */
  minus(a: Linear, b: Linear, scale = 1n): Linear {
    return this.sum([
      [1n, a],
      [-scale, b],
    ]);
  }

  product(a: Linear, b: Linear): Linear {
    const monomials = a.parts.flatMap(([x, left]) =>
      b.parts.map(([y, right]): Multiple => {
        const factors = [x, y].flatMap((atom) => atom.factors ?? atom).sort((p, q) => p.id - q.id);
        return [left * right, this.unknown(`* ${factors.map(({ id }) => id)}`, { ...boundsOfProduct(x, y), factors })];
      }),
    );
    const whole = this.sum([...monomials, [b.offset, a], [a.offset, b]], -a.offset * b.offset);
    return this.within(whole, boundsOfProduct(a, b));
  }

  /** The same number modulo `period`, with the smallest factors. */
  residue(value: Linear, period: bigint): Linear {
    return this.minus(value, this.wholePeriods(value, period), period);
  }

  /** Rounded down. `by` is positive. */
  quotient(value: Linear, by: bigint): Linear {
    const bounds = { least: floorDivide(value.least, by), most: floorDivide(value.most, by) };
    if (bounds.least === bounds.most) return this.constant(bounds.least);
    if (by === 1n) return value;
    const whole = this.wholePeriods(value, by);
    const rest = this.minus(value, whole, by);
    const result = rest === value ? this.properQuotient(value, by) : this.minus(whole, this.quotient(rest, by), -1n);
    return this.within(result, bounds);
  }

  /** The number from `least` up that is the same modulo `period`. */
  reduce(value: Linear, period: bigint, least = 0n): Linear {
    if (value.least >= least && value.most < least + period) return value;
    const turns = this.quotient(this.sum([[1n, value]], -least), period);
    return this.within(this.minus(value, turns, period), { least, most: least + period - 1n });
  }

  isNegative(value: Linear): Term {
    if (value.most < 0n || value.least >= 0n) return truth(value.most < 0n);
    if (value.parts[0][1] < 0n) return not(this.isNegative(this.sum([[-1n, value]], -1n)));
    return this.unknownTruth(`< ${value.id}`, { relation: "<", of: value });
  }

  isZero(value: Linear): Term {
    if (value.most < 0n || value.least > 0n) return FALSE;
    if (value.least === value.most) return TRUE;
    if (value.parts[0][1] < 0n) return this.isZero(this.sum([[-1n, value]]));
    return this.unknownTruth(`= ${value.id}`, { relation: "=", of: value });
  }

  /** One where it holds, and zero elsewhere. */
  indicator(condition: Term): Linear {
    if (condition.kind === "not") return this.sum([[-1n, this.indicator(condition.operands[0])]], 1n);
    return this.choiceAtom(condition, this.constant(1n), this.constant(0n));
  }

  choice(when: Term, yes: Linear, no: Linear): Linear {
    if (when === TRUE || yes === no) return yes;
    if (when === FALSE) return no;
    if (when.kind === "not") return this.choice(when.operands[0], no, yes);
    const step = this.minus(yes, no);
    if (step.parts.length === 0) return this.minus(no, this.indicator(when), -step.offset);
    const test = this.tests.get(when);
    if (test?.relation !== "<") return this.choiceAtom(when, yes, no);
    const { of: tested } = test;
    const arms = [
      this.boundsWhere(yes, tested, { ...tested, most: -1n }),
      this.boundsWhere(no, tested, { ...tested, least: 0n }),
    ];
    const bounds = boundsOf(arms.flatMap(({ least, most }) => [least, most]));
    // Minima, maxima and magnitudes all come down to the lesser of a number and zero.
    const scale = step.parts[0][1] / tested.parts[0][1];
    const { parts, offset } = this.minus(step, tested, scale);
    if (parts.length > 0 || (offset !== 0n && offset !== scale))
      return this.within(this.choiceAtom(when, yes, no), bounds);
    const edge = offset === 0n ? tested : this.sum([[1n, tested]], 1n);
    const lesser = this.within(this.choiceAtom(this.isNegative(edge), edge, this.constant(0n)), {
      least: boundsOf([edge.least, 0n]).least,
      most: 0n,
    });
    return this.within(this.minus(no, lesser, -scale), bounds);
  }

  private make(given: Part[], offset: bigint): Linear {
    const parts = given.filter(([, factor]) => factor !== 0n);
    let key = `${offset}`;
    for (const [{ id }, factor] of parts) key += ` ${factor}*${id}`;
    const found = this.sums.get(key) ?? { id: this.sums.size, offset, parts, ...boundsOfSum(parts, offset) };
    this.sums.set(key, found);
    return found;
  }

  /** What can be taken out of `value / period`, so that the factors of the rest are as near zero as can be. */
  private wholePeriods({ parts, offset }: Linear, period: bigint): Linear {
    return this.make(
      parts.map(([atom, factor]) => [atom, floorDivide(factor + (period - 1n) / 2n, period)]),
      floorDivide(offset, period),
    );
  }

  /** No multiple of `by` is left in `value`. */
  private properQuotient(value: Linear, by: bigint): Linear {
    // Low bits that never carry do not count.
    for (const unit of new Set(value.parts.map(([, factor]) => factor & -factor))) {
      if (unit === 1n || by % unit !== 0n) continue;
      const high = this.make(
        value.parts.map(([atom, factor]) => [atom, factor % unit === 0n ? factor / unit : 0n]),
        0n,
      );
      const low = this.minus(value, high, unit);
      const carry = floorDivide(low.least, unit);
      if (carry === floorDivide(low.most, unit)) return this.quotient(this.sum([[1n, high]], carry), by / unit);
    }
    // Two divisions in a row are one.
    const inner = value.parts.filter(([{ quotient }, factor]) => quotient && factor === 1n);
    const nested = inner.length === 1 && inner[0][0].quotient;
    if (nested) {
      const others = this.minus(value, this.make(inner, 0n));
      return this.quotient(this.minus(nested.of, others, -nested.by), nested.by * by);
    }
    const bounds = { least: floorDivide(value.least, by), most: floorDivide(value.most, by) };
    if (bounds.most - bounds.least > MOST_STEPS)
      return this.unknown(`/ ${value.id} ${by}`, { ...bounds, quotient: { of: value, by } });
    // A carry or a sign is a comparison, whichever division it came from.
    let result = this.constant(bounds.most);
    for (let step = bounds.most; step > bounds.least; step--) {
      const isBelow = this.isNegative(this.sum([[1n, value]], -step * by));
      result = this.minus(result, this.indicator(isBelow));
    }
    return result;
  }

  private choiceAtom(when: Term, yes: Linear, no: Linear): Linear {
    if (when === TRUE || when === FALSE) return when === TRUE ? yes : no;
    const bounds = boundsOf([yes.least, yes.most, no.least, no.most]);
    return this.unknown(`? ${when.id} ${yes.id} ${no.id}`, { ...bounds, choice: { when, yes, no } });
  }

  /** Bounds on `value` wherever `tested` lies within `given`. */
  private boundsWhere(value: Linear, tested: Linear, given: Bounds): Bounds {
    const through = (sign: bigint): Bounds =>
      boundsOfSum(
        [
          [this.minus(value, tested, sign), 1n],
          [given, sign],
        ],
        0n,
      );
    return [1n, -1n].map(through).reduce(intersect, value);
  }
}
