// Writes the terms and expressions of an example as the instructions of one function.
import {
  type ConstantTerm,
  type Expression,
  type Fact,
  isTypedGep,
  type Operation,
  type Operator,
  type Term,
  termsOf,
  type Value as ValueTerm,
} from "@dagfold/combine-core";
import {
  Flag,
  FloatPredicate,
  type FunctionBuilder,
  isCastOp,
  isIntrinsicOp,
  type ModuleBuilder,
  Op,
  opName,
  Predicate,
  returnsPair,
  swapPredicate,
  type Value,
} from "@dagfold/ir";
import { dependsOnlyOnTypes, valueAtTypes } from "../interpreter/rules/trial.ts";
import { POISON } from "../rules/lanes/layout.ts";
import { lanesIn } from "../rules/lanes/sketch.ts";
import type { Example } from "./example.ts";
import { laneText } from "./lane_text.ts";

export interface Parameter {
  name: string;
  /** A type variable of the variant. */
  type: number;
  lanes: number;
  isDefined?: boolean;
}

export interface WriterOptions {
  name: string;
  example: Example;
  parameters: readonly Parameter[];
  /** The lanes of each shape but the scalar one. 0 for scalars. */
  lanes?: number;
  /** The operation to write with its operands exchanged. */
  commuted?: Operation;
}

interface PromiseScope {
  operands: Value[];
  answer: Value | undefined;
  lanes: number;
}

/** The free values of the left side, in the order in which they are written. */
export function freeValues({ pattern }: Example["variant"]): ValueTerm[] {
  const bound = new Set(termsOf(pattern).map((term) => term.kind === "operation" && term.name));
  const leaves = (term: Term): Term[] => (term.kind === "operation" ? term.operands.flatMap(leaves) : [term]);
  const values = leaves(pattern).filter((term): term is ValueTerm => term.kind === "value" && !bound.has(term.name));
  return [...new Map(values.map((value) => [value.name, value])).values()];
}

export abstract class Writer {
  protected readonly module: ModuleBuilder;
  protected readonly builder: FunctionBuilder;
  protected readonly example: Example;
  protected readonly parameters: Map<string, Value>;
  private readonly options: WriterOptions;
  private readonly named: Map<string | undefined, Operation>;
  private readonly written = new Map<Operation | string, Value>();
  private readonly names: Set<string>;

  constructor(module: ModuleBuilder, options: WriterOptions) {
    const { name, example, parameters } = options;
    const { pattern } = example.variant;
    this.module = module;
    this.example = example;
    this.options = options;
    this.named = new Map(termsOf(pattern).flatMap((term) => (term.kind === "operation" ? [[term.name, term]] : [])));
    const spelled = parameters.map((parameter) => ({
      name: parameter.name.replace(/\W+/g, ".").replace(/\.$/, ""),
      type: this.type(parameter.type, parameter.lanes),
      attributes: parameter.isDefined ? ["noundef"] : [],
    }));
    this.builder = module.define(name, { result: this.typeOf(pattern), parameters: spelled });
    this.parameters = new Map(parameters.map((parameter, index) => [parameter.name, this.builder.parameters[index]]));
    this.names = new Set(spelled.map((parameter) => parameter.name));
  }

  /** The value of a constant operand. */
  protected abstract constant(expression: Expression, term: Term): Value;
  /** What stands for an expression that only the match can settle: a `C` name or a fact. */
  protected abstract unknown(expression: Expression, lanes: number): Value;

  term(term: Term): Value {
    if (term.kind === "expression") return term.role ? this.laneNumbers(term) : this.constant(term.expression, term);
    if (term.kind === "operation") return this.operation(term);
    if (term.kind !== "value") {
      const isZeros = term.kind === "null" && this.lanesOf(term) > 0;
      return { type: this.typeOf(term), text: isZeros ? "zeroinitializer" : term.kind };
    }
    if (term.term) return this.term(term.term);
    const operation = this.named.get(term.name);
    if (operation) return this.operation(operation);
    const bits = this.example.trial.inputs.get(term.name) as bigint;
    return this.parameters.get(term.name) ?? this.literal(bits, term.type, this.lanesOf(term));
  }

  finish(root: Term): void {
    this.builder.return(this.term(root));
  }

  protected lanesOf(term: Term): number {
    return lanesIn(this.example, term, this.options.lanes);
  }

