// Rebuilds a tree of shuffles from the steps that the machine does well.
import {
  isPoisonLane,
  laneIn,
  MASK_POISON,
  maskLane,
  movesLanes,
  sourceLane,
  sourceOf,
} from "../../analysis/lanes/origin.ts";
import { trace } from "../../analysis/lanes/trace.ts";
import { WORD_BITS } from "../../cost/description.ts";
import { BLOCK_BITS } from "../../cost/shuffles/lower.ts";
import { holes, Mask, sourcesOf, widened } from "../../cost/shuffles/masks.ts";
import { smallConstant, vectorConstant } from "../../graph/constants.ts";
import { operand, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { hasPointerLanes, integerType, lanesOf, vectorType } from "../../graph/types.ts";
import { Node, Op } from "../../ir.ts";
import { begin, replaceIfNoLarger } from "../../rewrite/attempt.ts";
import { build, buildBinary, buildCast, buildSelect } from "../../rewrite/build.ts";
import { buildShuffle } from "../../rewrite/build_lanes.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { buildFrozen, buildLanes } from "../lane_widths.ts";
import { BYTES, cheapestPlan, MOST_SOURCES, Plan, Step } from "./search.ts";

const SPLIT = defineCombine("shuffle-split", "Does a shuffle in the steps that are cheapest on the target");

/** How far into a tree that cannot be improved as a whole its parts are tried. */
const DEEPEST_PART = 3;

/** Rebuilds one shuffle. */
class Splitter {
  private sources: Node[] = [];

  private buildDirect(bytes: Mask): Node {
    const mask = widened(bytes, BLOCK_BITS / WORD_BITS).slice();
    const lanes = mask.length;
    const used = sourcesOf(mask);
    const first = ctz(used) as i32;
    const last = 31 - (clz(used) as i32);
    let isInPlace = true;
    for (let lane = 0; lane < lanes; lane++) {
      if (mask[lane] < 0) continue;
      mask[lane] = (mask[lane] % lanes) + (mask[lane] / lanes === first ? 0 : lanes);
      if (mask[lane] !== lane) isInPlace = false;
    }
    if (isInPlace) return this.sources[first];
    const bits = BLOCK_BITS / lanes;
    return buildShuffle(
      buildLanes(this.sources[first], bits),
      first === last ? 0 : buildLanes(this.sources[last], bits),
      mask,
    );
  }

  private buildOperand(plan: Plan | null, bits: i32): Node {
    return sourcesOf((plan as Plan).mask) === 0 ? 0 : buildLanes(this.buildPlan(plan as Plan), bits);
  }

  private buildPlan(plan: Plan): Node {
    const step = plan.step;
    if (step === null) return this.buildDirect(plan.mask);
    const first = this.buildOperand(plan.first, step.bits);
    const second = plan.second === plan.first ? first : this.buildOperand(plan.second, step.bits);
    if (step.op === Op.FShr) return buildShift(step, first, second);
    if (step.op === Op.Select) return buildChoice(step, first, second);
    const mask = holes(BLOCK_BITS / step.bits);
    const size = step.bits >> 3;
    for (let lane = 0; lane < mask.length; lane++) mask[lane] = step.mask[lane * size] / size;
    return buildShuffle(first !== 0 ? first : second, second !== 0 ? second : first, mask);
  }

  /** Fills `sources` with the shuffle's operands, or with the origins of its lanes. Null if they do not suit. */
  private readBytes(root: Node, isTraced: bool): Mask | null {
    const lanes = lanesOf(typeOf(root));
    const size = BYTES / lanes;
    const mask = holes(BYTES);

    for (let lane = 0; lane < lanes; lane++) {
      const from = maskLane(root, lane);
      if (from === MASK_POISON) continue;
      if (from < 0) return null;
      const origin = isTraced ? trace(laneIn(root, lane)) : laneIn(operand(root, from / lanes), from % lanes);
      if (isPoisonLane(origin)) continue;
      const source = sourceOf(origin);
      if (typeOf(source) !== typeOf(root)) return null;
      if (!this.sources.includes(source) && this.sources.push(source) > MOST_SOURCES) return null;
      const start = this.sources.indexOf(source) * BYTES + sourceLane(origin) * size;
      for (let byte = 0; byte < size; byte++) mask[lane * size + byte] = start + byte;
    }
    return this.sources.length === 0 ? null : mask;
  }

  splitFrom(root: Node, isTraced: bool): bool {
    const mask = this.readBytes(root, isTraced);
    if (mask === null) return false;
    const plan = cheapestPlan(mask);
    if (plan.step === null && popcnt(sourcesOf(mask)) > 2) return false;
    begin(root);
    for (let index = 0; index < this.sources.length; index++) this.sources[index] = buildFrozen(this.sources[index]);
    return replaceIfNoLarger(SPLIT, root, buildCast(Op.BitCast, this.buildPlan(plan), typeOf(root)));
  }
}

/** Either value can be 0, for a plain shift. */
function buildShift(step: Step, low: Node, high: Node): Node {
  const type = typeOf(low !== 0 ? low : high);
  const amount = step.mask[0] << 3;
  if (high === 0) return buildBinary(Op.LShr, low, smallConstant(type, amount));
  const rest = smallConstant(type, step.bits - amount);
  return low === 0 ? buildBinary(Op.Shl, high, rest) : build(Op.FShl, type, buildFrozen(high), buildFrozen(low), rest);
}

function buildChoice(step: Step, first: Node, second: Node): Node {
  const lanes = new Array<Node>(BYTES);
  for (let byte = 0; byte < BYTES; byte++) lanes[byte] = smallConstant(integerType(1), step.mask[byte] < BYTES ? 1 : 0);
  return buildSelect(vectorConstant(vectorType(integerType(1), BYTES), lanes), first, second);
}

export function canSplit(node: Node): bool {
  const type = typeOf(node);
  if (opOf(node) !== Op.ShuffleVector || !movesLanes(node) || typeOf(operand(node, 0)) !== type) return false;
  const bits = widthOf(node);
  return bits >= 8 && bits < WORD_BITS && bits * lanesOf(type) === BLOCK_BITS && !hasPointerLanes(type);
}

/** For the root of a tree. The whole comes first: once a part is split, the origins of its lanes are hidden. */
export function splitShuffle(root: Node, depth: i32 = 0): bool {
  if (!canSplit(root)) return false;
  const first = operand(root, 0);
  const second = operand(root, 1);
  if ((movesLanes(first) || movesLanes(second)) && new Splitter().splitFrom(root, true)) return true;
  if (new Splitter().splitFrom(root, false)) return true;
  return depth < DEEPEST_PART && (splitShuffle(first, depth + 1) || splitShuffle(second, depth + 1));
}
