import { Byte } from "../model/byte.ts";
import { hasTextAt } from "../model/bytes.ts";
import { unquote } from "../model/identifiers.ts";
import type { Global } from "../model/module.ts";
import type { Callee } from "./callees.ts";

/** All that is written of a global but its name, type, initializer and body. Globals that are written alike may share one. */
export class Header {
  kind: Global["kind"] = "variable";
  addressSpace = 0;
  alignment = 0;
  isConstant = false;
  isDeclaration = false;
  hasDefinitiveInitializer = false;
  isExternWeak = false;
  isThreadLocal = false;
  /** It has `!absolute_symbol`, so its address can be any number. */
  isAbsolute = false;
  /** Another module of the program may define it too. */
  isPreemptable = false;
  /** Bytes from the name's end to a variable's initializer or an alias's target. */
  valueDistance = 0;
  /** Where a function's calling convention and result attributes are, and its other attributes. */
  resultStart = 0;
  attributesStart = 0;
  attributesEnd = 0;
  /** The `AttributeBit` set of a function's result. */
  resultBits = 0;
  // These are worked out on demand.
  callee: Callee | undefined = undefined;
  attributes: Map<string, string> | undefined = undefined;
}

/** A global, with the places where the parts that are read on demand begin. */
export class GlobalEntry implements Global {
  readonly index: number;
  readonly start: number;
  readonly header: Header;
  valueType = 0;
  /** After the `@`. A function's parameters follow the name. */
  nameStart = 0;
  nameEnd = 0;
  /** The `{` of a definition, and the end of its `}`. */
  bodyStart = 0;
  end = 0;
  readonly #source: Uint8Array;
  #name: string | undefined;

  constructor(source: Uint8Array, index: number, start: number, header: Header) {
    this.#source = source;
    this.index = index;
    this.start = start;
    this.header = header;
  }

  get name(): string {
    this.#name ??= unquote(this.#source, this.nameStart, this.nameEnd);
    return this.#name;
  }

  get isIntrinsic(): boolean {
    const isQuoted = this.#source[this.nameStart] === Byte.Quote;
    return isQuoted ? this.name.startsWith("llvm.") : hasTextAt(this.#source, this.nameStart, "llvm.");
  }

  get valueStart(): number {
    return this.nameEnd + this.header.valueDistance;
  }

  get kind(): Global["kind"] {
    return this.header.kind;
  }

  get addressSpace(): number {
    return this.header.addressSpace;
  }

  get alignment(): number {
    return this.header.alignment;
  }

  get isConstant(): boolean {
    return this.header.isConstant;
  }

  get isDeclaration(): boolean {
    return this.header.isDeclaration;
  }

  get hasDefinitiveInitializer(): boolean {
    return this.header.hasDefinitiveInitializer;
  }

  get isExternWeak(): boolean {
    return this.header.isExternWeak;
  }

  get isThreadLocal(): boolean {
    return this.header.isThreadLocal;
  }
}
