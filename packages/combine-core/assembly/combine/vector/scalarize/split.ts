// Splits one instruction into its pieces. The whole vector is put together after them, and dies with its last user.

import { isNotUndef } from "../../../analysis/facts/mod.ts";
import { constantIndex, ownLane } from "../../../analysis/lanes/origin.ts";
import { isZeroConstant, poisonOf, smallConstant } from "../../../graph/constants.ts";
import { Marks } from "../../../graph/marks.ts";
import {
  blockOf,
  firstInsertionPoint,
  flagsOf,
  operand,
  operandCount,
  operandsOf,
  opOf,
  terminatorOf,
  typeOf,
  widthOf,
} from "../../../graph/nodes.ts";
import { integerType, isVector, lanesOf, memberType, pairType, scalarOf, vectorType } from "../../../graph/types.ts";
import { firstUse, nextUse, userOf } from "../../../graph/uses.ts";
import { Node, Op, Predicate, Type } from "../../../ir.ts";
import { begin, commit, moveTo, propose } from "../../../rewrite/attempt.ts";
import { build, buildCompare, buildFreeze, buildFrom, buildSelect } from "../../../rewrite/build.ts";
import { buildBitcast, buildScalar } from "../../../rewrite/build_lanes.ts";
import { defineCombine } from "../../../rewrite/catalog.ts";
import { markAsPiece } from "../lane_memory.ts";
import { buildInType } from "../lane_wise.ts";
import { Cut, canCut, lanesPerPiece } from "./pieces.ts";

const OPERATION = defineCombine("scalarize-operation", "Splits a lane-wise operation into one for each lane");
const SHUFFLE = defineCombine("scalarize-shuffle", "Splits a shuffle into the lanes that it takes");
const PHI = defineCombine("scalarize-phi", "Splits a phi into one for each lane");
const BITCAST = defineCombine("scalarize-bitcast", "Splits a bitcast that joins or divides lanes");
const INDEX = defineCombine("scalarize-index", "Turns an insert or extract at a variable index into selects");

/** Ends the attempt. Extracts are served at once, so that a wide vector does not take a rewrite for each lane. */
export function replaceByPieces(id: i32, root: Node, cut: Cut, pieces: Node[]): bool {
  propose(root, cut.buildWhole(typeOf(root), pieces));
  for (let use = firstUse(root); cut.step === 1 && use !== 0; use = nextUse(use)) {
    const user = userOf(use);
    if (opOf(user) === Op.ExtractElement && constantIndex(user) >= 0) propose(user, pieces[constantIndex(user)]);
  }
  return commit(id);
}

/** The cut that suits the result and all operands, or null if the instruction stays whole. */
function cutFor(root: Node, result: Type): Cut | null {
  if (!canCut(result)) return null;
  let step = lanesPerPiece(result);
  for (let index = 0; index < operandCount(root); index++) {
    const type = typeOf(operand(root, index));
    if (isVector(type)) step = min(step, lanesPerPiece(type));
  }
  const cut = new Cut(lanesOf(result), step);
  return cut.isWhole ? null : cut;
}

function buildOperationPiece(root: Node, cut: Cut, piece: i32, type: Type): Node {
  const operands = operandsOf(root);
  for (let index = 0; index < operands.length; index++) operands[index] = cut.buildPiece(operands[index], piece);
  return markAsPiece(buildInType(root, type, operands, flagsOf(root)), root);
}

export function splitOperation(root: Node): bool {
  const cut = cutFor(root, typeOf(root));
  if (cut === null) return false;
  begin(root);
  const pieces = new Array<Node>(cut.count);
  for (let piece = 0; piece < cut.count; piece++) {
    pieces[piece] = buildOperationPiece(root, cut, piece, cut.typeOfPiece(typeOf(root), piece));
  }
  return replaceByPieces(OPERATION, root, cut, pieces);
}

/** For an intrinsic that returns a struct of two vectors, which can differ in type. */
export function splitPair(root: Node): bool {
  const type = typeOf(root);
  const cut = cutFor(root, memberType(type, 0));
  if (cut === null) return false;
  begin(root);
  const pairs = new Array<Node>(cut.count);
  for (let piece = 0; piece < cut.count; piece++) {
    const pair = pairType(cut.typeOfPiece(memberType(type, 0), piece), cut.typeOfPiece(memberType(type, 1), piece));
    pairs[piece] = buildOperationPiece(root, cut, piece, pair);
  }
  const members = new Array<Node>(2);
  let whole = poisonOf(type);
  for (let member = 0; member < 2; member++) {
    const position = smallConstant(integerType(32), member);
    const pieces = new Array<Node>(cut.count);
    for (let piece = 0; piece < cut.count; piece++) {
      pieces[piece] = build(Op.ExtractValue, memberType(typeOf(pairs[piece]), member), pairs[piece], position);
    }
    members[member] = cut.buildWhole(memberType(type, member), pieces);
    whole = build(Op.InsertValue, type, whole, members[member], position);
  }
  propose(root, whole);
  for (let use = firstUse(root); use !== 0; use = nextUse(use)) {
    const user = userOf(use);
    if (opOf(user) === Op.ExtractValue) propose(user, members[isZeroConstant(operand(user, 1)) ? 0 : 1]);
  }
  return commit(OPERATION);
}

