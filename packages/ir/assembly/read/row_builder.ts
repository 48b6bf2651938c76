// Appends rows. Operands wait on a stack until their user is made, because the constants among them can have operands too.
import { Op } from "../../model/opcodes.ts";
import { TypeKind } from "../../model/rows.ts";
import { List } from "../memory/list.ts";
import { Table } from "../memory/table.ts";
import { refuse } from "../model/errors.ts";
import { Node, nodes, operands, opOf, Type } from "../model/rows.ts";
import { showType } from "../model/type_text.ts";
import { isCompatible, kindOf } from "../model/types.ts";
import { lexer } from "./lexer.ts";

@unmanaged
export class WaitingOperand {
  /** Less than 0 for a forward reference. */
  value: Node;
  /** The type that it was written with. */
  type: Type;
  start: i32;
  end: i32;
}

export const waiting = changetype<Table<WaitingOperand>>(memory.data(offsetof<Table<WaitingOperand>>(), 4));
/** Pairs of an operand row that is a forward reference, and the type that it was written with. */
export const forwardReferences = new List();

const RECENT_CONSTANTS = 256;
const recentConstants = new List();

export function resetBuilder(): void {
  waiting.clear();
  forwardReferences.clear();
  recentConstants.reset(RECENT_CONSTANTS);
}

/** A node without operands. */
export function addLeaf(op: Op, type: Type, a: i32, b: i32): Node {
  const row = nodes.push();
  row.op = op;
  row.type = type;
  row.a = a;
  row.b = b;
  return nodes.length - 1;
}

/** Like `addLeaf`, but it may give a recent equal row. */
export function addConstant(op: Op, type: Type, a: i32, b: i32): Node {
  const slot = (a + op * 37) & (RECENT_CONSTANTS - 1);
  const known = nodes.at(recentConstants.get(slot));
  if (known.op !== op || known.type !== type || known.a !== a || known.b !== b) {
    recentConstants.set(slot, addLeaf(op, type, a, b));
  }
  return recentConstants.get(slot);
}

/** A node that takes the operands which wait from position `base` on. */
export function addNode(op: Op, type: Type, base: i32, flags: i32): Node {
  const node = addLeaf(op, type, 0, 0);
  const row = nodes.at(node);
  row.flags = flags;
  row.firstOperand = operands.length;
  row.operandCount = waiting.length - base;
  for (let position = base; position < waiting.length; position++) {
    const from = waiting.at(position);
    const use = operands.push();
    use.value = from.value;
    use.user = node;
    use.textStart = from.start;
    use.textEnd = from.end;
    if (from.value < 0) {
      forwardReferences.push(operands.length - 1);
      forwardReferences.push(from.type);
    }
  }
  waiting.length = base;
  return node;
}

/** Gives a source row its text, and makes it its own anchor. */
export function place(node: Node, start: i32, end: i32): void {
  const row = nodes.at(node);
  row.anchor = node;
  row.textStart = start;
  row.textEnd = end;
}

export function pushOperand(value: Node, type: Type, start: i32, end: i32): void {
  waiting.allot(waiting.length + 1);
  const top = waiting.at(waiting.length - 1);
  top.value = value;
  top.type = type;
  top.start = start;
  top.end = end;
}

/** Pushes the value whose text started at `start` and has just ended. */
export function pushSince(value: Node, type: Type, start: i32): void {
  pushOperand(value, type, start, lexer.previousEnd);
}

export function removeOperand(position: i32): void {
  const slot = changetype<usize>(waiting.at(position));
  memory.copy(slot, slot + offsetof<WaitingOperand>(), (--waiting.length - position) * offsetof<WaitingOperand>());
}

export function typeAt(position: i32): Type {
  return waiting.at(position).type;
}

/** `Op.None` for a forward reference. */
export function opAt(position: i32): Op {
  return opOf(max(0, waiting.at(position).value));
}

export function refuseOperand(position: i32, reason: string): void {
  refuse(reason, waiting.at(position).start);
}

/** Fails at a waiting operand whose type is not what is `wanted`. */
export function wrongOperand(position: i32, wanted: string): void {
  refuseOperand(position, "expected " + wanted + ", found " + showType(typeAt(position)));
}

export function requireType(position: i32, type: Type): void {
  if (!isCompatible(typeAt(position), type)) wrongOperand(position, showType(type));
}

export function requireKind(position: i32, kind: TypeKind, wanted: string): void {
  if (kindOf(typeAt(position)) !== kind) wrongOperand(position, wanted);
}

export function requirePointer(position: i32): void {
  requireKind(position, TypeKind.Pointer, "a pointer");
}
