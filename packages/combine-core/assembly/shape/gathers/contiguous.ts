// A gather or scatter whose lanes lie at known distances becomes one or two plain accesses and a shuffle.
import { MASK_POISON } from "../../analysis/lanes/origin.ts";
import { dataOf, hasKnownMask, isLaneOff, isScatter, laneBytesOf, maskOf } from "../../cost/gathers/access.ts";
import { principalTypeOf } from "../../cost/select/patterns.ts";
import { isAllOnesConstant, laneOf, poisonOf, smallConstant, vectorConstant } from "../../graph/constants.ts";
import { isConstant } from "../../graph/nodes.ts";
import { isNumber, signedNumberOf } from "../../graph/small_numbers.ts";
import { integerType, lanesOf, scalarOf, vectorType } from "../../graph/types.ts";
import { Node } from "../../ir.ts";
import { abandon, begin, commit, propose } from "../../rewrite/attempt.ts";
import { buildSelect } from "../../rewrite/build.ts";
import { buildShuffle, buildSplat } from "../../rewrite/build_lanes.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { buildUndefFree } from "../shift_adds/build.ts";
import { buildPlainAccess } from "./build.ts";
import { rateOnAnyProcessor } from "./rate.ts";
import { offsetTypeOf, Split, splitAddresses } from "./split.ts";

const CONTIGUOUS = defineCombine("gather-contiguous", "Makes plain accesses of a gather or scatter of nearby lanes");

/** Keeps distances from overflowing. */
const LARGEST_OFFSET: i64 = 1 << 28;

/** Where the lanes that may be on lie. */
class Layout {
  /** For each lane, how many elements lie before it. -1 if it is off. */
  places: i32[] = [];
  /** The offset of the first element, in bytes. */
  start: i32 = i32.MAX_VALUE;
  /** The elements from the first to the last. 0 if the places are not known. */
  span: i32 = 0;

  constructor(
    private access: Node,
    private split: Split,
  ) {}

  /** False unless the lanes are known to be whole elements apart. */
  measure(): bool {
    const access = this.access;
    const places = this.places;
    const index = this.split.buildIndex(vectorType(offsetTypeOf(access), lanesOf(principalTypeOf(access))), 0, 0);
    if (!isConstant(index)) return false;
    for (let lane = 0; lane < lanesOf(principalTypeOf(access)); lane++) {
      const offset = laneOf(index, lane);
      places.push(-1);
      if (isLaneOff(access, lane)) continue;
      if (!isNumber(offset) || ((signedNumberOf(offset) + LARGEST_OFFSET) as u64) > 2 * LARGEST_OFFSET) return false;
      places[lane] = signedNumberOf(offset) as i32;
      this.start = min(this.start, places[lane]);
    }
    for (let lane = 0; lane < places.length; lane++) {
      if (isLaneOff(access, lane)) continue;
      const distance = places[lane] - this.start;
      if (distance % laneBytesOf(access) !== 0) return false;
      places[lane] = distance / laneBytesOf(access);
      this.span = max(this.span, places[lane] + 1);
    }
    return this.span > 0;
  }

  /** The lane of the first element, if the others follow it in order. Else -1. */
  firstInOrder(): i32 {
    const first = this.places.indexOf(0);
    for (let lane = 0; lane < this.places.length; lane++) {
      if (this.places[lane] >= 0 && this.places[lane] !== lane - first) return -1;
    }
    return first;
  }

  /** The plain access that starts at an element. */
  buildAt(base: Node, element: i32, data: Node, mask: Node): Node {
    const offset = (this.start as i64) + element * laneBytesOf(this.access);
    return buildPlainAccess(this.access, this.split.buildDisplaced(this.access, base, offset), data, mask);
  }

  /** Which of `width` elements from `first` on are accessed. */
  maskFrom(first: i32, width: i32): Node {
    const bits: Node[] = [];
    for (let at = 0; at < width; at++)
      bits.push(smallConstant(integerType(1), this.places.includes(first + at) as i64));
    return vectorConstant(vectorType(integerType(1), width), bits);
  }

  /** Elements between two that are read belong to the same object, so they can be read too, if no lane is off. */
  buildWindow(base: Node, first: i32, width: i32): Node {
    const type = vectorType(scalarOf(principalTypeOf(this.access)), width);
    const mask = isAllOnesConstant(maskOf(this.access)) ? 0 : this.maskFrom(first, width);
    return this.buildAt(base, first, poisonOf(type), mask);
  }

  /** Reads a window at each end of the span. 0 if some lane is in neither. */
  buildLoads(base: Node): Node {
    const type = principalTypeOf(this.access);
    if (this.span === 1) return buildSplat(type, this.buildAt(base, 0, poisonOf(scalarOf(type)), 0));
    const width = 1 << (31 - clz(min(this.span, lanesOf(type))));
    const second = this.span - width;
    const lanes: i32[] = [];
    for (let lane = 0; lane < this.places.length; lane++) {
      const place = this.places[lane];
      if (place >= width && place < second) return 0;
      lanes.push(place < 0 ? MASK_POISON : place < width ? place : place - second + width);
    }
    if (second === 0) return buildShuffle(this.buildWindow(base, 0, width), 0, lanes);
    const frozen = buildUndefFree(base);
    return buildShuffle(this.buildWindow(frozen, 0, width), this.buildWindow(frozen, second, width), lanes);
  }

  /** Where lanes collide, the last is stored. 0 if the span is more than a vector. */
  buildStore(base: Node): Node {
    if (this.span > this.places.length) return 0;
    const width = popcnt(this.span) === 1 ? this.span : this.places.length;
    const lanes: i32[] = [];
    while (lanes.length < width) lanes.push(MASK_POISON);
    for (let lane = 0; lane < this.places.length; lane++) if (this.places[lane] >= 0) lanes[this.places[lane]] = lane;
    return this.buildAt(base, 0, buildShuffle(dataOf(this.access), 0, lanes), this.maskFrom(0, width));
  }

  /** The new value of a gather, or the store that stands in for a scatter. 0 if there is none. */
  build(): Node {
    const access = this.access;
    const base = this.split.buildBase(access);
    const first = this.firstInOrder();
    if (first >= 0) return this.buildAt(base, -first, dataOf(access), maskOf(access));
    if (!hasKnownMask(access)) return 0;
    if (isScatter(access)) return this.buildStore(base);
    const loaded = this.buildLoads(base);
    return loaded === 0 ? 0 : buildSelect(maskOf(access), loaded, dataOf(access));
  }
}

export function makeContiguous(access: Node): bool {
  const split = splitAddresses(access, [], false);
  if (split === null) return false;
  begin(access);
  const layout = new Layout(access, split);
  const built = layout.measure() ? layout.build() : 0;
  if (built === 0) return abandon();
  propose(access, isScatter(access) ? 0 : built);
  return rateOnAnyProcessor() > 0 ? commit(CONTIGUOUS) : abandon();
}