  /** A constant index. A mask is written by its shuffle, which knows the entries that are out of range. */
  private laneNumbers(term: ConstantTerm): Value {
    return this.module.constant(this.module.types.integer(64), this.example.layout?.numberIn(term) as number);
  }

  private mask(shuffle: Operation): Value {
    const { module } = this;
    const entryType = module.types.integer(32);
    const entries = Array.from(
      { length: this.lanesOf(shuffle) },
      (_, lane) => this.example.layout?.maskEntry(shuffle, lane) as number,
    );
    const type = module.types.vector(entryType, entries.length);
    if (entries.every((entry) => entry === 0)) return module.zero(type);
    if (entries.every((entry) => entry === POISON)) return module.poison(type);
    return module.aggregate(
      type,
      entries.map((entry) => (entry === POISON ? module.poison(entryType) : module.constant(entryType, entry))),
    );
  }

  /** The type that a typed GEP names, or else one of its size. */
  private element({ element, operands: [, , size] }: Operation): number {
    const { types } = this.module;
    if (element)
      return element.floatKind === undefined ? types.integer(element.bits as number) : types.float(element.floatKind);
    return types.array(types.integer(8), this.example.trial.evaluate((size as ConstantTerm).expression));
  }

  protected assume(condition: Value): void {
    if (condition.text !== "true") this.builder.intrinsic(Op.Assume, [condition]);
  }

  /** Whether the fact's operands keep its promise in every lane. */
  protected promise(fact: Fact, answer?: (lanes: number) => Value): Value {
    const lanes = this.lanesOf(fact.operands[0]);
    const scope = { operands: fact.operands.map((operand) => this.term(operand)), answer: answer?.(lanes), lanes };
    const kept = this.expression(fact.promise as Expression, scope);
    return lanes === 0 ? kept : this.builder.intrinsic(Op.ReduceAnd, [kept], { name: this.freshName("all") });
  }

  /** Poison where the expression has no value. */
  protected expression(expression: Expression, scope?: PromiseScope): Value {
    const lanes = scope?.lanes ?? 0;
    const type = this.type(expression.type, lanes);
    const write = (inner: Expression): Value => this.expression(inner, scope);
    if (dependsOnlyOnTypes(expression)) {
      const bits = valueAtTypes(expression, this.example.trial.instance);
      return bits === undefined ? this.module.poison(type) : this.literal(bits, expression.type, lanes);
    }
    switch (expression.kind) {
      case "operand":
        return scope?.operands[expression.index] as Value;
      case "answer":
        return scope?.answer as Value;
      case "resize": {
        const [from, to] = [expression.operand, expression].map((each) => this.shapeOf(each.type).bits);
        const op = to < from ? Op.Trunc : expression.signed ? Op.SExt : Op.ZExt;
        return from === to ? write(expression.operand) : this.apply(plain(op), [write(expression.operand)], type);
      }
      case "choice": {
        const { condition, whenTrue, whenFalse } = expression;
        return this.apply(plain(Op.Select), [condition, whenTrue, whenFalse].map(write), type);
      }
      case "fold": {
        const value = this.apply(expression, expression.operands.map(write), type);
        if (scope || !this.shapeOf(expression.type).float) return value;
        return this.apply(plain(Op.Select), [this.hasValue(value), value, this.module.poison(type)], type);
      }
      default:
        return this.unknown(expression, lanes);
    }
  }

  /** False for a NaN, and not true for poison or undef. */
  protected hasValue(value: Value): Value {
    const { types } = this.module;
    const operator = types.hasFloatLanes(value.type) ? ORDERED : EQUAL;
    const each = this.apply(operator, [value, value], types.withScalar(value.type, types.integer(1)));
    return types.isVector(value.type) ? this.apply(plain(Op.ReduceAnd), [each], types.integer(1)) : each;
  }

  /** As LLVM prints it. */
  protected literal(bits: bigint, variable: number, lanes: number): Value {
    const shape = this.shapeOf(variable);
    const { float } = shape;
    const lane = this.type(variable, 0);
    const text =
      float && !float.isNaN(bits) ? this.module.constant(lane, float.toNumber(bits)).text : laneText(bits, shape);
    if (lanes === 0) return { type: lane, text };
    return {
      type: this.type(variable, lanes),
      text: bits === 0n ? "zeroinitializer" : `splat (${shape.text} ${text})`,
    };
  }

