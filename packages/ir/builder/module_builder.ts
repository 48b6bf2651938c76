import { parseModule } from "../engine/parse_module.ts";
import { DataLayout } from "../model/data_layout.ts";
import { quoteBytes } from "../model/identifiers.ts";
import type { Module } from "../model/module.ts";
import { TypeKind } from "../model/rows.ts";
import { TypeTable } from "../model/type_table.ts";
import { FunctionBuilder } from "./function_builder.ts";
import { type FunctionValue, Namespace, typed, type Value } from "./value.ts";

export interface FunctionOptions {
  /** `void` if left out. */
  result?: number;
  /** Each is a type, or a type with a name and perhaps attributes, such as `noundef`. */
  parameters?: readonly (number | { name: string; type: number; attributes?: readonly string[] })[];
  variadic?: boolean;
  /** Function attributes as they are spelled, such as `nounwind`. */
  attributes?: readonly string[];
}

export interface VariableOptions {
  initializer: Value;
  constant?: boolean;
}

/** Builds a module with opaque pointers. A name that is taken gets a suffix. */
export class ModuleBuilder {
  readonly types: TypeTable;
  private readonly header: string[] = [];
  private readonly entities: (string | FunctionBuilder)[] = [];
  private readonly names = new Namespace();
  private readonly intrinsics = new Map<string, FunctionValue>();

  constructor({ triple, dataLayout }: { triple?: string; dataLayout?: string } = {}) {
    this.types = new TypeTable(dataLayout ? new DataLayout(dataLayout) : undefined);
    const quote = (text: string): string => quoteBytes(new TextEncoder().encode(text));
    if (dataLayout) this.header.push(`target datalayout = ${quote(dataLayout)}`);
    if (triple) this.header.push(`target triple = ${quote(triple)}`);
  }

  /** An integer or float, or a splat of one. A float must be exact in its type. */
  constant(type: number, value: number | bigint): Value {
    const { types } = this;
    if (types.isVector(type))
      return { type, text: `splat (${typed(types, [this.constant(types.scalar(type), value)])})` };
    if (types.kind(type) === TypeKind.Integer) return { type, text: String(BigInt(value)) };
    const text = types.ask([], (engine) => engine.textIn(engine.exports.printFloat(Number(value), types.kind(type))));
    if (text === "") throw new RangeError(`${value} is not a constant of type ${types.format(type)}`);
    return { type, text };
  }

  /** A vector, array or struct of constants. */
  aggregate(type: number, parts: readonly Value[]): Value {
    const { types } = this;
    const list = typed(types, parts);
    if (types.kind(type) !== TypeKind.Struct) return { type, text: types.isVector(type) ? `<${list}>` : `[${list}]` };
    return { type, text: types.isPacked(type) ? `<{ ${list} }>` : `{ ${list} }` };
  }

  /** Zero, null, or an aggregate of them. */
  zero(type: number): Value {
    return { type, text: "zeroinitializer" };
  }

  poison(type: number): Value {
    return { type, text: "poison" };
  }

  /** Adds a global variable, and returns its address. */
  variable(name: string, { initializer, constant = false }: VariableOptions): Value {
    const text = `@${this.names.claim(name)}`;
    this.entities.push(`${text} = ${constant ? "constant" : "global"} ${typed(this.types, [initializer])}`);
    return { type: this.types.pointer(), text };
  }

  declare(name: string, options: FunctionOptions = {}): FunctionValue {
    const value = this.functionValue(name, options);
    const parameters = this.types.membersOf(value.signature).map((type) => this.types.format(type));
    this.entities.push(`declare ${this.functionHeader(value, parameters, options)}`);
    return value;
  }

  /** Adds a function. Its builder starts in the entry block. */
  define(name: string, options: FunctionOptions = {}): FunctionBuilder {
    const value = this.functionValue(name, options);
    const names = new Namespace();
    const parameters = (options.parameters ?? []).map((parameter) => {
      const { name, type } = typeof parameter === "number" ? { name: "argument", type: parameter } : parameter;
      return { type, text: `%${names.claim(name)}` };
    });
    const spelled = parameters.map(({ type, text }, index) => {
      const given = options.parameters?.[index];
      return [this.types.format(type), ...((typeof given === "object" && given.attributes) || []), text].join(" ");
    });
    const header = `define ${this.functionHeader(value, spelled, options)}`;
    const builder = new FunctionBuilder(this, { value, parameters, header, names });
    this.entities.push(builder);
    return builder;
  }

  /** Like {@link declare}, but a second request for `name` gives the first declaration. */
  intrinsic(name: string, options: FunctionOptions): FunctionValue {
    const value = this.intrinsics.get(name) ?? this.declare(name, options);
    this.intrinsics.set(name, value);
    return value;
  }

  /** The module's text, unchecked. */
  toString(): string {
    const parts = this.header.length === 0 ? this.entities : [this.header.join("\n"), ...this.entities];
    return `${parts.join("\n\n")}\n`;
  }

  /** Parses the text and checks every function. A mistake is a `SourceError` that quotes its line. */
  build(): Module {
    const module = parseModule(this.toString(), { fileName: "<builder>" });
    for (const global of module.globals) module.initializer(global);
    for (const definition of module.functions) module.parseBody(definition);
    return module;
  }

  private functionValue(name: string, { result = 0, parameters = [], variadic }: FunctionOptions): FunctionValue {
    const { types } = this;
    const parameterTypes = parameters.map((parameter) => (typeof parameter === "number" ? parameter : parameter.type));
    return {
      type: types.pointer({ addressSpace: types.layout?.programAddressSpace }),
      text: `@${this.names.claim(name)}`,
      signature: types.function(result, parameterTypes, { variadic }),
    };
  }

  private functionHeader(value: FunctionValue, parameters: string[], options: FunctionOptions): string {
    const result = this.types.format(this.types.element(value.signature));
    const list = (options.variadic ? [...parameters, "..."] : parameters).join(", ");
    return [`${result} ${value.text}(${list})`, ...(options.attributes ?? [])].join(" ");
  }
}
