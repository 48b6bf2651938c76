import {
  allowedFlags,
  Family,
  Flag,
  flagKeywords,
  inFamily,
  intrinsicOf,
  isCastOp,
  isCompareOp,
  isIntrinsicOp,
  Op,
  opName,
  predicateName,
} from "@dagfold/ir";
import type { Random } from "../../interpreter/choices.ts";
import { interestingBits } from "../../interpreter/edge_values.ts";
import { realArithmetic } from "../../interpreter/float_lanes.ts";
import type { Shape } from "../../interpreter/shape.ts";
import { someAttributes } from "./promises.ts";
import { constantOf, integerType, laneText, mangle, type Operand, splatOf, type Type, typed, typeOf } from "./types.ts";

/** The few types of one function. Keeping them few makes its values meet. */
export interface Palette {
  integers: Shape[];
  floats: Shape[];
  /** 0 stands for scalars. */
  laneCounts: number[];
  /** Constants take the place of all arguments but pointers. */
  constantsOnly?: boolean;
}

export interface Instruction {
  op: Op;
  type: Type;
  operands: Operand[];
  flags?: number;
  predicate?: number;
}

/** Stands in the text for the return type, which is known last. */
export const returnType = "$result";

/** Writes one well-typed function, a statement at a time. */
export class FunctionBuilder {
  random: Random;
  readonly palette: Palette;
  /** The values that dominate the next instruction, oldest first. */
  readonly scope: Operand[] = [];
  /** What `instruction` wrote for each value. */
  readonly instructions = new Map<Operand, Instruction>();
  readonly declarations = new Set<string>();
  /** The label of the block being written. */
  block = "entry";
  readonly #parameters: (Operand & { attributes: string })[] = [];
  readonly #lines: string[] = [];
  readonly #used = new Set<string>();
  readonly #constants = new Map<string, bigint[]>();
  #names = 0;
  #nextName: string | undefined;

  constructor(random: Random, palette: Palette) {
    this.random = random;
    this.palette = palette;
  }

  /** True once in `count` times. */
  oneIn(count: number): boolean {
    return this.random.below(count) === 0;
  }

  freshName(prefix: string): string {
    return `${prefix}${this.#names++}`;
  }

  /** A type of the palette. Mostly that of a recent value, so that instructions form chains. */
  someType(kind: "integer" | "float" | "any", isVector = false): Type {
    const { integers, floats, laneCounts } = this.palette;
    const fits = ({ lane, lanes }: Type) =>
      !lane.isPointer && (kind === "any" || (kind === "float") === Boolean(lane.float)) && (!isVector || lanes > 0);
    const recent = this.scope.slice(-4).filter(({ type }) => fits(type));
    if (recent.length > 0 && !this.oneIn(4)) return this.random.pick(recent).type;
    const lanes = kind === "integer" ? integers : kind === "float" ? floats : [...integers, ...floats];
    const counts = laneCounts.filter((count) => !isVector || count > 0);
    return typeOf(this.random.pick(lanes), counts.length > 0 ? this.random.pick(counts) : 4);
  }

  parameter(type: Type, attributes = ""): Operand {
    if (this.palette.constantsOnly && !type.lane.isPointer) return this.constant(type);
    const parameter = { type, text: `%${this.freshName("a")}`, attributes };
    this.#parameters.push(parameter);
    return parameter;
  }

  /** An edge constant, or a relative of an earlier one. A vector may have poison and undef lanes. */
  constant(type: Type): Operand {
    const earlier = this.#constants.get(type.lane.text) ?? [];
    this.#constants.set(type.lane.text, earlier);
    const draw = () => {
      earlier.push(interestingBits(type.lane, this.random, earlier));
      return laneText(earlier[earlier.length - 1], type.lane);
    };
    const special = () => this.random.pick(["poison", "undef"]);
    if (this.oneIn(40)) return { type, text: special() };
    const splat = this.oneIn(3) ? undefined : draw();
    const hasHoles = type.lanes > 0 && this.oneIn(4);
    return constantOf(type, () => (hasHoles && this.oneIn(3) ? special() : (splat ?? draw())));
  }

