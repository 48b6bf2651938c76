import type { StatementMemo } from "../memo/statement_memo.ts";
import { Body, type BodyFacts } from "../model/body.ts";
import type { BodyOptions, FunctionDefinition, Module } from "../model/module.ts";
import { keepsNumbers, withMaskedSpelling } from "../model/spelling.ts";
import { parseBlocks, parseParameters } from "./blocks.ts";
import { calleeOf } from "./callees.ts";
import { checkFlow } from "./flow_checks.ts";
import type { GlobalEntry } from "./global_entry.ts";
import type { Parser } from "./parser.ts";
import { traitsOf } from "./traits.ts";
import { resolveForwardReferences } from "./values.ts";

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
    const { parser } = this;
    const global = this.begin(definition);
    const stamped = this.memo?.stamp(definition, parser, options) ?? 0;
    const entry = stamped || this.parseTokens(global, transient ? this.spare : reuse);
    if (stamped === 0 || !trustDominance) checkFlow(parser, entry);
    const body = new Body(this.factsOf(definition, entry), parser.rows);
    if (transient && stamped === 0) this.spare = body;
    return body;
  }

  pack(definitions: readonly FunctionDefinition[], first: number): Int32Array {
    const { memo, parser } = this;
    // The printer would have to remove these from the text between two functions.
    if (!memo || parser.scope.useListOrders.size > 0) return new Int32Array(0);
    return memo.pack(definitions, first);
  }

  private begin(definition: FunctionDefinition): GlobalEntry {
    const { parser } = this;
    const { scope } = parser;
    const global = scope.globals.at(definition.global.index);
    parser.functionBits = calleeOf(parser.sideReader, global).bits;
    parser.returnType = scope.types.element(global.valueType);
    parser.typedPointers = scope.impliesTypedPointers();
    return global;
  }

  /** For the function that has just been read. */
  private factsOf(definition: FunctionDefinition, entry: number): BodyFacts {
    const { parser, module } = this;
    const { scope } = parser;
    const { dialect } = parser.reader;
    const spelling = withMaskedSpelling(parser.spelling, scope.maskedSpelling);
    if (!keepsNumbers(dialect, spelling) && scope.addressedFunctions.has(definition.global.index))
      parser.unprintable = true;
    return { module, definition, traits: traitsOf(parser), dialect, entry, spelling };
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
