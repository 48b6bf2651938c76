// The typed view on a module that an instance has indexed.
import type { Body } from "../model/body.ts";
import { DataLayout } from "../model/data_layout.ts";
import type { Attributes, BodyOptions, FunctionDefinition, Global, Module } from "../model/module.ts";
import { isIntrinsicOp } from "../model/opcode_queries.ts";
import { Op } from "../model/opcodes.ts";
import { NodeField, OperandField } from "../model/rows.ts";
import { TypeTable } from "../model/type_table.ts";
import { copyBody, viewBody } from "./bodies.ts";
import { attributesAt, describeFunctionAttributes, describeGlobal, stringLists } from "./descriptions.ts";
import type { Engine, ParseOptions } from "./engine.ts";
import { Tenant } from "./tenant.ts";

/** The numbers that `describeDefinitions` gives for each. */
const DEFINITION_FIELDS = 4;
const LARGEST_INTEGER = 2 ** 31 - 1;

/** Indexes a module. Bytes are kept, and must not change. Throws a `SourceError` for bad input outside function bodies. */
export function parseModule(
  source: string | Uint8Array,
  { fileName = "<input>", defaultLayout }: ParseOptions = {},
): Module {
  // A plain view, because a subclass such as Node's Buffer slices differently.
  const bytes =
    typeof source === "string"
      ? new TextEncoder().encode(source)
      : new Uint8Array(source.buffer, source.byteOffset, source.length);
  const tenant = new Tenant(bytes, { fileName, defaultLayout });
  return tenant.use((engine) => new IndexedModule(tenant, engine));
}

class Definition implements FunctionDefinition {
  readonly index: number;
  readonly globalIndex: number;
  readonly start: number;
  readonly end: number;
  readonly attributeKey: number;
  readonly #module: IndexedModule;

  constructor(module: IndexedModule, index: number, fields: number[]) {
    this.#module = module;
    this.index = index;
    [this.globalIndex, this.start, this.end, this.attributeKey] = fields;
  }

  get global(): Global {
    return this.#module.globalAt(this.globalIndex);
  }

  get name(): string {
    return this.global.name;
  }

  get returnType(): number {
    return this.#module.types.element(this.global.valueType);
  }

  get attributes(): ReadonlyMap<string, string> {
    return this.#module.attributeMap(this);
  }
}

class IndexedModule implements Module {
  readonly tenant: Tenant;
  readonly source: Uint8Array;
  readonly fileName: string;
  readonly triple: string;
  readonly layout: DataLayout | undefined;
  readonly types: TypeTable;
  readonly functions: FunctionDefinition[] = [];
  readonly dialect: number;
  private readonly globalCount: number;
  private readonly knownGlobals: Global[] = [];
  private allGlobals: Global[] | undefined;
  private readonly attributeMaps: Map<string, string>[] = [];
  private readonly initializers = new Map<number, { body: Body; value: number }>();

  constructor(tenant: Tenant, engine: Engine) {
    const { exports } = engine;
    const [dialect, globalCount, hasLayout] = engine.array(exports.describeModule());
    this.tenant = tenant;
    this.source = tenant.source;
    this.fileName = engine.fileName;
    this.triple = engine.triple;
    this.layout = hasLayout ? new DataLayout(engine.string(exports.layoutText()), tenant) : undefined;
    this.types = new TypeTable(this.layout, tenant);
    this.dialect = dialect;
    this.globalCount = globalCount;
    const fields = engine.array(exports.describeDefinitions());
    for (let at = 0; at < fields.length; at += DEFINITION_FIELDS) {
      this.functions.push(new Definition(this, this.functions.length, fields.slice(at, at + DEFINITION_FIELDS)));
    }
  }

  get globals(): Global[] {
    this.allGlobals ??= Array.from({ length: this.globalCount }, (_, index) => this.globalAt(index));
    return this.allGlobals;
  }

