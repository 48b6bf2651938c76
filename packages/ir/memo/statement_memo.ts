import type { BodyOptions, FunctionDefinition } from "../model/module.ts";
import { Op } from "../model/opcodes.ts";
import { NodeField, OperandField, Trait } from "../model/rows.ts";
import { AttributeBit } from "../parse/attributes.ts";
import { parseStatement } from "../parse/blocks.ts";
import { calleeOf } from "../parse/callees.ts";
import { flagsOfGlobal } from "../parse/constants.ts";
import { Defined } from "../parse/defined.ts";
import { rethrowUnlessRefused } from "../parse/lexer.ts";
import { Parser } from "../parse/parser.ts";
import type { Scope } from "../parse/scope.ts";
import { declaredTraits } from "../parse/traits.ts";
import { isUsableAs } from "../parse/values.ts";
import type { Machine } from "./machine.ts";
import { PhraseReader } from "./phrase_reader.ts";
import { Context, Description, Job, type KeyKind, KnownGlobal, Most, Phrase } from "./records.ts";
import { TemplateWriter } from "./template_writer.ts";

/** WASM memory never shrinks, so a longer function is left to the parser. */
const LONGEST_FUNCTION = 1 << 26;
/** The text of neighbouring functions is loaded at once. That is in vain from the first on that the memo declines. */
const MOST_SHARED_BYTES = 1 << 16;

/**
 * Reads a large module's functions quickly. Most text repeats earlier text but for its locals, globals, integers and
 * metadata numbers. The parser reads the first phrase or statement of each kind, and WASM writes the rows for the others.
 */
export class StatementMemo {
  private readonly machine: Machine;
  /** Reads phrases and single statements, in arrays that never leave the memo. */
  private readonly parser: Parser;
  private readonly templates: TemplateWriter;
  private readonly phrases: PhraseReader;

  constructor(machine: Machine, scope: Scope) {
    const parser = new Parser(scope);
    parser.reader.isTentative = parser.sideReader.isTentative = true;
    parser.typedPointers = scope.impliesTypedPointers();
    this.machine = machine;
    this.parser = parser;
    this.templates = new TemplateWriter(machine, parser);
    this.phrases = new PhraseReader(machine, parser);
    Object.assign(machine.host, {
      learn: this.learn.bind(this),
      learnPhrase: this.learnPhrase.bind(this),
      lookUpGlobal: this.lookUpGlobal.bind(this),
      describeGlobal: this.describeGlobal.bind(this),
      isUsableAs: isUsableAs.bind(undefined, parser),
    });
    let count = 0;
    while (scope.metadataStarts[count] !== undefined) count++;
    machine.set(Job.MetadataCount, count);
    machine.set(Job.ModuleDialect, scope.dialect);
    machine.set(Job.MaskedSpelling, scope.maskedSpelling);
    machine.set(Job.LabelType, parser.labelType);
    machine.set(Job.BooleanType, parser.booleanType);
    if (machine.copyTypes(scope.types) && scope.hasOpaquePointers && !scope.hasTypedPointers)
      machine.set(Job.PointerType, scope.pointerType);
  }

  /**
   * Leaves `target` as if it had parsed the function and checked all but dominance, and gives the entry block.
   * Gives 0 for a function that is unusual or wrong.
   */
  stamp({ index }: FunctionDefinition, target: Parser, options: BodyOptions): number {
    const entry = this.load(index, 1) ? this.machine.exports.stampBody() : 0;
    if (entry === 0) return 0;
    this.deliverRows(target, options);
    this.deliverFacts(target);
    return entry;
  }

  /** Packs functions from the `first` on, up to one that is unusual or wrong. The next `stamp` or `pack` ends the pack's life. */
  pack(definitions: readonly FunctionDefinition[], first: number): Int32Array {
    const { machine } = this;
    machine.set(Job.PackLength, 0);
    for (let next = first, count = 0; next < definitions.length; next += count) {
      const { index } = definitions[next];
      count = this.countNeighbours(definitions, next);
      if (count === 0 || !this.load(index, count) || !machine.exports.packBodies(index, count)) break;
    }
    return machine.read(Job.Pack, machine.get(Job.PackLength));
  }

  /** How many functions can be loaded together. One whose blocks' addresses are taken is left to the parser's checks. */
  private countNeighbours(definitions: readonly FunctionDefinition[], first: number): number {
    const { addressedFunctions, globals } = this.parser.scope;
    const { items } = globals.definitions;
    const { index, start } = definitions[first];
    const most = Math.min(definitions.length - first, Most.LoadedFunctions);
    for (let count = 0; count < most; count++) {
      const next = definitions[first + count];
      const isApart = next.index !== index + count || (count > 0 && next.end - start > MOST_SHARED_BYTES);
      if (isApart || addressedFunctions.has(items[next.index * Defined.Size + Defined.Global])) return count;
    }
    return most;
  }

  private load(first: number, count: number): boolean {
    const { machine } = this;
    const rows = this.parser.scope.globals.definitions.items.subarray(
      first * Defined.Size,
      (first + count) * Defined.Size,
    );
    const start = rows[Defined.NameEnd];
    const end = rows[(count - 1) * Defined.Size + Defined.End];
    if (end - start > LONGEST_FUNCTION || !machine.load(start, end)) return false;
    machine.heap.set(rows, machine.get(Job.Functions) >>> 2);
    return true;
  }

