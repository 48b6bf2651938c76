import { wasmBase64 } from "../generated/wasm.ts";
import type { Rows } from "../model/body.ts";
import { bytesOf } from "../model/bytes.ts";
import { NodeField, OperandField } from "../model/rows.ts";
import { SourceError } from "../model/source_error.ts";
import { AttributeBit } from "../parse/attributes.ts";
import { parseParameters, parseStatement } from "../parse/blocks.ts";
import { Parser } from "../parse/parser.ts";
import type { GlobalEntry, Scope } from "../parse/scope.ts";
import { isUsableAs } from "../parse/values.ts";
import { Job, Most } from "./records.ts";
import { TemplateWriter } from "./template_writer.ts";

interface Exports {
  memory: WebAssembly.Memory;
  jobAddress(): number;
  prepare(length: number): number;
  stampBody(start: number): number;
}

/** WASM memory never shrinks, so a longer function is left to the parser. */
const LONGEST_FUNCTION = 1 << 26;

let compiled: WebAssembly.Module | undefined;

/**
 * Reads a large module's functions quickly. Most statements repeat an earlier one but for their locals, integers and
 * metadata numbers. The parser reads the first of each kind, and a loop in WASM stamps out its rows for the others.
 */
export class StatementMemo {
  private readonly wasm: Exports;
  /** Reads parameters and single statements, in arrays that never leave the memo. */
  private readonly parser: Parser;
  private readonly writer: TemplateWriter;
  private readonly job: number;
  private readonly metadataCount: number;
  private bytes = new Uint8Array(0);
  private heap: Int32Array = new Int32Array(0);

  constructor(scope: Scope) {
    const parser = new Parser(scope);
    this.parser = parser;
    this.writer = new TemplateWriter(parser);
    compiled ??= new WebAssembly.Module(bytesOf(atob(wasmBase64)));
    const host = {
      learn: (start: number, end: number, slotCount: number, template: number) =>
        this.learn(start, end, slotCount, template),
      isUsableAs: (defined: number, written: number) => isUsableAs(parser, defined, written),
    };
    this.wasm = new WebAssembly.Instance(compiled, { host }).exports as unknown as Exports;
    this.job = this.wasm.jobAddress() / 4;
    let count = 0;
    while (scope.metadataStarts[count] !== undefined) count++;
    this.metadataCount = count;
  }

  /**
   * Leaves `target` as if it had parsed the function and checked all but dominance, and gives the entry block.
   * Gives 0 for a function that is unusual or wrong.
   */
  stamp(global: GlobalEntry, target: Parser, reuse: Rows | undefined): number {
    const { parser, wasm, job, writer } = this;
    const { rows, reader } = parser;
    const { parametersStart: start, end } = global;
    if (end - start > LONGEST_FUNCTION || !wasm.prepare(end - start)) return 0;
    // Growth empties the views.
    if (this.heap.length === 0) {
      this.bytes = new Uint8Array(wasm.memory.buffer);
      this.heap = writer.heap = new Int32Array(wasm.memory.buffer);
    }
    const { heap } = this;
    parser.functionBits = target.functionBits;
    parser.returnType = target.returnType;
    parser.typedPointers = target.typedPointers;
    parser.reset(start, start, rows);
    parseParameters(parser);
    const entry = rows.nodeCount;
    if (parser.unprintable || rows.wordCount > 1 || entry > Most.Parameters) return 0;

    const nodes = heap[job + Job.Nodes] >>> 2;
    for (let index = 0; index < entry * NodeField.Size; index++) heap[nodes + index] = rows.nodes[index];
    this.bytes.set(reader.source.subarray(start, end), heap[job + Job.Text]);
    writer.slots = heap[job + Job.Slots] >>> 2;
    writer.textShift = heap[job + Job.TextShift] = start - heap[job + Job.Text];
    heap[job + Job.Context] =
      (target.functionBits & AttributeBit.NullIsValid ? 1 : 0) | (target.functionBits & AttributeBit.Coroutine ? 2 : 0);
    heap[job + Job.ReturnType] = target.returnType;
    heap[job + Job.LabelType] = target.labelType;
    heap[job + Job.MetadataCount] = this.metadataCount;
    heap[job + Job.NodeCount] = entry;
    heap[job + Job.WordCount] = 1;
    heap[job + Job.Dialect] = reader.dialect;
    heap[job + Job.Spelling] = 0;
    if (!wasm.stampBody(global.bodyStart + 1 - writer.textShift)) return 0;
    this.deliver(target, reuse);
    return entry;
  }

  private deliver(target: Parser, reuse: Rows | undefined): void {
    const { heap, job } = this;
    const { rows, reader } = target;
    rows.nodeCount = heap[job + Job.NodeCount];
    rows.operandCount = heap[job + Job.OperandCount];
    rows.wordCount = heap[job + Job.WordCount];
    rows.nodes = this.copy(Job.Nodes, rows.nodeCount * NodeField.Size, reuse?.nodes);
    rows.operands = this.copy(Job.Operands, rows.operandCount * OperandField.Size, reuse?.operands);
    rows.words = rows.wordCount === 1 && reuse ? reuse.words : this.copy(Job.Words, rows.wordCount, reuse?.words);
    reader.dialect = heap[job + Job.Dialect];
    reader.sawTypedPointer = target.scope.hasTypedPointers;
    target.spelling = heap[job + Job.Spelling];
    target.unprintable = false;
  }

  private copy(array: Job, length: number, reuse: Int32Array | undefined): Int32Array {
    const start = this.heap[this.job + array] >>> 2;
    const copy = reuse && reuse.length >= length ? reuse : new Int32Array(reuse ? 2 * length : length);
    copy.set(this.heap.subarray(start, start + length));
    return copy;
  }

  private learn(start: number, end: number, slotCount: number, template: number): number {
    const { parser, writer } = this;
    const { reader, rows } = parser;
    let node: number;
    try {
      parser.reset(start + writer.textShift, end + writer.textShift, rows);
      node = parseStatement(parser);
    } catch (error) {
      if (error instanceof SourceError) return 0;
      throw error;
    }
    const changesFunction = parser.unprintable || reader.sawTypedPointer !== parser.scope.hasTypedPointers;
    if (changesFunction || reader.previousEnd !== end + writer.textShift) return 0;
    return Math.max(0, writer.write(node, template >>> 2, slotCount) * 4 - template);
  }
}
