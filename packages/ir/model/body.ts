import { Byte } from "./byte.ts";
import { nameEnd, unquote } from "./identifiers.ts";
import type { FunctionDefinition, Global, Module } from "./module.ts";
import { Op } from "./opcodes.ts";
import { NodeField, OperandField } from "./rows.ts";

/** The three arrays of a function. Counts include the unused row 0. */
export interface Rows {
  nodes: Int32Array;
  nodeCount: number;
  operands: Int32Array;
  operandCount: number;
  words: Int32Array;
  wordCount: number;
}

/** What the parser learned about a function, beside its rows. */
export interface BodyFacts {
  module: Module;
  definition: FunctionDefinition;
  /** A set of `Trait`. */
  traits: number;
  /** The oldest LLVM release that reads the module's header and this function. */
  dialect: number;
  /** The first block. */
  entry: number;
  /** A set of `Spelling`. */
  spelling: number;
}

/** A view on the rows of one function. A node is its row number. */
export class Body implements Rows, BodyFacts {
  readonly module: Module;
  readonly definition: FunctionDefinition;
  readonly traits: number;
  readonly dialect: number;
  readonly entry: number;
  readonly spelling: number;
  readonly nodes: Int32Array;
  readonly nodeCount: number;
  readonly operands: Int32Array;
  readonly operandCount: number;
  readonly words: Int32Array;
  readonly wordCount: number;

  constructor(facts: BodyFacts, rows: Rows) {
    this.module = facts.module;
    this.definition = facts.definition;
    this.traits = facts.traits;
    this.dialect = facts.dialect;
    this.entry = facts.entry;
    this.spelling = facts.spelling;
    this.nodes = rows.nodes;
    this.nodeCount = rows.nodeCount;
    this.operands = rows.operands;
    this.operandCount = rows.operandCount;
    this.words = rows.words;
    this.wordCount = rows.wordCount;
  }

  /** The same function in other arrays, such as views on WASM memory. Nothing is copied. */
  withRows(rows: Rows): Body {
    return new Body(this, rows);
  }

  /** A copy that outlives changes to these arrays. */
  clone(): Body {
    return this.withRows({
      nodes: this.nodeRows().slice(),
      nodeCount: this.nodeCount,
      operands: this.operandRows().slice(),
      operandCount: this.operandCount,
      words: this.words.slice(0, this.wordCount),
      wordCount: this.wordCount,
    });
  }

  /** The part of `nodes` that is in use. */
  nodeRows(): Int32Array {
    return head(this.nodes, this.nodeCount * NodeField.Size);
  }

  /** The part of `operands` that is in use. */
  operandRows(): Int32Array {
    return head(this.operands, this.operandCount * OperandField.Size);
  }

  field(node: number, field: NodeField): number {
    return this.nodes[node * NodeField.Size + field];
  }

  op(node: number): Op {
    return this.nodes[node * NodeField.Size + NodeField.Op];
  }

  type(node: number): number {
    return this.nodes[node * NodeField.Size + NodeField.Type];
  }

  /** A set of `Flag`. */
  flags(node: number): number {
    return this.nodes[node * NodeField.Size + NodeField.Flags];
  }

  operand(node: number, index: number): number {
    return this.operands[(this.field(node, NodeField.FirstOperand) + index) * OperandField.Size + OperandField.Value];
  }

  operandsOf(node: number): number[] {
    const values: number[] = [];
    const count = this.field(node, NodeField.OperandCount);
    for (let index = 0; index < count; index++) values.push(this.operand(node, index));
    return values;
  }

  /** The name or number of a value, block, global or undeclared intrinsic, without sigil or quotes. Else empty. */
  name(node: number): string {
    if (this.op(node) === Op.Global) return this.global(node).name;
    const { source } = this.module;
    const start = this.field(node, NodeField.TextStart);
    const undeclared = this.op(node) === Op.Expression && source[start] === Byte.At;
    const name = undeclared ? -(start + 1) : this.field(node, NodeField.Name);
    if (name >= 0) return name === 0 ? "" : String(name - 1);
    return unquote(source, -name, nameEnd(source, -name));
  }

  /** The global that an `Op.Global` node stands for. */
  global(node: number): Global {
    return this.module.globalAt(this.field(node, NodeField.A));
  }

  /** One lane of an `Op.Int` or `Op.Float`, as an unsigned number. */
  bits(node: number): bigint {
    const width = this.module.types.bits(this.type(node));
    const low = this.field(node, NodeField.A);
    if (width <= 64) return (BigInt(this.field(node, NodeField.B) >>> 0) << 32n) | BigInt(low >>> 0);
    let digits = "0x";
    for (let word = Math.ceil(width / 32) - 1; word >= 0; word--) {
      digits += (this.words[low + word] >>> 0).toString(16).padStart(8, "0");
    }
    return BigInt(digits);
  }

  arguments(): number[] {
    const found: number[] = [];
    for (let node = 1; node < this.entry; node++) if (this.op(node) === Op.Argument) found.push(node);
    return found;
  }

  blocks(): number[] {
    const found: number[] = [];
    for (let node = this.entry; node !== 0; node = this.field(node, NodeField.Next)) {
      if (this.op(node) === Op.Block) found.push(node);
    }
    return found;
  }

  /** The live instructions of one block, or of the whole function, in order. */
  instructions(block?: number): number[] {
    const found: number[] = [];
    for (let node = this.field(block ?? this.entry, NodeField.Next); node !== 0; ) {
      if (this.op(node) !== Op.Block) found.push(node);
      else if (block !== undefined) break;
      node = this.field(node, NodeField.Next);
    }
    return found;
  }

  terminator(block: number): number {
    return this.field(block, NodeField.B);
  }

  /** One entry for each edge, in text order. */
  successors(block: number): number[] {
    return this.operandsOf(this.terminator(block)).filter((value) => this.op(value) === Op.Block);
  }
}

function head(rows: Int32Array, length: number): Int32Array {
  return rows.length === length ? rows : rows.subarray(0, length);
}
