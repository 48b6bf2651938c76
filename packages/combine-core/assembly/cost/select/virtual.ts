// Nodes that exist only for selection: what the code generator makes of a GEP or a multiply before it matches patterns.
// They are on no list and hold no uses. Equal ones in a block are one node, so what they share is counted once.
import { smallConstant } from "../../graph/constants.ts";
import { functionLoaded } from "../../graph/events.ts";
import { mixHash, NodeSet } from "../../graph/hash_set.ts";
import { addState, blockOf, isDead, isInstruction, operand, opOf, typeOf, useAt } from "../../graph/nodes.ts";
import { setField, setUseField } from "../../graph/rows.ts";
import { allocateNode, releaseNode } from "../../graph/spare_rows.ts";
import { List, Node, NodeField, Op, OperandField, State, Type } from "../../ir.ts";

const known = new NodeSet();
const made = new List();

functionLoaded.subscribe(() => {
  made.clear();
  known.reset(16);
});

/** Gives their rows back, once no cover needs them. */
export function releaseVirtualNodes(): void {
  if (made.length === 0) return;
  while (made.length > 0) releaseNode(made.pop());
  known.reset(16);
}

/** Selection meets no other dead instruction. */
export function isVirtual(node: Node): bool {
  return isInstruction(node) && isDead(node);
}

/** A cast, if `y` is 0, or a binary operation. */
export function virtualNode(block: Node, op: Op, type: Type, x: Node, y: Node = 0): Node {
  const hash = mixHash(mixHash(mixHash(mixHash(op << 20, type), block), x), y);
  let slot = known.firstSlot(hash);
  for (; known.nodeAt(slot) !== 0; slot = known.nextSlot(slot)) {
    const node = known.nodeAt(slot);
    if (opOf(node) !== op || typeOf(node) !== type || blockOf(node) !== block || operand(node, 0) !== x) continue;
    if (y === 0 || operand(node, 1) === y) return node;
  }
  const node = allocateNode(y === 0 ? 1 : 2);
  setField(node, NodeField.Op, op);
  setField(node, NodeField.Type, type);
  setField(node, NodeField.Block, block);
  addState(node, State.Dead);
  setUseField(useAt(node, 0), OperandField.Value, x);
  if (y !== 0) setUseField(useAt(node, 1), OperandField.Value, y);
  known.put(slot, hash, node);
  made.push(node);
  return node;
}

export function virtualShift(block: Node, value: Node, amount: i32): Node {
  const type = typeOf(value);
  return amount === 0 ? value : virtualNode(block, Op.Shl, type, value, smallConstant(type, amount));
}
