// Constants are interned, so two are equal exactly when they are the same node.

import { Family, Flag, hasProperty, Is, inFamily, List, Node, NodeField, Op, OperandField, Type } from "../ir.ts";
import { fromSigned, Int, isAllOnes, isZero } from "../numbers/integer.ts";
import { copyWide, wordCountOf } from "../numbers/wide.ts";
import { current } from "./function.ts";
import { mixHash, NodeSet } from "./hash_set.ts";
import {
  detailOf,
  flagsOf,
  operand,
  operandCount,
  operandsOf,
  opOf,
  terminatorOf,
  typeOf,
  useAt,
  widthOf,
} from "./nodes.ts";
import { field, Note, note, setField, setNote, setUseField, words } from "./rows.ts";
import { allocateNode, releaseNode } from "./spare_rows.ts";
import { bitsOf, hasFloatLanes, hasIntegerLanes, hasPointerLanes, memberType, scalarOf } from "./types.ts";

const interned = new NodeSet();
/** Vectors made since `releaseUnusedVectors`. Most are masks of attempts that were rolled back. */
const newVectors = new List();

export function resetConstants(expected: i32): void {
  interned.reset(expected + 8);
  newVectors.clear();
}

function isWide(constant: Node): bool {
  return inFamily(opOf(constant), Family.Number) && widthOf(constant) > 64;
}

function wordsOf(constant: Node): usize {
  return words.start + ((detailOf(constant) as usize) << 2);
}

/** B tells numbers apart. */
function highHalf(constant: Node): i32 {
  return inFamily(opOf(constant), Family.Number) ? field(constant, NodeField.B) : 0;
}

/** The GEP that a constant expression is, or 0. It is interned and tells the expression apart; text tells the others. */
function gepOf(constant: Node): Node {
  const computed = opOf(constant) === Op.Expression ? field(constant, NodeField.B) : 0;
  return opOf(computed) === Op.GetElementPtr ? computed : 0;
}

function hashConstant(constant: Node): i32 {
  if (gepOf(constant) !== 0) return mixHash(Op.Expression, gepOf(constant));
  let hash = mixHash(opOf(constant) << 20, typeOf(constant));
  if (isWide(constant)) {
    const count = wordCountOf(widthOf(constant));
    for (let index = 0; index < count; index++) hash = mixHash(hash, words.get(detailOf(constant) + index));
    return hash;
  }
  hash = mixHash(mixHash(hash, detailOf(constant)), highHalf(constant));
  for (let index = 0; index < operandCount(constant); index++) hash = mixHash(hash, operand(constant, index));
  return hash;
}

function isSameConstant(first: Node, second: Node): bool {
  if (opOf(first) !== opOf(second) || typeOf(first) !== typeOf(second)) return false;
  if ((gepOf(first) | gepOf(second)) !== 0) return gepOf(first) === gepOf(second);
  if (isWide(first)) return memory.compare(wordsOf(first), wordsOf(second), wordCountOf(widthOf(first)) << 2) === 0;
  if (detailOf(first) !== detailOf(second) || highHalf(first) !== highHalf(second)) return false;
  if (operandCount(first) !== operandCount(second)) return false;
  if (opOf(first) === Op.GetElementPtr && flagsOf(first) !== flagsOf(second)) return false;
  for (let index = 0; index < operandCount(first); index++) {
    if (operand(first, index) !== operand(second, index)) return false;
  }
  return true;
}

/** The slot of an equal constant, or the empty one where it belongs. */
function findSlot(constant: Node, hash: i32): i32 {
  let slot = interned.firstSlot(hash);
  for (; interned.nodeAt(slot) !== 0; slot = interned.nextSlot(slot)) {
    if (interned.hashAt(slot) === hash && isSameConstant(interned.nodeAt(slot), constant)) break;
  }
  return slot;
}

function findOrAdd(constant: Node): Node {
  const hash = hashConstant(constant);
  const slot = findSlot(constant, hash);
  if (interned.nodeAt(slot) !== 0) return interned.nodeAt(slot);
  interned.put(slot, hash, constant);
  setNote(constant, Note.Interned, constant);
  return constant;
}

/** Says that the function now uses a value, so that it stays if it is a new vector constant. */
export function keepConstant(value: Node): void {
  setNote(value, Note.Unused, 0);
}

/** Call it when no combine is running. */
export function releaseUnusedVectors(): void {
  while (newVectors.length > 0) {
    const vector = newVectors.pop();
    if (note(vector, Note.Unused) === 0) continue;
    interned.remove(findSlot(vector, hashConstant(vector)));
    releaseNode(vector);
  }
}

/** The node that stands for a constant row of the source. The parser bounds the nesting. */
export function internSourceConstant(constant: Node): Node {
  if (note(constant, Note.Interned) === 0) {
    for (let index = 0; index < operandCount(constant); index++) {
      setUseField(useAt(constant, index), OperandField.Value, internSourceConstant(operand(constant, index)));
    }
    if (gepOf(constant) !== 0) setField(constant, NodeField.B, internSourceConstant(gepOf(constant)));
    setNote(constant, Note.Interned, findOrAdd(constant));
  }
  return note(constant, Note.Interned);
}

function internRow(row: Node, op: Op, type: Type): Node {
  setField(row, NodeField.Op, op);
  setField(row, NodeField.Type, type);
  const constant = findOrAdd(row);
  if (constant !== row) releaseNode(row);
  else if (op === Op.Vector) {
    setNote(row, Note.Unused, 1);
    newVectors.push(row);
  }
  return constant;
}

