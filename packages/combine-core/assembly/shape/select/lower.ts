// What the code generator makes of scalar arithmetic before it matches patterns.
import { smallConstant } from "../../graph/constants.ts";
import { NodeTable } from "../../graph/node_table.ts";
import { blockOf, detailOf, operand, operandCount, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import {
  allocSizeOf,
  indexBitsOf,
  integerType,
  isVector,
  kindOf,
  memberOffset,
  memberType,
} from "../../graph/types.ts";
import { Node, Op, TypeKind } from "../../ir.ts";
import { isNumber, numberOf } from "../numbers.ts";
import { expandMultiply } from "./multiply.ts";
import { isVirtual, virtualNode } from "./virtual.ts";

/** For each node, the generation in which it was lowered, and to what. */
const results = new NodeTable(8);
let generation: i32 = 0;

/** Call it whenever the graph may have changed. */
export function forgetLowerings(): void {
  generation++;
}

function scale(block: Node, value: Node, factor: i64): Node {
  const expanded = expandMultiply(block, value, factor);
  if (expanded !== 0) return expanded;
  return virtualNode(block, Op.Mul, typeOf(value), value, smallConstant(typeOf(value), factor));
}

function lowerAddress(gep: Node): Node {
  const bits = indexBitsOf(typeOf(gep));
  if (bits === 0 || bits > 64 || isVector(typeOf(gep))) return gep;
  const block = blockOf(gep);
  const type = integerType(bits);
  let sum = operand(gep, 0);
  let offset: i64 = 0;
  let indexed = detailOf(gep);
  for (let at = 1; at < operandCount(gep); at++) {
    let index = operand(gep, at);
    if (at > 1 && kindOf(indexed) === TypeKind.Struct) {
      offset += memberOffset(indexed, numberOf(index) as i32);
      indexed = memberType(indexed, numberOf(index) as i32);
      continue;
    }
    if (at > 1) indexed = memberType(indexed, 0);
    if (allocSizeOf(indexed) < 0) return gep;
    if (isNumber(index)) offset += numberOf(index) * allocSizeOf(indexed);
    else {
      if (widthOf(index) !== bits) index = virtualNode(block, widthOf(index) < bits ? Op.SExt : Op.Trunc, type, index);
      sum = virtualNode(block, Op.Add, type, sum, scale(block, index, allocSizeOf(indexed)));
    }
  }
  return offset === 0 ? sum : virtualNode(block, Op.Add, type, sum, smallConstant(type, offset));
}

function lower(node: Node): Node {
  if (opOf(node) === Op.GetElementPtr) return lowerAddress(node);
  const expanded = isNumber(operand(node, 1))
    ? expandMultiply(blockOf(node), operand(node, 0), numberOf(operand(node, 1)))
    : 0;
  return expanded !== 0 ? expanded : node;
}

/** The node that patterns see in place of `node`: itself, a virtual node, or an operand that it merely copies. */
export function lowered(node: Node): Node {
  const op = opOf(node);
  if ((op !== Op.GetElementPtr && op !== Op.Mul) || isVirtual(node)) return node;
  if (results.get(node) !== generation) {
    const result = lower(node);
    results.set(node, generation);
    store<i32>(results.at(node), result, 4);
  }
  return load<i32>(results.at(node), 4);
}
