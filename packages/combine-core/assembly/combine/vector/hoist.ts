// Moves shuffles, inserts and extracts up through lane-wise operations, as far as that removes instructions.

import {
  laneIn,
  movesLanes,
  Origin,
  ownLane,
  poisonLane,
  sourceLane,
  sourceOf,
  stepBack,
} from "../../analysis/lanes/origin.ts";
import { chainLength, nearLanes, trace } from "../../analysis/lanes/trace.ts";
import { blockOf, operand, typeOf, widthOf } from "../../graph/nodes.ts";
import { bitsOf, isVector, lanesOf, scalarOf, withScalar } from "../../graph/types.ts";
import { useCount } from "../../graph/uses.ts";
import { Node, Type } from "../../ir.ts";
import { begin, commitWithin, propose } from "../../rewrite/attempt.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { isShared, readsOverflowPair } from "./algebra.ts";
import { Assembly, TOO_COSTLY } from "./assembly.ts";
import { Bundle } from "./bundle.ts";
import { canMoveLanes, isRepeatable } from "./lane_wise.ts";
import { countDyingMovers, isSameList } from "./merge.ts";

const HOIST = defineCombine("shuffle-hoist", "Computes lane-wise operations on the wanted lanes, in the wanted order");

/** How many operations one plan may hold. */
const MOST_BUNDLES = 24;
/** How many operations in a row a shuffle is moved through when that alone joins none of them. */
const MOST_IDLE = 3;
const WIDER_SHUFFLE_COST = 3;

/** What the plans for one root share. */
class Search {
  bundlesLeft: i32 = MOST_BUNDLES;
  metSharedValue: bool = false;
  readonly priced: Origin[][] = [];

  constructor(
    readonly root: Node,
    /** Whether a value with several uses is expected to die, because all of them are in the plan. */
    readonly isHopeful: bool,
  ) {}

  mayDie(node: Node): bool {
    if (useCount(node) === 1) return true;
    this.metSharedValue = true;
    return this.isHopeful;
  }

  /** Whether the plan has priced these lanes before, so that it may have them already. */
  isRepeated(lanes: Origin[]): bool {
    for (let index = 0; index < this.priced.length; index++) if (isSameList(this.priced[index], lanes)) return true;
    return false;
  }

  countReleasedMovers(lanes: Origin[]): i32 {
    const movers: Node[] = [];
    let count = 0;
    for (let lane = 0; lane < lanes.length; lane++) {
      const source = sourceOf(lanes[lane]);
      if (movers.includes(source) || !movesLanes(source)) continue;
      movers.push(source);
      if (this.mayDie(source)) count += countDyingMovers(source, lanes.length << 1);
    }
    return count;
  }

  tryPlan(): bool {
    const type = typeOf(this.root);
    const plan = new Plan(this, type, 0);
    let growth = -1;

    if (movesLanes(this.root)) {
      const near = isVector(type) ? nearLanes(this.root) : [stepBack(ownLane(this.root, 0))];
      if (!reachesOperation(near)) return false;
      if (isNarrowing(near)) growth = 0;
      plan.search(near, true, true);
      plan.cost -= chainLength(this.root);
    } else {
      const lanes = new Array<Origin>(lanesOf(type));
      for (let lane = 0; lane < lanes.length; lane++) lanes[lane] = laneIn(this.root, lane);
      plan.considerBundle(lanes, true, 0);
    }
    if (plan.bundle === null || plan.cost > growth) return false;
    begin(this.root);
    propose(this.root, plan.build());
    return commitWithin(HOIST, growth);
  }
}

/** The cheapest way that was found to make some lanes: an assembly, or an operation on further plans. */
class Plan {
  /** Instructions added, less those expected to die. */
  cost: i32 = TOO_COSTLY;
  bundle: Bundle | null = null;
  private assembly: Assembly | null = null;
  private operands: Plan[] = [];

  constructor(
    private shared: Search,
    private type: Type,
    private idle: i32,
  ) {}

  /** `isReleased`: the old users of the lanes die. `mayInsert`: scalars may be put into a vector. */
  search(near: Origin[], isReleased: bool, mayInsert: bool): void {
    const origins = new Array<Origin>(near.length);
    for (let lane = 0; lane < near.length; lane++) origins[lane] = trace(near[lane]);
    const released = isReleased ? this.shared.countReleasedMovers(near) : 0;
    const direct = new Assembly(this.type, origins);
    this.consider(direct, released, mayInsert);
    if (direct.cost === 0) return;
    this.consider(new Assembly(this.type, near), 0, mayInsert);
    this.considerBundle(origins, isReleased, released);
    if (this.bundle !== null) return;
    if (this.shared.isRepeated(origins)) this.shared.metSharedValue = true;
    else this.shared.priced.push(origins);
  }

