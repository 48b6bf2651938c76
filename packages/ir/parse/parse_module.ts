import { type Machine, machineFor } from "../memo/machine.ts";
import { restoreIndex, type SharedIndex, saveIndex } from "../memo/shared_index.ts";
import { StatementMemo } from "../memo/statement_memo.ts";
import type { Body } from "../model/body.ts";
import { byteString } from "../model/bytes.ts";
import { DataLayout } from "../model/data_layout.ts";
import type { Attributes, BodyOptions, FunctionDefinition, Global, Module } from "../model/module.ts";
import { isIntrinsicOp, Op } from "../model/opcodes.ts";
import { NodeField } from "../model/rows.ts";
import type { TypeTable } from "../model/type_table.ts";
import { AttributePlace, parseAttributes, skipCallingConvention } from "./attributes.ts";
import { Defined } from "./defined.ts";
import { FunctionParser } from "./function_body.ts";
import type { GlobalEntry } from "./global_entry.ts";
import { indexModule } from "./index_module.ts";
import { type Initializer, Initializers } from "./initializers.ts";
import {
  findAttachments,
  readCallText,
  readParameterAttributes,
  readValueAttributes,
  type Span,
  spanOf,
} from "./instruction_text.ts";
import { Parser } from "./parser.ts";
import { Reader } from "./reader.ts";
import type { Scope } from "./scope.ts";
import { skipMetadata } from "./skip.ts";
import { Token } from "./tokens.ts";

export interface ParseOptions {
  /** The name that errors give. */
  fileName?: string;
  /** The data layout to assume when the module has none, such as `"e"` for LLVM's default. */
  defaultLayout?: string;
  /** Whether to parse each kind of header and statement once and copy it after that. By default, only for a large module. */
  memoize?: boolean;
  /** What {@link shareIndex} gave for the same source, once cloned. It takes the place of the other options. */
  index?: SharedIndex;
}

/** In less text than this, too few statements repeat. */
const LEAST_MEMOIZED_BYTES = 1 << 20;

/** Indexes a module. Bytes are kept, not copied. Throws a `SourceError` for bad input outside function bodies. */
export function parseModule(source: string | Uint8Array, options: ParseOptions = {}): Module {
  const { fileName = "<input>", defaultLayout } = options;
  // A plain view, because a subclass such as Node's Buffer slices differently.
  const bytes =
    typeof source === "string"
      ? new TextEncoder().encode(source)
      : new Uint8Array(source.buffer, source.byteOffset, source.length);
  if (options.index) {
    const machine = machineFor(bytes);
    return new IndexedModule(restoreIndex(options.index, machine), machine);
  }
  const layout = defaultLayout === undefined ? undefined : new DataLayout(defaultLayout);
  const machine = (options.memoize ?? bytes.length >= LEAST_MEMOIZED_BYTES) ? machineFor(bytes) : undefined;
  return new IndexedModule(indexModule(bytes, fileName, { defaultLayout: layout, machine }), machine);
}

/** The index of a large module, to send to other threads. Undefined for a small one, which is as quick to index again. */
export function shareIndex(module: Module): SharedIndex | undefined {
  return saveIndex(scopeOf(module));
}

/** For the printer, which reads parts of the source again. */
export function scopeOf(module: Module): Scope {
  return (module as IndexedModule).scope;
}

class Definition implements FunctionDefinition {
  readonly index: number;
  readonly start: number;
  readonly end: number;
  readonly #module: IndexedModule;

  constructor(module: IndexedModule, index: number, rows: Int32Array) {
    this.#module = module;
    this.index = index;
    this.start = rows[index * Defined.Size + Defined.Start];
    this.end = rows[index * Defined.Size + Defined.End];
  }

  get global(): GlobalEntry {
    return this.#globalIn(Defined.Global);
  }

  get returnType(): number {
    return this.#module.types.element(this.global.valueType);
  }

  get name(): string {
    return this.global.name;
  }

  get attributes(): ReadonlyMap<string, string> {
    return this.#module.attributeMap(this.#globalIn(Defined.Model));
  }

  #globalIn(field: Defined): GlobalEntry {
    const { globals } = this.#module.scope;
    return globals.at(globals.definitions.items[this.index * Defined.Size + field]);
  }
}

class IndexedModule implements Module {
  readonly scope: Scope;
  readonly source: Uint8Array;
  readonly fileName: string;
  readonly triple: string;
  readonly layout: DataLayout | undefined;
  readonly types: TypeTable;
  readonly functions: FunctionDefinition[] = [];
  readonly dialect: number;
  private readonly parser: FunctionParser;
  private readonly initializers: Initializers;
  private allGlobals: GlobalEntry[] | undefined;
  /** By the text of the attributes, which many functions share. */
  private readonly attributeMaps = new Map<string, Map<string, string>>();