  /** An instruction or an argument: mostly a recent one. */
  variable(type: Type): Operand {
    const candidates = [...this.#parameters, ...this.scope].filter((value) => value.type.text === type.text);
    if (candidates.length > 0 && !this.oneIn(2 + 2 * candidates.length)) {
      return this.random.pick(this.oneIn(2) ? candidates : candidates.slice(-1));
    }
    return this.parameter(type, this.oneIn(4) ? "noundef " : someAttributes(this, type, 10));
  }

  /** A variable, or once in `constantOdds` times a constant. */
  value(type: Type, constantOdds = 4): Operand {
    return this.oneIn(constantOdds) ? this.constant(type) : this.variable(type);
  }

  /** Some of the flags that the instruction can have. Those that make results inexact are rare. */
  someFlags(op: Op, type: Type): number {
    const needsFloat = op === Op.Select || op === Op.Phi || isIntrinsicOp(op);
    if ((needsFloat && !type.lane.float) || this.oneIn(2)) return 0;
    return allowedFlags(op) & this.random.below(Flag.Keywords + 1) & ~(this.oneIn(8) ? 0 : realArithmetic);
  }

  /** Writes a line that has no result. */
  write(line: string): void {
    for (const name of line.match(/%\w+/g) ?? []) this.#used.add(name);
    this.#lines.push(`  ${line}`);
  }

  /** Gives the next instruction a name that a phi already uses. */
  nameNext(name: string): void {
    this.#nextName = name;
  }

  /** Writes an instruction whose result later statements do not pick, and gives its name. */
  define(text: string, name = this.#nextName ?? `%${this.freshName("v")}`): string {
    this.#nextName = undefined;
    this.write(text);
    this.#lines[this.#lines.length - 1] = `  ${name} = ${text}`;
    return name;
  }

  /** Writes an instruction from its text, such as `add i8 %a, 1`. */
  emit(type: Type, text: string): Operand {
    const value = { type, text: this.define(text) };
    this.scope.push(value);
    return value;
  }

  /** The text of a call of an intrinsic that has an opcode. `overloads` are the types in its name. */
  intrinsicCall(op: Op, { result, operands, overloads, keywords = "", attributes = [] }: IntrinsicCall): string {
    const name = ["@llvm", intrinsicOf(op).name, ...overloads.map(mangle)].join(".");
    this.declarations.add(`declare ${result} ${name}(${operands.map(({ type }) => type.text).join(", ")})`);
    const list = operands.map(({ type, text }, index) => `${type.text} ${attributes[index] ?? ""}${text}`);
    return `call ${keywords}${result} ${name}(${list.join(", ")})`;
  }

  /** Writes an operator, cast, compare or intrinsic. A `getelementptr` steps in bytes. */
  instruction(instruction: Instruction): Operand {
    const value = this.emit(instruction.type, this.#spell(instruction));
    this.instructions.set(value, instruction);
    return value;
  }

  #spell({ op, type, operands, flags = this.someFlags(op, type), predicate = 0 }: Instruction): string {
    const keywords = flagKeywords(op, flags)
      .map((keyword) => `${keyword} `)
      .join("");
    if (isIntrinsicOp(op)) {
      const { signature, suffix } = intrinsicOf(op);
      const types = [type, ...operands.map((operand) => operand.type)];
      const overloads = [...suffix].map((letter) => types[signature.indexOf(letter)]);
      const [promised, ...attributes] = types.map((each) =>
        each.text === type.text && type.lane.bits > 1 ? someAttributes(this, type, 8) : "",
      );
      return this.intrinsicCall(op, {
        result: type.text,
        operands,
        overloads,
        keywords: keywords + promised,
        attributes,
      });
    }
    const head = `${opName(op)} ${keywords}${isCompareOp(op) ? `${predicateName(op, predicate)} ` : ""}`;
    if (isCastOp(op)) return `${head}${typed(operands[0])} to ${type.text}`;
    const sharesType = inFamily(op, Family.IntegerBinary | Family.FloatBinary | Family.Compare);
    const list = operands.map((operand, index) => (sharesType && index > 0 ? operand.text : typed(operand)));
    return `${head}${op === Op.GetElementPtr ? "i8, " : ""}${list.join(", ")}`;
  }

  /** Calls an intrinsic that returns `{ first operand's type, second }`, and extracts the members asked for. */
  pair(op: Op, { operands, second, members }: { operands: Operand[]; second: Type; members: number[] }): Operand[] {
    const types = [operands[0].type, second];
    const result = `{ ${types[0].text}, ${second.text} }`;
    const overloads = types.slice(0, intrinsicOf(op).suffix.length);
    const call = this.define(this.intrinsicCall(op, { result, operands, overloads }));
    return members.map((member) => this.emit(types[member], `extractvalue ${result} ${call}, ${member}`));
  }

  startBlock(label: string): void {
    this.block = label;
    this.#lines.push(`${label}:`);
  }

  /** Gives a value a use that cannot be removed, and that a run compares. */
  observe(value: Operand): void {
    this.declarations.add("declare void @use(...) nounwind willreturn inaccessiblememonly");
    this.write(`call void (...) @use(${typed(value)})`);
  }

  /** Takes the values from position `start` on out of scope, and observes those that have and get no use. */
  closeScope(start: number, usedLater: readonly Operand[] = []): void {
    for (const { text } of usedLater) this.#used.add(text);
    for (const value of this.scope.splice(start)) if (!this.#used.has(value.text)) this.observe(value);
  }

  /** Returns the last value, and gives the function's text without its declarations. */
  finish(name: string, attributes = ""): string {
    const result = this.scope.pop() ?? splatOf(integerType(1), 0);
    this.closeScope(0);
    this.write(`ret ${typed(result)}`);
    const parameters = this.#parameters.map(({ type, attributes, text }) => `${type.text} ${attributes}${text}`);
    const head = `define ${returnType} @${name}(${parameters.join(", ")}) ${attributes && `${attributes} `}{`;
    return [head, "entry:", ...this.#lines, "}"].join("\n").replaceAll(returnType, result.type.text);
  }
}

interface IntrinsicCall {
  result: string;
  operands: Operand[];
  overloads: Type[];
  keywords?: string;
  /** By operand. */
  attributes?: string[];
}

/** Adds one instruction, or a few that belong together. */
export type Statement = (builder: FunctionBuilder) => void;

/** Statements, each with how often it is picked. */
export type Weighted = readonly (readonly [weight: number, statement: Statement])[];
