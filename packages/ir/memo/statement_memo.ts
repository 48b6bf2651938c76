import type { BodyOptions } from "../model/module.ts";
import { Op } from "../model/opcodes.ts";
import { Flag, NodeField, OperandField } from "../model/rows.ts";
import { AttributeBit } from "../parse/attributes.ts";
import { parseStatement } from "../parse/blocks.ts";
import { calleeOf } from "../parse/callees.ts";
import { mayBeNull } from "../parse/constants.ts";
import type { GlobalEntry } from "../parse/global_entry.ts";
import { rethrowUnlessRefused } from "../parse/lexer.ts";
import { Parser } from "../parse/parser.ts";
import type { Scope } from "../parse/scope.ts";
import { isUsableAs } from "../parse/values.ts";
import type { Machine } from "./machine.ts";
import { PhraseReader } from "./phrase_reader.ts";
import { Context, Description, Job, type KeyKind, KnownGlobal, Phrase } from "./records.ts";
import { TemplateWriter } from "./template_writer.ts";

/** WASM memory never shrinks, so a longer or denser function is left to the parser. */
const LONGEST_FUNCTION = 1 << 26;
const LEAST_BYTES_PER_ROW = 8;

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
  private packView: Int32Array = new Int32Array(0);

  constructor(machine: Machine, scope: Scope) {
    const parser = new Parser(scope);
    parser.reader.isTentative = parser.sideReader.isTentative = true;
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
    machine.set(Job.LabelType, parser.labelType);
    machine.set(Job.BooleanType, parser.booleanType);
    if (machine.copyTypes(scope.types) && scope.hasOpaquePointers && !scope.hasTypedPointers)
      machine.set(Job.PointerType, scope.pointerType);
  }

  /**
   * Leaves `target` as if it had parsed the function and checked all but dominance, and gives the entry block.
   * Gives 0 for a function that is unusual or wrong.
   */
  stamp(global: GlobalEntry, target: Parser, options: BodyOptions): number {
    if (!this.load(global, target)) return 0;
    const { exports, textShift } = this.machine;
    const entry = exports.stampBody(global.nameEnd - textShift, global.bodyStart + 1 - textShift);
    if (entry === 0) return 0;
    this.deliverRows(target, options);
    this.deliverFacts(target);
    return entry;
  }

  /** Like `stamp`, where the rows and their counts go to `pack`, from `at` on. Also 0 if there is no room. */
  stampIntoPack(global: GlobalEntry, target: Parser, at: number): number {
    if (!this.load(global, target)) return 0;
    const { exports, textShift } = this.machine;
    const entry = exports.packBody(global.nameEnd - textShift, global.bodyStart + 1 - textShift, at);
    this.deliverFacts(target);
    return entry;
  }

  /** The next function that is stamped can end this view's life. */
  get pack(): Int32Array {
    const { heap, job } = this.machine;
    if (this.packView[0] === undefined) this.packView = heap.subarray(heap[job + Job.Pack] >>> 2);
    return this.packView;
  }

  private load({ nameEnd, end }: GlobalEntry, target: Parser): boolean {
    const { parser, machine } = this;
    const { functionBits } = target;
    parser.functionBits = functionBits;
    parser.returnType = target.returnType;
    parser.typedPointers = target.typedPointers;
    const rows = Math.ceil((end - nameEnd) / LEAST_BYTES_PER_ROW) + 1024;
    if (end - nameEnd > LONGEST_FUNCTION || !machine.load(nameEnd, end, rows)) return false;
    const { heap, job } = machine;
    heap[job + Job.Context] =
      (functionBits & AttributeBit.NullIsValid ? Context.NullIsValid : 0) |
      (functionBits & AttributeBit.Coroutine ? Context.Coroutine : 0);
    heap[job + Job.ReturnType] = target.returnType;
    heap[job + Job.Dialect] = parser.scope.dialect;
    return true;
  }

  /** Gives what `parse` gives for the text between two addresses. 0 if that is not all that it reads, or is unusual. */
  private attempt(start: number, end: number, parse: (parser: Parser) => number): number {
    const { parser } = this;
    const { reader } = parser;
    const { textShift } = this.machine;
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
    const flags = (mayBeNull(global) ? 0 : Flag.NonNull) | (global.isIntrinsic ? Flag.Intrinsic : 0);
    const key = `${kind} ${addressSpace} ${flags} ${callee?.op} ${callee?.bits} ${callee?.resultBits} ${callee?.rangeStart}`;
    if (!classes.has(key)) classes.set(key, classes.size + 1);
    const row = description >>> 2;
    heap[row + Description.Class] = classes.get(key) as number;
    heap[row + Description.TypeMask] = callee || parser.scope.hasTypedPointers ? -1 : 0;
    heap[row + Description.AddressSpace] = addressSpace;
    heap[row + Description.Flags] = flags;
    heap[row + Description.CallOp] = callee?.op ?? Op.None;
  }

  private deliverRows({ rows }: Parser, { reuse, transient }: BodyOptions): void {
    const { heap, job } = this.machine;
    const { buffer } = heap;
    rows.nodeCount = heap[job + Job.NodeCount];
    rows.operandCount = heap[job + Job.OperandCount];
    rows.wordCount = heap[job + Job.WordCount];
    rows.nodes = new Int32Array(buffer, heap[job + Job.Nodes], rows.nodeCount * NodeField.Size);
    rows.operands = new Int32Array(buffer, heap[job + Job.Operands], rows.operandCount * OperandField.Size);
    rows.words = new Int32Array(buffer, heap[job + Job.Words], rows.wordCount);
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
