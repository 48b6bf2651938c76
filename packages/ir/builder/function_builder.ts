import { flagKeywords, predicateName } from "../model/names.ts";
import { inFamily, intrinsicOf, isCastOp, isIntrinsicOp, opName } from "../model/opcode_queries.ts";
import { Family } from "../model/opcode_table.ts";
import { type FloatPredicate, Op, type Predicate } from "../model/opcodes.ts";
import type { TypeTable } from "../model/type_table.ts";
import type { ModuleBuilder } from "./module_builder.ts";
import { type FunctionValue, type Label, type Namespace, typed, type Value } from "./value.ts";

export interface InstructionOptions {
  name?: string;
  /** A set of `Flag`. */
  flags?: number;
}

export interface AccessOptions extends InstructionOptions {
  /** In bytes. */
  alignment?: number;
}

/** A phi, which can get its entries after the values that they name are built. */
export interface Phi extends Value {
  addIncoming(value: Value, from: Label): void;
}

type Pair = readonly [Value, Value];

interface Header {
  value: FunctionValue;
  parameters: readonly Value[];
  header: string;
  names: Namespace;
}

/** Appends instructions to the blocks of one function. `ModuleBuilder.define` makes one. */
export class FunctionBuilder {
  /** The function itself, to call it. */
  readonly value: FunctionValue;
  readonly parameters: readonly Value[];
  readonly entry: Label;
  private readonly module: ModuleBuilder;
  private readonly types: TypeTable;
  private readonly header: string;
  private readonly names: Namespace;
  private readonly blocks = new Map<Label, string[]>();
  private lines: string[] = [];

  constructor(module: ModuleBuilder, { value, parameters, header, names }: Header) {
    this.module = module;
    this.types = module.types;
    this.value = value;
    this.parameters = parameters;
    this.header = header;
    this.names = names;
    this.entry = this.block("entry");
    this.moveTo(this.entry);
  }

  /** Adds an empty block at the function's end. */
  block(name = "block"): Label {
    const block = { label: this.names.claim(name) };
    this.blocks.set(block, []);
    return block;
  }

  /** Further instructions go to the end of `block`. */
  moveTo(block: Label): void {
    const lines = this.blocks.get(block);
    if (!lines) throw new RangeError(`%${block.label} is a block of another function`);
    this.lines = lines;
  }

  /** `op` is from `Op.Add` to `Op.FRem`. */
  binary(op: Op, [left, right]: Pair, options?: InstructionOptions): Value {
    if (!inFamily(op, Family.IntegerBinary | Family.FloatBinary))
      throw new RangeError(`${opName(op)} is not a binary operation`);
    return this.emit(op, left.type, `${this.typed(left)}, ${right.text}`, options);
  }

  unary(op: Op.FNeg | Op.Freeze, value: Value, options?: InstructionOptions): Value {
    return this.emit(op, value.type, this.typed(value), options);
  }

  cast(op: Op, { value, to }: { value: Value; to: number }, options?: InstructionOptions): Value {
    if (!isCastOp(op)) throw new RangeError(`${opName(op)} is not a cast`);
    return this.emit(op, to, `${this.typed(value)} to ${this.types.format(to)}`, options);
  }

  icmp(predicate: Predicate, operands: Pair, options?: InstructionOptions): Value {
    return this.compare(Op.ICmp, predicate, operands, options);
  }

  fcmp(predicate: FloatPredicate, operands: Pair, options?: InstructionOptions): Value {
    return this.compare(Op.FCmp, predicate, operands, options);
  }

  select(condition: Value, arms: Pair, options?: InstructionOptions): Value {
    return this.emit(Op.Select, arms[0].type, this.typed(condition, ...arms), options);
  }

  /** `operands` are the base and then the indices. */
  getElementPtr(sourceType: number, operands: readonly Value[], options?: InstructionOptions): Value {
    const { types } = this;
    const shape = operands.find(({ type }) => types.isVector(type)) ?? operands[0];
    const type = types.withScalar(shape.type, types.scalar(operands[0].type));
    return this.emit(Op.GetElementPtr, type, `${types.format(sourceType)}, ${typed(types, operands)}`, options);
  }

  extractElement(vector: Value, index: Value, options?: InstructionOptions): Value {
    return this.emit(Op.ExtractElement, this.types.scalar(vector.type), this.typed(vector, index), options);
  }

  insertElement(vector: Value, { value, index }: { value: Value; index: Value }, options?: InstructionOptions): Value {
    return this.emit(Op.InsertElement, vector.type, this.typed(vector, value, index), options);
  }

  /** A negative lane of the mask is poison. */
  shuffle(sources: Pair, mask: readonly number[], options?: InstructionOptions): Value {
    const { types, module } = this;
    const laneType = types.integer(32);
    const lanes = mask.map((lane) => (lane < 0 ? module.poison(laneType) : module.constant(laneType, lane)));
    const constant = module.aggregate(types.vector(laneType, mask.length), lanes);
    const type = types.withScalar(constant.type, types.scalar(sources[0].type));
    return this.emit(Op.ShuffleVector, type, this.typed(...sources, constant), options);
  }

  extractValue(aggregate: Value, indices: readonly number[], options?: InstructionOptions): Value {
    const type = indices.reduce((outer, index) => this.types.member(outer, index), aggregate.type);
    return this.emit(Op.ExtractValue, type, [this.typed(aggregate), ...indices].join(", "), options);
  }