/** Shuffles of lanes that stay together are what joins the pieces, so they are not split. */
export function splitShuffle(root: Node): bool {
  if (!canCut(typeOf(root)) || lanesPerPiece(typeOf(root)) > 1) return false;
  const cut = new Cut(lanesOf(typeOf(root)), 1);
  begin(root);
  const pieces = new Array<Node>(cut.count);
  for (let piece = 0; piece < cut.count; piece++) pieces[piece] = cut.buildPiece(root, piece);
  return replaceByPieces(SHUFFLE, root, cut, pieces);
}

const predecessors = new Marks();

export function splitPhi(root: Node): bool {
  const cut = cutFor(root, typeOf(root));
  if (cut === null || firstInsertionPoint(blockOf(root)) === 0) return false;
  for (let index = 0; index < operandCount(root); index += 2) {
    // The pieces are cut at the end of the predecessor, which some terminators do not allow.
    const end = terminatorOf(operand(root, index + 1));
    if (end === operand(root, index) || opOf(end) === Op.CatchSwitch) return false;
  }
  begin(root);
  const pieces = new Array<Node>(cut.count);
  for (let piece = 0; piece < cut.count; piece++) {
    const operands = operandsOf(root);
    const values: Node[] = [];
    predecessors.clear();
    for (let index = 0; index < operands.length; index += 2) {
      const block = operands[index + 1];
      moveTo(terminatorOf(block));
      if (predecessors.add(block)) values.push(cut.buildPiece(operands[index], piece));
      operands[index] = values[predecessors.find(block)];
    }
    moveTo(root);
    pieces[piece] = markAsPiece(buildFrom(Op.Phi, cut.typeOfPiece(typeOf(root), piece), operands, flagsOf(root)), root);
  }
  return replaceByPieces(PHI, root, cut, pieces);
}

/** For a bitcast between vectors of different lengths: each wide lane becomes a bitcast of its own. */
export function splitBitcast(root: Node): bool {
  const value = operand(root, 0);
  const from = typeOf(value);
  const to = typeOf(root);
  if (!canCut(from) || !canCut(to) || lanesPerPiece(from) > 1 || lanesPerPiece(to) > 1) return false;
  const wide = min(lanesOf(from), lanesOf(to));
  const ratio = max(lanesOf(from), lanesOf(to)) / wide;
  if (wide * ratio !== max(lanesOf(from), lanesOf(to))) return false;
  const input = new Cut(lanesOf(from), 1);
  begin(root);
  const pieces: Node[] = [];
  for (let lane = 0; lane < wide; lane++) {
    if (lanesOf(to) === wide) {
      const parts = new Array<Node>(ratio);
      for (let part = 0; part < ratio; part++) parts[part] = input.buildPiece(value, lane * ratio + part);
      pieces.push(buildBitcast(new Cut(ratio, 1).buildWhole(vectorType(scalarOf(from), ratio), parts), scalarOf(to)));
    } else {
      const parts = buildBitcast(input.buildPiece(value, lane), vectorType(scalarOf(to), ratio));
      for (let part = 0; part < ratio; part++) pieces.push(buildScalar(ownLane(parts, part)));
    }
  }
  return replaceByPieces(BITCAST, root, new Cut(lanesOf(to), 1), pieces);
}

/** For an insert or extract whose index is not a constant. */
export function splitVariableIndex(root: Node): bool {
  const vector = operand(root, 0);
  if (!canCut(typeOf(vector)) || lanesPerPiece(typeOf(vector)) > 1) return false;
  const isInsert = opOf(root) === Op.InsertElement;
  const cut = new Cut(lanesOf(typeOf(vector)), 1);
  begin(root);
  // Each lane compares the index, and all must see the same value.
  let index = operand(root, isInsert ? 2 : 1);
  if (!isNotUndef(index, root)) index = buildFreeze(index);
  const pieces = new Array<Node>(cut.count);
  let extracted: Node = 0;
  for (let lane = 0; lane < cut.count; lane++) {
    pieces[lane] = cut.buildPiece(vector, lane);
    // A narrow index cannot name the later lanes: their numbers would wrap.
    if (widthOf(index) < 32 && lane >> widthOf(index) !== 0) continue;
    const isChosen = buildCompare(Predicate.Eq, index, smallConstant(typeOf(index), lane));
    if (isInsert) pieces[lane] = buildSelect(isChosen, operand(root, 1), pieces[lane]);
    else extracted = lane === 0 ? pieces[lane] : buildSelect(isChosen, pieces[lane], extracted);
  }
  if (isInsert) return replaceByPieces(INDEX, root, cut, pieces);
  propose(root, extracted);
  return commit(INDEX);
}
