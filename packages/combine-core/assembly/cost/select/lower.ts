// What the code generator makes of scalar arithmetic before it matches patterns.
import { Parameter } from "../../../target/vocabulary.ts";
import { isZeroConstant, smallConstant } from "../../graph/constants.ts";
import { NodeTable } from "../../graph/node_table.ts";
import { blockOf, detailOf, operand, operandCount, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { isNumber, signedNumberOf } from "../../graph/small_numbers.ts";
import {
  allocSizeOf,
  hasPointerLanes,
  indexBitsOf,
  integerType,
  isVector,
  kindOf,
  memberOffset,
  memberType,
} from "../../graph/types.ts";
import { useCount } from "../../graph/uses.ts";
import { Node, Op, Type, TypeKind } from "../../ir.ts";
import { parameter } from "../description.ts";
import { virtualMultiply } from "./multiply.ts";
import { isVirtual, releaseVirtualNodes, virtualNode, virtualShift } from "./virtual.ts";

/** How far below a node its lowering looks. */
const MOST_DEPTH = 5;

/** For each node, the generation in which it was lowered, and to what. */
const results = new NodeTable(8);
let generation: i32 = 0;

/** Call it whenever the graph may have changed. */
export function forgetLowerings(): void {
  generation++;
  releaseVirtualNodes();
}

/** The amount of a left shift by a constant, or 0. */
export function leftShiftOf(node: Node): i32 {
  if (opOf(node) !== Op.Shl || !isNumber(operand(node, 1))) return 0;
  const amount = signedNumberOf(operand(node, 1));
  return amount > 0 && amount < widthOf(node) ? (amount as i32) : 0;
}

export function isShiftAddAmount(amount: i32): bool {
  return amount > 0 && amount <= parameter(Parameter.LargestAddShift);
}

function isPrivate(value: Node, block: Node): bool {
  return blockOf(value) === block && useCount(value) <= 1;
}

function isScaling(node: Node): bool {
  return leftShiftOf(node) !== 0 || (opOf(node) === Op.Mul && isNumber(operand(node, 1)));
}

function factorOf(scaling: Node): i64 {
  return opOf(scaling) === Op.Mul ? signedNumberOf(operand(scaling, 1)) : (1 as i64) << leftShiftOf(scaling);
}

/** Constant factors in a row merge: two multiplies always, with a shift only if nothing else uses the first. */
function mergesInto(value: Node, block: Node, factor: i64): bool {
  if (blockOf(value) !== block || !isScaling(value)) return false;
  return useCount(value) <= 1 || (opOf(value) === Op.Mul) === (popcnt(factor) !== 1);
}

function scale(block: Node, value: Node, factor: i64): Node {
  if (factor === 1 || !mergesInto(value, block, factor)) return virtualMultiply(block, value, factor);
  return virtualMultiply(block, operand(value, 0), factor * factorOf(value));
}

function lowerOperand(value: Node, block: Node, depth: i32): Node {
  return depth < MOST_DEPTH && isPrivate(value, block) && !isVirtual(value) ? lower(value, depth + 1) : value;
}

function isNegation(node: Node, block: Node): bool {
  return opOf(node) === Op.Sub && blockOf(node) === block && isZeroConstant(operand(node, 0));
}

function isMultipleOf(product: Node, value: Node, block: Node): bool {
  return opOf(product) === Op.Mul && operand(product, 0) === value && isScaling(product) && isPrivate(product, block);
}

/** Something better than `left + right`, or 0. */
function improveSum(block: Node, type: Type, left: Node, right: Node, depth: i32): Node {
  if (isNegation(right, block)) return virtualNode(block, Op.Sub, type, left, operand(right, 1));
  if (isNegation(left, block)) return virtualNode(block, Op.Sub, type, right, operand(left, 1));
  if (isMultipleOf(left, right, block)) return virtualMultiply(block, right, factorOf(left) + 1);
  if (isMultipleOf(right, left, block)) return virtualMultiply(block, left, factorOf(right) + 1);
  if (parameter(Parameter.FactorsShifts) === 0 || !isPrivate(left, block) || !isPrivate(right, block)) return 0;
  const first = lowerOperand(left, block, depth);
  if (leftShiftOf(first) === 0) return 0;
  const second = lowerOperand(right, block, depth);
  const larger = leftShiftOf(first) > leftShiftOf(second) ? first : second;
  const smaller = larger === first ? second : first;
  const common = leftShiftOf(smaller);
  if (common === 0 || !isShiftAddAmount(leftShiftOf(larger) - common)) return 0;
  const shifted = virtualShift(block, operand(larger, 0), leftShiftOf(larger) - common);
  return virtualShift(block, virtualNode(block, Op.Add, type, shifted, operand(smaller, 0)), common);
}

function lowerAddress(gep: Node): Node {
  const bits = indexBitsOf(typeOf(gep));
  if (bits === 0 || bits > 64) return gep;
  const block = blockOf(gep);
  const type = integerType(bits);
  let sum = operand(gep, 0);
  let offset: i64 = 0;
  let indexed = detailOf(gep);
  for (let at = 1; at < operandCount(gep); at++) {
    let index = operand(gep, at);
    if (at > 1 && kindOf(indexed) === TypeKind.Struct) {
      offset += memberOffset(indexed, signedNumberOf(index) as i32);
      indexed = memberType(indexed, signedNumberOf(index) as i32);
      continue;
    }
    if (at > 1) indexed = memberType(indexed, 0);
    const size = allocSizeOf(indexed);
    if (size < 0) return gep;
    if (isNumber(index)) {
      offset += signedNumberOf(index) * size;
      continue;
    }
    if (widthOf(index) !== bits) index = virtualNode(block, widthOf(index) < bits ? Op.SExt : Op.Trunc, type, index);
    else if (opOf(index) === Op.Add && isPrivate(index, block) && isNumber(operand(index, 1))) {
      offset += signedNumberOf(operand(index, 1)) * size;
      index = operand(index, 0);
    }
    const scaled = scale(block, index, size);
    const improved = improveSum(block, type, sum, scaled, MOST_DEPTH);
    sum = improved !== 0 ? improved : virtualNode(block, Op.Add, type, sum, scaled);
  }
  return offset === 0 ? sum : virtualNode(block, Op.Add, type, sum, smallConstant(type, offset));
}

function lower(node: Node, depth: i32): Node {
  const op = opOf(node);
  const block = blockOf(node);
  if (op === Op.Mul || op === Op.Shl) {
    if (!isScaling(node) || (op === Op.Shl && !mergesInto(operand(node, 0), block, factorOf(node)))) return node;
    const scaled = scale(block, operand(node, 0), factorOf(node));
    const isSame = opOf(scaled) === op && operand(scaled, 0) === operand(node, 0) && isVirtual(scaled);
    return isSame ? node : scaled;
  }
  if (isVector(typeOf(node))) return node;
  if (op === Op.GetElementPtr) return lowerAddress(node);
  if (op === Op.BitCast) return hasPointerLanes(typeOf(node)) ? lowerOperand(operand(node, 0), block, depth) : node;
  if (op !== Op.Add || widthOf(node) > parameter(Parameter.RegisterBits)) return node;
  const improved = improveSum(block, typeOf(node), operand(node, 0), operand(node, 1), depth);
  return improved !== 0 ? improved : node;
}

/** The node that patterns see in place of `node`: itself, a virtual node, or an operand that it merely copies. */
export function lowered(node: Node): Node {
  const op = opOf(node);
  const mayChange = op === Op.Add || op === Op.Mul || op === Op.Shl || op === Op.GetElementPtr || op === Op.BitCast;
  if (!mayChange || isVirtual(node)) return node;
  if (results.get(node) !== generation) {
    const result = lower(node, 0);
    results.set(node, generation);
    store<i32>(results.at(node), result, 4);
  }
  return load<i32>(results.at(node), 4);
}
