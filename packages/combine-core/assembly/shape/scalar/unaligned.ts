// Where the code generator splits an unaligned access, joining the pieces is often work for nothing.

import { VOID } from "../../../../ir/assembly/model/types.ts";
import { Parameter } from "../../../target/vocabulary.ts";
import { loopOf, NO_LOOP } from "../../analysis/loops.ts";
import { isPlain } from "../../analysis/memory/aliasing.ts";
import { parameter } from "../../cost/description.ts";
import { alignedPiecesOf, lengthOfCalledCopy } from "../../cost/select/unaligned.ts";
import { smallConstant } from "../../graph/constants.ts";
import { detailOf, operand, typeOf, widthOf } from "../../graph/nodes.ts";
import { bitsOf, indexBitsOf, integerType } from "../../graph/types.ts";
import { useCount } from "../../graph/uses.ts";
import { Node, Op, Predicate, Type } from "../../ir.ts";
import { begin, commit, moveTo, propose } from "../../rewrite/attempt.ts";
import { buildBinary, buildCompare, buildFrom, buildPointerTo } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { buildOffset } from "../shift_adds/build.ts";
import { isScalarInteger } from "./build.ts";

const COMPARE_PIECES = defineCombine("compare-pieces", "Compares two unaligned loads piece by piece");
const COPY_BYTES = defineCombine("copy-bytes", "Writes out a short unaligned copy in a loop");
const LONGEST_COPY = 32;
/** So many loads come before their stores, which hides their latency and takes few registers. */
const GROUP = 4;

function buildPieceAddress(pointer: Node, index: i32, type: Type): Node {
  const offset = smallConstant(integerType(indexBitsOf(typeOf(pointer))), index * (bitsOf(type) >> 3));
  return buildPointerTo(type, index === 0 ? pointer : buildOffset(pointer, offset, 0));
}

function buildPieceLoad(pointer: Node, index: i32, type: Type): Node {
  return buildFrom(Op.Load, type, [buildPieceAddress(pointer, index, type)], 0, 0, bitsOf(type) >> 3);
}

function isSplitLoad(value: Node): bool {
  if (!isPlain(value, Op.Load) || useCount(value) !== 1 || alignedPiecesOf(value) === 1) return false;
  const fillsPieces = popcnt(widthOf(value)) === 1 && widthOf(value) <= parameter(Parameter.RegisterBits);
  return isScalarInteger(value) && fillsPieces && indexBitsOf(typeOf(operand(value, 0))) !== 0;
}

/** For an `icmp`. A branch on the result leaves at the first difference. */
export function comparePieces(compare: Node): bool {
  const predicate = detailOf(compare);
  const left = operand(compare, 0);
  const right = operand(compare, 1);
  if ((predicate !== Predicate.Eq && predicate !== Predicate.Ne) || !isSplitLoad(left) || !isSplitLoad(right))
    return false;
  const count = max(alignedPiecesOf(left), alignedPiecesOf(right));
  const type = integerType(widthOf(left) / count);
  let result: Node = 0;
  begin(compare);
  for (let index = 0; index < count; index++) {
    moveTo(left);
    const first = buildPieceLoad(operand(left, 0), index, type);
    moveTo(right);
    const second = buildPieceLoad(operand(right, 0), index, type);
    moveTo(compare);
    const test = buildCompare(predicate, first, second);
    result = result === 0 ? test : buildBinary(predicate === Predicate.Eq ? Op.And : Op.Or, result, test);
  }
  propose(compare, result);
  return commit(COMPARE_PIECES);
}

/** For a call. The code grows, so it must be in a loop. Bytes, unlike wider pieces, keep poison apart. */
export function copyBytes(call: Node): bool {
  const length = lengthOfCalledCopy(call);
  if (length === 0 || length > LONGEST_COPY || loopOf(call) === NO_LOOP) return false;
  if (indexBitsOf(typeOf(operand(call, 1))) === 0 || indexBitsOf(typeOf(operand(call, 2))) === 0) return false;
  const type = integerType(8);
  begin(call);
  for (let start = 0; start < length; start += GROUP) {
    const end = min(start + GROUP, length as i32);
    const bytes: Node[] = [];
    for (let index = start; index < end; index++) bytes.push(buildPieceLoad(operand(call, 2), index, type));
    for (let index = start; index < end; index++) {
      buildFrom(Op.Store, VOID, [bytes[index - start], buildPieceAddress(operand(call, 1), index, type)], 0, 0, 1);
    }
  }
  propose(call, 0);
  return commit(COPY_BYTES);
}
