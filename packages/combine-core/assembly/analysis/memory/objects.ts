// Objects whose size is known: stack slots, variables and allocations.

import { globals } from "../../../../ir/assembly/model/module.ts";
import { readGlobalBytes } from "../../../../ir/assembly/read/initializers.ts";
import { intOf } from "../../graph/constants.ts";
import { detailOf, hasAnyFlag, operand, operandCount, opOf, widthOf } from "../../graph/nodes.ts";
import { allocSizeOf } from "../../graph/types.ts";
import { allocateScratch, Flag, Node, Op } from "../../ir.ts";
import { clampTo } from "../../numbers/integer.ts";
import { callAttribute } from "../attributes.ts";
import { Address, addressOf, IndexWidth, objectOf } from "./address.ts";

const UNKNOWN: i64 = -1;

function countIn(value: Node): i64 {
  const count = opOf(value) === Op.Int ? clampTo(i32.MAX_VALUE, intOf(value), widthOf(value)) : i32.MAX_VALUE;
  return count === i32.MAX_VALUE ? UNKNOWN : count;
}

function times(size: i64, count: i64): i64 {
  return size < 0 || count < 0 ? UNKNOWN : size * count;
}

function allocatedBy(call: Node): i64 {
  const positions = opOf(operand(call, 0)) === Op.Global ? callAttribute(call, "allocsize") : null;
  if (positions === null || positions.length > 2) return UNKNOWN;
  let size: i64 = 1;
  for (let index = 0; index < positions.length; index++) {
    const position = u32.parse(positions[index]);
    size = position < (detailOf(call) as u32) ? times(size, countIn(operand(call, position + 1))) : UNKNOWN;
  }
  return size;
}

/** The bytes of the object that `object` is the start of, or -1. */
export function sizeOfObject(object: Node): i64 {
  const op = opOf(object);
  if (op === Op.Call) return allocatedBy(object);
  if (op === Op.Alloca) {
    return times(allocSizeOf(detailOf(object)), operandCount(object) === 0 ? 1 : countIn(operand(object, 0)));
  }
  // Another definition, which may be larger, can take the place of a weak one.
  const isFinal = op === Op.Global && globals.at(detailOf(object)).hasDefinitiveInitializer;
  return isFinal ? allocSizeOf(globals.at(detailOf(object)).valueType) : UNKNOWN;
}

/** The bytes from a pointer on, if it points into a constant. */
export class ConstantBytes {
  private global: i32 = -1;
  private offset: i32 = 0;
  /** How many are left in the object, or -1 if that is not known. */
  length: i32 = -1;

  constructor(pointer: Node) {
    if (hasAnyFlag(objectOf(pointer), Flag.KnownContents)) this.locate(pointer);
  }

  private locate(pointer: Node): void {
    const address = addressOf(pointer, IndexWidth.Optional);
    const offset = address.distanceFrom(new Address(address.root));
    if (!hasAnyFlag(address.root, Flag.KnownContents) || address.index !== 0) return;
    if (offset < 0 || offset > i32.MAX_VALUE) return;
    this.global = detailOf(address.root);
    this.offset = offset as i32;
    this.length = max(UNKNOWN, sizeOfObject(address.root) - offset) as i32;
  }

  /** The bytes from `start` on, in the scratch arena, or 0 if they are not all known. */
  read(start: i32, count: i32): usize {
    if (this.global < 0 || start > i32.MAX_VALUE - this.offset) return 0;
    const bytes = allocateScratch(count);
    return readGlobalBytes(this.global, this.offset + start, count, bytes) ? bytes : 0;
  }

  /** -1 if it is not known. */
  at(index: i32): i32 {
    const byte = this.read(index, 1);
    return byte === 0 ? -1 : load<u8>(byte);
  }
}
