// Gives each lane of the vectors in a block its term.
import { signedMaxOf, signedMinOf } from "../../../analysis/facts/mod.ts";
import { constantIndex, MASK_POISON, maskLane } from "../../../analysis/lanes/origin.ts";
import { isLaneWise } from "../../../analysis/lanes/splat.ts";
import { isInLoop, loopOfBlock } from "../../../analysis/loops.ts";
import { dataTypeOf, Footprint, isAccess, isWrite } from "../../../analysis/memory/footprint.ts";
import { intOf, isAllOnesConstant, isUndefOrPoison, laneOf } from "../../../graph/constants.ts";
import { Marks } from "../../../graph/marks.ts";
import {
  hasAnyFlag,
  isConstant,
  isInstruction,
  nextOf,
  operand,
  operandCount,
  opOf,
  terminatorOf,
  typeOf,
  widthOf,
} from "../../../graph/nodes.ts";
import { bitsOf, hasIntegerLanes, isFixedVector, isVector, lanesOf } from "../../../graph/types.ts";
import { firstUse, nextUse, useCount, userOf } from "../../../graph/uses.ts";
import { Family, Flag, inFamily, Node, Op, Type } from "../../../ir.ts";
import { signExtend64 } from "../../../numbers/integer.ts";
import {
  bitwise,
  constant,
  field,
  greatestOf,
  leastOf,
  loadFrom,
  ones,
  scalar,
  unsigned,
} from "../terms/arithmetic.ts";
import { Bundle, holes, leaderOf } from "../terms/bundle.ts";
import { Stream, VectorSource } from "../terms/source.ts";
import { Kind, NONE, Term } from "../terms/term.ts";
import { Conversions } from "./conversions.ts";
import { liftIntrinsic } from "./intrinsics.ts";
import { hasPlainLanes, hasTerm, isMask, laneOperandCount, termFor } from "./operations.ts";
import { Region } from "./region.ts";
import { hasSmallGaps, Streams } from "./streams.ts";

const MOST_LANES = 256;
const MOST_SCALARS = 4;
const DEEPEST_SPLAT = 6;
/** Vectors are taken apart, and put together, in pieces of this many bytes. */
export const BLOCK_BYTES = 16;

const lifted = new Marks();
const inputs = new Marks();

export function byteSizeOf(type: Type): i32 {
  return (lanesOf(type) * bitsOf(type)) >> 3;
}

export function fillsBlocks(type: Type): bool {
  return (
    isFixedVector(type) && hasPlainLanes(type) && lanesOf(type) <= MOST_LANES && byteSizeOf(type) % BLOCK_BYTES === 0
  );
}

/** Stricter than `isSplat`: no lane may be poison where another is not. */
function isBroadcast(node: Node, depth: i32 = 0): bool {
  const op = opOf(node);
  if (op === Op.ShuffleVector) return opOf(operand(node, 2)) === Op.Int;
  if (isConstant(node)) return op === Op.Int || op === Op.Float;
  if (depth === DEEPEST_SPLAT || op === Op.Freeze || !isLaneWise(node)) return false;
  for (let index = 0; index < operandCount(node); index++)
    if (!isBroadcast(operand(node, index), depth + 1)) return false;
  return true;
}

function constantLanes(node: Node): Bundle | null {
  const lanes = holes(lanesOf(typeOf(node)));
  for (let lane = 0; lane < lanes.length; lane++) {
    const value = laneOf(node, lane);
    const op = opOf(value);
    if (op === Op.Int || op === Op.Float) lanes[lane] = constant(signExtend64(intOf(value), widthOf(value)));
    else if (op === Op.Undef) lanes[lane] = constant(0);
    else if (op !== Op.Poison) return null;
  }
  return lanes;
}

