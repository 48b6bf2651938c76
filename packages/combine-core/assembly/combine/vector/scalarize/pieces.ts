// Cuts a vector into pieces and puts it together again. A piece is one lane, or a short vector of narrow lanes.

import { Origin, ownLane } from "../../../analysis/lanes/origin.ts";
import { originOf } from "../../../analysis/lanes/trace.ts";
import { isConstant, opOf, typeOf } from "../../../graph/nodes.ts";
import {
  bitsOf,
  hasPointerLanes,
  isFixedVector,
  isVector,
  lanesOf,
  scalarOf,
  vectorType,
} from "../../../graph/types.ts";
import { Node, Op, Type } from "../../../ir.ts";
import { buildInsert } from "../../../rewrite/build_lanes.ts";
import { scalarizer } from "../../../rewrite/scalarizer.ts";
import { Assembly, constantWithGaps } from "../assembly.ts";

/** A longer vector is left whole: a line of input would become megabytes of output. */
const MOST_LANES = 1 << 14;
/** Joining short vectors takes a full mask for each, so past this many lanes the pieces are scalars. */
const MOST_PACKED_LANES = 1 << 10;

export function canCut(type: Type): bool {
  return isFixedVector(type) && lanesOf(type) <= MOST_LANES;
}

/** How many lanes of this type may stay together. */
export function lanesPerPiece(type: Type): i32 {
  if (hasPointerLanes(type) || bitsOf(type) === 0 || lanesOf(type) > MOST_PACKED_LANES) return 1;
  return max(1, scalarizer.minimumBits / bitsOf(type));
}

/** How vectors of some length are cut. The last piece can be shorter than the others. */
export class Cut {
  readonly count: i32;

  constructor(
    private lanes: i32,
    readonly step: i32,
  ) {
    this.count = (lanes - 1) / step + 1;
  }

  /** Whether the only piece is the vector itself. */
  get isWhole(): bool {
    return this.count === 1 && this.lanes > 1;
  }

  typeOfPiece(vector: Type, piece: i32): Type {
    const length = min(this.step, this.lanes - piece * this.step);
    return length === 1 ? scalarOf(vector) : vectorType(scalarOf(vector), length);
  }

  /** One piece of a value, taken from where its lanes come from. A scalar operand is the same for all pieces. */
  buildPiece(value: Node, piece: i32): Node {
    if (!isVector(typeOf(value))) return value;
    const type = this.typeOfPiece(typeOf(value), piece);
    const lanes = new Array<Origin>(lanesOf(type));
    for (let lane = 0; lane < lanes.length; lane++) lanes[lane] = originOf(value, piece * this.step + lane);
    return new Assembly(type, lanes).build();
  }

  /** The lanes of all pieces, in order. */
  lanesOfPieces(pieces: Node[]): Origin[] {
    const lanes = new Array<Origin>(this.lanes);
    for (let lane = 0; lane < lanes.length; lane++) lanes[lane] = ownLane(pieces[lane / this.step], lane % this.step);
    return lanes;
  }

  buildWhole(type: Type, pieces: Node[]): Node {
    if (this.step > 1) return new Assembly(type, this.lanesOfPieces(pieces)).build();
    // Not an assembly, which would shuffle a repeated scalar.
    const constants = new Array<Node>(pieces.length);
    for (let lane = 0; lane < pieces.length; lane++) {
      if (isConstant(pieces[lane]) && opOf(pieces[lane]) !== Op.Poison) constants[lane] = pieces[lane];
    }
    let whole = constantWithGaps(type, constants);
    for (let lane = 0; lane < pieces.length; lane++) {
      if (!isConstant(pieces[lane])) whole = buildInsert(whole, pieces[lane], lane);
    }
    return whole;
  }
}