  insertValue(
    aggregate: Value,
    { value, indices }: { value: Value; indices: readonly number[] },
    options?: InstructionOptions,
  ): Value {
    return this.emit(Op.InsertValue, aggregate.type, [this.typed(aggregate, value), ...indices].join(", "), options);
  }

  phi(type: number, options?: InstructionOptions): Phi {
    const { lines } = this;
    const line = lines.length;
    let separator = "";
    const addIncoming = (value: Value, from: Label): void => {
      lines[line] += `${separator} [ ${value.text}, %${from.label} ]`;
      separator = ",";
    };
    return { ...this.emit(Op.Phi, type, this.types.format(type), options), addIncoming };
  }

  alloca(allocated: number, options?: AccessOptions): Value {
    const addressSpace = this.types.layout?.allocaAddressSpace;
    const text = this.types.format(allocated) + align(options) + (addressSpace ? `, addrspace(${addressSpace})` : "");
    return this.emit(Op.Alloca, this.types.pointer({ addressSpace }), text, options);
  }

  load(type: number, address: Value, options?: AccessOptions): Value {
    return this.emit(Op.Load, type, `${this.types.format(type)}, ${this.typed(address)}${align(options)}`, options);
  }

  store(value: Value, address: Value, options?: AccessOptions): void {
    this.emit(Op.Store, 0, this.typed(value, address) + align(options));
  }

  call(callee: FunctionValue, operands: readonly Value[], options?: InstructionOptions): Value {
    const { types } = this;
    const result = types.element(callee.signature);
    const written = types.format(types.isVariadic(callee.signature) ? callee.signature : result);
    return this.emit(Op.Call, result, `${written} ${callee.text}(${typed(types, operands)})`, options);
  }

  /** Calls and declares an intrinsic that has an opcode. `type` is needed where the operands do not give the result's. */
  intrinsic(op: Op, operands: readonly Value[], options: InstructionOptions & { type?: number } = {}): Value {
    if (!isIntrinsicOp(op)) throw new RangeError(`${opName(op)} is not an intrinsic`);
    const parameters = operands.map(({ type }) => type);
    const result = options.type ?? this.intrinsicResult(op, parameters);
    const signature = this.types.function(result, parameters);
    const name = this.types.ask([], (engine) => engine.string(engine.exports.mangledName(op, signature)));
    return this.call(this.module.intrinsic(name, { result, parameters }), operands, options);
  }

  jump(target: Label): void {
    this.emit(Op.Br, 0, label(target));
  }

  branch(condition: Value, [whenTrue, whenFalse]: readonly [Label, Label]): void {
    this.emit(Op.Br, 0, `${this.typed(condition)}, ${label(whenTrue)}, ${label(whenFalse)}`);
  }

  switch(value: Value, { cases, otherwise }: { cases: readonly (readonly [Value, Label])[]; otherwise: Label }): void {
    const list = cases.map(([constant, target]) => `    ${this.typed(constant)}, ${label(target)}\n`).join("");
    this.emit(Op.Switch, 0, `${this.typed(value)}, ${label(otherwise)} [\n${list}  ]`);
  }

  return(value?: Value): void {
    this.emit(Op.Ret, 0, value ? this.typed(value) : "void");
  }

  /** Any other instruction, from the text that follows its opcode. `type` is that of its result. */
  instruction(op: Op, text = "", options: InstructionOptions & { type?: number } = {}): Value {
    return this.emit(op, options.type ?? 0, text, options);
  }

  toString(): string {
    const blocks = [...this.blocks].map(([block, lines]) => [`${block.label}:`, ...lines].join("\n  "));
    return `${this.header} {\n${blocks.join("\n\n")}\n}`;
  }

  private typed(...values: Value[]): string {
    return typed(this.types, values);
  }

  private compare(op: Op, predicate: number, [left, right]: Pair, options?: InstructionOptions): Value {
    const type = this.types.withScalar(left.type, this.types.integer(1));
    return this.emit(op, type, `${predicateName(op, predicate)} ${this.typed(left)}, ${right.text}`, options);
  }

  private intrinsicResult(op: Op, parameters: number[]): number {
    const { types } = this;
    const { signature } = intrinsicOf(op);
    const main = parameters[signature.lastIndexOf("T") - 1] ?? 0;
    const mask = types.withScalar(main, types.integer(1));
    const [letter] = signature;
    if (letter === "O" || letter === "D") return types.struct([main, letter === "O" ? mask : main]);
    const result = { T: main, e: types.scalar(main), m: mask, v: 0 }[letter];
    if (result === undefined) throw new RangeError(`${opName(op)} needs the type of its result`);
    return result;
  }

  private emit(
    op: Op,
    type: number,
    operands: string,
    { name = opName(op), flags = 0 }: InstructionOptions = {},
  ): Value {
    const text = type === 0 ? "" : `%${this.names.claim(name)}`;
    const words = [text && `${text} =`, opName(op), ...flagKeywords(op, flags), operands];
    this.lines.push(words.filter((word) => word !== "").join(" "));
    return { type, text };
  }
}

function label(block: Label): string {
  return `label %${block.label}`;
}

function align({ alignment }: AccessOptions = {}): string {
  return alignment ? `, align ${alignment}` : "";
}