/** Whether a scalar goes into a lane, other than to be broadcast. */
function fillsLane(node: Node): bool {
  for (let use = firstUse(node); use !== 0; use = nextUse(use)) {
    const user = userOf(use);
    if (inFamily(opOf(user), Family.Resize) && fillsLane(user)) return true;
    if (opOf(user) === Op.InsertElement && operand(user, 1) === node && !startsBroadcast(user)) return true;
  }
  return false;
}

function startsBroadcast(insert: Node): bool {
  return (
    useCount(insert) > 0 &&
    isUndefOrPoison(operand(insert, 0)) &&
    opOf(userOf(firstUse(insert))) === Op.ShuffleVector &&
    isBroadcast(userOf(firstUse(insert)))
  );
}

function hasOnlyShortAccesses(block: Node): bool {
  for (let node = nextOf(block); node !== terminatorOf(block); node = nextOf(node)) {
    if (isAccess(node) && byteSizeOf(dataTypeOf(node)) >= BLOCK_BYTES) return false;
  }
  return true;
}

export class Lifter {
  readonly streams: Streams = new Streams();
  /** By the number of a lifted instruction: its lanes, or those that it stores. */
  readonly lanes: Bundle[] = [];
  readonly places: i32[] = [];
  private readonly inputLanes: Bundle[] = [];
  /** The SLP vectoriser has taken some fields of a record and left the others, which are better done with them. */
  private liftsScalars: bool = false;

  /** `handles` says whether the machine has instructions for a lane-wise operation. */
  constructor(
    private readonly region: Region,
    private readonly handles: (node: Node) => bool,
    private readonly conversions: Conversions,
  ) {
    lifted.clear();
    inputs.clear();
    this.liftsScalars = !region.extendsAccesses && region.preheader !== 0 && hasOnlyShortAccesses(region.block);
  }

  nodeAt(number: i32): Node {
    return lifted.nodes.get(number);
  }

  /** -1 for one that is not lifted. */
  numberOf(node: Node): i32 {
    return lifted.find(node);
  }

  /** Call it for each instruction of the block in turn. */
  visit(node: Node, place: i32): void {
    const lanes = isAccess(node) ? this.liftAccess(node, place) : this.liftValue(node);
    if (lanes === null) {
      this.streams.pass(node, place);
      return;
    }
    lifted.add(node);
    this.lanes.push(lanes);
    this.places.push(place);
  }

  /** Whether `access` moves `vector`, which is smaller than a register, to or from the lanes of a whole one. */
  isExtendedBy(access: Node, vector: Node): bool {
    const type = typeOf(vector);
    const fits = (lanesOf(type) === 4 || lanesOf(type) === 8) && byteSizeOf(type) < BLOCK_BYTES && hasPlainLanes(type);
    return this.region.extendsAccesses && fits && access !== 0 && isAccess(access) && dataTypeOf(access) === type;
  }

  private isInvariant(node: Node): bool {
    return this.region.preheader !== 0 && !(isInstruction(node) && isInLoop(node, loopOfBlock(this.region.block)));
  }

  private scalarFor(node: Node, lane: i32 = 0): Term {
    const bits = widthOf(node);
    if (!hasIntegerLanes(typeOf(node)))
      return scalar(node, lane, bits, leastOf(bits, true), greatestOf(bits, true), this.isInvariant(node));
    const low = signExtend64(signedMinOf(node), bits);
    return scalar(node, lane, bits, low, max(low, signExtend64(signedMaxOf(node), bits)), this.isInvariant(node));
  }

