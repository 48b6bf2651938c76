// Masked loads, stores, gathers and scatters whose mask is constant, or repeated by a select.

import { isNotPoison } from "../../analysis/facts/mod.ts";
import { isNot } from "../../analysis/facts/patterns.ts";
import { splatOrigin, splatScalar } from "../../analysis/lanes/splat.ts";
import { originOf } from "../../analysis/lanes/trace.ts";
import { isAllOnesConstant, isZeroConstant } from "../../graph/constants.ts";
import { isAvailableAt } from "../../graph/dominators.ts";
import { alignmentOf, hasAnyFlag, operand, operandCount, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { hasIntegerLanes, isFixedVector, lanesOf } from "../../graph/types.ts";
import { useCount } from "../../graph/uses.ts";
import { Family, Flag, inFamily, Node, Op, Type } from "../../ir.ts";
import { begin, commit, commitWithin, propose, proposeOperand, remove, replaceWith } from "../../rewrite/attempt.ts";
import { buildFrom } from "../../rewrite/build.ts";
import { buildScalar } from "../../rewrite/build_lanes.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { mergeInto, proposeMerge } from "../../rewrite/promises.ts";
import { scalarizer } from "../../rewrite/scalarizer.ts";

const CONSTANT_MASK = defineCombine(
  "constant-mask",
  "Deletes a masked access of no lanes, and unmasks one of all lanes",
);
const ONE_ADDRESS = defineCombine("scatter-one-address", "Stores only the last lane of a scatter to one address");
const PASS_THROUGH = defineCombine("masked-select", "Lets a masked load choose between memory and another value");

function buildAccess(op: Op, type: Type, operands: Node[], masked: Node): Node {
  return buildFrom(op, type, operands, 0, 0, max(1, alignmentOf(masked)));
}

/** A new store has no value to stand in with: the old access is only deleted. */
function replaceByStore(id: i32, root: Node, value: Node, address: Node): bool {
  buildAccess(Op.Store, typeOf(root), [value, address], root);
  propose(root, 0);
  return commitWithin(id, 0);
}

/** The last lane that a constant mask enables, or -1 if that is not known. */
function lastEnabledLane(mask: Node): i32 {
  if (isAllOnesConstant(mask)) return lanesOf(typeOf(mask)) - 1;
  let lane = opOf(mask) === Op.Vector ? operandCount(mask) - 1 : -1;
  while (lane >= 0 && isZeroConstant(operand(mask, lane))) lane--;
  return lane >= 0 && isAllOnesConstant(operand(mask, lane)) ? lane : -1;
}

function storeLastLane(scatter: Node): bool {
  const value = operand(scatter, 0);
  const lane = lastEnabledLane(operand(scatter, 2));
  const address = lane < 0 ? 0 : splatScalar(operand(scatter, 1));
  if (address === 0) return false;
  const origin = isFixedVector(typeOf(value)) ? originOf(value, lane) : splatOrigin(value);
  if (origin === 0) return false;
  begin(scatter);
  return replaceByStore(ONE_ADDRESS, scatter, buildScalar(origin), address);
}

export function combineMasked(root: Node): bool {
  const op = opOf(root);
  const isLoad = inFamily(op, Family.MaskedRead);
  const mask = operand(root, isLoad ? 1 : 2);
  if (isZeroConstant(mask))
    return isLoad ? replaceWith(CONSTANT_MASK, root, operand(root, 2)) : remove(CONSTANT_MASK, root);
  if (op === Op.MaskedScatter) return storeLastLane(root);
  if (op === Op.MaskedGather || scalarizer.hasRun || !isAllOnesConstant(mask)) return false;
  begin(root);
  if (!isLoad) return replaceByStore(CONSTANT_MASK, root, operand(root, 0), operand(root, 1));
  propose(root, buildAccess(Op.Load, typeOf(root), [operand(root, 0)], root));
  return commit(CONSTANT_MASK);
}

function isInverse(value: Node, other: Node): bool {
  return isNot(value) && operand(value, 0) === other;
}

/** Whether the mask is true just where a select with this condition takes its operand `arm`. */
function chooses(mask: Node, condition: Node, arm: i32): bool {
  return arm === 1 ? mask === condition : isInverse(mask, condition) || isInverse(condition, mask);
}

/** On MVE, llc 22 widens a gather of narrow lanes but not its pass-through, and then stops at its own invalid select. */
function mayPassThrough(load: Node, value: Node): bool {
  return (
    opOf(load) !== Op.MaskedGather || !hasIntegerLanes(typeOf(load)) || widthOf(load) >= 32 || isZeroConstant(value)
  );
}

/** For a select that takes the loaded lanes of a masked load or gather, and the others from elsewhere. */
export function foldSelectIntoLoad(select: Node): bool {
  const condition = operand(select, 0);
  for (let arm = 1; arm <= 2; arm++) {
    const load = operand(select, arm);
    const other = operand(select, 3 - arm);
    if (opOf(load) !== Op.MaskedLoad && opOf(load) !== Op.MaskedGather) continue;
    const mask = operand(load, 1);
    const isSameChoice = chooses(mask, condition, arm);
    const isNarrower =
      opOf(mask) === Op.And && (chooses(operand(mask, 0), condition, arm) || chooses(operand(mask, 1), condition, arm));
    if (!isSameChoice && !isNarrower) continue;
    // With a narrower mask, the select also takes some lanes of the pass-through.
    const unused = opOf(operand(load, 2));
    const isFree = isSameChoice || unused === Op.Poison || (unused === Op.Undef && isNotPoison(other));
    if (operand(load, 2) === other) return mergeInto(PASS_THROUGH, select, load);
    if (!isFree || useCount(load) !== 1 || hasAnyFlag(load, Flag.Pinned) || !isAvailableAt(other, load)) continue;
    if (!mayPassThrough(load, other)) continue;
    begin(select);
    proposeMerge(select, load);
    proposeOperand(load, 2, other);
    return commit(PASS_THROUGH);
  }
  return false;
}
