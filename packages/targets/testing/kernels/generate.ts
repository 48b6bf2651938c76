// Random C loops with no undefined behaviour, of the kinds that clang vectorises.
import type { Random } from "../../../verify/interpreter/choices.ts";
import { Body, constant, INT, type IntegerType, integerType, type Value } from "./body.ts";
import { MOST_TRIPS } from "./driver.ts";
import { anyCondition, anyType, type Context, operations } from "./operations.ts";

export const KERNEL_HEADER = "#include <stdint.h>\n";

/** An array of records of `stride` elements. */
interface Stream {
  name: string;
  type: IntegerType;
  stride: number;
  isReversed: boolean;
}

function anyStream(random: Random, name: string): Stream {
  return {
    name,
    type: anyType(random),
    stride: random.pick([1, 1, 1, 2, 2, 3, 4]),
    isReversed: random.below(12) === 0,
  };
}

function element({ name, stride, isReversed }: Stream, field: number): string {
  return `${name}[${stride} * ${isReversed ? `(${MOST_TRIPS} - i)` : "i"} + ${field}]`;
}

class KernelWriter {
  private readonly body = new Body();
  private readonly written: Value[] = [];
  private readonly random: Random;
  private readonly output: Stream;
  private readonly inputs: Stream[];
  /** Only some kernels have gathers and conditional loads, or few would vectorise well. */
  private readonly isIrregular: boolean;

  constructor(random: Random) {
    this.random = random;
    this.output = anyStream(random, "out");
    this.inputs = ["a", "b", "c"].map((name) => anyStream(random, name));
    this.isIrregular = random.below(3) === 0;
  }

  write(name: string): string {
    const { random, output, inputs } = this;
    const total = random.below(4) === 0 ? anyType(random, [16, 32, 32, 64]) : undefined;
    if (total) this.reduce(total);
    if (!total || random.below(3) === 0) this.storeRecord();
    const parameters = [
      `${output.type.name} *${random.below(8) > 0 ? "restrict " : ""}out`,
      ...inputs.map(({ type, name }) => `const ${type.name} *${name}`),
    ];
    const lines = [
      ...(total ? [`${total.name} total = s;`] : []),
      ...this.loopHeader(),
      ...this.body.lines.map((line) => `  ${line}`),
      "}",
      `return ${total ? "total" : 0};`,
    ];
    return `uint64_t ${name}(${parameters.join(", ")}, int n, int s) {\n${lines.map((line) => `  ${line}\n`).join("")}}\n`;
  }

  private loopHeader(): string[] {
    const { random } = this;
    const trips = random.pick(["n", "n", "n", "n", "n", "4", "8", "16", "64"]);
    // A width of 1 leaves the records to the SLP vectoriser.
    const hint = `#pragma clang loop vectorize_width(${random.pick([1, 4, 4, 8, 8, 16, 16])}) interleave_count(1)`;
    const counter = random.pick(["int", "int", "unsigned", "intptr_t"]);
    return [...(random.below(2) === 0 ? [hint] : []), `for (${counter} i = 0; i < ${trips}; i++) {`];
  }

  private context(depth: number): Context {
    return { random: this.random, body: this.body, next: () => this.value(this.random.below(depth + 1)) };
  }

  private value(depth: number): Value {
    const { random, written } = this;
    if (written.length > 0 && random.below(8) === 0) return random.pick(written);
    const value = depth === 0 ? this.leaf() : random.pick(Object.values(operations))(this.context(depth - 1));
    written.push(value);
    return value;
  }

  private leaf(): Value {
    const { random, body } = this;
    const input = random.pick(this.inputs);
    const access = element(input, random.below(input.stride + Number(random.below(6) === 0)));
    const kind = random.below(this.isIrregular ? 24 : 18);
    if (kind === 0) return body.define(anyType(random), "s");
    if (kind === 1) return body.define(INT, "i", { least: 0n, most: BigInt(MOST_TRIPS) });
    if (kind < 18) return body.define(input.type, access);
    if (kind < 22) return body.define(input.type, this.anyPlace(input));
    return body.define(input.type, `${anyCondition(this.context(0))} ? ${access} : ${random.pick([0, "s"])}`);
  }

  /** An element that the data chooses, from -512 to 1023. */
  private anyPlace({ name }: Stream): string {
    const { random, body } = this;
    const source = this.value(random.pick([0, 0, 1]));
    const index =
      random.below(2) === 0
        ? body.cast(source, anyType(random, [8]))
        : body.bitwise(source, "&", constant(random.pick([3, 15, 255])));
    return `${name}[${index.text} * ${random.pick([1, 1, 2, 3, 4])} + ${random.below(4)}]`;
  }

  private storeRecord(): void {
    const { random, output } = this;
    const hasGaps = random.below(6) === 0;
    const condition = this.isIrregular && random.below(3) === 0 ? `if ${anyCondition(this.context(1))} ` : "";
    const isScattered = this.isIrregular && random.below(4) === 0;
    const depth = random.pick(output.stride > 2 ? [0, 1, 1, 2] : [1, 2, 2, 3]);
    for (let field = 0; field < output.stride; field++) {
      if (hasGaps && field > 0 && random.below(2) === 0) continue;
      const place = isScattered ? this.anyPlace(output) : element(output, field);
      const value = this.value(depth);
      const stored = random.below(5) === 0 ? this.body.clamp(value, output.type) : value;
      this.body.lines.push(`${condition}${place} ${random.pick(["=", "=", "=", "=", "^="])} ${stored.text};`);
    }
  }

  private reduce(type: IntegerType): void {
    const { random, body } = this;
    const term = body.cast(this.value(1 + random.below(2)), type).text;
    const wrapped = `(${integerType(type.bits, false).name})total`;
    const condition = random.below(5) === 0 ? `if ${anyCondition(this.context(0))} ` : "";
    const step = random.pick([
      ...["+", "+", "+", "-", "^", "|"].map((operator) => `${wrapped} ${operator} ${term}`),
      ...["<", ">"].map((operator) => `${term} ${operator} total ? ${term} : total`),
    ]);
    body.lines.push(`${condition}total = ${step};`);
  }
}

/** A function that the driver can call. */
export function randomKernel(random: Random, name: string): string {
  return new KernelWriter(random).write(name);
}
