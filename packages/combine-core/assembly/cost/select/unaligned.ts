// Some machines access memory only at a multiple of the size.

import { AttributeBit, AttributePlace } from "../../../../ir/assembly/read/attribute_table.ts";
import { alignmentSince } from "../../../../ir/assembly/read/attributes.ts";
import { readCallText } from "../../../../ir/assembly/read/instruction_text.ts";
import { Parameter, Role } from "../../../target/vocabulary.ts";
import { accessedType } from "../../analysis/memory/aliasing.ts";
import { destinationOf } from "../../analysis/memory/contents.ts";
import { copiesMemory } from "../../graph/callees.ts";
import { alignmentOf, operand, opOf } from "../../graph/nodes.ts";
import { bitsOf, isVector } from "../../graph/types.ts";
import { Node, Op } from "../../ir.ts";
import { entriesFor, entryAt, entryFor, parameter } from "../description.ts";
import { emit, immediate, Operand, register } from "./steps.ts";

/** How many aligned accesses the code generator makes of a scalar load or store. 1 for any other node. */
export function alignedPiecesOf(node: Node): i32 {
  if (parameter(Parameter.SplitsUnaligned) === 0 || (opOf(node) !== Op.Load && opOf(node) !== Op.Store)) return 1;
  const type = accessedType(node);
  if (isVector(type) || alignmentOf(node) <= 0) return 1;
  return max(1, (min(bitsOf(type), parameter(Parameter.RegisterBits)) >> 3) / alignmentOf(node));
}

/** Adds to the first piece of an access the steps for its others. */
export function emitOtherPieces(access: Node, first: Operand): Operand {
  const others = alignedPiecesOf(access) - 1;
  if (others === 0) return first;
  return emit(
    entryFor(opOf(access) === Op.Load ? Role.LoadPiece : Role.StorePiece, accessedType(access)),
    others,
    first,
  );
}

/** The code generator makes up to this many stores for a copy or a fill, and else calls the library. */
const MOST_INLINE_STORES = 8;

function alignmentOfArgument(call: Node, position: i32): u32 {
  const attributes = readCallText(call).parameters[position];
  for (let index = 0; index < attributes.length; index++) {
    if ((attributes[index].bits & AttributeBit.Align) !== 0) {
      return alignmentSince(attributes[index].start, AttributePlace.Value);
    }
  }
  return 1;
}

/** The bytes that each store of a `memcpy`, `memmove` or `memset` can write. */
export function pieceSizeOf(call: Node): i32 {
  const size = min<u32>(alignmentOfArgument(call, 0), parameter(Parameter.RegisterBits) >> 3);
  return copiesMemory(call) ? min<u32>(size, alignmentOfArgument(call, 1)) : size;
}

/** The length of a plain copy or fill that becomes a call though it is constant. 0 for any other node. */
export function calledLengthOf(node: Node): i32 {
  const place = parameter(Parameter.SplitsUnaligned) !== 0 ? destinationOf(node) : null;
  if (place === null || place.size <= MOST_INLINE_STORES) return 0;
  return place.size > MOST_INLINE_STORES * pieceSizeOf(node) ? (place.size as i32) : 0;
}

/** 0 if the node is no such copy or fill. */
export function selectCalledCopy(node: Node): Operand {
  const length = calledLengthOf(node);
  if (length === 0) return 0;
  const entry = entryAt(entriesFor(copiesMemory(node) ? Role.CopyBytes : Role.FillBytes));
  return emit(entry, 1, register(operand(node, 1)), register(operand(node, 2)), immediate(length));
}
