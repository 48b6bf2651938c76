// Looks for a solution by local search. From a part of the formula that is false, it passes a wanted value down to one
// unknown. That meets bounds and equations, on which random values fail, long before z3 has started.
import { checkDeadline } from "./deadline.ts";
import { Sampler } from "./sample.ts";
import { rebuild } from "./substitute.ts";
import { allOnes, constant, signBit, subterms, type Term } from "./term.ts";

function signed({ width }: Term, value: bigint): bigint {
  return BigInt.asIntN(width, value);
}

/** The value of a term that is no unknown, before it is cut to its width. */
function compute(term: Term, values: bigint[]): bigint {
  const { kind, operands, value, factors, width } = term;
  const [a, b, c] = values;
  switch (kind) {
    case "sealed":
      return rebuild(
        term,
        values.map((each, index) => constant(operands[index].width, each)),
      ).value;
    case "not":
      return ~a;
    case "and":
      return values.reduce((left, right) => left & right);
    case "xor":
      return values.reduce((left, right) => left ^ right);
    case "sum":
      return values.reduce((total, each, index) => total + each * factors[index], value);
    case "product":
      return values.reduce((left, right) => left * right);
    case "udiv":
      return b ? a / b : -1n;
    case "urem":
      return b ? a % b : a;
    case "shl":
      return b < width ? a << b : 0n;
    case "lshr":
      return a >> b;
    case "ashr":
      return signed(term, a) >> b;
    case "concat":
      return values.reduce((high, each, index) => (high << BigInt(operands[index].width)) | each);
    case "extract":
      return a >> value;
    case "sext":
      return signed(operands[0], a);
    case "ite":
      return a ? b : c;
    case "eq":
      return BigInt(a === b);
    case "ult":
      return BigInt(a < b);
    default:
      return value;
  }
}

class Search {
  private readonly sampler = new Sampler();
  private readonly terms: Term[];
  private readonly values = new Map<Term, bigint>();
  /** By the name of an unknown and the values of its operands. */
  private readonly chosen = new Map<string, bigint>();

  constructor(terms: Term[]) {
    this.terms = terms;
  }

  evaluate(): void {
    const changed = new Set<Term>();
    for (const term of this.terms) {
      const { kind, width, operands } = term;
      const old = this.values.get(term);
      const isUnknown = kind === "variable" || kind === "apply";
      if (old !== undefined && !isUnknown && !operands.some((each) => changed.has(each))) continue;
      const value = isUnknown ? this.unknown(term) : BigInt.asUintN(width, compute(term, operands.map(this.of)));
      if (value === old) continue;
      this.values.set(term, value);
      changed.add(term);
    }
  }

  readonly of = (term: Term): bigint => this.values.get(term) as bigint;

  /** Changes one unknown, so that the term comes nearer to the value. */
  wish(term: Term, value: bigint): void {
    const wanted = BigInt.asUintN(term.width, value);
    if (term.kind === "variable" || term.kind === "apply") this.chosen.set(this.keyOf(term), wanted);
    else if (term.kind !== "constant") this.wish(...this.stepDown(term, wanted));
  }

  private keyOf({ name, width, operands }: Term): string {
    return `${name} ${width} ${operands.map(this.of)}`;
  }

  private unknown(term: Term): bigint {
    const key = this.keyOf(term);
    const value = this.chosen.get(key) ?? (term.width === 1 ? 0n : this.any(term));
    this.chosen.set(key, value);
    return value;
  }

  /** Small numbers overflow nothing, and are as likely as the others together. */
  private any({ width }: Term): bigint {
    const { sampler } = this;
    return sampler.below(2) ? sampler.random(Math.min(width, 1 + sampler.below(12))) : sampler.biased(width, []);
  }

  /** One of the operands that pass the test, or any other if none does. */
  private pick(operands: readonly Term[], isFit: (operand: Term, index: number) => boolean = () => true): Term {
    const free = operands.filter(({ kind }) => kind !== "constant");
    const fit = operands.filter((each, index) => each.kind !== "constant" && isFit(each, index));
    const candidates = fit.length > 0 ? fit : free;
    return candidates[this.sampler.below(candidates.length)];
  }

  private stepDown(term: Term, wanted: bigint): [operand: Term, wanted: bigint] {
    const { of, sampler } = this;
    const { kind, operands, value, width } = term;
    const [a, b, c] = operands;
    const wrong = wanted ^ of(term);
    const operand = this.pick(operands);
    const other = operand === a ? b : a;
    switch (kind) {
      case "not":
        return [a, ~wanted];
      case "and": {
        const lacking = this.pick(operands, (each) => (wanted & ~of(each)) !== 0n);
        return [lacking, (of(lacking) & ~wrong) | wanted];
      }
      case "xor":
        return [operand, of(operand) ^ wrong];
      case "sum": {
        const factor = signed(term, term.factors[operands.indexOf(operand)]);
        const gap = signed(term, wanted - of(term));
        return [operand, of(operand) + (gap / factor || (gap < 0n === factor < 0n ? 1n : -1n))];
      }
      case "concat": {
        const placeOf = (index: number): bigint =>
          BigInt(operands.slice(index + 1).reduce((bits, each) => bits + each.width, 0));
        const part = this.pick(operands, (each, index) => ((wrong >> placeOf(index)) & allOnes(each.width)) !== 0n);
        return [part, wanted >> placeOf(operands.indexOf(part))];
      }
      case "extract":
        // A sign changes at zero, where nothing overflows, and at the far end, where something just does.
        if (width === 1 && Number(value) === a.width - 1) {
          const gap = sampler.random(sampler.below(2) * 6);
          return [a, sampler.below(2) ? (wanted ? ~gap : gap) : signBit(a.width) + (wanted ? gap : ~gap)];
        }
        return [a, of(a) ^ (wrong << value)];
      case "sext":
        return [a, wanted];
      case "ite": {
        const arm = of(a) ? b : c;
        return arm.kind === "constant" || sampler.below(3) === 0 ? [a, ~of(a)] : [arm, wanted];
      }
      case "eq":
        return [operand, wanted ? of(other) : this.any(operand)];
      case "ult": {
        const room = (operand === a) === (wanted === 1n) ? -of(other) : allOnes(a.width) - of(other);
        const step = sampler.random(sampler.below([1, 12, a.width][sampler.below(3)])) + wanted;
        return [operand, of(other) + (room < 0n ? -(step > -room ? -room : step) : step > room ? room : step)];
      }
      default:
        return [operand, this.any(operand)];
    }
  }
}

/** Whether a solution was found within so many changes. */
export function findsByRepair(formula: Term, changes: number): boolean {
  const search = new Search(subterms([formula]));
  for (let count = 0; count < changes; count++) {
    checkDeadline();
    search.evaluate();
    if (search.of(formula)) return true;
    search.wish(formula, 1n);
  }
  return false;
}
