import type { Rows } from "../model/body.ts";
import { grow } from "../model/grow.ts";
import { Op } from "../model/opcodes.ts";
import { NodeField, OperandField } from "../model/rows.ts";

/** An operand that has been read and waits for its user. */
enum Pending {
  Value,
  Type,
  Start,
  End,
  Size,
}

const RECENT_CONSTANTS = 256;

/**
 * Appends rows. Operands wait on a stack until their user is made, because the constants among them can have operands
 * of their own. A negative value is a forward reference.
 */
export class RowBuilder implements Rows {
  nodes: Int32Array = new Int32Array(0);
  nodeCount = 1;
  operands: Int32Array = new Int32Array(0);
  operandCount = 1;
  words: Int32Array = new Int32Array(0);
  wordCount = 1;
  /** How many operands wait. */
  depth = 0;
  /** Pairs of an operand row that is a forward reference and the type it was written with. */
  forward: Int32Array = new Int32Array(64);
  forwardLength = 0;
  private stack: Int32Array = new Int32Array(16 * Pending.Size);
  private readonly recent = new Int32Array(RECENT_CONSTANTS);

  /** Starts on `textLength` bytes of source, in the arrays of `reuse` or in new ones. */
  reset(textLength: number, reuse: Rows | undefined): void {
    const rows = (textLength >> 5) + 8;
    this.nodes = fit(reuse?.nodes, rows * NodeField.Size);
    this.operands = fit(reuse?.operands, rows * OperandField.Size);
    this.words = fit(reuse?.words, 1);
    this.nodeCount = this.operandCount = this.wordCount = 1;
    this.depth = this.forwardLength = 0;
    this.recent.fill(0);
  }

  get(node: number, field: NodeField): number {
    return this.nodes[node * NodeField.Size + field];
  }

  set(node: number, field: NodeField, value: number): void {
    this.nodes[node * NodeField.Size + field] = value;
  }

  /** `Op.None` for a forward reference. */
  op(value: number): Op {
    return value > 0 ? this.get(value, NodeField.Op) : Op.None;
  }

  operand(node: number, index: number): number {
    return this.operands[(this.get(node, NodeField.FirstOperand) + index) * OperandField.Size + OperandField.Value];
  }

  addFlags(node: number, flags: number): void {
    this.nodes[node * NodeField.Size + NodeField.Flags] |= flags;
  }

  /** Gives a source row its text, and makes it its own anchor. */
  place(node: number, start: number, end: number): void {
    const nodes = this.nodes;
    const row = node * NodeField.Size;
    nodes[row + NodeField.Anchor] = node;
    nodes[row + NodeField.TextStart] = start;
    nodes[row + NodeField.TextEnd] = end;
  }

  /** A node without operands. */
  leaf(op: Op, type: number, a: number, b: number): number {
    const node = this.nodeCount++;
    const row = node * NodeField.Size;
    if (row + NodeField.Size > this.nodes.length) this.nodes = grow(this.nodes, row + NodeField.Size);
    const nodes = this.nodes;
    nodes[row + NodeField.Op] = op;
    nodes[row + NodeField.Type] = type;
    nodes[row + NodeField.Flags] = 0;
    nodes[row + NodeField.State] = 0;
    nodes[row + NodeField.FirstOperand] = 0;
    nodes[row + NodeField.OperandCount] = 0;
    nodes[row + NodeField.A] = a;
    nodes[row + NodeField.B] = b;
    nodes[row + NodeField.Block] = 0;
    nodes[row + NodeField.Previous] = 0;
    nodes[row + NodeField.Next] = 0;
    nodes[row + NodeField.Range] = 0;
    nodes[row + NodeField.Anchor] = 0;
    nodes[row + NodeField.Name] = 0;
    nodes[row + NodeField.TextStart] = 0;
    nodes[row + NodeField.TextEnd] = 0;
    return node;
  }

  /** Like {@link leaf}, but it may give a recent equal row. */
  constant(op: Op, type: number, a: number, b: number): number {
    const slot = (a + op * 37) & (RECENT_CONSTANTS - 1);
    const known = this.recent[slot];
    const row = known * NodeField.Size;
    const nodes = this.nodes;
    const same =
      nodes[row + NodeField.Op] === op &&
      nodes[row + NodeField.Type] === type &&
      nodes[row + NodeField.A] === a &&
      nodes[row + NodeField.B] === b;
    if (same) return known;
    const node = this.leaf(op, type, a, b);
    this.recent[slot] = node;
    return node;
  }

  /** Gives `node` the operands that wait from position `base` on. */
  attach(node: number, base: number): number {
    const count = this.depth - base;
    const first = this.operandCount;
    const needed = (first + count) * OperandField.Size;
    if (needed > this.operands.length) this.operands = grow(this.operands, needed);
    const { operands, stack } = this;
    for (let index = 0; index < count; index++) {
      const from = (base + index) * Pending.Size;
      const row = (first + index) * OperandField.Size;
      const value = stack[from + Pending.Value];
      operands[row + OperandField.Value] = value;
      operands[row + OperandField.User] = node;
      operands[row + OperandField.TextStart] = stack[from + Pending.Start];
      operands[row + OperandField.TextEnd] = stack[from + Pending.End];
      operands[row + OperandField.Changed] = 0;
      operands[row + OperandField.NextUse] = 0;
      operands[row + OperandField.PreviousUse] = 0;
      if (value < 0) this.noteForward(first + index, stack[from + Pending.Type]);
    }
    this.set(node, NodeField.FirstOperand, first);
    this.set(node, NodeField.OperandCount, count);
    this.operandCount = first + count;
    this.depth = base;
    return node;
  }

  /** Room for `count` more words. Returns where they start. */
  addWords(count: number): number {
    const first = this.wordCount;
    this.wordCount += count;
    if (this.wordCount > this.words.length) this.words = grow(this.words, this.wordCount);
    this.words.fill(0, first, this.wordCount);
    return first;
  }

  push(value: number, type: number, start: number, end: number): void {
    const row = this.depth++ * Pending.Size;
    if (row === this.stack.length) this.stack = grow(this.stack, row + Pending.Size);
    const stack = this.stack;
    stack[row + Pending.Value] = value;
    stack[row + Pending.Type] = type;
    stack[row + Pending.Start] = start;
    stack[row + Pending.End] = end;
  }

  /** Takes one waiting operand off the stack. */
  remove(position: number): void {
    this.stack.copyWithin(position * Pending.Size, (position + 1) * Pending.Size, this.depth-- * Pending.Size);
  }

  valueAt(position: number): number {
    return this.stack[position * Pending.Size + Pending.Value];
  }

  /** The type that a waiting operand was written with. */
  typeAt(position: number): number {
    return this.stack[position * Pending.Size + Pending.Type];
  }

  startAt(position: number): number {
    return this.stack[position * Pending.Size + Pending.Start];
  }

  private noteForward(operand: number, type: number): void {
    if (this.forwardLength === this.forward.length) this.forward = grow(this.forward, this.forwardLength + 2);
    this.forward[this.forwardLength++] = operand;
    this.forward[this.forwardLength++] = type;
  }
}

function fit(array: Int32Array | undefined, length: number): Int32Array {
  return array && array.length >= length ? array : new Int32Array(length);
}