  protected splat(scalar: Value, lanes: number): Value {
    if (lanes === 0) return scalar;
    const { module } = this;
    const poison = module.poison(module.types.vector(scalar.type, lanes));
    const one = this.apply(
      plain(Op.InsertElement),
      [poison, scalar, module.constant(module.types.integer(64), 0)],
      poison.type,
    );
    const mask = module.zero(module.types.vector(module.types.integer(32), lanes));
    return this.apply(plain(Op.ShuffleVector), [one, poison, mask], poison.type);
  }

  protected type(variable: number, lanes: number): number {
    const { types } = this.module;
    const { float, isPointer, kind, bits } = this.shapeOf(variable);
    const lane = float ? types.float(kind) : isPointer ? types.pointer() : types.integer(bits);
    return lanes === 0 ? lane : types.vector(lane, lanes);
  }

  private typeOf(term: Term): number {
    return this.type(term.type, this.lanesOf(term));
  }

  private shapeOf(variable: number) {
    return this.example.trial.instance.shapes[variable];
  }

  private operation(term: Operation): Value {
    const known = this.written.get(term);
    if (known) return known;
    const operands = term.operands
      .slice(0, isTypedGep(term) ? 2 : undefined)
      .map((operand, index) => (term.op === Op.ShuffleVector && index === 2 ? this.mask(term) : this.term(operand)));
    const isCommuted = term === this.options.commuted;
    if (isCommuted) operands.splice(0, 2, operands[1], operands[0]);
    const hasFloats = term.op === Op.FCmp || this.shapeOf(term.type).float;
    const flags = hasFloats ? term.flags : term.flags & ~Flag.FastMath;
    const predicate = isCommuted ? swapPredicate(term.predicate) : term.predicate;
    // A GEP has no predicate, so that field carries its element type.
    const operator = { ...term, flags, predicate: isTypedGep(term) ? this.element(term) : predicate };
    const value = this.apply(operator, operands, this.typeOf(term));
    this.written.set(term, value);
    return value;
  }

  /** An instruction that the function has already is not written again. */
  protected apply(operator: Operator & { flags?: number }, operands: Value[], type: number): Value {
    const { op, predicate, member, flags = 0 } = operator;
    const key = [op, predicate, member, flags, type, ...operands.flatMap(Object.values)].join();
    const value = this.written.get(key) ?? this.emit(operator, operands, type);
    this.written.set(key, value);
    return value;
  }

  private emit(
    { op, predicate, member, flags }: Operator & { flags?: number },
    operands: Value[],
    type: number,
  ): Value {
    const { builder } = this;
    const { types } = this.module;
    const [first, second] = operands;
    if (isCastOp(op) && first.type === type) return first;
    const options = { flags, name: this.freshName(opName(op).replace(/^vector\.|\.with.*|element$|vector$/, "")) };
    if (returnsPair(op)) {
      return builder.extractValue(builder.intrinsic(op, operands, options), [member], { name: this.freshName("part") });
    }
    if (isIntrinsicOp(op)) return builder.intrinsic(op, operands, { ...options, type });
    if (isCastOp(op)) return builder.cast(op, { value: first, to: type }, options);
    if (op === Op.ICmp) return builder.icmp(predicate as Predicate, [first, second], options);
    if (op === Op.FCmp) return builder.fcmp(predicate as FloatPredicate, [first, second], options);
    if (op === Op.GetElementPtr) return builder.getElementPtr(member ? predicate : types.integer(8), operands, options);
    if (operands.length === 2 && op !== Op.ExtractElement) return builder.binary(op, [first, second], options);
    const list = operands.map((operand) => `${types.format(operand.type)} ${operand.text}`).join(", ");
    return builder.instruction(op, list, { ...options, type });
  }

  private freshName(stem: string): string {
    let name = stem;
    for (let suffix = 2; this.names.has(name); suffix++) name = stem + suffix;
    this.names.add(name);
    return name;
  }
}

export function plain(op: Op): Operator {
  return { op, predicate: 0, member: 0 };
}

const EQUAL: Operator = { op: Op.ICmp, predicate: Predicate.Eq, member: 0 };
const ORDERED: Operator = { op: Op.FCmp, predicate: FloatPredicate.Ord, member: 0 };
