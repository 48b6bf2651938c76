// Builds the right side of a rule in the current attempt.

import { Make, MoreFlags } from "../../../rule_language/table/format.ts";
import { poisonOf, smallConstant, undefOf, vectorConstant, withType, zeroOf } from "../../graph/constants.ts";
import { hasTrait } from "../../graph/function.ts";
import { flagsOf, typeOf } from "../../graph/nodes.ts";
import { integerType, isVector, pairType, scalarOf, typeField, withBits, withScalar } from "../../graph/types.ts";
import { Node, Op, returnsPair, Trait, Type, TypeField } from "../../ir.ts";
import { build } from "../build.ts";
import { evaluateLane, lacksValue, numberConstant } from "./evaluate.ts";
import { hasFullIndex } from "./keys.ts";
import { currentPlace, jumpTo, readLaneType, readSlot, readWord, slot } from "./program.ts";
import { holdsInEveryLane } from "./steps.ts";

/** Reads one term. 0 if it cannot be built. */
export function makeTerm(type: Type, lanes: i32): Node {
  switch (readWord()) {
    case Make.Slot:
      return readSlot();
    case Make.Constant:
      return makeConstant(type, lanes);
    case Make.Poison:
      return poisonOf(type);
    case Make.Undef:
      return undefOf(type);
    case Make.Null:
      return zeroOf(type);
    case Make.Retype: {
      const laneType = readLaneType();
      const shape = readWord();
      return makeTerm(shape < 0 ? laneType : withScalar(typeOf(slot(shape)), laneType), lanes);
    }
    default:
      return makeOperation(type, lanes);
  }
}

function makeConstant(type: Type, lanes: i32): Node {
  const start = currentPlace();
  const laneType = scalarOf(type);
  const elements = new Array<Node>(lanes);
  let isUniform = true;
  for (let lane = 0; lane < lanes; lane++) {
    jumpTo(start);
    elements[lane] = numberConstant(laneType, evaluateLane(laneType, lane));
    if (lacksValue()) return 0;
    if (elements[lane] !== elements[0]) isUniform = false;
  }
  if (isUniform) return withType(elements[0], type);
  return isVector(type) ? vectorConstant(type, elements) : 0;
}

function readFlags(lanes: i32): i32 {
  let flags = readWord();
  for (let entry = readWord(); entry !== MoreFlags.End; entry = readWord()) {
    let more = readWord();
    if (entry === MoreFlags.Carried) {
      for (let count = readWord(); count > 0; count--) more &= flagsOf(readSlot());
    } else if (!holdsInEveryLane(lanes)) {
      more = 0;
    }
    flags |= more;
  }
  return flags;
}

function makeOperation(type: Type, lanes: i32): Node {
  const operator = readWord();
  const op = operator >> 4;
  const detail = operator & 15;
  const flags = readFlags(lanes);
  const count = readWord();
  const x = makeTerm(type, lanes);
  if (x === 0) return 0;
  const y = count > 1 ? makeTerm(type, lanes) : 0;
  if (count > 1 && y === 0) return 0;
  const z = count > 2 ? makeTerm(type, lanes) : 0;
  if (count > 2 && z === 0) return 0;

  if (op === Op.GetElementPtr) return takesByteOffset(type) ? build(op, type, x, y, 0, flags, integerType(8)) : 0;
  if (op === Op.Select && isVector(typeOf(x)) && !isVector(type)) return 0;
  if ((op === Op.PtrToInt || op === Op.IntToPtr) && hasTrait(Trait.NonIntegralPointers)) return 0;
  if (!returnsPair(op)) return build(op, type, x, y, z, flags, detail);
  const pair = build(op, pairType(typeOf(x), withBits(typeOf(x), 1)), x, y);
  return build(Op.ExtractValue, type, pair, smallConstant(integerType(32), detail));
}

function takesByteOffset(pointer: Type): bool {
  const pointee = typeField(scalarOf(pointer), TypeField.Element);
  return hasFullIndex(pointer) && (pointee === 0 || pointee === integerType(8));
}
