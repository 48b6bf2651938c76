// Splits plain loads and stores of vectors.

import { smallConstant } from "../../graph/constants.ts";
import { alignmentOf, hasAnyFlag, operand, opOf, typeOf } from "../../graph/nodes.ts";
import { allocSizeOf, bitsOf, integerType, lanesOf, pointerType, scalarOf, typeField } from "../../graph/types.ts";
import { Flag, Node, Op, Type, TypeField } from "../../ir.ts";
import { begin, commit, propose } from "../../rewrite/attempt.ts";
import { build, buildCast, buildFrom } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { Cut, canCut, lanesPerPiece } from "./pieces.ts";
import { markAsPiece, replaceByPieces } from "./split.ts";

const MEMORY = defineCombine("scalarize-memory", "Splits a load or store into one for each lane");

function buildPointerTo(pointee: Type, address: Node): Node {
  return buildCast(Op.BitCast, address, pointerType(pointee, typeField(typeOf(address), TypeField.AddressSpace)));
}

export function splitAccess(root: Node): bool {
  const isLoad = opOf(root) === Op.Load;
  const type = typeOf(isLoad ? root : operand(root, 0));
  const lane = scalarOf(type);
  if (!canCut(type) || hasAnyFlag(root, Flag.Volatile | Flag.Atomic)) return false;
  // A vector's lanes have no padding between them, so they must lie like the elements of an array.
  const laneBytes = allocSizeOf(lane);
  const alignment = alignmentOf(root) !== 0 ? alignmentOf(root) : typeField(type, TypeField.Alignment);
  const cut = new Cut(lanesOf(type), lanesPerPiece(type));
  if (laneBytes << 3 !== bitsOf(lane) || alignment === 0 || cut.isWhole) return false;
  begin(root);
  const base = buildPointerTo(lane, operand(root, isLoad ? 0 : 1));
  const pieces = new Array<Node>(cut.count);
  for (let piece = 0; piece < cut.count; piece++) {
    const first = piece * cut.step;
    const pieceType = cut.typeOfPiece(type, piece);
    const index = smallConstant(integerType(32), first);
    const start = first === 0 ? base : build(Op.GetElementPtr, typeOf(base), base, index, 0, 0, lane);
    const address = buildPointerTo(pieceType, start);
    const operands = isLoad ? [address] : [cut.buildPiece(operand(root, 0), piece), address];
    const offsets = alignment | (first * laneBytes);
    const access = buildFrom(opOf(root), isLoad ? pieceType : typeOf(root), operands, 0, 0, offsets & -offsets);
    pieces[piece] = markAsPiece(access, root);
  }
  if (isLoad) return replaceByPieces(MEMORY, root, cut, pieces);
  propose(root, 0);
  return commit(MEMORY);
}
