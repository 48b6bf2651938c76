// What the code generator makes of a vector of addresses, in virtual nodes.
import { signBitsOf } from "../../analysis/facts/mod.ts";
import { broadcastScalarOf } from "../../analysis/lanes/splat.ts";
import { smallConstant } from "../../graph/constants.ts";
import { blockOf, detailOf, operand, operandCount, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { isNumber, signedNumberOf } from "../../graph/small_numbers.ts";
import {
  allocSizeOf,
  bitsOf,
  isVector,
  kindOf,
  memberOffset,
  memberType,
  scalarOf,
  withBits,
  withScalar,
} from "../../graph/types.ts";
import { useCount } from "../../graph/uses.ts";
import { isCastOp, Node, Op, Type, TypeKind } from "../../ir.ts";
import { WORD_BITS } from "../description.ts";
import { leftShiftOf, lowered } from "../select/lower.ts";
import { virtualMultiply } from "../select/multiply.ts";
import { isVirtual, virtualNode, virtualShift } from "../select/virtual.ts";

export const LARGEST_SHIFT = 3;
const MOST_MERGES = 2;

/** A virtual node has no facts of its own. */
export function signBitsOfAny(node: Node): i32 {
  if (!isVirtual(node)) return signBitsOf(node);
  const first = operand(node, 0);
  const bits = signBitsOfAny(first);
  switch (opOf(node)) {
    case Op.SExt:
      return bits + widthOf(node) - widthOf(first);
    case Op.Shl:
      return bits - leftShiftOf(node);
    case Op.Mul:
      return bits + signBitsOfAny(operand(node, 1)) - widthOf(node) - 1;
    default:
      return 1;
  }
}

/** `base + index * scale + displacement`. Either node can be 0. */
export class MachineAddress {
  base: Node = 0;
  index: Node = 0;
  shift: i32 = 0;
  displacement: i64 = 0;

  constructor(
    private block: Node,
    /** The vector of integers as wide as the addresses. */
    private type: Type,
  ) {}

  /** Looks through at most `depth` GEPs and casts of the block. */
  addPointer(pointer: Node, depth: i32): void {
    const canOpen = depth > 0 && isVector(typeOf(pointer)) && this.isLocal(pointer);
    if (!canOpen || (opOf(pointer) !== Op.GetElementPtr && opOf(pointer) !== Op.BitCast)) {
      this.add(pointer, 1);
      return;
    }
    this.addPointer(operand(pointer, 0), depth - 1);
    let indexed = detailOf(pointer);
    for (let at = 1; at < operandCount(pointer); at++) {
      const index = operand(pointer, at);
      const field =
        at > 1 && kindOf(indexed) === TypeKind.Struct && isNumber(index) ? (signedNumberOf(index) as i32) : -1;
      if (field >= 0) this.displacement += memberOffset(indexed, field);
      if (at > 1) indexed = memberType(indexed, max(0, field));
      if (field < 0) this.add(index, allocSizeOf(indexed));
    }
  }

  /** Adds the base to the index, which then has all of the address but its displacement. */
  absorbBase(): void {
    if (this.base !== 0) this.index = this.sum(this.index, virtualNode(this.block, Op.BitCast, this.type, this.base));
    this.base = 0;
  }

  absorbAll(): Node {
    this.absorbBase();
    const constant = smallConstant(this.type, this.displacement);
    return this.displacement === 0 && this.index !== 0 ? this.index : this.sum(this.index, constant);
  }

  /** Moves constants out of the index and of the base, and shifts into the scale. */
  peel(): void {
    for (let step = 0; step <= LARGEST_SHIFT && this.isLocal(this.index); step++) {
      const index = this.index;
      const amount = min(leftShiftOf(index), LARGEST_SHIFT - this.shift);
      if (amount > 0) {
        this.index = virtualShift(this.block, operand(index, 0), leftShiftOf(index) - amount);
        this.shift += amount;
      } else if (opOf(index) === Op.Add && isNumber(operand(index, 1))) {
        this.index = operand(index, 0);
        this.displacement += signedNumberOf(operand(index, 1)) << this.shift;
      }
    }
    for (let step = 0; step < 2 && this.isLocal(this.base); step++) {
      const sum = lowered(this.base);
      if (opOf(sum) !== Op.Add || !isNumber(operand(sum, 1))) break;
      this.base = operand(sum, 0);
      this.displacement += signedNumberOf(operand(sum, 1));
    }
    if (this.displacement !== (this.displacement as i32 as i64)) {
      this.base = this.sum(this.base, smallConstant(scalarOf(this.type), this.displacement));
      this.displacement = 0;
    }
  }

  /** The low 32 bits of a value that is computed from an extension. 0 for any other. */
  narrowed(value: Node): Node {
    if (!this.isLocal(value)) return 0;
    const source = operand(value, 0);
    const op = opOf(value);
    if (op === Op.SExt || op === Op.ZExt) return this.resized(op, source, withBits(this.type, WORD_BITS));
    const isScaling = op === Op.Shl || (op === Op.Mul && useCount(source) <= 1);
    const narrow = isScaling && isNumber(operand(value, 1)) && isCastOp(opOf(source)) ? this.narrowed(source) : 0;
    if (narrow === 0) return 0;
    return virtualNode(
      this.block,
      op,
      typeOf(narrow),
      narrow,
      smallConstant(typeOf(narrow), signedNumberOf(operand(value, 1))),
    );
  }

  resized(extension: Op, value: Node, type: Type): Node {
    const excess = widthOf(value) - bitsOf(type);
    return excess === 0 ? value : virtualNode(this.block, excess > 0 ? Op.Trunc : extension, type, value);
  }

  private isLocal(node: Node): bool {
    return blockOf(node) === this.block;
  }

  private isConstantStep(node: Node): bool {
    const op = opOf(node);
    if ((op !== Op.Add && op !== Op.Mul && op !== Op.Shl) || !this.isLocal(node)) return false;
    return widthOf(node) === bitsOf(this.type) && isNumber(operand(node, 1));
  }

  private sum(left: Node, right: Node): Node {
    if (left === 0) return right;
    return virtualNode(this.block, Op.Add, withScalar(typeOf(right), scalarOf(this.type)), left, right);
  }

  private add(value: Node, size: i64): void {
    if (isNumber(value)) {
      this.displacement += signedNumberOf(value) * size;
      return;
    }
    // Constants merge whatever else uses their nodes. If a copy were cheaper, value numbering would undo shaping.
    for (let step = 0; step < MOST_MERGES && this.isConstantStep(value); step++) {
      if (opOf(value) === Op.Add) this.displacement += signedNumberOf(operand(value, 1)) * size;
      else size = opOf(value) === Op.Mul ? size * signedNumberOf(operand(value, 1)) : size << leftShiftOf(value);
      value = operand(value, 0);
    }
    const scalar = isVector(typeOf(value)) ? broadcastScalarOf(value) : value;
    const wide = this.resized(Op.SExt, scalar !== 0 ? scalar : value, scalar !== 0 ? scalarOf(this.type) : this.type);
    const scaled = size === 1 ? wide : virtualMultiply(this.block, wide, size);
    if (scalar !== 0) this.base = this.sum(this.base, scaled);
    else {
      // The base is found only beside a single varying term.
      if (this.index !== 0) this.absorbBase();
      this.index = this.sum(this.index, scaled);
    }
  }
}
