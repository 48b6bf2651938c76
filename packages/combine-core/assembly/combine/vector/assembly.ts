// Makes a value from a list of lane origins, with as few shuffles and inserts as it can.

import { isNotPoison } from "../../analysis/facts/mod.ts";
import {
  FEW_LANES,
  isConstantLane,
  isPoisonLane,
  isUndefLane,
  MASK_POISON,
  MASK_UNDEF,
  Origin,
  sourceLane,
  sourceOf,
} from "../../analysis/lanes/origin.ts";
import { isUniformConstant, poisonOf, vectorConstant, withType } from "../../graph/constants.ts";
import { Marks } from "../../graph/marks.ts";
import { typeOf } from "../../graph/nodes.ts";
import { isVector, lanesOf, scalarOf } from "../../graph/types.ts";
import { Node, Type } from "../../ir.ts";
import { buildInsert, buildScalar, buildShuffle } from "../../rewrite/build_lanes.ts";

/** The cost of what is not worth pricing. A few of these can be added up. */
export const TOO_COSTLY: i32 = 1 << 20;
const MOST_SOURCES = 32;

// What stands in `slots` for a lane that no source supplies.
const HOLE = -1;
const CONSTANT = -2;
const INSERTED = -3;

const vectors = new Marks();
const constants = new Marks();
const scalars = new Marks();

/** A constant vector. Lanes that are 0 are free: poison, or if that makes a splat, like the others. */
export function constantWithGaps(type: Type, lanes: Node[]): Node {
  const poison = poisonOf(scalarOf(type));
  let common: Node = 0;
  for (let lane = 0; lane < lanes.length; lane++) {
    if (lanes[lane] === 0) lanes[lane] = poison;
    else common = common === 0 || common === lanes[lane] ? lanes[lane] : -1;
  }
  return common > 0 && isUniformConstant(common) ? withType(common, type) : vectorConstant(type, lanes);
}

/** One way to make the lanes. `cost` is the number of instructions that `build` adds, at most. */
export class Assembly {
  cost: i32 = 0;
  /** How many scalars it inserts, constants aside. */
  scalarCount: i32 = 0;
  /** The vectors to shuffle. Those that hold the constants and the repeated scalars are 0 until they are built. */
  private sources: Node[] = [];
  private sourceTypes: Type[] = [];
  /** For each lane: the position of its source, and its lane there. */
  private slots: i32[];
  private picks: i32[];

  constructor(
    readonly type: Type,
    readonly lanes: Origin[],
  ) {
    this.slots = new Array<i32>(lanes.length);
    this.picks = new Array<i32>(lanes.length);
    if (isVector(type)) this.plan();
    else this.cost = sourceLane(lanes[0]) < 0 ? 0 : 1;
  }

  build(): Node {
    if (!isVector(this.type)) return buildScalar(this.lanes[0]);
    for (let slot = 0; slot < this.sources.length; slot++) {
      if (this.sources[slot] === 0) this.sources[slot] = this.buildPacked(slot);
    }
    let result = this.sources.length === 0 ? this.buildConstantBase() : this.buildShuffles();
    for (let lane = 0; lane < this.lanes.length; lane++) {
      if (this.slots[lane] === INSERTED) result = buildInsert(result, sourceOf(this.lanes[lane]), lane);
    }
    return result;
  }

  private plan(): void {
    vectors.clear();
    constants.clear();
    scalars.clear();
    let constantLanes = 0;
    let scalarLanes = 0;
    for (let lane = 0; lane < this.lanes.length; lane++) {
      const origin = this.lanes[lane];
      const source = sourceOf(origin);
      if (sourceLane(origin) >= 0) {
        if (vectors.add(source)) this.addSource(source, typeOf(source));
        this.choose(lane, vectors.find(source), sourceLane(origin));
      } else if (isPoisonLane(origin) || sourceLane(origin) === MASK_UNDEF) {
        this.choose(lane, HOLE, isPoisonLane(origin) ? MASK_POISON : MASK_UNDEF);
      } else if (isConstantLane(origin)) {
        constants.add(source);
        this.choose(lane, CONSTANT, constants.find(source));
        constantLanes++;
      } else {
        scalars.add(source);
        this.choose(lane, INSERTED, scalars.find(source));
        scalarLanes++;
      }
    }
    this.scalarCount = scalars.nodes.length;
    const packsScalars = scalarLanes > this.scalarCount + 1;
    if (packsScalars) this.moveLanes(INSERTED, this.addSource(0, this.type));
    this.cost = packsScalars ? this.scalarCount : scalarLanes;
    if (constantLanes > 0 && this.sources.length > 0) this.placeConstants(constantLanes);
    this.cost += this.countShuffles();
  }

  private choose(lane: i32, slot: i32, pick: i32): void {
    this.slots[lane] = slot;
    this.picks[lane] = pick;
  }

