// Random gathers and scatters, for tests.
import type { Random } from "../../verify/interpreter/choices.ts";

export const X86_64 = `target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"
`;
export const I386 = `target datalayout = "e-m:e-p:32:32-i128:128-f64:32:64-f80:32-n8:16:32-S128"
target triple = "i386-unknown-linux-gnu"
`;

export interface GatherOptions {
  /** `records` reads fields through a bounded index, `nearby` has constant indices, and `mixed` is anything. */
  family?: "records" | "nearby" | "mixed";
  lanes?: number;
  element?: "i8" | "i16" | "i32" | "i64" | "float" | "double";
  /** The LLVM release whose syntax it has: 14 has typed pointers, and only 22 has no alignment operand. */
  release?: 14 | 21 | 22;
  attributes?: string;
}

class GatherWriter {
  readonly lines: string[] = [];
  readonly declarations = new Set<string>();
  private readonly random: Random;
  private readonly options: Required<GatherOptions>;

  constructor(random: Random, options: Required<GatherOptions>) {
    this.random = random;
    this.options = options;
  }

  vector(lane: string): string {
    return `<${this.options.lanes} x ${lane}>`;
  }

  pointer(pointee: string = this.options.element): string {
    return this.options.release === 14 ? `${pointee}*` : "ptr";
  }

  add(text: string): string {
    this.lines.push(`  %v${this.lines.length} = ${text}`);
    return `%v${this.lines.length - 1}`;
  }

  constant(type: string, laneAt: (lane: number) => number | string): string {
    return `<${Array.from({ length: this.options.lanes }, (_, lane) => `${type} ${laneAt(lane)}`).join(", ")}>`;
  }

  splat(type: string, scalar: string): string {
    const first = this.add(`insertelement ${this.vector(type)} poison, ${type} ${scalar}, i64 0`);
    return this.add(
      `shufflevector ${this.vector(type)} ${first}, ${this.vector(type)} poison, ${this.vector("i32")} zeroinitializer`,
    );
  }

  byNumber(op: string, { type, value }: { type: string; value: string }, number: number): string {
    return this.add(`${op} ${this.vector(type)} ${value}, ${this.constant(type, () => number)}`);
  }

  bounded(): string {
    const bits = this.random.pick([4, 8, 16, 24, 27, 29, 30, 31]);
    const source = { type: "i32", value: this.random.pick(["%i", "%j"]) };
    return this.random.below(2)
      ? this.byNumber("and", source, 2 ** bits - 1)
      : this.byNumber("lshr", source, 32 - bits);
  }

  /** An expression of 32-bit or 64-bit lanes. */
  index(type: string, depth: number): string {
    const { random } = this;
    const [vector, flag] = [this.vector(type), random.pick(["", " nsw", " nsw", " nuw"])];
    const inner = () => ({ type, value: this.index(type, depth - 1) });
    switch (depth > 0 ? random.below(9) : 8) {
      case 0:
        return this.add(`${random.pick(["add", "sub"])}${flag} ${vector} ${inner().value}, ${inner().value}`);
      case 1:
        return this.add(
          `add${flag} ${vector} ${inner().value}, ${this.splat(type, type === "i64" ? "%row" : "%step")}`,
        );
      case 2:
        return this.byNumber(`add${flag}`, inner(), random.pick([1, -1, 7, 1000, -(2 ** 31)]));
      case 3:
        return this.byNumber(`shl${flag}`, inner(), random.pick([1, 2, 3, 8]));
      case 4:
        return this.byNumber(`mul${flag}`, inner(), random.pick([3, 6, 12, -1, -4]));
      case 5:
        return this.add(`select ${this.vector("i1")} %c, ${vector} ${inner().value}, ${vector} ${inner().value}`);
    }
    const extension = random.pick(["sext", "zext"]);
    if (random.below(3) === 0) return this.add(`${extension} ${this.vector("i8")} %b to ${vector}`);
    if (type === "i64")
      return this.add(`${extension} ${this.vector("i32")} ${this.index("i32", depth - 1)} to ${vector}`);
    return random.below(3) === 0 ? "%i" : this.bounded();
  }

  nearbyIndex(): string {
    const { random } = this;
    const { lanes } = this.options;
    const order = random.shuffle(Array.from({ length: lanes }, (_, lane) => lane));
    const start = random.pick([0, 0, 3, -5]);
    const place = random.pick<(lane: number) => number>([
      (lane) => lane,
      (lane) => -lane,
      (lane) => 2 * lane,
      (lane) => order[lane],
      (lane) => lane >> 1,
      (lane) => lane + (lane < lanes / 2 ? 0 : 100),
      () => random.below(lanes + 1),
      () => 0,
    ]);
    const offsets = this.constant("i64", (lane) => start + place(lane));
    return random.below(2) ? offsets : this.add(`add ${this.vector("i64")} ${this.splat("i64", "%row")}, ${offsets}`);
  }

