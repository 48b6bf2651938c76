// Where the code generator splits an unaligned access, joining the pieces is often work for nothing.

import { isPlain } from "../../analysis/memory/aliasing.ts";
import { alignedPiecesOf } from "../../cost/select/unaligned.ts";
import { hasTrait } from "../../graph/function.ts";
import { alignmentOf, blockOf, detailOf, operand, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { isNumber, signedNumberOf } from "../../graph/small_numbers.ts";
import { integerType } from "../../graph/types.ts";
import { useCount } from "../../graph/uses.ts";
import { Family, Flag, inFamily, isEquality, Node, Op, Predicate, Trait } from "../../ir.ts";
import { begin, commit, moveTo, propose } from "../../rewrite/attempt.ts";
import { buildBinary, buildCast, buildCompare } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { buildUndefFree } from "../shift_adds/build.ts";
import { buildWithNumber, fitsRegister, onesInEachByte } from "./build.ts";
import { buildPieceLoad, buildPieceStore, takesOffsets } from "./pieces.ts";

const COMPARE_PIECES = defineCombine("compare-pieces", "Compares two unaligned loads piece by piece");
const LOAD_SWAPPED = defineCombine("load-swapped", "Joins the bytes of an unaligned load in the reverse order");
const STORE_BYTES = defineCombine("store-bytes", "Computes each byte of an unaligned store on its own");
const DEEPEST_LOGIC = 3;

function isSplitLoad(value: Node): bool {
  if (!isPlain(value, Op.Load) || useCount(value) !== 1 || alignedPiecesOf(value) === 1) return false;
  return fitsRegister(value, 16) && takesOffsets(operand(value, 0));
}

/** For an `icmp`. A branch on the result leaves at the first difference. */
export function comparePieces(compare: Node): bool {
  const predicate = detailOf(compare);
  const left = operand(compare, 0);
  const right = operand(compare, 1);
  if (!isEquality(predicate) || !isSplitLoad(left) || !isSplitLoad(right)) return false;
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

/** For a `bswap`. Its pairs are joined first, which keeps the path short. */
export function loadSwapped(swap: Node): bool {
  const access = operand(swap, 0);
  if (!isSplitLoad(access) || hasTrait(Trait.BigEndian)) return false;
  const count = widthOf(swap) >> 3;
  const parts: Node[] = [];
  begin(access);
  for (let index = 0; index < count; index++) {
    const byte = buildCast(Op.ZExt, buildPieceLoad(operand(access, 0), index, integerType(8)), typeOf(swap));
    parts.push(buildWithNumber(Op.Shl, byte, 8 * (count - 1 - index)));
  }
  for (let at = 0; at + 1 < parts.length; at += 2)
    parts.push(buildBinary(Op.Or, parts[at], parts[at + 1], Flag.Disjoint));
  propose(swap, parts[parts.length - 1]);
  return commit(LOAD_SWAPPED);
}

/** Whether the value is logic, for one user in its block, on something that is loaded in pieces. */
function mixesSplitLoad(value: Node, user: Node, depth: i32): bool {
  if (depth === DEEPEST_LOGIC || !inFamily(opOf(value), Family.Logic)) return false;
  if (useCount(value) !== 1 || blockOf(value) !== blockOf(user)) return false;
  for (let index = 0; index < 2; index++) {
    if (isSplitLoad(operand(value, index)) || mixesSplitLoad(operand(value, index), value, depth + 1)) return true;
  }
  return false;
}

/** The byte that a multiply copies into each byte of its result, or 0. */
function repeatedByteOf(value: Node): Node {
  if (opOf(value) !== Op.Mul || opOf(operand(value, 0)) !== Op.ZExt || !isNumber(operand(value, 1))) return 0;
  const byte = operand(operand(value, 0), 0);
  return widthOf(byte) === 8 && signedNumberOf(operand(value, 1)) === onesInEachByte(widthOf(value)) ? byte : 0;
}

/** The bytes of an operand of `user`, the least significant first. */
function buildBytes(value: Node, user: Node, depth: i32): Node[] {
  const bytes = new Array<Node>(widthOf(value) >> 3);
  const type = integerType(8);
  if (isSplitLoad(value)) {
    moveTo(value);
    for (let at = 0; at < bytes.length; at++) bytes[at] = buildPieceLoad(operand(value, 0), at, type);
  } else if (mixesSplitLoad(value, user, depth)) {
    const left = buildBytes(operand(value, 0), value, depth + 1);
    const right = buildBytes(operand(value, 1), value, depth + 1);
    moveTo(value);
    for (let at = 0; at < bytes.length; at++) bytes[at] = buildBinary(opOf(value), left[at], right[at]);
  } else {
    const repeated = repeatedByteOf(value);
    moveTo(user);
    const source = buildUndefFree(repeated !== 0 ? repeated : value);
    for (let at = 0; at < bytes.length; at++) {
      bytes[at] = repeated !== 0 ? source : buildCast(Op.Trunc, buildWithNumber(Op.LShr, source, 8 * at), type);
    }
  }
  return bytes;
}

/** For a store. The code generator itself sees the bytes of a plain copy or a `bswap`. */
export function storeBytes(access: Node): bool {
  const value = operand(access, 0);
  if (alignmentOf(access) !== 1 || alignedPiecesOf(access) === 1 || !isPlain(access, Op.Store)) return false;
  if (!fitsRegister(value, 16) || !takesOffsets(operand(access, 1)) || hasTrait(Trait.BigEndian)) return false;
  if (repeatedByteOf(value) === 0 && !mixesSplitLoad(value, access, 0)) return false;
  begin(access);
  const bytes = buildBytes(value, access, 0);
  moveTo(access);
  for (let at = 0; at < bytes.length; at++) buildPieceStore(operand(access, 1), at, bytes[at]);
  propose(access, 0);
  return commit(STORE_BYTES);
}
