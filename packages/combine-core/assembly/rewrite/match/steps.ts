// The tests of a leaf.

import { LaneClassBit, Miss, Step } from "../../../rule_language/table/format.ts";
import { isUndefOrPoison } from "../../graph/constants.ts";
import { hasPlainFloats } from "../../graph/function.ts";
import { hasAllFlags, operand, operandCount, opOf, typeOf } from "../../graph/nodes.ts";
import {
  bitsOf,
  hasFloatLanes,
  hasIntegerLanes,
  hasPointerLanes,
  integerType,
  isVector,
  kindOf,
  scalarOf,
} from "../../graph/types.ts";
import { Node, Op, Type, TypeKind } from "../../ir.ts";
import { equals } from "../../numbers/integer.ts";
import { evaluateLane, lacksValue, numberInLane } from "./evaluate.ts";
import { reportMiss } from "./near_misses.ts";
import { currentPlace, jumpTo, readLaneType, readSlot, readWord } from "./program.ts";

/** Runs steps up to `Step.Build`. `lanes` is 1 unless a matched constant differs from lane to lane. */
export function passesSteps(lanes: i32): bool {
  for (let step = readWord(); step !== Step.Build; step = readWord()) {
    if (step === Step.Report) return reportSteps(lanes);
    if (!passesStep(step, lanes)) return false;
  }
  return true;
}

function reportSteps(lanes: i32): bool {
  const slots = readWord();
  const variant = readWord();
  let passed = 0;
  for (let step = readWord(); step !== Step.Build && passesStep(step, lanes); step = readWord()) passed++;
  reportMiss(Miss.Steps, variant, passed, slots);
  return false;
}

function passesStep(step: Step, lanes: i32): bool {
  return step === Step.Holds ? holdsInEveryLane(lanes) : passes(step, readSlot(), lanes);
}

function passes(step: Step, node: Node, lanes: i32): bool {
  const type = typeOf(node);
  switch (step) {
    case Step.HasFlags:
      return hasAllFlags(node, readWord());
    case Step.HasClass:
      return (classOf(type) & readWord()) !== 0;
    case Step.HasType:
      return scalarOf(type) === readLaneType();
    case Step.SameShape:
      return isVector(type) === isVector(typeOf(readSlot()));
    case Step.IsScalar:
      return !isVector(type);
    case Step.IsPlainFloat:
      return hasPlainFloats() && kindOf(scalarOf(type)) !== TypeKind.PpcFp128;
    case Step.HasNoUndefLane:
      return !hasUndefLane(node);
    default:
      return equalsInEveryLane(node, lanes);
  }
}

function classOf(type: Type): LaneClassBit {
  if (hasIntegerLanes(type)) return LaneClassBit.Integer;
  return hasFloatLanes(type) ? LaneClassBit.Float : hasPointerLanes(type) ? LaneClassBit.Pointer : LaneClassBit.Other;
}

function hasUndefLane(constant: Node): bool {
  for (let lane = 0; lane < operandCount(constant); lane++) {
    if (opOf(operand(constant, lane)) === Op.Undef) return true;
  }
  return false;
}

/** Reads one expression. It is read to its end even if it is false. */
export function holdsInEveryLane(lanes: i32): bool {
  const start = currentPlace();
  for (let lane = 0; lane < lanes; lane++) {
    jumpTo(start);
    if (evaluateLane(integerType(1), lane) === 0 || lacksValue()) return false;
  }
  return true;
}

function equalsInEveryLane(constant: Node, lanes: i32): bool {
  const start = currentPlace();
  const type = scalarOf(typeOf(constant));
  for (let lane = 0; lane < lanes; lane++) {
    jumpTo(start);
    const wanted = evaluateLane(type, lane);
    if (lacksValue()) return false;
    const isFree = lanes > 1 && opOf(constant) === Op.Vector && isUndefOrPoison(operand(constant, lane));
    if (!isFree && !equals(wanted, numberInLane(constant, lane), bitsOf(type))) return false;
  }
  return true;
}
