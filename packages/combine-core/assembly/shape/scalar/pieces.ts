// Builders for the aligned pieces of an access.

import { VOID } from "../../../../ir/assembly/model/types.ts";
import { smallConstant } from "../../graph/constants.ts";
import { typeOf, widthOf } from "../../graph/nodes.ts";
import { bitsOf, indexBitsOf, integerType } from "../../graph/types.ts";
import { Node, Op, Type } from "../../ir.ts";
import { buildFrom, buildPointerTo } from "../../rewrite/build.ts";
import { buildOffset } from "../shift_adds/build.ts";

/** False without a data layout. */
export function takesOffsets(pointer: Node): bool {
  return indexBitsOf(typeOf(pointer)) !== 0;
}

function buildPieceAddress(pointer: Node, index: i32, type: Type): Node {
  const offset = smallConstant(integerType(indexBitsOf(typeOf(pointer))), index * (bitsOf(type) >> 3));
  return buildPointerTo(type, index === 0 ? pointer : buildOffset(pointer, offset, 0));
}

export function buildPieceLoad(pointer: Node, index: i32, type: Type): Node {
  return buildFrom(Op.Load, type, [buildPieceAddress(pointer, index, type)], 0, 0, bitsOf(type) >> 3);
}

export function buildPieceStore(pointer: Node, index: i32, piece: Node): void {
  buildFrom(Op.Store, VOID, [piece, buildPieceAddress(pointer, index, typeOf(piece))], 0, 0, widthOf(piece) >> 3);
}
