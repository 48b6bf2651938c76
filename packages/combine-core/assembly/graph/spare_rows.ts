// Rows that never joined the function are used again, so that an attempt which is rolled back leaves nothing behind.

import { List, Node, NodeField, State } from "../ir.ts";
import { functionLoaded } from "./events.ts";
import { clearInAllTables } from "./node_table.ts";
import { operandCount } from "./nodes.ts";
import { appendNode, clearNode, field, setField } from "./rows.ts";

/** By number of operands: the first spare node, whose `Next` is the second. */
const spares = new List();

functionLoaded.subscribe(() => {
  spares.clear();
});

/** Takes back a node that nothing refers to. */
export function releaseNode(node: Node): void {
  const count = operandCount(node);
  if (count >= spares.length) spares.resize(count + 1);
  setField(node, NodeField.State, State.Dead);
  setField(node, NodeField.Next, spares.get(count));
  spares.set(count, node);
}

/** A row of zeros with `operands` operand rows, of which no analysis knows anything. */
export function allocateNode(operands: i32): Node {
  const node = operands < spares.length ? spares.get(operands) : 0;
  if (node === 0) return appendNode(operands);
  spares.set(operands, field(node, NodeField.Next));
  clearNode(node, field(node, NodeField.FirstOperand), operands);
  clearInAllTables(node);
  return node;
}
