// A pointer as a root, plus at most one scaled index, plus a constant.

import { internSourceConstant, intOf, isZeroConstant } from "../../graph/constants.ts";
import { detailOf, operand, operandCount, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { field } from "../../graph/rows.ts";
import { allocSizeOf, indexBitsOf, isVector, kindOf, memberOffset, memberType } from "../../graph/types.ts";
import { Node, NodeField, Op, Type, TypeKind } from "../../ir.ts";
import { low64, signExtend64 } from "../../numbers/integer.ts";

/** How many GEPs and casts are looked through. */
const DEEPEST_ADDRESS = 8;

/** Without it, two equal offsets still name one byte, but two others may too. */
export enum IndexWidth {
  Required,
  Optional,
}

export class Address {
  /** Sign-extended or truncated to the index width, as a GEP does. 0 if there is none. */
  index: Node = 0;
  scale: i64 = 0;
  /** Wraps at 64 bits; only the bits of the index width count. */
  offset: i64 = 0;

  constructor(public root: Node) {}

  /** Takes the indices of a scalar GEP in, if their sizes are known and at most one of all is not constant. */
  absorb(gep: Node, width: IndexWidth = IndexWidth.Required): bool {
    let index = this.index;
    let scale = this.scale;
    let offset = this.offset;
    let type: Type = detailOf(gep);
    const indexBits = indexBitsOf(typeOf(gep));
    const hasUsableWidth = indexBits === 0 ? width === IndexWidth.Optional : indexBits <= 64;
    for (let at = 1; at < operandCount(gep); at++) {
      const value = operand(gep, at);
      const isMember = at > 1 && kindOf(type) === TypeKind.Struct;
      const member = isMember ? (intOf(value) as i32) : 0;
      const outer = type;
      if (at > 1) type = memberType(outer, member);
      if (isZeroConstant(value)) continue;
      const size = isMember ? memberOffset(outer, member) : allocSizeOf(type);
      // The lanes of a vector are packed, whatever their own alignment.
      if (size < 0 || !hasUsableWidth || (at > 1 && isVector(outer))) return false;
      if (isMember) offset += size;
      else if (opOf(value) === Op.Int)
        offset += size * signExtend64(low64(intOf(value), widthOf(value)), min(64, widthOf(value)));
      else if (index !== 0 || opOf(value) === Op.Undef) return false;
      else {
        index = value;
        scale = size;
      }
    }
    this.index = index;
    this.scale = scale;
    this.offset = offset;
    this.root = baseOf(gep);
    return true;
  }

  /** Whether the two differ by a constant. */
  isNear(other: Address): bool {
    return this.root === other.root && this.index === other.index && this.scale === other.scale;
  }

  /** Bytes from a near address to this one. */
  distanceFrom(other: Address): i64 {
    const distance = this.offset - other.offset;
    const indexBits = indexBitsOf(typeOf(this.root));
    return distance === 0 || indexBits === 0 ? distance : signExtend64(distance as u64, indexBits);
  }
}

/** The row that computes a pointer: an instruction is its own, a constant expression may have one. */
export function computationOf(pointer: Node): Node {
  return opOf(pointer) === Op.Expression ? field(pointer, NodeField.B) : pointer;
}

function baseOf(computation: Node): Node {
  const base = operand(computation, 0);
  return field(computation, NodeField.Block) === 0 ? internSourceConstant(base) : base;
}

function isPointerCast(node: Node): bool {
  return opOf(node) === Op.BitCast && !isVector(typeOf(operand(node, 0)));
}

/** For a scalar pointer. */
export function addressOf(pointer: Node, width: IndexWidth = IndexWidth.Required): Address {
  const address = new Address(pointer);
  for (let depth = 0; depth < DEEPEST_ADDRESS; depth++) {
    const step = computationOf(address.root);
    if (isPointerCast(step)) address.root = baseOf(step);
    else if (opOf(step) !== Op.GetElementPtr || !address.absorb(step, width)) break;
  }
  return address;
}

/** The pointer from which a scalar pointer was computed, whatever the offsets. */
export function objectOf(pointer: Node): Node {
  let object = pointer;
  for (let depth = 0; depth < DEEPEST_ADDRESS; depth++) {
    const step = computationOf(object);
    if (opOf(step) !== Op.GetElementPtr && !isPointerCast(step)) break;
    object = baseOf(step);
  }
  return object;
}
