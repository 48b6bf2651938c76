// Writes a formula in linear integer arithmetic. Addresses, bounds and sums at several widths are easy there, and hard
// bit by bit. What is not linear becomes an unknown number, so the script has a solution whenever the formula has.
import { eq, not } from "./logic.ts";
import { allOnes, FALSE, isConstant, subterms, type Term } from "./term.ts";
import type { Script } from "./z3.ts";

/** An integer that equals a term modulo two to its width, and bounds on it. */
interface Integer {
  text: string;
  least: bigint;
  most: bigint;
}

export interface IntegerScript extends Script {
  /** A solution of the script is one of the formula. */
  isExact: boolean;
  /** The bounds of the numbers already show that there is none. */
  isFalse: boolean;
}

const MOST_RUNS = 5;
const MOST_TIES = 40;

function power(bits: number): bigint {
  return 1n << BigInt(bits);
}

function literal(value: bigint): string {
  return value < 0n ? `(- ${-value})` : `${value}`;
}

function floorDivide(value: bigint, by: bigint): bigint {
  return (value - (((value % by) + by) % by)) / by;
}

function extremes(values: bigint[]): bigint[] {
  const sorted = values.toSorted((a, b) => Number(a - b));
  return [sorted[0], sorted[sorted.length - 1]];
}