  /** Gives what `parse` gives for the text between two addresses. 0 if that is not all that it reads, or is unusual. */
  private attempt(start: number, end: number, parse: (parser: Parser) => number): number {
    const { parser } = this;
    const { reader } = parser;
    const { textShift, heap, job } = this.machine;
    const context = heap[job + Job.Context];
    parser.functionBits =
      (context & Context.NullIsValid ? AttributeBit.NullIsValid : 0) |
      (context & Context.Coroutine ? AttributeBit.Coroutine : 0);
    parser.returnType = heap[job + Job.ReturnType];
    try {
      parser.reset(start + textShift, end + textShift, parser.rows);
      const result = reader.start === start + textShift ? parse(parser) : 0;
      const changesFunction = parser.unprintable || reader.sawTypedPointer !== parser.scope.hasTypedPointers;
      return changesFunction || reader.previousEnd !== end + textShift ? 0 : result;
    } catch (error) {
      rethrowUnlessRefused(error);
      return 0;
    }
  }

  private learn(start: number, end: number, slotCount: number, template: number): number {
    const node = this.attempt(start, end, parseStatement);
    return node && Math.max(0, this.templates.write(node, template >>> 2, slotCount) * 4 - template);
  }

  private learnPhrase(kind: KeyKind, start: number, end: number, detail: number, record: number): void {
    const { machine, parser } = this;
    const isRead = this.attempt(start, end, () => Number(this.phrases.read(kind, detail, record >>> 2)));
    if (isRead && machine.copyTypes(parser.types))
      machine.heap[(record >>> 2) + Phrase.Dialect] = parser.reader.dialect;
  }

  private lookUpGlobal(start: number, record: number): boolean {
    const { heap, textShift } = this.machine;
    const { sideReader, scope } = this.parser;
    try {
      sideReader.seek(start + textShift);
    } catch (error) {
      rethrowUnlessRefused(error);
      return false;
    }
    const index = sideReader.lookUp(scope.globals.names) - 1;
    if (index < 0) return false;
    heap[(record >>> 2) + KnownGlobal.Index] = index;
    heap[(record >>> 2) + KnownGlobal.ValueType] = scope.globals.at(index).valueType;
    return true;
  }

  /** Globals get one class if they agree in all that the parser asks when one is an operand or a callee. */
  private describeGlobal(index: number, description: number): void {
    const { parser } = this;
    const { heap, classes } = this.machine;
    const global = parser.scope.globals.at(index);
    const { kind, addressSpace } = global.header;
    const callee = kind === "function" ? calleeOf(parser.sideReader, global) : undefined;
    const flags = flagsOfGlobal(global);
    const key = `${kind} ${addressSpace} ${flags} ${callee?.op} ${callee?.bits} ${callee?.resultBits} ${callee?.rangeStart}`;
    if (!classes.has(key)) classes.set(key, classes.size + 1);
    const row = description >>> 2;
    heap[row + Description.Class] = classes.get(key) as number;
    heap[row + Description.TypeMask] = callee || parser.scope.hasTypedPointers ? -1 : 0;
    heap[row + Description.AddressSpace] = addressSpace;
    heap[row + Description.Flags] = flags;
    heap[row + Description.CallOp] = callee?.op ?? Op.None;
    if (!callee) return;
    heap[row + Description.Type] = parser.types.element(global.valueType);
    heap[row + Description.Context] =
      (callee.bits & AttributeBit.NullIsValid ? Context.NullIsValid : 0) |
      (callee.bits & AttributeBit.Coroutine ? Context.Coroutine : 0);
    heap[row + Description.Traits] =
      declaredTraits(parser, callee.bits) | (parser.scope.hasTypedPointers ? Trait.TypedPointers : 0);
  }

  private deliverRows({ rows }: Parser, { reuse, transient }: BodyOptions): void {
    const { machine } = this;
    rows.nodeCount = machine.get(Job.NodeCount);
    rows.operandCount = machine.get(Job.OperandCount);
    rows.wordCount = machine.get(Job.WordCount);
    rows.nodes = machine.read(Job.Nodes, rows.nodeCount * NodeField.Size);
    rows.operands = machine.read(Job.Operands, rows.operandCount * OperandField.Size);
    rows.words = machine.read(Job.Words, rows.wordCount);
    if (!transient) {
      rows.nodes = copy(rows.nodes, reuse?.nodes);
      rows.operands = copy(rows.operands, reuse?.operands);
      rows.words = copy(rows.words, reuse?.words);
    }
  }

  private deliverFacts(target: Parser): void {
    const { heap, job } = this.machine;
    const { reader } = target;
    reader.dialect = heap[job + Job.Dialect];
    reader.sawTypedPointer = target.scope.hasTypedPointers;
    target.spelling = heap[job + Job.Spelling];
    target.unprintable = false;
  }
}

function copy(rows: Int32Array, reuse: Int32Array | undefined): Int32Array {
  const array = reuse && reuse.length >= rows.length ? reuse : new Int32Array(reuse ? 2 * rows.length : rows.length);
  array.set(rows);
  return array;
}
