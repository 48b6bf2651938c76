import { Body } from "../model/body.ts";
import { constantByte } from "../model/constant_bytes.ts";
import { unquoteBytes } from "../model/identifiers.ts";
import type { Module } from "../model/module.ts";
import { parseConstant } from "./constants.ts";
import { parseExpression } from "./expressions.ts";
import type { GlobalEntry } from "./global_entry.ts";
import { ANY_POINTER, Parser } from "./parser.ts";
import { Reader } from "./reader.ts";
import type { Scope } from "./scope.ts";
import { OP_OF, Token } from "./tokens.ts";
import { traitsOf } from "./traits.ts";
import { parseType } from "./types.ts";

export interface Initializer {
  body: Body;
  value: number;
}

/** Parses the initializers of a module's globals when they are first asked for. */
export class Initializers {
  private readonly module: Module;
  private readonly scope: Scope;
  private readonly parsed = new Map<GlobalEntry, Initializer>();
  /** The bytes of `c"..."` initializers, which need no rows. */
  private readonly strings = new Map<GlobalEntry, Uint8Array | undefined>();
  private parser: Parser | undefined;

  constructor(module: Module, scope: Scope) {
    this.module = module;
    this.scope = scope;
  }

  get(global: GlobalEntry): Initializer | undefined {
    if (global.kind === "function" || global.isDeclaration) return undefined;
    const initializer = this.parsed.get(global) ?? this.parse(global);
    this.parsed.set(global, initializer);
    return initializer;
  }

  readBytes(global: GlobalEntry, offset: number, length: number): Uint8Array | undefined {
    if (global.kind !== "variable" || global.isDeclaration || offset < 0) return undefined;
    if (!this.strings.has(global)) this.strings.set(global, this.parseString(global));
    const characters = this.strings.get(global);
    if (characters) return offset + length <= characters.length ? characters.slice(offset, offset + length) : undefined;
    const { body, value } = this.get(global) as Initializer;
    const bytes = new Uint8Array(length);
    for (let index = 0; index < length; index++) {
      const byte = constantByte(body, value, offset + index);
      if (byte === undefined) return undefined;
      bytes[index] = byte;
    }
    return bytes;
  }

  private parseString(global: GlobalEntry): Uint8Array | undefined {
    const { types } = this.scope;
    const reader = new Reader(this.scope, global.valueStart);
    if (!reader.eat(Token.c)) return undefined;
    const bytes = unquoteBytes(reader.source, reader.start, reader.end);
    return global.valueType === types.array(types.integer(8), bytes.length) ? bytes : undefined;
  }

  private parse(global: GlobalEntry): Initializer {
    this.parser ??= new Parser(this.scope);
    const { parser, module } = this;
    const { reader } = parser;
    parser.reset(global.valueStart, global.valueStart);
    let value: number;
    if (global.kind === "variable") value = parseConstant(parser, global.valueType);
    else if (OP_OF[reader.token] !== 0) value = parseExpression(parser, ANY_POINTER);
    else value = parseConstant(parser, parseType(reader));
    const { name, start, valueType: returnType } = global;
    const definition = { index: -1, global, name, start, end: reader.previousEnd, returnType, attributes: new Map() };
    const facts = { module, definition, traits: traitsOf(parser), dialect: reader.dialect, entry: 0, spelling: 0 };
    return { body: new Body(facts, parser.rows), value };
  }
}