  /** Null for an operand that cannot be read in whole registers. */
  private lanesOf(node: Node): Bundle | null {
    if (lifted.find(node) >= 0) return this.lanes[lifted.find(node)];
    if (inputs.find(node) >= 0) return this.inputLanes[inputs.find(node)];
    const type = typeOf(node);
    if (isVector(type) && (!isFixedVector(type) || lanesOf(type) > MOST_LANES)) return null;
    if (isConstant(node)) return hasPlainLanes(type) || isMask(type) ? constantLanes(node) : null;
    if (!hasPlainLanes(type)) return null;
    const lanes = holes(lanesOf(type));
    if (!isVector(type) || (this.isInvariant(node) && isBroadcast(node))) lanes.fill(this.scalarFor(node));
    else if (!fillsBlocks(type) && !this.isExtendedBy(node, node)) return null;
    else {
      const source = new VectorSource(-1 - inputs.nodes.length, node, byteSizeOf(type), this.isInvariant(node));
      for (let lane = 0; lane < lanes.length; lane++)
        lanes[lane] = loadFrom(source, (lane * bitsOf(type)) >> 3, bitsOf(type));
    }
    inputs.add(node);
    this.inputLanes.push(lanes);
    return lanes;
  }

  private liftAccess(node: Node, place: i32): Bundle | null {
    const op = opOf(node);
    const type = dataTypeOf(node);
    const isMasked = op !== Op.Load && op !== Op.Store;
    if (isMasked && !isAllOnesConstant(operand(node, isWrite(node) ? 2 : 1))) {
      if (!isConstant(operand(node, isWrite(node) ? 2 : 1))) this.region.isPredicated = true;
      return null;
    }
    if (!hasPlainLanes(type)) return null;
    const takesLane = op === Op.Store && lifted.find(operand(node, 0)) >= 0;
    const isConstantStore = op === Op.Store && isConstant(operand(node, 0));
    const isField = this.liftsScalars && hasIntegerLanes(type) && bitsOf(type) < 64;
    if (!isVector(type) && !(op === Op.Load ? isField || fillsLane(node) : takesLane || isConstantStore)) return null;
    const access = new Footprint(node);
    if (access.base === null || !hasSmallGaps(access)) return null;
    if (!isWrite(node)) return loadedLanes(this.streams.addLoad(access, place), access);
    const lanes = this.lanesOf(operand(node, 0));
    if (lanes === null || overlapsItself(access)) return null;
    if (!isVector(type) && isConstantStore && !this.streams.hasWritesBeside(access)) return null;
    this.streams.addStore(access, place);
    return lanes;
  }

  private liftValue(node: Node): Bundle | null {
    const op = opOf(node);
    const type = typeOf(node);
    if (hasAnyFlag(node, Flag.Pinned)) return null;
    if (op === Op.ExtractElement) {
      const number = lifted.find(operand(node, 0));
      return number < 0 || constantIndex(node) < 0 ? null : [this.lanes[number][constantIndex(node)]];
    }
    if (!isVector(type)) return this.isLaneOperation(node) ? this.liftOperation(node) : null;
    if (!isFixedVector(type) || lanesOf(type) > MOST_LANES || !(hasPlainLanes(type) || isMask(type))) return null;
    if (op === Op.ShuffleVector) return this.liftShuffle(node);
    if (op === Op.InsertElement) return this.liftInsert(node);
    if (op === Op.VectorReverse || op === Op.TargetIntrinsic || (op === Op.BitCast && !isLaneWise(node))) {
      const x =
        isVector(typeOf(operand(node, 0))) && !isMask(typeOf(operand(node, 0))) ? this.lanesOf(operand(node, 0)) : null;
      if (x === null || isMask(type)) return null;
      if (op === Op.VectorReverse) return x.slice().reverse();
      if (op === Op.BitCast) return regroup(x, widthOf(operand(node, 0)), bitsOf(type));
      const y = isVector(typeOf(operand(node, 1))) ? this.lanesOf(operand(node, 1)) : x;
      return y === null ? null : liftIntrinsic(node, x, y);
    }
    return hasTerm(node) && this.handles(node) ? this.liftOperation(node) : null;
  }

  /** For a scalar. */
  private isLaneOperation(node: Node): bool {
    const isResize = inFamily(opOf(node), Family.Resize);
    if (!(isResize || (this.liftsScalars && hasIntegerLanes(typeOf(node)))) || !hasTerm(node)) return false;
    for (let index = 0; index < operandCount(node); index++)
      if (lifted.find(operand(node, index)) >= 0) return isResize || this.handles(node);
    return false;
  }

