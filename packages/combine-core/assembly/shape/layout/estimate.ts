// What llc makes of a region as it stands. Where that is in doubt the estimate is low, so that the input stays.
import { Origin, ownLane, sourceLane, sourceOf, stepBack } from "../../analysis/lanes/origin.ts";
import { isConstant, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { lanesOf } from "../../graph/types.ts";
import { firstUse, nextUse, useCount, userOf } from "../../graph/uses.ts";
import { Node, Op, Type } from "../../ir.ts";
import { byteSizeOf } from "./region/lift.ts";

export function registersFor(type: Type, registerBytes: i32): i32 {
  return max(1, (byteSizeOf(type) + registerBytes - 1) / registerBytes);
}

export function isExtension(node: Node): bool {
  return opOf(node) === Op.ZExt || opOf(node) === Op.SExt;
}

/** 0 unless there is exactly one. */
export function onlyUserOf(node: Node): Node {
  return useCount(node) === 1 ? userOf(firstUse(node)) : 0;
}

/** llc merges such a shuffle into those that read it. */
export function isInnerShuffle(node: Node): bool {
  for (let use = firstUse(node); use !== 0; use = nextUse(use))
    if (opOf(userOf(use)) !== Op.ShuffleVector) return false;
  return true;
}

/** How one register of a tree of shuffles is made. */
export class Movement {
  /** How many registers it takes lanes from. */
  sources: i32 = 0;
  hasConstants: bool = false;
  isInPlace: bool = true;
  /** Some lane leaves its block of 16 bytes. */
  crossesBlocks: bool = false;
  /** The lanes are consecutive ones of one vector. */
  isSlice: bool = true;
  /** Of some register it skips lanes, which takes an instruction for that register alone. */
  isStrided: bool = false;
  /** How many different vectors the sources are part of. */
  vectors: i32 = 0;
  /** Lanes that are not in place. */
  moved: i32 = 0;

  constructor(shuffle: Node, register: i32, registerBytes: i32) {
    const count = (8 * registerBytes) / widthOf(shuffle);
    const blockLanes = 128 / widthOf(shuffle);
    const keys: i64[] = [];
    const lastLanes: i32[] = [];
    const vectors: Node[] = [];
    let shift = 0;
    for (let lane = register * count; lane < min(lanesOf(typeOf(shuffle)), (register + 1) * count); lane++) {
      let origin: Origin = ownLane(shuffle, lane);
      for (let depth = 0; depth < 16 && opOf(sourceOf(origin)) === Op.ShuffleVector; depth++) origin = stepBack(origin);
      const source = sourceOf(origin);
      const from = sourceLane(origin);
      if (isConstant(source) || from < 0) {
        this.hasConstants = this.hasConstants || opOf(source) !== Op.Poison;
        continue;
      }
      const key = ((source as i64) << 16) + from / count;
      if (keys.length === 0) shift = from - lane;
      if (!keys.includes(key)) {
        keys.push(key);
        lastLanes.push(from);
      }
      this.isStrided = this.isStrided || from > lastLanes[keys.indexOf(key)] + 2;
      lastLanes[keys.indexOf(key)] = from;
      if (!vectors.includes(source)) vectors.push(source);
      if (from % count !== lane % count) this.moved++;
      this.isSlice = this.isSlice && from - lane === shift && vectors.length === 1;
      this.crossesBlocks = this.crossesBlocks || (from % count) / blockLanes !== (lane % count) / blockLanes;
    }
    this.isInPlace = this.moved === 0;
    this.sources = keys.length;
    this.vectors = vectors.length;
  }
}
