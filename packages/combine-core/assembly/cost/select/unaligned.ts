// Some machines access memory only at a multiple of the size.

import { Parameter, Role } from "../../../target/vocabulary.ts";
import { accessedType } from "../../analysis/memory/aliasing.ts";
import { CalleeKind, calleeKindOf } from "../../graph/callees.ts";
import { isZeroConstant } from "../../graph/constants.ts";
import { alignmentOf, operand, operandCount, opOf } from "../../graph/nodes.ts";
import { isNumber, signedNumberOf } from "../../graph/small_numbers.ts";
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

/** The code generator makes up to this many stores for a copy, and else calls the library. */
const MOST_INLINE_STORES = 8;

/** The length of a plain `memcpy` of bytes that becomes a call though it is constant. 0 for any other node. */
export function lengthOfCalledCopy(node: Node): i64 {
  if (calleeKindOf(node) !== CalleeKind.MemoryCopy || alignmentOf(node) !== 1 || operandCount(node) !== 5) return 0;
  if (parameter(Parameter.SplitsUnaligned) === 0 || !isNumber(operand(node, 3))) return 0;
  const length = signedNumberOf(operand(node, 3));
  return length > MOST_INLINE_STORES && isZeroConstant(operand(node, 4)) ? length : 0;
}

/** 0 if the node is no such copy. */
export function selectCalledCopy(node: Node): Operand {
  const length = lengthOfCalledCopy(node);
  if (length === 0) return 0;
  const entry = entryAt(entriesFor(Role.CopyBytes));
  return emit(entry, 1, register(operand(node, 1)), register(operand(node, 2)), immediate(length));
}
