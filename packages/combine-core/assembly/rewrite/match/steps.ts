// The tests of a leaf.

import { Derived, LaneClassBit, Miss, Step } from "../../../rule_language/table/format.ts";
import { constantIndex } from "../../analysis/lanes/origin.ts";
import { isUndefOrPoison, poisonOf } from "../../graph/constants.ts";
import { dialectHas, hasPlainFloats, hasTrait } from "../../graph/function.ts";
import { hasAllFlags, operand, operandCount, opOf, typeOf } from "../../graph/nodes.ts";
import { changes } from "../../graph/proposal.ts";
import {
  bitsOf,
  hasFloatLanes,
  hasIntegerLanes,
  hasPointerLanes,
  integerType,
  isVector,
  kindOf,
  lanesOf,
  scalarOf,
  vectorType,
  withBits,
} from "../../graph/types.ts";
import { Node, Op, Trait, Type, TypeKind } from "../../ir.ts";
import { equals } from "../../numbers/integer.ts";
import { abandon, begin } from "../attempt.ts";
import { scalarizer } from "../scalarizer.ts";
import { evaluateLane, holdsInEveryLane, lacksValue, numberInLane } from "./evaluate.ts";
import { canReshape, hasSameShape } from "./keys.ts";
import { isPlainMask } from "./masks.ts";
import { reportMiss } from "./near_misses.ts";
import { currentPlace, jumpTo, readLaneType, readShapeOf, readSlot, readWord, setSlot, slot } from "./program.ts";
import { makeTerm } from "./result.ts";

/** In lanes or in bits: the widest integer that LLVM has. */
const LARGEST_DERIVED: i64 = 1 << 23;

/** Runs steps up to `Step.Build`. `lanes` is 1 unless a matched constant differs from lane to lane. */
export function passesSteps(lanes: i32): bool {
  for (let step = readWord(); step !== Step.Build; step = readWord()) {
    if (step === Step.Report) return reportSteps(lanes);
    if (step === Step.Begin) return passesInAttempt(lanes);
    if (!passesStep(step, lanes)) return false;
  }
  return true;
}

function passesInAttempt(lanes: i32): bool {
  begin(slot(0));
  const hasPassed = passesSteps(lanes);
  abandon();
  return hasPassed;
}

function reportSteps(lanes: i32): bool {
  const slots = readWord();
  const variant = readWord();
  // While a rewrite is being made, no other attempt can begin.
  const isBusy = changes.length > 0;
  let passed = 0;
  for (let step = readWord(); step !== Step.Build; step = readWord(), passed++) {
    if (step === Step.Begin && isBusy) {
      passed = -1;
      break;
    }
    if (step === Step.Begin) begin(slot(0));
    else if (!passesStep(step, lanes)) break;
  }
  if (!isBusy) abandon();
  reportMiss(Miss.Steps, variant, passed, slots);
  return false;
}

function passesStep(step: Step, lanes: i32): bool {
  switch (step) {
    case Step.Holds:
      return holdsInEveryLane(lanes);
    case Step.IsUniform:
      return lanes === 1;
    case Step.HasLayout:
      return hasTrait(Trait.KnownLayout);
    case Step.MayMakeVectors:
      return !scalarizer.hasRun;
    case Step.HasRelease:
      return dialectHas(readWord());
    case Step.NewLength:
      return fillSlot(readWord(), poisonOf(vectorType(integerType(32), readWord())));
    case Step.SameSize:
      return findSameSize();
    case Step.Ask:
      return fillSlot(readWord(), makeTerm(readShapeOf(readLaneType()), lanes));
    default:
      return passes(step, readSlot(), lanes);
  }
}

function fillSlot(index: i32, node: Node): bool {
  setSlot(index, node);
  return node !== 0;
}

function findSameSize(): bool {
  const known = readShapeOf(readLaneType());
  const size = (lanesOf(known) as i64) * bitsOf(known);
  const derived = readWord();
  if (derived === Derived.Nothing) return canReshape(known, readShapeOf(readLaneType()));
  const given = derived === Derived.Integers ? readShapeOf(integerType(1)) : readLaneType();
  const rest = size / max(1, derived === Derived.Integers ? lanesOf(given) : bitsOf(given));
  if (rest < 1 || rest > LARGEST_DERIVED) return false;
  let type = given;
  if (derived === Derived.Integers) type = withBits(given, rest as i32);
  else if (rest > 1 || derived === Derived.VectorLanes) type = vectorType(given, rest as i32);
  return canReshape(known, type) && fillSlot(readWord(), poisonOf(type));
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
      return hasSameShape(type, typeOf(readSlot()));
    case Step.IsVector:
      return isVector(type);
    case Step.IsFixed:
      return kindOf(type) !== TypeKind.ScalableVector;
    case Step.IsMask:
      return isPlainMask(node);
    case Step.HasLaneIndex:
      return constantIndex(node) >= 0;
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
  if (opOf(constant) !== Op.Vector) return opOf(constant) === Op.Undef;
  for (let lane = 0; lane < operandCount(constant); lane++) {
    if (opOf(operand(constant, lane)) === Op.Undef) return true;
  }
  return false;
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
