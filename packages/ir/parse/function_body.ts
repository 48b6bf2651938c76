import type { StatementMemo } from "../memo/statement_memo.ts";
import { Body, keepsNumbers, Spelling } from "../model/body.ts";
import type { BodyOptions, FunctionDefinition, Module } from "../model/module.ts";
import { Trait } from "../model/rows.ts";
import { AttributeBit } from "./attributes.ts";
import { parseBlocks, parseParameters } from "./blocks.ts";
import { calleeOf } from "./callees.ts";
import { checkFlow } from "./flow_checks.ts";
import type { GlobalEntry } from "./global_entry.ts";
import type { Parser } from "./parser.ts";
import { resolveForwardReferences } from "./values.ts";

const MASKED_SIGNATURES = Spelling.MaskedAlignOperand | Spelling.MaskedAlignAttribute;

/** Parses the functions of one module: through its memo, if it has one and that takes them, or else token by token. */
export class FunctionParser {
  private readonly module: Module;
  private readonly parser: Parser;
  private readonly memo: StatementMemo | undefined;
  /** Has the arrays for the next transient body that is read token by token. */
  private spare: Body | undefined;

  constructor(module: Module, parser: Parser, memo: StatementMemo | undefined) {
    this.module = module;
    this.parser = parser;
    this.memo = memo;
  }

  parse(definition: FunctionDefinition, options: BodyOptions): Body {
    const { reuse, transient, trustDominance } = options;
    const { parser, module } = this;
    const { scope } = parser;
    const global = scope.globals.at(definition.global.index);
    parser.functionBits = calleeOf(parser.sideReader, global).bits;
    parser.returnType = scope.types.element(global.valueType);
    parser.typedPointers = scope.hasTypedPointers && !scope.hasOpaquePointers;
    const stamped = this.memo?.stamp(global, parser, options) ?? 0;
    const entry = stamped || this.parseTokens(global, transient ? this.spare : reuse);
    if (stamped === 0 || !trustDominance) checkFlow(parser, entry);

    const { dialect } = parser.reader;
    const spelling = parser.spelling & MASKED_SIGNATURES ? parser.spelling : parser.spelling | scope.maskedSpelling;
    if (scope.addressedFunctions.has(global.index) && !keepsNumbers({ dialect, spelling })) parser.unprintable = true;
    const body = new Body({ module, definition, traits: traitsOf(parser), dialect, entry, spelling }, parser.rows);
    if (transient && stamped === 0) this.spare = body;
    return body;
  }

  /** Returns the entry block. */
  private parseTokens(global: GlobalEntry, reuse: Body | undefined): number {
    const { parser } = this;
    const { reader, scope } = parser;
    parser.reset(global.nameEnd, global.end, reuse);
    parseParameters(parser);
    reader.seek(global.bodyStart + 1);
    const entry = parseBlocks(parser);
    // Only the function's own text may show which kind of pointer its allocas are.
    if (reader.sawTypedPointer && !parser.typedPointers && !scope.hasOpaquePointers) {
      parser.typedPointers = true;
      return this.parseTokens(global, reuse);
    }
    resolveForwardReferences(parser);
    return entry;
  }
}

export function traitsOf({ types: { layout }, functionBits, reader, unprintable }: Parser): number {
  return (
    (layout ? Trait.KnownLayout : 0) |
    (layout?.bigEndian ? Trait.BigEndian : 0) |
    (layout?.hasNonIntegralPointers ? Trait.NonIntegralPointers : 0) |
    (reader.sawTypedPointer ? Trait.TypedPointers : 0) |
    (functionBits & AttributeBit.StrictFloat ? Trait.StrictFloat : 0) |
    (functionBits & AttributeBit.FlushesDenormals ? Trait.FlushesDenormals : 0) |
    (functionBits & AttributeBit.NullIsValid ? Trait.NullIsValid : 0) |
    (functionBits & AttributeBit.Untouchable || unprintable ? Trait.Untouchable : 0)
  );
}
