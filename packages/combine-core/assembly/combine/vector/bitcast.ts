// Merges shuffles across bitcasts. Lanes are cut into pieces that no bitcast on the way splits, and each is traced.
// Offsets count bits in memory order, so only a step through a shift or truncation needs the byte order.

import { bitcastConstant, hasPlainBits } from "../../analysis/folding/bitcasts.ts";
import {
  FEW_LANES,
  hasFewLanes,
  isPoisonLane,
  isUndefLane,
  laneIn,
  Origin,
  ownLane,
  poisonLane,
  SCALAR,
  sourceLane,
  sourceOf,
} from "../../analysis/lanes/origin.ts";
import { originOf } from "../../analysis/lanes/trace.ts";
import { intOf, undefOf, zeroOf } from "../../graph/constants.ts";
import { hasTrait } from "../../graph/function.ts";
import { operand, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { bitsOf, integerType, isVector, lanesOf, scalarOf, vectorType } from "../../graph/types.ts";
import { Node, Op, Trait, Type } from "../../ir.ts";
import { clampTo } from "../../numbers/integer.ts";
import { greatestCommonDivisor } from "../../numbers/operations.ts";
import { abandon, begin, replaceIfSmaller, replaceWith } from "../../rewrite/attempt.ts";
import { buildCast } from "../../rewrite/build.ts";
import { buildBitcast } from "../../rewrite/build_lanes.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { Assembly } from "./assembly.ts";

const CONSTANT = defineCombine("bitcast-constant", "Computes a bitcast of a constant to other lanes");
const MERGE = defineCombine("bitcast-merge", "Merges shuffles, inserts and extracts across bitcasts");

/** How many casts and shifts a piece is followed through. */
const MOST_STEPS = 12;

function isCuttable(type: Type): bool {
  return hasPlainBits(type) && (!isVector(type) || hasFewLanes(type));
}

function totalBits(type: Type): i32 {
  return lanesOf(type) * bitsOf(type);
}

/** Where bits that start at `offset` in the result of a truncation or shift start in its operand, or -1. */
function offsetInOperand(node: Node, offset: i32, length: i32): i32 {
  const op = opOf(node);
  if ((op !== Op.Trunc && op !== Op.LShr) || isVector(typeOf(node)) || !hasTrait(Trait.KnownLayout)) return -1;
  const width = widthOf(operand(node, 0));
  const isBigEndian = hasTrait(Trait.BigEndian);
  if (op === Op.Trunc) return isBigEndian ? offset + width - widthOf(node) : offset;
  if (opOf(operand(node, 1)) !== Op.Int) return -1;
  const amount = clampTo(width, intOf(operand(node, 1)), width);
  const start = isBigEndian ? offset - amount : offset + amount;
  return start + length <= width ? start : -1;
}

class Pieces {
  origins: Origin[] = [];
  /** Where each piece starts in the whole of its source. */
  offsets: i32[] = [];
  passedCast: bool = false;

  constructor(public bits: i32) {}

  /** Traces all pieces of `value`. False if they must be smaller, and `bits` now says how small. */
  trace(value: Node): bool {
    this.origins.length = 0;
    this.offsets.length = 0;
    for (let start = 0; start < totalBits(typeOf(value)); start += this.bits) {
      if (!this.tracePiece(value, start)) return false;
    }
    return true;
  }

  private tracePiece(value: Node, start: i32): bool {
    let origin: Origin = 0;
    let offset = 0;
    for (let steps = 0; steps < MOST_STEPS; steps++) {
      const width = widthOf(value);
      const fitting = greatestCommonDivisor(width, this.bits);
      if (fitting !== this.bits) {
        this.bits = fitting;
        return false;
      }
      origin = originOf(value, start / width);
      const source = sourceOf(origin);
      offset = max(0, sourceLane(origin)) * width + (start % width);
      start = opOf(source) === Op.BitCast ? offset : offsetInOperand(source, offset, this.bits);
      if (start < 0 || start % this.bits !== 0 || !isCuttable(typeOf(operand(source, 0)))) break;
      this.passedCast = true;
      value = operand(source, 0);
    }
    this.origins.push(origin);
    this.offsets.push(offset);
    return true;
  }

  /** The pieces from `first` on as one lane of type `lane`, or 0. Poison may spread over `spread` bits. */
  buildLane(first: i32, lane: Type, spread: i32): Origin {
    const width = bitsOf(lane);
    let chosen: Origin = 0;
    let start = 0;
    for (let index = 0; index < width / this.bits; index++) {
      const origin = this.origins[first + index];
      if (isPoisonLane(origin)) continue;
      const ownStart = this.offsets[first + index] - index * this.bits;
      if (chosen === 0) {
        chosen = origin;
        start = ownStart;
      } else if (isUndefLane(origin) || isZeroLane(origin)) {
        if (origin !== chosen) return 0;
      } else if (sourceOf(origin) !== sourceOf(chosen) || ownStart !== start) return 0;
    }
    if (chosen === 0) return poisonLane(lane);
    if (isUndefLane(chosen)) return laneIn(undefOf(lane), sourceLane(chosen));
    if (isZeroLane(chosen)) return laneIn(zeroOf(lane), SCALAR);
    const source = sourceOf(chosen);
    if (!isCuttable(typeOf(source)) || width > max(spread, widthOf(source))) return 0;
    return buildLaneOf(source, start, lane);
  }
}

function isZeroLane(origin: Origin): bool {
  return sourceLane(origin) < 0 && sourceOf(origin) === zeroOf(typeOf(sourceOf(origin)));
}

/** The bits of `source` from `start` on, as a lane. 0 if they straddle two such lanes. */
function buildLaneOf(source: Node, start: i32, lane: Type): Origin {
  const width = bitsOf(lane);
  const total = totalBits(typeOf(source));
  if (start < 0 || start >= total || start % width !== 0 || total % width !== 0) return 0;
  const keepsShape = isVector(typeOf(source)) && widthOf(source) === width;
  const type = total > width || keepsShape ? vectorType(lane, total / width) : lane;
  return ownLane(buildBitcast(source, type), start / width);
}

function rebuildInLanesOf(root: Node, pieces: Pieces, lane: Type): bool {
  const total = totalBits(typeOf(root));
  const width = bitsOf(lane);
  // Where the lanes do not nest, poison in one would reach two of the result.
  const nests = width % widthOf(root) === 0 || widthOf(root) % width === 0;
  if (!nests || total % width !== 0 || width % pieces.bits !== 0) return false;
  begin(root);
  const lanes = new Array<Origin>(total / width);
  for (let index = 0; index < lanes.length; index++) {
    lanes[index] = pieces.buildLane((index * width) / pieces.bits, lane, widthOf(root));
    if (lanes[index] === 0) return abandon();
  }
  const isScalar = lanes.length === 1 && (!isVector(typeOf(root)) || sourceLane(lanes[0]) < 0);
  const assembled = new Assembly(isScalar ? lane : vectorType(lane, lanes.length), lanes).build();
  return replaceIfSmaller(MERGE, root, buildBitcast(assembled, typeOf(root)));
}

/** For a scalar that is the low bits of another. */
function rebuildAsTruncation(root: Node, pieces: Pieces): bool {
  const source = sourceOf(pieces.origins[0]);
  const spare = widthOf(source) - widthOf(root);
  if (isVector(typeOf(root)) || pieces.origins.length > 1 || !hasTrait(Trait.KnownLayout) || spare <= 0) return false;
  if (isVector(typeOf(source)) || pieces.offsets[0] !== (hasTrait(Trait.BigEndian) ? spare : 0)) return false;
  begin(root);
  const low = buildCast(Op.Trunc, buildBitcast(source, integerType(widthOf(source))), integerType(widthOf(root)));
  return replaceIfSmaller(MERGE, root, buildBitcast(low, typeOf(root)));
}

export function foldBitcast(root: Node): bool {
  return replaceWith(CONSTANT, root, bitcastConstant(operand(root, 0), typeOf(root)));
}

/** For a bitcast, a truncation, or a node that moves lanes. */
export function mergeAcrossBitcasts(root: Node): bool {
  const type = typeOf(root);
  if (!isCuttable(type)) return false;
  const pieces = new Pieces(bitsOf(type));
  while (!pieces.trace(root)) if (totalBits(type) / pieces.bits > FEW_LANES) return false;
  if (!pieces.passedCast) return false;
  if (rebuildAsTruncation(root, pieces) || rebuildInLanesOf(root, pieces, scalarOf(type))) return true;
  const tried = [scalarOf(type)];
  for (let index = 0; index < pieces.origins.length && tried.length < 4; index++) {
    const lane = scalarOf(typeOf(sourceOf(pieces.origins[index])));
    if (tried.includes(lane)) continue;
    tried.push(lane);
    if (rebuildInLanesOf(root, pieces, lane)) return true;
  }
  return false;
}