  globalAt(index: number): Global {
    if (!(index >= 0 && index < this.globalCount)) throw new RangeError(`the module has no global ${index}`);
    this.knownGlobals[index] ??= this.tenant.use((engine) => describeGlobal(engine, index));
    return this.knownGlobals[index];
  }

  globalNamed(name: string): Global | undefined {
    const index = this.tenant.use((engine) => {
      const numbered = /^\d+$/.test(name) ? engine.exports.globalNumbered(Math.min(Number(name), LARGEST_INTEGER)) : -1;
      return numbered < 0 ? engine.exports.globalNamed(engine.newString(name)) : numbered;
    });
    return index < 0 ? undefined : this.globalAt(index);
  }

  parseBody(definition: FunctionDefinition, { reuse }: BodyOptions = {}): Body {
    if (!this.functions[definition.index]) throw new RangeError(`the module has no function ${definition.index}`);
    return this.tenant.use((engine) => {
      engine.exports.readFunction(definition.index);
      return copyBody(viewBody(engine, { module: this, definition }), reuse);
    });
  }

  initializer({ index }: Global): { body: Body; value: number } | undefined {
    const global = this.globalAt(index);
    if (global.kind === "function" || global.isDeclaration) return undefined;
    const initializer =
      this.initializers.get(index) ?? this.tenant.use((engine) => this.readInitializer(engine, global));
    this.initializers.set(index, initializer);
    return initializer;
  }

  readConstantBytes(global: Global, { offset, length }: { offset: number; length: number }): Uint8Array | undefined {
    const { index } = this.globalAt(global.index);
    if (!(offset >= 0 && length >= 0 && offset + length < LARGEST_INTEGER)) return undefined;
    return this.tenant.use((engine) => {
      const start = engine.exports.constantBytes(index, offset, length) >>> 0;
      return start === 0 ? undefined : engine.bytes.slice(start, start + length);
    });
  }

  functionAttributes(global: Global): Attributes {
    const { index, kind, name } = this.globalAt(global.index);
    if (kind !== "function") throw new TypeError(`@${name} is not a function`);
    return this.tenant.use((engine) => attributesAt(engine, engine.exports.headerAttributes(index)));
  }

  callAttributes(body: Body, call: number): Attributes {
    const op = body.op(call);
    const hasCallee = op === Op.Call || op === Op.Invoke || op === Op.CallBr;
    if ((!hasCallee && !isIntrinsicOp(op)) || body.field(call, NodeField.TextEnd) === 0) {
      return { callingConvention: "", result: [], parameters: [], function: [] };
    }
    const callee = body.field(call, NodeField.FirstOperand) * OperandField.Size;
    const calleeEnd = hasCallee ? body.operands[callee + OperandField.TextEnd] : 0;
    const start = body.field(call, NodeField.TextStart);
    return this.tenant.use((engine) => attributesAt(engine, engine.exports.callAttributes(start, calleeEnd)));
  }

  metadataOf(body: Body, instruction: number): Map<string, string> {
    const start = body.field(instruction, NodeField.TextStart);
    const end = body.field(instruction, NodeField.TextEnd);
    const pairs = this.tenant.use((engine) => stringLists(engine, engine.exports.metadataOf(start, end)));
    return new Map(pairs as [string, string][]);
  }

  /** Functions whose attributes are written alike share one. */
  attributeMap({ attributeKey, globalIndex }: Definition): Map<string, string> {
    this.attributeMaps[attributeKey] ??= this.tenant.use((engine) => describeFunctionAttributes(engine, globalIndex));
    return this.attributeMaps[attributeKey];
  }

  private readInitializer(engine: Engine, global: Global): { body: Body; value: number } {
    const { index: globalIndex, name, start, valueType: returnType } = global;
    const value = engine.exports.readInitializer(globalIndex);
    const end = engine.exports.lastTokenEnd();
    const definition = { index: -1, globalIndex, global, name, start, end, returnType, attributes: new Map() };
    return { body: viewBody(engine, { module: this, definition }).clone(), value };
  }
}