  /** The address of a field in an array of records. */
  field(index: string, { length, field }: { length: number; field: number }): string {
    const record = `[${length} x ${this.options.element}]`;
    const base = this.options.release === 14 ? this.add(`bitcast ${this.pointer()} %p to ${record}*`) : "%p";
    return this.add(`getelementptr ${record}, ${this.pointer(record)} ${base}, ${index}, i64 ${field}`);
  }

  /** Another GEP on the addresses, or a choice between them and others. */
  varied(addresses: string): string {
    const { element } = this.options;
    const pointers = this.vector(this.pointer());
    const step = (base: string) =>
      this.add(`getelementptr ${element}, ${base}, ${this.vector("i64")} ${this.index("i64", 1)}`);
    if (this.random.below(2)) return step(`${pointers} ${addresses}`);
    const other = step(`${this.pointer()} ${this.random.pick(["%p", "%p", "%q"])}`);
    return this.add(`select ${this.vector("i1")} %c, ${pointers} ${addresses}, ${pointers} ${other}`);
  }

  mask(): string {
    const choice = this.random.below(4);
    return choice === 0 ? "%m" : this.constant("i1", () => String(choice > 1 || this.random.below(3) > 0));
  }

  access(addresses: string, { mask, data, isScatter }: { mask: string; data: string; isScatter: boolean }): string {
    const { element, lanes, release } = this.options;
    const [type, pointers, bits] = [this.vector(element), this.vector(this.pointer()), this.vector("i1")];
    const lane = element.replace("float", "f32").replace("double", "f64");
    const name = `@llvm.masked.${isScatter ? "scatter" : "gather"}.v${lanes}${lane}.v${lanes}p0${release === 14 ? lane : ""}`;
    const place =
      release === 22
        ? [[pointers, `align 1 ${addresses}`]]
        : [
            [pointers, addresses],
            ["i32", "1"],
          ];
    const operands = isScatter ? [[type, data], ...place, [bits, mask]] : [...place, [bits, mask], [type, data]];
    const callee = `${isScatter ? "void" : type} ${name}`;
    this.declarations.add(`declare ${callee}(${operands.map(([operandType]) => operandType).join(", ")})\n`);
    const call = `call ${callee}(${operands.map((parts) => parts.join(" ")).join(", ")})`;
    if (!isScatter) return this.add(call);
    this.lines.push(`  ${call}`);
    return data;
  }

  body(): string {
    const { random } = this;
    const { family, element } = this.options;
    const type = family === "mixed" && random.below(3) === 0 ? "i32" : "i64";
    let index = "";
    if (family === "records") index = this.add(`zext ${this.vector("i32")} ${this.bounded()} to ${this.vector(type)}`);
    else index = family === "nearby" ? this.nearbyIndex() : this.index(type, 3);
    if (family === "records" && random.below(2))
      index = this.add(`add ${this.vector(type)} ${index}, ${this.splat(type, "%row")}`);
    const length = family === "nearby" ? 1 : random.pick([1, 1, 2, 3, 4, 5, 6, 8]);
    const [mask, isScatter] = [
      family === "records" ? "%m" : this.mask(),
      family !== "records" && random.below(3) === 0,
    ];
    let result = "";
    for (let field = Math.min(length - 1, random.below(3)); field >= 0; field--) {
      const plain = this.field(`${this.vector(type)} ${index}`, { length, field });
      const addresses = family === "mixed" && random.below(4) === 0 ? this.varied(plain) : plain;
      const data = isScatter ? "%x" : family === "records" ? "zeroinitializer" : random.pick(["%x", "poison"]);
      const value = this.access(addresses, { mask, data, isScatter });
      const sum = `${element[0] === "i" ? "add" : "fadd"} ${this.vector(element)} ${result}, ${value}`;
      result = result && !isScatter ? this.add(sum) : value;
    }
    return result;
  }
}

/** A module's functions, and their declarations. */
export function randomGathers(random: Random, options: GatherOptions[]): string {
  const declarations = new Set<string>();
  const functions = options.map((given, position) => {
    const defaults = { family: "mixed", lanes: 4, element: "i32", release: 22, attributes: "" } as const;
    const settled = { ...defaults, ...given };
    const writer = new GatherWriter(random, settled);
    const [result, type] = [writer.body(), writer.vector(settled.element)];
    const vectors = Object.entries({ i: "i32", j: "i32", b: "i8", m: "i1", c: "i1", x: settled.element });
    const parameters = [
      `${writer.pointer()} %p, ${writer.pointer()} %q, i64 %row, i32 %step`,
      ...vectors.map(([name, lane]) => `${writer.vector(lane)} %${name}`),
    ];
    for (const declaration of writer.declarations) declarations.add(declaration);
    const head = `define ${type} @f${position}(${parameters.join(", ")}) ${settled.attributes} {`;
    return `${head}\n${writer.lines.join("\n")}\n  ret ${type} ${result}\n}\n`;
  });
  return [...functions, ...declarations].join("");
}
