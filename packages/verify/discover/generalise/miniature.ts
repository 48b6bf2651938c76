// A claim with symbols, at widths of a few bits. There it can be decided for one choice of constants in microseconds.
import { Op } from "@dagfold/ir";
import type { Random } from "../../interpreter/choices.ts";
import { signBit } from "../../smt/term.ts";
import { type Claim, promiseOf } from "../claim.ts";
import { type Expression, isFormula, nodesOf, nodesOfKind } from "../expression.ts";
import { type Meaning, meaningOf } from "../meaning.ts";

/** By the number of different widths in the example, not counting 1: the small widths that stand for them. */
const SMALL_WIDTHS: Record<number, number[][] | undefined> = {
  1: [[4], [6], [5]],
  2: [
    [3, 5],
    [4, 6],
    [3, 6],
  ],
  3: [
    [2, 4, 6],
    [3, 4, 6],
    [3, 5, 6],
  ],
};
const FIELD_BITS = 6;
const MOST_INPUT_BITS = 9;

/** The values of the inputs and symbols, by index. Poison is -1. */
export type Values = Int8Array;
type Compiled = (values: Values) => number;
type SmallMeaning = (first: number, second: number, third: number) => number;

const tabulated = new Map<Meaning, SmallMeaning>();

const select: SmallMeaning = (condition, yes, no) => (condition < 0 ? -1 : condition ? yes : no);

function tabulate(meaning: Meaning, arity: number): SmallMeaning {
  // An entry is 0 until it is computed.
  const table = new Uint8Array(1 << (FIELD_BITS * Math.max(arity, 2)));
  return (first, second, third) => {
    if ((first | second | third) < 0) return -1;
    const place = first | (second << FIELD_BITS) | (third << (2 * FIELD_BITS));
    table[place] ||= Number(meaning(BigInt(first), BigInt(second), BigInt(third))) + 2;
    return table[place] - 2;
  };
}

/** One small width for each width of the example. */
export class Scale {
  private readonly compiled = new Map<Expression, Compiled>();

  constructor(private readonly widths: ReadonlyMap<number, number>) {}

  /** None if the claim has too many types, or cannot be had at small ones. */
  static allFor({ pattern, result }: Claim): Scale[] {
    const nodes = nodesOf(pattern, result);
    const widths = [...new Set(nodes.map(({ width }) => width))].filter((bits) => bits > 1).sort((a, b) => a - b);
    if (nodes.some(({ op }) => op === Op.BSwap)) return [];
    return (SMALL_WIDTHS[widths.length] ?? []).map(
      (small) => new Scale(new Map(widths.map((bits, index) => [bits, small[index]]))),
    );
  }

  widthFor(bits: number): number {
    return this.widths.get(bits) ?? 1;
  }

  meaningOf({ op, predicate, flags, width, operands }: Expression): SmallMeaning {
    if (op === Op.Select) return select;
    const bits = this.widthFor(operands[0].width);
    const meaning = meaningOf({ op, predicate, flags, bits, resultBits: this.widthFor(width) });
    if (!tabulated.has(meaning)) tabulated.set(meaning, tabulate(meaning, operands.length));
    return tabulated.get(meaning) as SmallMeaning;
  }

  compile(node: Expression): Compiled {
    if (!this.compiled.has(node)) this.compiled.set(node, this.compileNew(node));
    return this.compiled.get(node) as Compiled;
  }

  private compileNew(node: Expression): Compiled {
    const { kind, index } = node;
    if (kind === "input" || kind === "symbol") return (values) => values[index];
    if (kind !== "operation") {
      const value = this.numberFor(node);
      return () => value;
    }
    const apply = this.meaningOf(node);
    const [first, second, third] = node.operands.map((operand) => this.compile(operand));
    if (third) return (values) => apply(first(values), second(values), third(values));
    return second ? (values) => apply(first(values), second(values), 0) : (values) => apply(first(values), 0, 0);
  }

  /** A literal must be a landmark. */
  private numberFor({ kind, index, width, value }: Expression): number {
    const size = 1 << this.widthFor(width);
    if (kind === "width") return this.widthFor(index) < size ? this.widthFor(index) : -1;
    if (value <= 1n) return Number(value);
    return value === signBit(width) ? size / 2 : value < signBit(width) ? size / 2 - 1 : size - 1;
  }
}