function linear(parts: [factor: bigint, Integer][], offset = 0n): Integer {
  if (parts.length === 1 && parts[0][0] === 1n && offset === 0n) return parts[0][1];
  const bound = (isLeast: boolean): bigint =>
    parts.reduce((sum, [factor, { least, most }]) => sum + factor * (factor < 0n === isLeast ? most : least), offset);
  const texts = parts.map(([factor, { text }]) => (factor === 1n ? text : `(* ${literal(factor)} ${text})`));
  return { text: `(+ ${[literal(offset), ...texts].join(" ")})`, least: bound(true), most: bound(false) };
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

/** A mask of the bits that are not plainly zero. */
function possibleOnes(term: Term): bigint {
  const { kind, operands, width, value, factors } = term;
  if (kind === "constant") return value;
  if (kind === "concat") return operands.reduce((high, each) => (high << BigInt(each.width)) | possibleOnes(each), 0n);
  if (kind === "and") return operands.find(isConstant)?.value ?? allOnes(width);
  const isShift = kind === "sum" && operands.length === 1 && value === 0n && (factors[0] & (factors[0] - 1n)) === 0n;
  return allOnes(width) & (isShift ? possibleOnes(operands[0]) * factors[0] : -1n);
}

function equal(a: Integer, b: Integer): string {
  if (a.most < b.least || b.most < a.least) return "false";
  return a.text === b.text || (a.least === b.most && b.least === a.most) ? "true" : `(= ${a.text} ${b.text})`;
}

/** The bounds alone settle many comparisons, and then often the whole formula. */
function logic(kind: "not" | "and" | "xor" | "ite", parts: string[]): string {
  const isKnown = (part: string): boolean => part === "true" || part === "false";
  if (kind === "and" && parts.includes("false")) return "false";
  if (kind === "ite" && isKnown(parts[0])) return parts[parts[0] === "true" ? 1 : 2];
  if (kind === "ite" || !parts.every(isKnown)) return `(${kind} ${parts.join(" ")})`;
  const count = parts.filter((part) => part === "true").length;
  return String(kind === "and" || count % 2 === (kind === "not" ? 0 : 1));
}

class Writer {
  readonly lines: string[] = [];
  isExact = true;
  private readonly integers = new Map<Term, Integer>();
  private readonly truths = new Map<Term, string>();
  private readonly opaque = new Set<Term>();
  private readonly named = new Map<string, Integer>();

  add(term: Term): void {
    if (term.width > 1) {
      this.integers.set(term, this.define(this.integerOf(term)));
      return;
    }
    const text = this.truthOf(term);
    const isKnown = text === "true" || text === "false";
    const name = isKnown ? text : `b${this.lines.length}`;
    if (!isKnown) this.lines.push(text ? `(define-fun ${name} () Bool ${text})` : `(declare-const ${name} Bool)`);
    this.truths.set(term, name);
    this.integers.set(
      term,
      isKnown ? linear([], BigInt(text === "true")) : { text: `(ite ${name} 1 0)`, least: 0n, most: 1n },
    );
  }

  /** What is not written out still gives equal results for equal operands. */
  tie(terms: Term[]): void {
    const opaque = terms.filter((term) => this.opaque.has(term) && term.operands.length > 0);
    const pairs = opaque.flatMap((a, index) =>
      opaque
        .slice(0, index)
        .filter((b) => mayBeEqual(a, b))
        .map((b) => [a, b]),
    );
    this.isExact &&= pairs.length <= MOST_TIES;
    const same = (a: Term, b: Term): string => `(= ${this.unsigned(a).text} ${this.unsigned(b).text})`;
    for (const [a, b] of pairs.length <= MOST_TIES ? pairs : []) {
      const orders = a.kind === "product" || a.kind === "and" ? [b.operands, b.operands.toReversed()] : [b.operands];
      const ways = orders.map(
        (operands) => `(and true ${a.operands.map((each, at) => same(each, operands[at])).join(" ")})`,
      );
      this.lines.push(`(assert (=> (or false ${ways.join(" ")}) ${same(a, b)}))`);
    }
  }

  truth(term: Term): string {
    return this.truths.get(term) as string;
  }

  private of(term: Term): Integer {
    return this.integers.get(term) as Integer;
  }

  private define(value: Integer): Integer {
    if (value.least === value.most) return { ...value, text: literal(value.least) };
    if (!value.text.startsWith("(")) return value;
    const known = this.named.get(value.text) ?? { ...value, text: `n${this.lines.length}` };
    if (!this.named.has(value.text)) this.lines.push(`(define-fun ${known.text} () Int ${value.text})`);
    this.named.set(value.text, known);
    return known;
  }

  private unknown(least: bigint, most: bigint): Integer {
    const text = `n${this.lines.length}`;
    this.lines.push(`(declare-const ${text} Int) (assert (<= ${literal(least)} ${text} ${literal(most)}))`);
    return { text, least, most };
  }

  /** Rounded down. */
  private quotient(value: Integer, by: bigint): Integer {
    const [least, most] = [floorDivide(value.least, by), floorDivide(value.most, by)];
    if (by === 1n) return value;
    if (most - least > 2n) {
      const key = `${value.text} / ${by}`;
      const known = this.named.get(key) ?? this.unknown(least, most);
      if (!this.named.has(key)) this.lines.push(`(assert (<= 0 (- ${value.text} (* ${by} ${known.text})) ${by - 1n}))`);
      this.named.set(key, known);
      return known;
    }
    let text = literal(most);
    for (let each = most - 1n; each >= least; each--) {
      text = `(ite (< ${value.text} ${literal((each + 1n) * by)}) ${literal(each)} ${text})`;
    }
    return this.define({ text, least, most });
  }

  /** The integer from `least` up that is the same modulo `period`. */
  private reduce(value: Integer, period: bigint, least = 0n): Integer {
    if (value.least >= least && value.most < least + period) return value;
    const turns = this.quotient(this.define(linear([[1n, value]], -least)), period);
    const reduced = linear([
      [1n, value],
      [-period, turns],
    ]);
    return this.define(turns.least === turns.most ? reduced : { text: reduced.text, least, most: least + period - 1n });
  }

  private unsigned(term: Term): Integer {
    return this.reduce(this.of(term), power(term.width));
  }

  private signed(term: Term): Integer {
    return this.reduce(this.of(term), power(term.width), -power(term.width - 1));
  }

  private field(term: Term, low: number, width: number): Integer {
    return this.reduce(this.quotient(this.of(term), power(low)), power(width));
  }

  private less(a: Integer, b: Integer): string {
    return a.most < b.least ? "true" : a.least >= b.most ? "false" : `(< ${a.text} ${b.text})`;
  }

  /** Undefined for an unknown truth. */
  private truthOf(term: Term): string | undefined {
    const { kind, operands, value } = term;
    const [a, b] = operands;
    switch (kind) {
      case "constant":
        return String(value === 1n);
      case "variable":
        return undefined;
      case "not":
      case "and":
      case "xor":
      case "ite":
        return logic(
          kind,
          operands.map((each) => this.truth(each)),
        );
      case "ult":
        return this.less(this.unsigned(a), this.unsigned(b));
      case "eq": {
        const period = power(a.width);
        const [x, y] = [this.of(a), this.of(b)];
        const isNear = x.most - y.least < period && y.most - x.least < period;
        return isNear ? equal(x, y) : equal(this.unsigned(a), this.unsigned(b));
      }
      case "extract":
        return equal(this.field(a, Number(value), 1), linear([], 1n));
      default:
        this.opaque.add(term);
        this.isExact &&= kind === "apply";
        return undefined;
    }
  }

  private integerOf(term: Term): Integer {
    const { kind, operands, value, width, factors } = term;
    const [a, b, c] = operands;
    const mask = operands.length === 2 ? operands.find(isConstant) : undefined;
    const masked = mask === a ? b : a;
    if (kind === "constant") return linear([], BigInt.asIntN(width, value));
    // An `or` of parts with no bit in common is their sum.
    const joined = kind === "not" && a.kind === "and" ? a.operands.map(not) : [];
    const ones = joined.map(possibleOnes);
    if (joined.length > 0 && ones.every((each, at) => ones.slice(0, at).every((other) => (each & other) === 0n))) {
      return linear(
        a.operands.map((each) => [-1n, this.of(each)]),
        -BigInt(joined.length),
      );
    }
    if (kind === "not") return linear([[-1n, this.of(a)]], -1n);
    if (kind === "sext") return this.signed(a);
    if (kind === "extract") return this.quotient(this.of(a), power(Number(value)));
    if (kind === "sum") {
      const parts = operands.map((each, index): [bigint, Integer] => [
        BigInt.asIntN(width, factors[index]),
        this.of(each),
      ]);
      return linear(parts, BigInt.asIntN(width, value));
    }
    if (kind === "concat") {
      const places = operands.map((_, index) => operands.slice(index + 1).reduce((bits, each) => bits + each.width, 0));
      return linear(operands.map((each, index) => [power(places[index]), this.unsigned(each)]));
    }
    if (kind === "ite") {
      const [yes, no] = [this.of(b), this.of(c)];
      if (this.of(a).least === this.of(a).most) return this.of(a).least ? yes : no;
      const [least, most] = extremes([yes.least, yes.most, no.least, no.most]);
      return { text: `(ite ${this.truth(a)} ${yes.text} ${no.text})`, least, most };
    }
    if (kind === "xor" && mask?.value === power(width - 1)) return linear([[1n, this.of(masked)]], mask.value);
    if ((kind === "and" || kind === "xor") && mask && runsOf(mask).length <= MOST_RUNS) {
      const runs = runsOf(mask).filter(({ isSet }) => isSet || kind === "xor");
      const isFlipped = (isSet: boolean): boolean => isSet && kind === "xor";
      const parts = runs.map(({ low, width: bits, isSet }): [bigint, Integer] => [
        isFlipped(isSet) ? -power(low) : power(low),
        this.field(masked, low, bits),
      ]);
      return linear(parts, kind === "xor" ? mask.value : 0n);
    }
    if ((kind === "udiv" || kind === "urem") && isConstant(b)) {
      return kind === "udiv" ? this.quotient(this.unsigned(a), b.value) : this.reduce(this.unsigned(a), b.value);
    }
    this.opaque.add(term);
    this.isExact &&= kind === "variable" || kind === "apply";
    if (kind === "product") {
      const bounds = operands
        .map((each) => (this.of(each).most - this.of(each).least < power(width) ? this.of(each) : this.unsigned(each)))
        .reduce((ends, { least, most }) => extremes(ends.flatMap((end) => [end * least, end * most])), [1n, 1n]);
      if (bounds[1] - bounds[0] < power(width)) return this.unknown(bounds[0], bounds[1]);
    }
    const greater = kind === "and" ? operands : kind === "lshr" || kind === "urem" ? [a] : [];
    const result = this.unknown(0n, extremes([allOnes(width), ...greater.map((each) => this.unsigned(each).most)])[0]);
    for (const bound of greater) {
      this.lines.push(`(assert (<= ${result.text} ${this.unsigned(bound).text}))`);
    }
    return result;
  }
}

export function writeIntegers(formula: Term): IntegerScript {
  const writer = new Writer();
  const terms = subterms([formula]);
  for (const term of terms) writer.add(term);
  writer.tie(terms);
  const text = [...writer.lines, `(assert ${writer.truth(formula)})`].join("\n");
  return {
    text,
    tactics: ["simplify", "propagate-values", "smt"],
    isExact: writer.isExact,
    isFalse: writer.truth(formula) === "false",
  };
}