  private addSource(source: Node, type: Type): i32 {
    this.sources.push(source);
    return this.sourceTypes.push(type) - 1;
  }

  private moveLanes(from: i32, to: i32): void {
    for (let lane = 0; lane < this.lanes.length; lane++) if (this.slots[lane] === from) this.slots[lane] = to;
  }

  private placeConstants(count: i32): void {
    if (count === 1 && this.isInPlace()) {
      this.moveLanes(CONSTANT, INSERTED);
      this.cost++;
      return;
    }
    // A lone source of another length has a free second operand, if the constants fit in it.
    const first = this.sourceTypes[0];
    const sharesShuffle = this.sources.length === 1 && constants.nodes.length <= lanesOf(first);
    const type = sharesShuffle && lanesOf(first) <= FEW_LANES ? first : this.type;
    for (let lane = 0; type === this.type && lane < this.lanes.length; lane++) {
      if (this.slots[lane] === CONSTANT) this.picks[lane] = lane;
    }
    this.moveLanes(CONSTANT, this.addSource(0, type));
  }

  /** Whether there is one source, which needs no shuffle. */
  private isInPlace(): bool {
    if (this.sources.length !== 1 || this.sources[0] === 0 || this.sourceTypes[0] !== this.type) return false;
    let hasUndef = false;
    for (let lane = 0; lane < this.lanes.length; lane++) {
      if (this.slots[lane] === 0 && this.picks[lane] !== lane) return false;
      if (this.slots[lane] === HOLE && this.picks[lane] === MASK_UNDEF) hasUndef = true;
    }
    return !hasUndef || isNotPoison(this.sources[0]);
  }

  /** The source that shares a shuffle with the one at `slot`, or -1. Sources of one type pair up in order. */
  private partnerOf(slot: i32): i32 {
    let earlier = -1;
    for (let other = 0; other < this.sources.length; other++) {
      if (other === slot || this.sourceTypes[other] !== this.sourceTypes[slot]) continue;
      if (other > slot) return earlier >= 0 ? earlier : other;
      earlier = earlier >= 0 ? -1 : other;
    }
    return earlier;
  }

  private countShuffles(): i32 {
    if (this.sources.length > MOST_SOURCES) return TOO_COSTLY;
    if (this.sources.length <= 1) return this.sources.length === 0 || this.isInPlace() ? 0 : 1;
    let count = -1;
    for (let slot = 0; slot < this.sources.length; slot++) {
      // A blend for each piece but the first, and a shuffle for each pair that has another length.
      if (this.sourceTypes[slot] === this.type) count++;
      else if (this.partnerOf(slot) < slot) count += 2;
    }
    return count;
  }

  private buildPacked(slot: i32): Node {
    const type = this.sourceTypes[slot];
    const parts = new Array<Node>(lanesOf(type));
    let holdsConstants = false;
    for (let lane = 0; lane < this.lanes.length; lane++) {
      if (this.slots[lane] !== slot) continue;
      parts[this.picks[lane]] = sourceOf(this.lanes[lane]);
      holdsConstants = isConstantLane(this.lanes[lane]);
    }
    if (holdsConstants) return constantWithGaps(type, parts);
    let packed = poisonOf(type);
    for (let lane = 0; lane < this.scalarCount; lane++) packed = buildInsert(packed, parts[lane], lane);
    return packed;
  }

  private buildConstantBase(): Node {
    const parts = new Array<Node>(this.lanes.length);
    for (let lane = 0; lane < parts.length; lane++) {
      if (this.slots[lane] === CONSTANT || isUndefLane(this.lanes[lane])) parts[lane] = sourceOf(this.lanes[lane]);
    }
    return constantWithGaps(this.type, parts);
  }

  /** Shuffles the lanes of two sources into place. The result takes the first one's slot. */
  private join(first: i32, second: i32): void {
    const mask = new Array<i32>(this.lanes.length);
    for (let lane = 0; lane < mask.length; lane++) {
      const slot = this.slots[lane];
      if (slot === HOLE) mask[lane] = this.picks[lane];
      else if (slot !== first && slot !== second) mask[lane] = MASK_POISON;
      else {
        mask[lane] = this.picks[lane] + (slot === first ? 0 : lanesOf(typeOf(this.sources[first])));
        this.choose(lane, first, lane);
      }
    }
    this.sources[first] = buildShuffle(this.sources[first], first === second ? 0 : this.sources[second], mask);
    if (first !== second) this.sources[second] = 0;
  }

  private buildShuffles(): Node {
    if (this.sources.length === 1) {
      if (!this.isInPlace()) this.join(0, 0);
      return this.sources[0];
    }
    for (let slot = 0; slot < this.sources.length; slot++) {
      if (this.sources[slot] === 0) continue;
      if (this.sourceTypes[slot] !== this.type) this.join(slot, max(slot, this.partnerOf(slot)));
      if (slot > 0) this.join(0, slot);
    }
    return this.sources[0];
  }
}
