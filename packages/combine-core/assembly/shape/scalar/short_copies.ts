// Copies and fills that the code generator leaves to the library, though they are short.

import { frequencyOf } from "../../analysis/frequency.ts";
import { loopOf, NO_LOOP } from "../../analysis/loops.ts";
import { calledLengthOf, pieceSizeOf } from "../../cost/select/unaligned.ts";
import { CalleeKind, calleeKindOf, copiesMemory } from "../../graph/callees.ts";
import { blockOf, operand } from "../../graph/nodes.ts";
import { integerType } from "../../graph/types.ts";
import { Node, Op } from "../../ir.ts";
import { begin, commit, propose } from "../../rewrite/attempt.ts";
import { buildCast } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { buildUndefFree } from "../shift_adds/build.ts";
import { buildWithNumber, onesInEachByte } from "./build.ts";
import { buildPieceLoad, buildPieceStore, takesOffsets } from "./pieces.ts";

const COPY_BYTES = defineCombine("copy-bytes", "Writes out a short unaligned copy");
const FILL_PIECES = defineCombine("fill-pieces", "Writes out a short fill");

const MOST_STORES_IN_LOOP = 32;
const MOST_STORES_ELSEWHERE = 16;
/** The share of a function's calls below which a block is cold. */
const SELDOM: f64 = 0.25;
/** So many loads come before their stores, which hides their latency and takes few registers. */
const GROUP = 4;
/** The two sides of a `memmove` may overlap, so all its bytes wait in registers. */
const LONGEST_MOVE = 16;

/** The code grows, so this depends on how often it runs. */
function mostStoresFor(call: Node): i32 {
  if (loopOf(call) !== NO_LOOP) return MOST_STORES_IN_LOOP;
  return frequencyOf(blockOf(call)) < SELDOM ? 0 : MOST_STORES_ELSEWHERE;
}

/** Bytes, unlike wider pieces, keep poison apart. */
function copyBytes(call: Node, length: i32): bool {
  const group = calleeKindOf(call) === CalleeKind.MemoryMove ? length : GROUP;
  if (length > mostStoresFor(call) || group > LONGEST_MOVE) return false;
  if (pieceSizeOf(call) !== 1 || !takesOffsets(operand(call, 2))) return false;
  begin(call);
  for (let start = 0; start < length; start += group) {
    const end = min(start + group, length);
    const bytes: Node[] = [];
    for (let index = start; index < end; index++) bytes.push(buildPieceLoad(operand(call, 2), index, integerType(8)));
    for (let index = start; index < end; index++) buildPieceStore(operand(call, 1), index, bytes[index - start]);
  }
  propose(call, 0);
  return commit(COPY_BYTES);
}

/** The stores are as wide as the alignment allows, and narrower at the end. */
function fillPieces(call: Node, length: i32): bool {
  let size = pieceSizeOf(call);
  if (length > size * mostStoresFor(call)) return false;
  begin(call);
  const byte = buildUndefFree(operand(call, 2));
  const widest = buildWithNumber(Op.Mul, buildCast(Op.ZExt, byte, integerType(8 * size)), onesInEachByte(8 * size));
  for (let offset = 0; offset < length; offset += size) {
    while (offset + size > length) size >>= 1;
    buildPieceStore(operand(call, 1), offset / size, buildCast(Op.Trunc, widest, integerType(8 * size)));
  }
  propose(call, 0);
  return commit(FILL_PIECES);
}

/** For a call. */
export function writeOutCall(call: Node): bool {
  const length = calledLengthOf(call);
  if (length === 0 || !takesOffsets(operand(call, 1))) return false;
  return copiesMemory(call) ? copyBytes(call, length) : fillPieces(call, length);
}
