// Merges a tree of shuffles, inserts and extracts. On equal count, the lanes of the new node come from deeper.

import {
  maskLane,
  movesLanes,
  Origin,
  poisonLane,
  sourceLane,
  sourceOf,
  stepBack,
} from "../../analysis/lanes/origin.ts";
import { chainLength, nearLanes, trace } from "../../analysis/lanes/trace.ts";
import { Marks } from "../../graph/marks.ts";
import { operand, operandCount, opOf, typeOf } from "../../graph/nodes.ts";
import { useCount } from "../../graph/uses.ts";
import { Node, Op } from "../../ir.ts";
import { abandon, begin, commit, propose, replaceIfSmaller } from "../../rewrite/attempt.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { isSameComputation } from "../../rewrite/numbering.ts";
import { Assembly } from "./assembly.ts";

const MERGE = defineCombine(
  "shuffle-merge",
  "Rebuilds a tree of shuffles, inserts and extracts from its lanes' origins",
);

/** More movers than this are not counted. */
const MOST_COUNTED = 256;

/** How far the lanes that come through one operand are followed. */
enum Reach {
  Origin,
  OneStep,
  Operand,
  Count,
}

const met = new Marks();

/** How many nodes that move lanes would die with `root`, itself included. It stops counting past `enough`. */
export function countDyingMovers(root: Node, enough: i32): i32 {
  const dying: Node[] = [root];
  const releases: i32[] = [];
  met.clear();
  for (let at = 0; at < dying.length && dying.length <= min(enough, MOST_COUNTED); at++) {
    for (let index = 0; index < operandCount(dying[at]); index++) {
      const value = operand(dying[at], index);
      if (!movesLanes(value)) continue;
      if (met.add(value)) releases.push(0);
      const position = met.find(value);
      releases[position] += 1;
      if (releases[position] === useCount(value)) dying.push(value);
    }
  }
  return dying.length;
}

export function isSameList(first: Origin[], second: Origin[]): bool {
  for (let lane = 0; lane < first.length; lane++) if (first[lane] !== second[lane]) return false;
  return true;
}

/** Whether a shuffle names one vector twice, or reads only its second operand. */
function hasUntidyOperands(node: Node): bool {
  if (opOf(node) !== Op.ShuffleVector) return false;
  return operand(node, 0) === operand(node, 1) || opOf(operand(node, 0)) === Op.Poison;
}

/** Whether a shuffle's mask names a lane that is not demanded. A broadcast keeps its mask, which is easier to match. */
function hasSpareLanes(node: Node, demanded: bool[]): bool {
  if (opOf(node) !== Op.ShuffleVector || opOf(operand(node, 2)) !== Op.Vector) return false;
  for (let lane = 0; lane < demanded.length; lane++) if (!demanded[lane] && maskLane(node, lane) >= 0) return true;
  return false;
}

function follow(origin: Origin, reach: Reach): Origin {
  return reach === Reach.Origin ? trace(origin) : reach === Reach.OneStep ? stepBack(origin) : origin;
}

/** The cheapest way to make the lanes. With too many sources at the far end, it stops earlier in one operand or both. */
function cheapestCut(root: Node, near: Origin[]): Assembly {
  let first: Node = 0;
  for (let lane = 0; first === 0 && lane < near.length; lane++) {
    if (sourceLane(near[lane]) >= 0) first = sourceOf(near[lane]);
  }
  let best: Assembly | null = null;
  for (let choice = 0; choice < Reach.Count * Reach.Count; choice++) {
    const isEven = choice / Reach.Count === choice % Reach.Count;
    if (!isEven && (best as Assembly).cost <= 1) continue;
    const lanes = new Array<Origin>(near.length);
    for (let lane = 0; lane < lanes.length; lane++) {
      lanes[lane] = follow(near[lane], sourceOf(near[lane]) === first ? choice / Reach.Count : choice % Reach.Count);
    }
    const candidate = new Assembly(typeOf(root), lanes);
    if (best === null || candidate.cost < best.cost) best = candidate;
    if (candidate.cost === 0 || (choice === 0 && isSameList(lanes, near))) break;
  }
  return best as Assembly;
}

/** Replaces `root`, which can list its lanes. Lanes that are not `demanded` may change. */
export function mergeLanes(root: Node, demanded: bool[] | null = null): bool {
  const near = nearLanes(root);
  for (let lane = 0; demanded !== null && lane < near.length; lane++) {
    if (!demanded[lane]) near[lane] = poisonLane(typeOf(root));
  }
  const best = cheapestCut(root, near);
  const length = chainLength(root);
  if (best.cost < length) return replaceByAssembly(root, best);
  if (best.cost === 1) {
    const isTidier = hasUntidyOperands(root) || (demanded !== null && hasSpareLanes(root, demanded));
    return (isTidier || !isSameList(best.lanes, near)) && replaceByAssembly(root, best);
  }
  if (best.cost >= countDyingMovers(root, best.cost)) return false;
  begin(root);
  return replaceIfSmaller(MERGE, root, best.build());
}

/** For an assembly that is known to be no larger. A chain can be longer than an attempt would count. */
export function replaceByAssembly(root: Node, assembly: Assembly): bool {
  begin(root);
  const value = assembly.build();
  if (isSameComputation(root, value)) return abandon();
  propose(root, value);
  return commit(MERGE);
}
