// The rows of the current function. `NodeField` and `OperandField` give the same layout to TypeScript, and describe it.
import { Op } from "../../model/opcodes.ts";
import { NodeField, OperandField } from "../../model/rows.ts";
import { List } from "../memory/list.ts";
import { Table } from "../memory/table.ts";

/** A node's row. 0 is "no node". */
export type Node = i32;
/** An operand's row: one use of a value. */
export type Use = i32;
/** A type's row. 0 is `void`. */
export type Type = i32;

@unmanaged
export class NodeRow {
  op: Op;
  type: Type;
  flags: i32;
  state: i32;
  firstOperand: Use;
  operandCount: i32;
  a: i32;
  b: i32;
  block: Node;
  previous: Node;
  next: Node;
  range: Node;
  anchor: Node;
  name: i32;
  textStart: i32;
  textEnd: i32;
}

@unmanaged
export class OperandRow {
  value: Node;
  user: Node;
  textStart: i32;
  textEnd: i32;
  changed: i32;
  nextUse: Use;
  previousUse: Use;
}

assert(offsetof<NodeRow>() === NodeField.Size * 4 && offsetof<OperandRow>() === OperandField.Size * 4);

// At fixed addresses, since nearly every step of the engine goes through them.
export const nodes = changetype<Table<NodeRow>>(memory.data(offsetof<Table<NodeRow>>(), 4));
export const operands = changetype<Table<OperandRow>>(memory.data(offsetof<Table<OperandRow>>(), 4));
/** The bits of constants wider than 64. */
export const words = new List();

/** Leaves only the unused row 0 of each table. */
export function clearRows(): void {
  nodes.clear();
  nodes.push();
  operands.clear();
  operands.push();
  words.clear();
  words.push(0);
}

/** Rows that are put aside. */
@unmanaged
export class SpareRows {
  readonly nodes: Table<NodeRow> = new Table<NodeRow>();
  readonly operands: Table<OperandRow> = new Table<OperandRow>();
  readonly words: List = new List();

  private isEntered: bool = false;

  /** Makes them the current rows until `leave`. */
  enter(): void {
    this.exchange();
    this.isEntered = true;
  }

  leave(): void {
    if (this.isEntered) this.exchange();
    this.isEntered = false;
  }

  /** Trades them with the current ones. Nothing is copied. */
  exchange(): void {
    this.nodes.exchange(nodes);
    this.operands.exchange(operands);
    this.words.exchange(words);
  }
}

/** Those of the initializers whose bytes have been asked for. */
export const initializerRows = new SpareRows();

export function opOf(node: Node): Op {
  return nodes.at(node).op;
}

export function typeOf(node: Node): Type {
  return nodes.at(node).type;
}

export function operandCount(node: Node): i32 {
  return nodes.at(node).operandCount;
}

export function operandRow(node: Node, index: i32): OperandRow {
  return operands.at(nodes.at(node).firstOperand + index);
}

export function operand(node: Node, index: i32): Node {
  return operandRow(node, index).value;
}

export function terminatorOf(block: Node): Node {
  return nodes.at(block).b;
}

/** 32 bits of an `Op.Int` or `Op.Float` that is `width` bits wide. Word 0 is the least significant. */
export function wordOf(constant: Node, width: i32, index: i32): u32 {
  const row = nodes.at(constant);
  if (width > 64) return words.get(row.a + index);
  return index === 0 ? row.a : row.b;
}
