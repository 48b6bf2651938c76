// The lane-origin analysis. It follows lanes to any depth, and keeps a table for each vector that it passes.

import { instructionChanged, sweepStarted } from "../../graph/events.ts";
import { NodeTable } from "../../graph/node_table.ts";
import { operand, opOf, typeOf } from "../../graph/nodes.ts";
import { isFixedVector, lanesOf } from "../../graph/types.ts";
import { firstUse, nextUse, useCount, userOf } from "../../graph/uses.ts";
import { List, Node, Op } from "../../ir.ts";
import {
  constantIndex,
  FEW_LANES,
  laneIn,
  movesLanes,
  Origin,
  ownLane,
  sourceLane,
  sourceOf,
  stepBack,
} from "./origin.ts";

/** Through nodes that get no table, a lane is followed this far. */
const MOST_STEPS = 64;
/** A chain of inserts gets a table if it writes one in this many lanes. */
const LANES_PER_INSERT = 16;
/** Marks a node that has no table, though the table of a later node may depend on it. */
const PASSED = -1;

/** For each node, where its table starts in `tables`, or `PASSED`, or 0. */
const tableStarts = new NodeTable(4);
/** Pairs of source and lane. */
const tables = new List();
const pending = new List();

sweepStarted.subscribe(() => {
  tableStarts.clear();
  tables.reset(1);
});

instructionChanged.subscribe(forgetLanes);

/** Drops the tables that depend on an instruction. */
function forgetLanes(node: Node): void {
  if (tables.length <= 1 || tableStarts.get(node) === 0) return;
  tableStarts.set(node, 0);
  pending.push(node);
  while (pending.length > 0) {
    for (let use = firstUse(pending.pop()); use !== 0; use = nextUse(use)) {
      if (tableStarts.get(userOf(use)) === 0) continue;
      tableStarts.set(userOf(use), 0);
      pending.push(userOf(use));
    }
  }
}

function isConstantInsert(node: Node): bool {
  return opOf(node) === Op.InsertElement && constantIndex(node) >= 0;
}

/** Whether the node is an insert that only the next insert of a chain uses. A chain is read once, from its end. */
export function isInnerInsert(node: Node): bool {
  return isConstantInsert(node) && useCount(node) === 1 && isConstantInsert(userOf(firstUse(node)));
}

/** How many inserts the chain that ends at `node` has. 1 for any other node. */
export function chainLength(node: Node): i32 {
  let length = 1;
  if (!isConstantInsert(node)) return length;
  for (let link = operand(node, 0); isInnerInsert(link); link = operand(link, 0)) length++;
  return length;
}

/** Whether a chain goes on past this node. Its other uses may die, and then each link would be listed in turn. */
function isInsertedInto(vector: Node): bool {
  if (useCount(vector) > FEW_LANES) return false;
  for (let use = firstUse(vector); use !== 0; use = nextUse(use)) if (isConstantInsert(userOf(use))) return true;
  return false;
}

/** Whether all lanes of a node that moves them can be listed in time proportional to its text. */
export function canListLanes(mover: Node): bool {
  if (!isFixedVector(typeOf(mover)) || isInnerInsert(mover)) return false;
  const lanes = lanesOf(typeOf(mover));
  if (lanes <= FEW_LANES) return true;
  if (opOf(mover) === Op.ShuffleVector) return opOf(operand(mover, 2)) === Op.Vector;
  return !isInsertedInto(mover) && chainLength(mover) >= lanes / LANES_PER_INSERT;
}

/** Each lane of a node that moves lanes, as found in its operands. A chain of inserts counts as one node. */
export function nearLanes(mover: Node): Origin[] {
  const lanes = new Array<Origin>(lanesOf(typeOf(mover)));
  if (opOf(mover) !== Op.InsertElement) {
    for (let lane = 0; lane < lanes.length; lane++) lanes[lane] = stepBack(laneIn(mover, lane));
    return lanes;
  }
  let link = mover;
  do {
    if (lanes[constantIndex(link)] === 0) lanes[constantIndex(link)] = ownLane(operand(link, 1), 0);
    link = operand(link, 0);
  } while (isInnerInsert(link));
  for (let lane = 0; lane < lanes.length; lane++) if (lanes[lane] === 0) lanes[lane] = ownLane(link, lane);
  return lanes;
}

/** Follows a lane to its end, or to a node whose table is yet to be made. */
function follow(first: Origin): Origin {
  let origin = first;
  for (let steps = 0; movesLanes(sourceOf(origin)); steps++) {
    // An answer from halfway would be acted on and asked about again, in quadratic time.
    if (steps === MOST_STEPS) return first;
    const mover = sourceOf(origin);
    const start = tableStarts.get(mover);
    if (start > 0) {
      const at = start + (sourceLane(origin) << 1);
      return laneIn(tables.get(at), tables.get(at + 1));
    }
    if (start === 0 && canListLanes(mover)) break;
    tableStarts.set(mover, PASSED);
    origin = stepBack(origin);
  }
  return origin;
}

function lacksTable(node: Node): bool {
  return movesLanes(node) && tableStarts.get(node) === 0 && canListLanes(node);
}

/** Makes the node's table, or else queues the nodes whose tables it needs first. */
function tryToTabulate(mover: Node): void {
  const lanes = nearLanes(mover);
  const waiting = pending.length;
  for (let lane = 0; lane < lanes.length; lane++) {
    lanes[lane] = follow(lanes[lane]);
    if (lacksTable(sourceOf(lanes[lane]))) pending.push(sourceOf(lanes[lane]));
  }
  if (pending.length > waiting) return;
  tableStarts.set(mover, tables.length);
  for (let lane = 0; lane < lanes.length; lane++) {
    tables.push(sourceOf(lanes[lane]));
    tables.push(sourceLane(lanes[lane]));
  }
  if (opOf(mover) !== Op.InsertElement) return;
  for (let link = operand(mover, 0); isInnerInsert(link); link = operand(link, 0)) {
    if (tableStarts.get(link) === 0) tableStarts.set(link, PASSED);
  }
}

/** Follows a lane through every shuffle, insert, extract, reversal and select with a constant condition. */
export function trace(origin: Origin): Origin {
  const reached = follow(origin);
  if (!lacksTable(sourceOf(reached))) return reached;
  pending.push(sourceOf(reached));
  while (pending.length > 0) {
    const mover = pending.get(pending.length - 1);
    if (tableStarts.get(mover) === 0) tryToTabulate(mover);
    else pending.pop();
  }
  return follow(reached);
}

/** Where a lane of a vector, or a scalar, comes from. In a scalable vector, `lane` is below the least count. */
export function originOf(value: Node, lane: i32): Origin {
  return trace(ownLane(value, lane));
}

/** The origin of every lane of a fixed vector. */
export function originsOf(vector: Node): Origin[] {
  const lanes = new Array<Origin>(lanesOf(typeOf(vector)));
  for (let lane = 0; lane < lanes.length; lane++) lanes[lane] = originOf(vector, lane);
  return lanes;
}
