// Whether a value can be poison or undef. These are short walks, and nothing is cached.
import { isZeroConstant } from "../../graph/constants.ts";
import { hasAnyFlag, operand, operandCount, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { lanesOf } from "../../graph/types.ts";
import {
  Family,
  Flag,
  hasProperty,
  Is,
  inFamily,
  isLaneWiseOp,
  isPureOp,
  isShiftOp,
  Node,
  Op,
  returnsPair,
} from "../../ir.ts";
import { factsOf } from "./cache.ts";
import { conditionOf, guardsOf } from "./guards.ts";

/** The flags, attributes and metadata whose violation gives poison. */
export const POISON_FLAGS: i32 = (Flag.Keywords & ~Flag.FastMath) | Flag.NoNaNs | Flag.NoInfinities | Flag.Annotated;

const MOST_VALUES = 24;
const DEEPEST_IMPLICATION = 3;

function isBelow(value: Node, limit: i32): bool {
  return factsOf(value).largestShift(limit + 1) < limit;
}

function hasUndefinedLane(mask: Node): bool {
  if (opOf(mask) !== Op.Vector) return opOf(mask) !== Op.Int;
  for (let lane = 0; lane < operandCount(mask); lane++) if (opOf(operand(mask, lane)) !== Op.Int) return true;
  return false;
}

/** The bound of an amount or index in the last operand, from which on the result is poison. 0 if there is none. */
export function limitOfLastOperand(node: Node): i32 {
  const op = opOf(node);
  if (isShiftOp(op) || op === Op.UShlSat || op === Op.SShlSat) return widthOf(node);
  return op === Op.ExtractElement || op === Op.InsertElement ? lanesOf(typeOf(operand(node, 0))) : 0;
}

/** Whether a pure operation, without its flags, can give poison or undef for operands that are neither. */
export function canCreatePoison(node: Node): bool {
  const op = opOf(node);
  const limit = limitOfLastOperand(node);
  if (limit !== 0) return !isBelow(operand(node, operandCount(node) - 1), limit);
  if (inFamily(op, Family.FixedPoint | Family.RoundingToInteger)) return true;
  switch (op) {
    case Op.FPToUI:
    case Op.FPToSI:
    case Op.AddrSpaceCast:
      return true;
    case Op.Abs:
    case Op.Ctlz:
    case Op.Cttz:
      return !isZeroConstant(operand(node, 1));
    case Op.ShuffleVector:
      return hasUndefinedLane(operand(node, 2));
    default:
      return false;
  }
}

/** Branching on undef or poison is undefined, and poison would have reached the condition. */
function isGuardedAgainst(hazard: Op, value: Node, at: Node): bool {
  const guards = guardsOf(value, at);
  for (let index = 0; index < guards.length; index++) {
    const condition = conditionOf(guards[index]);
    if (condition === value || (hazard === Op.Poison && spreadsTo(value, condition, 0))) return true;
  }
  return false;
}

/** `hazard` is `Op.Poison` or `Op.Undef`. A cycle of phis that nothing brings it into is free of it. */
function isFreeOf(hazard: Op, root: Node, at: Node): bool {
  const values: Node[] = [root];
  for (let next = 0; next < values.length; next++) {
    const value = values[next];
    const op = opOf(value);
    if (op === Op.Freeze || op === Op.Alloca || op === Op.Global || hasAnyFlag(value, Flag.NoUndef)) continue;
    if (op === hazard) return false;
    if (hasProperty(op, Is.Uniform) || op === Op.Zero) continue;
    if (isGuardedAgainst(hazard, value, at)) continue;
    if (op !== Op.Vector && op !== Op.Aggregate) {
      if (!isPureOp(op)) return false;
      if (hazard === Op.Poison && (hasAnyFlag(value, POISON_FLAGS) || canCreatePoison(value))) return false;
      if (op === Op.ShuffleVector && hasUndefElement(operand(value, 2))) return false;
    }
    // Behind a phi lie values of earlier iterations, of which the guards say nothing.
    if (op === Op.Phi) at = 0;
    const count = op === Op.ShuffleVector ? 2 : operandCount(value);
    for (let index = 0; index < count; index += op === Op.Phi ? 2 : 1) {
      const input = operand(value, index);
      if (opOf(input) === Op.Int || opOf(input) === Op.Float || values.includes(input)) continue;
      if (values.push(input) > MOST_VALUES) return false;
    }
  }
  return true;
}

function hasUndefElement(mask: Node): bool {
  for (let lane = 0; lane < operandCount(mask); lane++) if (opOf(operand(mask, lane)) === Op.Undef) return true;
  return opOf(mask) === Op.Undef;
}

export function isNotPoison(value: Node, at: Node = 0): bool {
  return isFreeOf(Op.Poison, value, at);
}

/** The value may still be poison. */
export function isNotUndef(value: Node, at: Node = 0): bool {
  return isFreeOf(Op.Undef, value, at);
}

/** Whether each lane of the result depends on the same lane of the operands. */
export function keepsLanes(node: Node): bool {
  const op = opOf(node);
  if (op === Op.ExtractValue) return returnsPair(opOf(operand(node, 0)));
  return isLaneWiseOp(op) && (op !== Op.BitCast || lanesOf(typeOf(node)) === lanesOf(typeOf(operand(node, 0))));
}

function spreadsTo(source: Node, target: Node, depth: i32): bool {
  if (source === target) return true;
  if (depth === DEEPEST_IMPLICATION || !keepsLanes(target) || opOf(target) === Op.Freeze) return false;
  const count = opOf(target) === Op.Select ? 1 : min(operandCount(target), 3);
  for (let index = 0; index < count; index++) if (spreadsTo(source, operand(target, index), depth + 1)) return true;
  return false;
}

/** Whether `target` is poison in each lane in which `source` is. */
export function impliesPoison(source: Node, target: Node, depth: i32 = 0): bool {
  if (opOf(source) === Op.Int || spreadsTo(source, target, 0) || isNotPoison(source)) return true;
  if (depth === DEEPEST_IMPLICATION || !keepsLanes(source) || operandCount(source) > 3) return false;
  if (hasAnyFlag(source, POISON_FLAGS) || canCreatePoison(source)) return false;
  for (let index = 0; index < operandCount(source); index++) {
    if (!impliesPoison(operand(source, index), target, depth + 1)) return false;
  }
  return true;
}