  considerBundle(lanes: Origin[], isReleased: bool, released: i32): void {
    if (this.shared.bundlesLeft === 0) return;
    const bundle = new Bundle(lanes.slice(), blockOf(this.shared.root));
    if (bundle.model === 0) return;
    const idle = bundle.members.length === 1 && released === 0 && lanes.length > 1 ? this.idle + 1 : 0;
    if (idle > MOST_IDLE) return;
    this.shared.bundlesLeft--;
    let dying = 0;
    for (let index = 0; isReleased && index < bundle.members.length; index++) {
      if (bundle.members[index] === this.shared.root || this.shared.mayDie(bundle.members[index])) dying++;
    }
    if (dying < bundle.members.length && !isRepeatable(bundle.model)) return;
    let cost = 1 + this.blendCost(bundle.rest) - dying - released;
    const operands: Plan[] = [];
    for (let index = 0; index < bundle.operands.length; index++) {
      const plan = new Plan(this.shared, withScalar(this.type, scalarOf(typeOf(operand(bundle.model, index)))), idle);
      operands.push(plan);
      if (isShared(bundle.model, index)) continue;
      plan.search(bundle.operands[index], dying === bundle.members.length, bundle.hasVectorMember);
      cost += plan.cost;
    }
    // On a tie, the narrower operation is better.
    if (cost >= TOO_COSTLY >> 1 || cost > this.cost || (cost === this.cost && !isNarrowing(lanes))) return;
    this.cost = cost;
    this.bundle = bundle;
    this.operands = operands;
  }

  build(): Node {
    const bundle = this.bundle;
    if (bundle === null) return (this.assembly as Assembly).build();
    const operands = new Array<Node>(this.operands.length);
    for (let index = 0; index < operands.length; index++) {
      operands[index] = isShared(bundle.model, index) ? operand(bundle.model, index) : this.operands[index].build();
    }
    const value = bundle.build(this.type, operands);
    const rest = bundle.rest;
    if (rest === null) return value;
    for (let lane = 0; lane < rest.length; lane++) if (rest[lane] === 0) rest[lane] = ownLane(value, lane);
    return new Assembly(this.type, rest).build();
  }

  private consider(assembly: Assembly, released: i32, mayInsert: bool): void {
    const cost =
      this.shared.isHopeful && this.shared.isRepeated(assembly.lanes)
        ? 0
        : assembly.cost * this.weightOf(assembly.lanes) - released;
    if (cost >= this.cost || (assembly.scalarCount > 0 && !mayInsert)) return;
    this.cost = cost;
    this.assembly = assembly;
  }

  /** Above a truncation, a shuffle moves more bits than the one that it replaces. Joining two halves is still cheap. */
  private weightOf(lanes: Origin[]): i32 {
    if (countRuns(lanes) <= 2) return 1;
    return isVector(this.type) && widthOf(this.shared.root) >= 8 && bitsOf(this.type) > widthOf(this.shared.root)
      ? WIDER_SHUFFLE_COST
      : 1;
  }

  private blendCost(rest: Origin[] | null): i32 {
    if (rest === null) return 0;
    const lanes = new Array<Origin>(rest.length);
    for (let lane = 0; lane < rest.length; lane++) lanes[lane] = rest[lane] !== 0 ? rest[lane] : poisonLane(this.type);
    return new Assembly(this.type, lanes).cost + 1;
  }
}

/** How many stretches of consecutive lanes the list has. */
function countRuns(lanes: Origin[]): i32 {
  let runs = 1;
  for (let lane = 1; lane < lanes.length; lane++) if (lanes[lane] !== lanes[lane - 1] + 1) runs++;
  return runs;
}

/** Whether the lanes are a run of a longer vector. */
function isNarrowing(lanes: Origin[]): bool {
  return countRuns(lanes) === 1 && sourceLane(lanes[0]) >= 0 && lanes.length < lanesOf(typeOf(sourceOf(lanes[0])));
}

function reachesOperation(lanes: Origin[]): bool {
  for (let lane = 0; lane < lanes.length; lane++) {
    const source = sourceOf(trace(lanes[lane]));
    if (canMoveLanes(source) || readsOverflowPair(source)) return true;
  }
  return false;
}

/**
 * For an extract, a vector of few lanes that is moved together, or a lane-wise operation on shuffles.
 * On equal count it only narrows: the operation then computes fewer lanes.
 */
export function hoistLanes(node: Node): bool {
  const cautious = new Search(node, false);
  return cautious.tryPlan() || (cautious.metSharedValue && new Search(node, true).tryPlan());
}