/** "void" if the pattern is always poison, or the rule does not apply. */
export type Verdict = "valid" | "invalid" | "void";

export class Miniature {
  private readonly inputs: Expression[];
  /** Choices of inputs: all of them, or a random share. */
  private readonly choices: Int8Array[];
  private readonly pattern: Compiled;
  private readonly result: Compiled;
  private readonly promises: Compiled[];
  /** The matched instructions with a constant, and for each the plainer things that it must not amount to. */
  private readonly instructions: { value: Compiled; operands: Compiled[]; mayBeConstant: boolean }[];

  constructor(
    claim: Claim,
    readonly scale: Scale,
    private readonly random: Random,
  ) {
    this.inputs = nodesOfKind("input", claim.pattern);
    this.pattern = scale.compile(claim.pattern);
    this.result = scale.compile(claim.result);
    this.promises = claim.assumptions.map((assumption) => scale.compile(promiseOf(assumption)));
    this.instructions = nodesOfKind("operation", claim.pattern)
      .filter((node) => !isFormula(node) && node.operands.some(isFormula))
      .map((node) => {
        const spared = node === claim.pattern ? claim.result : undefined;
        const operands = node.operands.filter((operand) => operand !== spared && operand.width === node.width);
        return {
          value: scale.compile(node),
          operands: operands.map((operand) => scale.compile(operand)),
          mayBeConstant: spared !== undefined && isFormula(spared),
        };
      });
    const widths = this.inputs.map(({ width }) => scale.widthFor(width));
    const bits = widths.reduce((sum, width) => sum + width, 0);
    this.choices = Array.from({ length: 1 << Math.min(bits, MOST_INPUT_BITS) }, (_, number) => {
      if (bits > MOST_INPUT_BITS) return Int8Array.from(widths, (width) => this.drawValue(width));
      // An odd stride visits all numbers, and the early ones differ.
      let rest = number * 167;
      return Int8Array.from(widths, (width) => {
        const value = rest & ((1 << width) - 1);
        rest >>= width;
        return value;
      });
    });
  }

  /** Shift amounts, masks and powers of two would be too rare among uniform values. */
  private drawValue(width: number): number {
    const { random } = this;
    const place = random.below(width);
    const special = [place, place, 1 << place, (2 << place) - 1, -1 << place];
    return (random.below(2) === 0 ? random.pick(special) : random.below(1 << width)) & ((1 << width) - 1);
  }

  /** `size` has room for every index. */
  drawConstants(symbols: readonly Expression[], size: number): Values {
    const values = new Int8Array(size);
    for (const { index, width } of symbols) values[index] = this.drawValue(this.scale.widthFor(width));
    return values;
  }

  /** Whether these constants make an instruction idle, as in `xor x, 0`. Simpler rules take that, so it teaches nothing. */
  isDegenerate(values: Values): boolean {
    return this.instructions.some(({ value, operands, mayBeConstant }) => {
      let copied = operands;
      let first = -1;
      let isConstant = !mayBeConstant;
      for (const choice of this.choices) {
        this.setInputs(values, choice);
        const bits = value(values);
        if (bits < 0) continue;
        if (first < 0) first = bits;
        isConstant &&= bits === first;
        copied = copied.filter((operand) => operand(values) === bits);
        if (!isConstant && copied.length === 0) return false;
      }
      return true;
    });
  }

  private setInputs(values: Values, choice: Int8Array): void {
    for (let place = 0; place < choice.length; place++) values[this.inputs[place].index] = choice[place];
  }

  /** For the constants in `values`, whose inputs it overwrites. */
  judge(values: Values): Verdict {
    const { choices, promises } = this;
    let verdict: Verdict = "void";
    for (let at = 0; at < choices.length; at++) {
      const choice = choices[at];
      this.setInputs(values, choice);
      if (promises.length > 0 && promises.some((promise) => promise(values) === 0)) continue;
      const wanted = this.pattern(values);
      if (wanted < 0) continue;
      verdict = "valid";
      if (this.result(values) === wanted) continue;
      choices[at] = choices[at >> 1];
      choices[at >> 1] = choice;
      return "invalid";
    }
    return verdict;
  }
}
