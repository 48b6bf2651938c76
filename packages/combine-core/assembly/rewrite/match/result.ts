// Builds the right side of a rule in the current attempt.

import { Make, MoreFlags } from "../../../rule_language/table/format.ts";
import { FEW_LANES } from "../../analysis/lanes/origin.ts";
import {
  intConstant,
  intOf,
  poisonOf,
  smallConstant,
  undefOf,
  vectorConstant,
  withType,
  zeroOf,
} from "../../graph/constants.ts";
import { hasTrait } from "../../graph/function.ts";
import { detailOf, flagsOf, typeOf, widthOf } from "../../graph/nodes.ts";
import {
  allocSizeOf,
  arrayType,
  integerType,
  isFixedVector,
  isVector,
  kindOf,
  lanesOf,
  pairType,
  scalarOf,
  typeField,
  withBits,
} from "../../graph/types.ts";
import { Family, inFamily, Node, Op, returnsPair, Trait, Type, TypeField } from "../../ir.ts";
import { clampTo } from "../../numbers/integer.ts";
import { build } from "../build.ts";
import { buildBitcast, buildLaneMove } from "../build_lanes.ts";
import { evaluateLane, holdsInEveryLane, lacksValue, numberConstant } from "./evaluate.ts";
import { hasFullIndex, hasSameShape } from "./keys.ts";
import { currentPlace, jumpTo, readLaneType, readShapeOf, readSlot, readWord } from "./program.ts";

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
    case Make.Retype:
      return makeTerm(readShapeOf(readLaneType()), lanes);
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
  const z = count < 3 ? 0 : op === Op.ShuffleVector ? makeMask(type, typeOf(x)) : makeTerm(type, lanes);
  if (count > 2 && z === 0) return 0;

  if (op === Op.GetElementPtr) {
    const element = z === 0 ? integerType(8) : readElement(z);
    return canStepOver(element, type) ? build(op, type, x, y, 0, flags, element) : 0;
  }
  if (op === Op.BitCast && detail !== 0) return buildBitcast(x, type);
  if (inFamily(op, Family.LaneMove)) return buildLaneMove(op, type, x, y, z);
  if (op === Op.Select && isVector(typeOf(x)) && !hasSameShape(typeOf(x), type)) return 0;
  if (inFamily(op, Family.PointerCast) && hasTrait(Trait.NonIntegralPointers)) return 0;
  if (op === Op.PtrToAddr && !hasFullIndex(typeOf(x))) return 0;
  if (!returnsPair(op)) return build(op, type, x, y, z, flags, detail);
  const pair = build(op, pairType(typeOf(x), withBits(typeOf(x), 1)), x, y);
  return build(Op.ExtractValue, type, pair, smallConstant(integerType(32), detail));
}

/** For a shuffle of type `type`, from operands of type `source`. A scalable one can only broadcast. */
function makeMask(type: Type, source: Type): Node {
  readWord();
  const start = currentPlace();
  const entryType = integerType(32);
  if (kindOf(type) !== kindOf(source) || lanesOf(type) > FEW_LANES) return 0;
  const entries = new Array<Node>(lanesOf(type));
  for (let lane = 0; lane < entries.length; lane++) {
    jumpTo(start);
    const entry = evaluateLane(entryType, lane);
    if (!isFixedVector(type) && entry !== 0 && !lacksValue()) return 0;
    const isLane = !lacksValue() && entry < 2 * (lanesOf(source) as u64);
    entries[lane] = isLane ? intConstant(entryType, entry) : poisonOf(entryType);
  }
  return vectorConstant(withBits(type, 32), entries);
}

/** A type of `size` bytes, or 0. */
function readElement(size: Node): Type {
  const wanted = readWord() === Make.MatchedElement ? detailOf(readSlot()) : readLaneType();
  const bytes = clampTo(i32.MAX_VALUE, intOf(size), widthOf(size));
  if (bytes === 0 || bytes === i32.MAX_VALUE || (widthOf(size) < 32 && bytes >> (widthOf(size) - 1) !== 0)) return 0;
  return allocSizeOf(wanted) === bytes ? wanted : arrayType(integerType(8), bytes);
}

function canStepOver(element: Type, pointer: Type): bool {
  const pointee = typeField(scalarOf(pointer), TypeField.Element);
  return element !== 0 && hasFullIndex(pointer) && (pointee === 0 || pointee === element);
}