  private liftOperation(node: Node): Bundle | null {
    const operands: Bundle[] = [];
    for (let index = 0; index < laneOperandCount(node); index++) {
      const lanes = this.lanesOf(operand(node, index));
      if (lanes === null) return null;
      operands.push(lanes);
    }
    const lanes = holes(operands[0].length);
    for (let lane = 0; lane < lanes.length; lane++) {
      const y = operands.length > 1 ? operands[1][lane] : NONE;
      lanes[lane] = termFor(
        node,
        operands[0][lane],
        y,
        operands.length > 2 ? operands[2][lane] : NONE,
        this.conversions,
      );
    }
    return lanes;
  }

  /** The few lanes of an invariant that a shuffle spreads over more are scalars. */
  private shuffledLanesOf(shuffle: Node, index: i32): Bundle | null {
    const vector = operand(shuffle, index);
    const type = typeOf(vector);
    const isSpread = lanesOf(type) <= MOST_SCALARS && lanesOf(type) < lanesOf(typeOf(shuffle)) && hasPlainLanes(type);
    if (!isSpread || isConstant(vector) || !this.isInvariant(vector)) return this.lanesOf(vector);
    const lanes = holes(lanesOf(type));
    for (let lane = 0; lane < lanes.length; lane++) lanes[lane] = this.scalarFor(vector, lane);
    return lanes;
  }

  private liftShuffle(node: Node): Bundle | null {
    const first = this.shuffledLanesOf(node, 0);
    const second = this.shuffledLanesOf(node, 1);
    if (first === null || second === null) return null;
    const lanes = holes(lanesOf(typeOf(node)));
    for (let lane = 0; lane < lanes.length; lane++) {
      const from = maskLane(node, lane);
      if (from >= 0) lanes[lane] = from < first.length ? first[from] : second[from - first.length];
      else if (from !== MASK_POISON) lanes[lane] = constant(0);
    }
    return lanes;
  }

  /** A vector that is filled from anything but one stream, or from constants and invariants, stays as it is. */
  private liftInsert(node: Node): Bundle | null {
    const vector = this.lanesOf(operand(node, 0));
    const element = this.lanesOf(operand(node, 1));
    if (vector === null || element === null || constantIndex(node) < 0) return null;
    const term = element[0];
    const leader = leaderOf(vector);
    const joins = term.isScalar
      ? term.isInvariant || startsBroadcast(node)
      : leader.isScalar || leader.source === term.source;
    if (!joins) return null;
    const lanes = vector.slice();
    lanes[constantIndex(node)] = term;
    return lanes;
  }
}

function loadedLanes(stream: Stream, access: Footprint): Bundle {
  const lanes = holes(access.offsets.length);
  for (let lane = 0; lane < lanes.length; lane++)
    lanes[lane] = loadFrom(stream, access.offsets[lane], 8 * access.laneBytes);
  return lanes;
}

function overlapsItself(access: Footprint): bool {
  const offsets = access.offsets;
  const sign = offsets.length > 1 && offsets[1] < offsets[0] ? -1 : 1;
  for (let lane = 1; lane < offsets.length; lane++)
    if (sign * (offsets[lane] - offsets[lane - 1]) < access.laneBytes) return true;
  return false;
}

/** The same bytes in lanes of another width. */
export function regroup(lanes: Bundle, from: i32, to: i32): Bundle {
  const result = holes((lanes.length * from) / to);
  for (let lane = 0; lane < result.length; lane++) {
    if (to <= from) {
      result[lane] = to === from ? lanes[lane] : field(lanes[(lane * to) / from], (lane * to) % from, ones(to));
      continue;
    }
    let term = constant(0);
    for (let shift = 0; shift < to; shift += from) {
      term = bitwise(Kind.Or, term, field(unsigned(lanes[(lane * to + shift) / from], from), -shift));
    }
    result[lane] = term;
  }
  return result;
}
