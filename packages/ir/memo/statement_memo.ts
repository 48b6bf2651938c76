import type { Rows } from "../model/body.ts";
import { NodeField, OperandField } from "../model/rows.ts";
import { SourceError } from "../model/source_error.ts";
import { AttributeBit } from "../parse/attributes.ts";
import { parseParameters, parseStatement } from "../parse/blocks.ts";
import { calleeOf } from "../parse/callees.ts";
import type { GlobalEntry, Header } from "../parse/global_entry.ts";
import { Parser } from "../parse/parser.ts";
import type { Scope } from "../parse/scope.ts";
import { isUsableAs } from "../parse/values.ts";
import type { Host, Machine } from "./machine.ts";
import { Job, KnownGlobal, Most } from "./records.ts";
import { TemplateWriter } from "./template_writer.ts";

/** WASM memory never shrinks, so a longer function is left to the parser. */
const LONGEST_FUNCTION = 1 << 26;

/** The rows of a header's parameters, as they were parsed at `start`. */
interface Parameters {
  start: number;
  nodes: Int32Array;
  dialect: number;
}

/**
 * Reads a large module's functions quickly. Most statements repeat an earlier one but for their locals, globals, integers
 * and metadata numbers. The parser reads the first of each kind, and a loop in WASM stamps out its rows for the others.
 */
export class StatementMemo implements Host {
  private readonly machine: Machine;
  /** Reads parameters and single statements, in arrays that never leave the memo. */
  private readonly parser: Parser;
  private readonly writer: TemplateWriter;
  private readonly parameters = new Map<Header, Parameters>();
  private readonly classes = new Map<string, number>();

  constructor(machine: Machine, scope: Scope) {
    this.machine = machine;
    this.parser = new Parser(scope);
    this.writer = new TemplateWriter(machine, this.parser);
    machine.host = this;
    let count = 0;
    while (scope.metadataStarts[count] !== undefined) count++;
    machine.set(Job.MetadataCount, count);
    machine.set(Job.LabelType, this.parser.labelType);
  }

  /**
   * Leaves `target` as if it had parsed the function and checked all but dominance, and gives the entry block.
   * Gives 0 for a function that is unusual or wrong.
   */
  stamp(global: GlobalEntry, target: Parser, reuse: Rows | undefined): number {
    const { parser, machine } = this;
    const { functionBits } = target;
    parser.functionBits = functionBits;
    parser.returnType = target.returnType;
    parser.typedPointers = target.typedPointers;
    const parameters = this.parameters.get(global.header) ?? this.parseParameters(global);
    if (!parameters || global.end - global.nameEnd > LONGEST_FUNCTION || !machine.load(global.nameEnd, global.end))
      return 0;
    const entry = parameters.nodes.length / NodeField.Size;
    machine.heap.set(parameters.nodes, machine.get(Job.Nodes) >>> 2);
    machine.set(
      Job.Context,
      (functionBits & AttributeBit.NullIsValid ? 1 : 0) | (functionBits & AttributeBit.Coroutine ? 2 : 0),
    );
    machine.set(Job.ReturnType, target.returnType);
    machine.set(Job.NodeCount, entry);
    machine.set(Job.Dialect, parameters.dialect);
    if (!machine.exports.stampBody(global.bodyStart + 1 - machine.textShift, global.nameEnd - parameters.start))
      return 0;
    this.deliver(target, reuse);
    return entry;
  }

  learn(start: number, end: number, slotCount: number, template: number): number {
    const { parser } = this;
    const { reader, rows } = parser;
    const { textShift } = this.machine;
    let node: number;
    try {
      parser.reset(start + textShift, end + textShift, rows);
      if (reader.start !== start + textShift) return 0;
      node = parseStatement(parser);
    } catch (error) {
      if (error instanceof SourceError) return 0;
      throw error;
    }
    const changesFunction = parser.unprintable || reader.sawTypedPointer !== parser.scope.hasTypedPointers;
    if (changesFunction || reader.previousEnd !== end + textShift) return 0;
    return Math.max(0, this.writer.write(node, template >>> 2, slotCount) * 4 - template);
  }

  describeGlobal(start: number, record: number): void {
    const { heap, textShift } = this.machine;
    const { sideReader, scope } = this.parser;
    let entry = 0;
    try {
      sideReader.seek(start + textShift);
      entry = sideReader.lookUp(scope.globalNames);
    } catch (error) {
      if (!(error instanceof SourceError)) throw error;
    }
    heap[(record >>> 2) + KnownGlobal.Index] = entry - 1;
    heap[(record >>> 2) + KnownGlobal.Class] = entry === 0 ? 0 : this.classOf(scope.globals[entry - 1]);
  }

  isUsableAs(defined: number, written: number): boolean {
    return isUsableAs(this.parser, defined, written);
  }

  /** Equal for globals that agree in all that the parser asks when one is an operand or a callee. */
  private classOf(global: GlobalEntry): number {
    const { header } = global;
    if (header.memoClass === 0) {
      const { parser, classes } = this;
      let key = `${header.kind} ${header.addressSpace} ${header.isExternWeak} ${header.isAbsolute}`;
      if (header.kind === "function" || parser.scope.hasTypedPointers) key += ` ${header.valueType}`;
      if (header.kind === "function") {
        const { op, bits, resultBits, rangeStart } = calleeOf(parser.sideReader, global);
        key += ` ${op} ${bits} ${resultBits} ${rangeStart}`;
      }
      header.memoClass = classes.get(key) ?? classes.size + 1;
      classes.set(key, header.memoClass);
    }
    return header.memoClass;
  }

  private parseParameters({ header, nameEnd: start }: GlobalEntry): Parameters | undefined {
    const { parser } = this;
    const { rows, reader } = parser;
    parser.reset(start, start, rows);
    parseParameters(parser);
    if (parser.unprintable || rows.wordCount > 1 || rows.nodeCount > Most.Parameters) return undefined;
    const parameters = { start, nodes: rows.nodes.slice(0, rows.nodeCount * NodeField.Size), dialect: reader.dialect };
    this.parameters.set(header, parameters);
    return parameters;
  }

  private deliver(target: Parser, reuse: Rows | undefined): void {
    const { machine } = this;
    const { rows, reader } = target;
    rows.nodeCount = machine.get(Job.NodeCount);
    rows.operandCount = machine.get(Job.OperandCount);
    rows.wordCount = machine.get(Job.WordCount);
    rows.nodes = this.copy(Job.Nodes, rows.nodeCount * NodeField.Size, reuse?.nodes);
    rows.operands = this.copy(Job.Operands, rows.operandCount * OperandField.Size, reuse?.operands);
    rows.words = rows.wordCount === 1 && reuse ? reuse.words : this.copy(Job.Words, rows.wordCount, reuse?.words);
    reader.dialect = machine.get(Job.Dialect);
    reader.sawTypedPointer = target.scope.hasTypedPointers;
    target.spelling = machine.get(Job.Spelling);
    target.unprintable = false;
  }

  private copy(array: Job, length: number, reuse: Int32Array | undefined): Int32Array {
    const start = this.machine.get(array) >>> 2;
    const copy = reuse && reuse.length >= length ? reuse : new Int32Array(reuse ? 2 * length : length);
    copy.set(this.machine.heap.subarray(start, start + length));
    return copy;
  }
}