  constructor(scope: Scope, machine: Machine | undefined) {
    this.scope = scope;
    this.source = scope.source;
    this.fileName = scope.fileName;
    this.triple = scope.triple;
    this.layout = scope.types.layout;
    this.types = scope.types;
    this.dialect = scope.dialect;
    const { items, length } = scope.globals.definitions;
    for (let index = 0; index * Defined.Size < length; index++) this.functions.push(new Definition(this, index, items));
    this.parser = new FunctionParser(this, new Parser(scope), machine && new StatementMemo(machine, scope));
    this.initializers = new Initializers(this, scope);
  }

  get globals(): GlobalEntry[] {
    this.allGlobals ??= this.scope.globals.all();
    return this.allGlobals;
  }

  globalAt(index: number): GlobalEntry {
    return this.scope.globals.at(index);
  }

  globalNamed(name: string): Global | undefined {
    const { globals } = this.scope;
    const numbered = /^\d+$/.test(name) ? globals.names.numbered.get(Number(name)) : undefined;
    return globals.named(numbered ?? globals.names.getBytes(new TextEncoder().encode(name)));
  }

  parseBody(definition: FunctionDefinition, options: BodyOptions = {}): Body {
    return this.parser.parse(definition, options);
  }

  packBodies(definitions: readonly FunctionDefinition[], { first = 0 } = {}): Int32Array {
    return this.parser.pack(definitions, first);
  }

  initializer(global: Global): Initializer | undefined {
    return this.initializers.get(this.globalAt(global.index));
  }

  readConstantBytes(global: Global, { offset, length }: { offset: number; length: number }): Uint8Array | undefined {
    return this.initializers.readBytes(this.globalAt(global.index), offset, length);
  }

  functionAttributes({ index, kind, name }: Global): Attributes {
    if (kind !== "function") throw new TypeError(`@${name} is not a function`);
    const global = this.globalAt(index);
    const reader = new Reader(this.scope, global.header.resultStart);
    const callingConvention = spanOf(reader, () => skipCallingConvention(reader));
    const result = readValueAttributes(reader);
    reader.seek(global.nameEnd);
    return this.spellAttributes(
      callingConvention,
      result,
      readParameterAttributes(reader),
      global.header.attributesStart,
    );
  }

  callAttributes(body: Body, call: number): Attributes {
    const op = body.op(call);
    const isCall = op === Op.Call || op === Op.Invoke || op === Op.CallBr || isIntrinsicOp(op);
    if (!isCall || body.field(call, NodeField.TextEnd) === 0) {
      return { callingConvention: "", result: [], parameters: [], function: [] };
    }
    const text = readCallText(new Reader(this.scope), body, call);
    return this.spellAttributes(text.callingConvention, text.result, text.parameters, text.function.start);
  }

  metadataOf(body: Body, instruction: number): Map<string, string> {
    const reader = new Reader(this.scope);
    const nodes = new Map<string, string>();
    if (body.field(instruction, NodeField.TextEnd) === 0) return nodes;
    for (const { kind, nodeStart } of findAttachments(reader, body, instruction)) {
      reader.seek(nodeStart);
      if (reader.at(Token.MetadataNumber)) reader.seek(this.scope.metadataStarts[reader.value] as number);
      const { start } = reader;
      reader.eat(Token.distinct);
      skipMetadata(reader);
      nodes.set(kind, this.scope.text(start, reader.previousEnd));
    }
    return nodes;
  }

  attributeMap({ header }: GlobalEntry): Map<string, string> {
    if (!header.attributes) {
      const key = byteString(this.source, header.attributesStart, header.attributesEnd);
      header.attributes =
        this.attributeMaps.get(key) ?? new Map(this.functionTexts(header.attributesStart).map(splitAttribute));
      this.attributeMaps.set(key, header.attributes);
    }
    return header.attributes;
  }

  private functionTexts(start: number): string[] {
    const texts: string[] = [];
    parseAttributes(new Reader(this.scope, start), AttributePlace.Function, texts);
    return texts;
  }

  private spellAttributes(convention: Span, result: Span[], parameters: Span[][], functionStart: number): Attributes {
    const spell = ({ start, end }: Span): string => this.scope.text(start, end);
    return {
      callingConvention: spell(convention),
      result: result.map(spell),
      parameters: parameters.map((spans) => spans.map(spell)),
      function: this.functionTexts(functionStart),
    };
  }
}

function splitAttribute(text: string): [name: string, value: string] {
  const [, quotedName, name, rest] = /^(?:"([^"]*)"|(\w+))\s*=?\s*(.*)$/s.exec(text) as RegExpExecArray;
  return [quotedName ?? name, /^["(]/.test(rest) ? rest.slice(1, -1) : rest];
}
