// Splits plain loads and stores of vectors.

import { accessedType, isPlain } from "../../../analysis/memory/aliasing.ts";
import { operand, opOf } from "../../../graph/nodes.ts";
import { lanesOf } from "../../../graph/types.ts";
import { Node, Op } from "../../../ir.ts";
import { begin, commit, propose } from "../../../rewrite/attempt.ts";
import { defineCombine } from "../../../rewrite/catalog.ts";
import { buildPartOfAccess, hasByteLanes } from "../lane_memory.ts";
import { Cut, canCut, lanesPerPiece } from "./pieces.ts";
import { replaceByPieces } from "./split.ts";

const MEMORY = defineCombine("scalarize-memory", "Splits a load or store into one for each lane");

export function splitAccess(root: Node): bool {
  const isLoad = opOf(root) === Op.Load;
  const type = accessedType(root);
  if (!isPlain(root, opOf(root)) || !canCut(type) || !hasByteLanes(type)) return false;
  const cut = new Cut(lanesOf(type), lanesPerPiece(type));
  if (cut.isWhole) return false;
  begin(root);
  const pieces = new Array<Node>(cut.count);
  for (let piece = 0; piece < cut.count; piece++) {
    const stored = isLoad ? 0 : cut.buildPiece(operand(root, 0), piece);
    pieces[piece] = buildPartOfAccess(root, piece * cut.step, cut.typeOfPiece(type, piece), stored);
  }
  if (isLoad) return replaceByPieces(MEMORY, root, cut, pieces);
  propose(root, 0);
  return commit(MEMORY);
}
