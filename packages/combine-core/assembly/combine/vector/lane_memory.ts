// Loads and stores that need only some lanes, or another type. On equal count, a vector load becomes a scalar one.

import { hasPlainBits } from "../../analysis/folding/bitcasts.ts";
import { constantIndex } from "../../analysis/lanes/origin.ts";
import { accessedType, isPlain, pointerOf } from "../../analysis/memory/aliasing.ts";
import { smallConstant } from "../../graph/constants.ts";
import { addState, alignmentOf, flagsOf, hasAnyFlag, operand, opOf, previousOf, typeOf } from "../../graph/nodes.ts";
import { field, Note, note, setField } from "../../graph/rows.ts";
import { allocSizeOf, bitsOf, integerType, isFixedVector, lanesOf, scalarOf, typeField } from "../../graph/types.ts";
import { useCount } from "../../graph/uses.ts";
import { Flag, Node, NodeField, Op, State, Type, TypeField } from "../../ir.ts";
import { begin, commitWithin, propose } from "../../rewrite/attempt.ts";
import { build, buildFrom, buildPointerTo } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { scalarizer } from "../../rewrite/scalarizer.ts";

const RETYPE = defineCombine("access-retype", "Loads or stores a value in the type that it is cast to or from");
const ONE_LANE = defineCombine("access-one-lane", "Loads or stores only the one lane that is read or changed");

/** How far a store looks back for its load. */
const LONGEST_GAP = 32;

/** Whether each lane of a vector has bytes of its own, at an offset that no data layout changes. */
export function hasByteLanes(type: Type): bool {
  return isFixedVector(type) && bitsOf(type) > 0 && bitsOf(type) % 8 === 0;
}

/** Lets a node that was just built take the metadata of the source instruction that it is a piece of. */
export function markAsPiece(piece: Node, whole: Node): Node {
  if (note(piece, Note.Tentative) === 0 || opOf(piece) !== opOf(whole) || !hasAnyFlag(whole, Flag.Annotated))
    return piece;
  const isPiece = (field(whole, NodeField.State) & State.Piece) !== 0;
  if (!isPiece && field(whole, NodeField.Anchor) !== whole) return piece;
  addState(piece, State.Piece);
  setField(piece, NodeField.Flags, flagsOf(piece) | Flag.Annotated);
  return piece;
}

function buildLaneAddress(address: Node, scalar: Type, lane: i32): Node {
  // Lanes have no padding between them, unlike the elements of an array.
  const bytes = bitsOf(scalar) >> 3;
  const step = allocSizeOf(scalar) === bytes ? scalar : integerType(8);
  const base = buildPointerTo(step, address);
  const index = smallConstant(integerType(32), step === scalar ? lane : lane * bytes);
  return build(Op.GetElementPtr, typeOf(base), base, index, 0, 0, step);
}

/** The part of a load or store that starts at `lane` and has `type`. `stored` is 0 for a load. */
export function buildPartOfAccess(access: Node, lane: i32, type: Type, stored: Node): Node {
  const whole = accessedType(access);
  const start = lane === 0 ? pointerOf(access) : buildLaneAddress(pointerOf(access), scalarOf(whole), lane);
  const address = buildPointerTo(type, start);
  const alignment = alignmentOf(access) !== 0 ? alignmentOf(access) : max(1, typeField(whole, TypeField.Alignment));
  const offsets = alignment | (lane * (bitsOf(whole) >> 3));
  const operands = stored === 0 ? [address] : [stored, address];
  const part = buildFrom(opOf(access), stored === 0 ? type : typeOf(access), operands, 0, 0, offsets & -offsets);
  return markAsPiece(part, access);
}

function keepsBytes(cast: Node): bool {
  const type = typeOf(cast);
  const hasWholeBytes = ((lanesOf(type) & 7) * bitsOf(type)) % 8 === 0;
  return hasWholeBytes && hasPlainBits(type) && hasPlainBits(typeOf(operand(cast, 0)));
}

/** For a bitcast or an extract. */
export function foldIntoLoad(root: Node): bool {
  const load = operand(root, 0);
  if (!isPlain(load, Op.Load) || useCount(load) !== 1) return false;
  const isCast = opOf(root) === Op.BitCast;
  const lane = isCast ? 0 : constantIndex(root);
  if (isCast ? !keepsBytes(root) : lane < 0 || !hasByteLanes(typeOf(load))) return false;
  begin(load);
  propose(root, buildPartOfAccess(load, lane, typeOf(root), 0));
  return commitWithin(isCast ? RETYPE : ONE_LANE, isCast ? -1 : 0);
}

function isUnchangedSince(load: Node, store: Node): bool {
  let node = previousOf(store);
  for (let steps = 0; steps < LONGEST_GAP && node !== load && opOf(node) !== Op.Block; steps++) {
    if (hasAnyFlag(node, Flag.WritesMemory | Flag.Pinned)) return false;
    node = previousOf(node);
  }
  return node === load;
}

function writesBackOneLane(store: Node, insert: Node): bool {
  const load = operand(insert, 0);
  if (!isPlain(load, Op.Load) || pointerOf(load) !== pointerOf(store)) return false;
  return constantIndex(insert) >= 0 && hasByteLanes(typeOf(load)) && isUnchangedSince(load, store);
}

export function foldIntoStore(store: Node): bool {
  if (scalarizer.hasRun) return false;
  const value = operand(store, 0);
  const isCast = opOf(value) === Op.BitCast;
  if (isCast ? !keepsBytes(value) : opOf(value) !== Op.InsertElement || !writesBackOneLane(store, value)) return false;
  if (!isPlain(store, Op.Store)) return false;
  const stored = operand(value, isCast ? 0 : 1);
  begin(store);
  buildPartOfAccess(store, isCast ? 0 : constantIndex(value), typeOf(stored), stored);
  propose(store, 0);
  return commitWithin(isCast ? RETYPE : ONE_LANE, -1);
}
