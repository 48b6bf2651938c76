import type { Body } from "./body.ts";
import type { DataLayout } from "./data_layout.ts";
import type { TypeTable } from "./type_table.ts";

/** An indexed module. Function bodies, initializers and metadata are parsed on demand. */
export interface Module {
  readonly source: Uint8Array;
  readonly fileName: string;
  /** Empty if the module has none. */
  readonly triple: string;
  /** Undefined if the module has no `target datalayout`. */
  readonly layout: DataLayout | undefined;
  readonly types: TypeTable;
  /** Variables, functions, aliases and ifuncs, in source order. */
  readonly globals: readonly Global[];
  /** The functions that have a body, in source order. */
  readonly functions: readonly FunctionDefinition[];
  /** The oldest LLVM release that reads the text outside function bodies. */
  readonly dialect: number;

  /** `globals[index]`. In a large module, this is quicker than listing them all. */
  globalAt(index: number): Global;
  /** `name` has no `@` and no quotes. */
  globalNamed(name: string): Global | undefined;
  /** Parses and checks one function. */
  parseBody(definition: FunctionDefinition, options?: BodyOptions): Body;
  /** A variable's initializer or an alias's target: the row `value` of a body that holds only constants. */
  initializer(global: Global): { body: Body; value: number } | undefined;
  /**
   * Bytes of a variable's initializer as they lie in memory. Undefined if the range is out of bounds or touches padding,
   * undef, poison, an address, or anything whose layout is unknown. It does not ask whether the variable is constant.
   */
  readConstantBytes(global: Global, range: { offset: number; length: number }): Uint8Array | undefined;
  /** The attributes in a function's declaration or definition. */
  functionAttributes(global: Global): Attributes;
  /** The attributes at a call site, also of an intrinsic that has its own opcode. */
  callAttributes(body: Body, call: number): Attributes;
  /** An instruction's attachments: from a kind such as `range` to its node's text, such as `!{i8 0, i8 2}`. */
  metadataOf(body: Body, instruction: number): Map<string, string>;
}

export interface BodyOptions {
  /** Hands this body's arrays to the new one, which ends its life. */
  reuse?: Body;
}

/** Attributes as they are spelled, such as `noundef`, `align 8` or `"target-cpu"="x86-64"`, with groups expanded. */
export interface Attributes {
  /** Empty for the default. */
  callingConvention: string;
  result: string[];
  /** One list for each parameter or argument in the text. */
  parameters: string[][];
  function: string[];
}

export interface Global {
  /** Its position in `Module.globals`. */
  readonly index: number;
  /** Without `@`, quotes or escapes. */
  readonly name: string;
  readonly kind: "variable" | "function" | "alias" | "ifunc";
  /** The type of what lies at its address; for a function, the function type. */
  readonly valueType: number;
  readonly addressSpace: number;
  /** In bytes. 0 if not written. */
  readonly alignment: number;
  /** A variable declared `constant`. */
  readonly isConstant: boolean;
  /** It has no initializer or body in this module. */
  readonly isDeclaration: boolean;
  /** The program starts with this initializer: neither the linker nor the loader can put another in its place. */
  readonly hasDefinitiveInitializer: boolean;
  /** Its address may be null. */
  readonly isExternWeak: boolean;
  readonly isThreadLocal: boolean;
  /** Its name starts with `llvm.`. */
  readonly isIntrinsic: boolean;
  /** Byte offset of its first token. */
  readonly start: number;
}

export interface FunctionDefinition {
  /** Its position in `Module.functions`. */
  readonly index: number;
  readonly global: Global;
  /** `global.index`. */
  readonly globalIndex: number;
  readonly name: string;
  /** Byte offsets of `define` and of the end of the closing brace. */
  readonly start: number;
  readonly end: number;
  readonly returnType: number;
  /** Function attributes: `target-cpu` gives its value, `nounwind` an empty string, `memory` what is in its brackets. */
  readonly attributes: ReadonlyMap<string, string>;
}
