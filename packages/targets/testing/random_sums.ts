// Random sums and addresses, for tests.
import type { Random } from "../../verify/interpreter/choices.ts";

export const HEADER = `target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "riscv64-unknown-linux-gnu"
`;

const FACTORS = [3, 5, 6, 7, 9, 10, 12, 15, 20, 24, 45, 72, 91, 100, 405, 4100, -1, -3, -8, 343597383685];
const ELEMENTS = ["i8", "i16", "i32", "i64", "[3 x i32]", "[4 x i64]", "{ i8, i32, i32 }"];

export interface SumOptions {
  name?: string;
  bits?: number;
  /** Adds the terms to a pointer, by GEPs. */
  isAddress?: boolean;
  /** Only shifts and small multiplies of distinct arguments, with no constants, extensions or flags. */
  isPlain?: boolean;
  mostTerms?: number;
}

class SumWriter {
  readonly lines: string[] = [];
  readonly parameters: string[] = [];
  private readonly values: string[] = [];
  private readonly random: Random;
  private readonly bits: number;
  private readonly isPlain: boolean;

  constructor(random: Random, bits: number, isPlain: boolean) {
    this.random = random;
    this.bits = bits;
    this.isPlain = isPlain;
  }

  add(text: string): string {
    this.lines.push(`  %v${this.lines.length} = ${text}`);
    return `%v${this.lines.length - 1}`;
  }

  sometimes(oneIn: number): boolean {
    return !this.isPlain && this.random.below(oneIn) === 0;
  }

  term(): string {
    const value = this.values.length > 0 && this.sometimes(4) ? this.random.pick(this.values) : this.leaf();
    const term = this.random.below(5) === 0 ? value : this.scaled(value, this.bits);
    this.values.push(value, term);
    return term;
  }

  join(left: string, right: string): string {
    const op = this.sometimes(12) ? "or disjoint" : `${this.random.pick(["add", "add", "sub"])}${this.flags()}`;
    const sum = this.add(`${op} i${this.bits} ${left}, ${right}`);
    this.values.push(sum);
    return this.sometimes(5) ? this.scaled(sum, this.bits) : sum;
  }

  private flags(): string {
    return this.sometimes(4) ? this.random.pick([" nsw", " nuw", " nuw nsw"]) : "";
  }

  private leaf(): string {
    const bits = this.sometimes(4) ? this.random.pick([this.bits >> 1, this.bits >> 1, this.bits * 2]) : this.bits;
    const name = `%x${this.parameters.length}`;
    this.parameters.push(`i${bits} ${this.sometimes(2) ? "signext " : ""}${name}`);
    if (bits === this.bits) return name;
    const cast = bits > this.bits ? "trunc" : this.random.pick(["sext", "zext", "zext nneg"]);
    return this.add(`${cast} i${bits} ${this.sometimes(2) ? this.scaled(name, bits) : name} to i${this.bits}`);
  }

  private scaled(value: string, bits: number): string {
    const { random } = this;
    const number = (constant: number): bigint => BigInt.asIntN(bits, BigInt(constant));
    const operands = `${this.flags()} i${bits} ${value}`;
    if (this.sometimes(5)) return this.add(`add${operands}, ${number(random.pick([1, 3, -1, 100, 3000]))}`);
    if (this.sometimes(12)) return this.add(`xor i${bits} ${value}, -1`);
    if (random.below(3) > 0) return this.add(`shl${operands}, ${1 + random.below(Math.min(10, bits - 1))}`);
    return this.add(`mul${operands}, ${number(random.pick(this.isPlain ? FACTORS.slice(0, 12) : FACTORS))}`);
  }
}

/** A function that returns a sum of scaled terms, in a random association. */
export function randomSum(random: Random, options: SumOptions = {}): string {
  const { name = "f", bits = 64, isAddress = false, isPlain = false, mostTerms = 6 } = options;
  const writer = new SumWriter(random, bits, isPlain);
  const terms = Array.from({ length: 2 + random.below(mostTerms - 1) }, () => writer.term());
  while (terms.length > (isAddress ? 3 : 1))
    terms.push(writer.join(...(random.shuffle(terms).splice(0, 2) as [string, string])));
  let result = isAddress ? "%p" : terms[0];
  while (isAddress && terms.length > 0) {
    const indices = terms.splice(0, 1 + random.below(2)).map((term) => `, i${bits} ${term}`);
    const element = random.pick(ELEMENTS);
    const type = indices.length === 1 ? element : `[${random.pick([2, 3, 4, 10])} x ${element}]`;
    result = writer.add(`getelementptr ${type}, ptr ${result}${indices.join("")}`);
  }
  const type = isAddress ? "ptr" : `i${bits}`;
  const parameters = [...writer.parameters, ...(isAddress ? ["ptr %p"] : [])].join(", ");
  return `define ${type} @${name}(${parameters}) {\n${writer.lines.join("\n")}\n  ret ${type} ${result}\n}\n`;
}