function numberConstant(op: Op, type: Type, bits: Int): Node {
  const row = allocateNode(0);
  if (bitsOf(type) <= 64) {
    setField(row, NodeField.A, bits as i32);
    setField(row, NodeField.B, (bits >> 32) as i32);
    return internRow(row, op, type);
  }
  const start = words.length;
  words.resize(start + wordCountOf(bitsOf(type)));
  setField(row, NodeField.A, start);
  memory.copy(wordsOf(row), bits as usize, (words.length - start) << 2);
  const constant = internRow(row, op, type);
  if (constant !== row) words.resize(start);
  return constant;
}

/** An integer, or a splat of it if the type is a vector. */
export function intConstant(type: Type, value: Int): Node {
  return numberConstant(Op.Int, type, value);
}

/** Like `intConstant`, from a number that is sign-extended or truncated to fit. */
export function smallConstant(type: Type, value: i64): Node {
  return intConstant(type, fromSigned(value, bitsOf(type)));
}

/** A float from its bits, or a splat of it. */
export function floatConstant(type: Type, bits: Int): Node {
  return numberConstant(Op.Float, type, bits);
}

export function poisonOf(type: Type): Node {
  return internRow(allocateNode(0), Op.Poison, type);
}

export function undefOf(type: Type): Node {
  return internRow(allocateNode(0), Op.Undef, type);
}

/** The value with all bits clear: 0, +0.0, `null` or `zeroinitializer`. */
export function zeroOf(type: Type): Node {
  if (hasIntegerLanes(type)) return smallConstant(type, 0);
  if (hasFloatLanes(type)) return floatConstant(type, fromSigned(0, bitsOf(type)));
  return internRow(allocateNode(0), hasPointerLanes(type) ? Op.Null : Op.Zero, type);
}

/** The bits of an `Op.Int` or `Op.Float` node. */
export function intOf(constant: Node): Int {
  assert(opOf(constant) === Op.Int || opOf(constant) === Op.Float);
  if (widthOf(constant) > 64) return copyWide(wordsOf(constant), widthOf(constant));
  return (detailOf(constant) as u32 as u64) | ((field(constant, NodeField.B) as u64) << 32);
}

export function isZeroConstant(node: Node): bool {
  if (opOf(node) !== Op.Int) return false;
  return widthOf(node) > 64 ? isZero(intOf(node), widthOf(node)) : (detailOf(node) | field(node, NodeField.B)) === 0;
}

export function isAllOnesConstant(node: Node): bool {
  return opOf(node) === Op.Int && isAllOnes(intOf(node), widthOf(node));
}

export function isUndefOrPoison(node: Node): bool {
  return opOf(node) === Op.Undef || opOf(node) === Op.Poison;
}

/** Whether the node is a scalar constant, or a splat, that holds in one row. */
export function isUniformConstant(node: Node): bool {
  return hasProperty(opOf(node), Is.Uniform);
}

/** A uniform constant with another number of lanes. */
export function withType(uniform: Node, type: Type): Node {
  const op = opOf(uniform);
  if (typeOf(uniform) === type) return uniform;
  return inFamily(op, Family.Number) ? numberConstant(op, type, intOf(uniform)) : internRow(allocateNode(0), op, type);
}

/** One lane of a constant vector; a uniform scalar is its own. 0 for any other node. */
export function laneOf(node: Node, lane: i32): Node {
  if (opOf(node) === Op.Vector) return operand(node, lane);
  return isUniformConstant(node) ? withType(node, scalarOf(typeOf(node))) : 0;
}

/** One member of a constant struct or array, or 0 if the node does not show it. */
export function memberOf(node: Node, index: i32): Node {
  if (opOf(node) === Op.Aggregate) return operand(node, index);
  const type = memberType(typeOf(node), index);
  if (opOf(node) === Op.Zero) return zeroOf(type);
  return isUndefOrPoison(node) ? withType(node, type) : 0;
}

function rowWith(parts: Node[]): Node {
  const row = allocateNode(parts.length);
  for (let index = 0; index < parts.length; index++) setUseField(useAt(row, index), OperandField.Value, parts[index]);
  return row;
}

function copyOfGep(gep: Node): Node {
  const row = rowWith(operandsOf(gep));
  setField(row, NodeField.A, detailOf(gep));
  setField(row, NodeField.Flags, flagsOf(gep) & Flag.Keywords);
  return row;
}

/** The constant expression for a scalar GEP of constants. Its text is empty, so it has the GEP's fields to print. */
export function addressConstant(gep: Node): Node {
  const expression = copyOfGep(gep);
  setField(expression, NodeField.B, internRow(copyOfGep(gep), Op.GetElementPtr, typeOf(gep)));
  // Text that starts with `@` would name an intrinsic.
  const place = field(terminatorOf(current.entry), NodeField.TextStart);
  setField(expression, NodeField.TextStart, place);
  setField(expression, NodeField.TextEnd, place);
  return internRow(expression, Op.Expression, typeOf(gep));
}

export function vectorConstant(type: Type, lanes: Node[]): Node {
  let isUniform = isUniformConstant(lanes[0]);
  for (let lane = 1; isUniform && lane < lanes.length; lane++) isUniform = lanes[lane] === lanes[0];
  return isUniform ? withType(lanes[0], type) : internRow(rowWith(lanes), Op.Vector, type);
}

export function aggregateConstant(type: Type, members: Node[]): Node {
  for (let index = 0; index < members.length; index++) keepConstant(members[index]);
  return internRow(rowWith(members), Op.Aggregate, type);
}
