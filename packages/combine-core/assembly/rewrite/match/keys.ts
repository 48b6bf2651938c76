// Which edges of the decision tree a node can take.
import { Key } from "../../../rule_language/table/format.ts";
import { hasPlainBits } from "../../analysis/folding/bitcasts.ts";
import { intOf, isUndefOrPoison } from "../../graph/constants.ts";
import { hasTrait } from "../../graph/function.ts";
import { detailOf, hasAnyFlag, operand, operandCount, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import {
  allocSizeOf,
  bitsOf,
  hasPointerLanes,
  indexBitsOf,
  integerType,
  isVector,
  kindOf,
  lanesOf,
} from "../../graph/types.ts";
import {
  Family,
  Flag,
  inFamily,
  isCompareOp,
  isConstantOp,
  isPureOp,
  Node,
  Op,
  returnsPair,
  Trait,
  Type,
  TypeKind,
} from "../../ir.ts";
import { isAllOnes, isOne, isZero } from "../../numbers/integer.ts";

export function mayBeOperator(node: Node): bool {
  return isPureOp(opOf(node));
}

/** The key of the operator that `node` applies, or 0 if no rule can name it. */
export function operatorKey(node: Node): i32 {
  const op = opOf(node);
  if (op === Op.ExtractValue) return pairKey(node);
  if (!isPureOp(op) || hasAnyFlag(node, Flag.Pinned)) return 0;
  const key = Key.Operator + (op << 4);
  if (inFamily(op, Family.IntegerBinary | Family.FloatBinary)) return key;
  if (returnsPair(op)) return 0;
  if (isCompareOp(op)) return key + detailOf(node);
  if (op === Op.GetElementPtr) return detailOf(node) === integerType(8) && hasOneIndex(node) ? key : 0;
  if (op === Op.BitCast) return keepsNumberLanes(node) ? key : 0;
  if (op === Op.PtrToAddr && !hasFullIndex(typeOf(operand(node, 0)))) return 0;
  return inFamily(op, Family.PointerCast) && hasTrait(Trait.NonIntegralPointers) ? 0 : key;
}

/** Whether a bitcast is a `reshape`, or a GEP a `getelementptr`, of the rule language. */
export function hasWiderForm(node: Node): bool {
  if (hasAnyFlag(node, Flag.Pinned)) return false;
  if (opOf(node) === Op.BitCast) return canReshape(typeOf(operand(node, 0)), typeOf(node));
  const size = allocSizeOf(detailOf(node));
  return hasOneIndex(node) && size > 0 && (bitsOf(typeOf(node)) >= 32 || size >> (bitsOf(typeOf(node)) - 1) === 0);
}

export function hasSameShape(type: Type, other: Type): bool {
  return isVector(type) ? kindOf(type) === kindOf(other) && lanesOf(type) === lanesOf(other) : !isVector(other);
}

/** Whether a bitcast between the types exists, and each lane of one is whole lanes of the other. */
export function canReshape(from: Type, to: Type): bool {
  if (!hasPlainBits(from) || !hasPlainBits(to)) return false;
  if (kindOf(from) === TypeKind.ScalableVector || kindOf(to) === TypeKind.ScalableVector) return false;
  const isSameSize = (lanesOf(from) as i64) * bitsOf(from) === (lanesOf(to) as i64) * bitsOf(to);
  return isSameSize && max(lanesOf(from), lanesOf(to)) % min(lanesOf(from), lanesOf(to)) === 0;
}

/** The node whose operands those of the operator are. */
export function operandHolder(node: Node): Node {
  return opOf(node) === Op.ExtractValue ? operand(node, 0) : node;
}

function pairKey(extract: Node): i32 {
  const pair = operand(extract, 0);
  if (!returnsPair(opOf(pair)) || hasAnyFlag(pair, Flag.Pinned)) return 0;
  return Key.Operator + (opOf(pair) << 4) + detailOf(operand(extract, 1));
}

/** Whether GEP arithmetic covers the whole of such a pointer. */
export function hasFullIndex(type: Type): bool {
  return indexBitsOf(type) !== 0 && indexBitsOf(type) === bitsOf(type);
}

function hasOneIndex(gep: Node): bool {
  if (operandCount(gep) !== 2) return false;
  const type = typeOf(gep);
  const offset = typeOf(operand(gep, 1));
  if (typeOf(operand(gep, 0)) !== type || isVector(offset) !== isVector(type)) return false;
  return hasFullIndex(type) && bitsOf(offset) === bitsOf(type);
}

function keepsNumberLanes(bitcast: Node): bool {
  const to = typeOf(bitcast);
  const from = typeOf(operand(bitcast, 0));
  return isVector(to) === isVector(from) && lanesOf(to) === lanesOf(from) && bitsOf(to) !== 0 && !hasPointerLanes(to);
}

/** The first lane of an `Op.Vector` that is neither undef nor poison, or 0. */
export function firstDefinedLane(vector: Node): Node {
  for (let lane = 0; lane < operandCount(vector); lane++) {
    if (!isUndefOrPoison(operand(vector, lane))) return operand(vector, lane);
  }
  return 0;
}

/** For an `Op.Vector` of numbers: 1 if its defined lanes are equal, else its lane count. 0 for any other. */
function distinctLanes(vector: Node): i32 {
  const first = firstDefinedLane(vector);
  let lanes = first === 0 ? 0 : 1;
  for (let lane = 0; lane < operandCount(vector); lane++) {
    const element = operand(vector, lane);
    if (isUndefOrPoison(element)) continue;
    if (!inFamily(opOf(element), Family.Number)) return 0;
    if (element !== first) lanes = operandCount(vector);
  }
  return lanes;
}

/** 0 unless `node` is a constant that fits the key. Then 1, or its lane count if it is a number that varies by lane. */
export function lanesIfFits(node: Node, key: Key): i32 {
  const op = opOf(node);
  if (!isConstantOp(op)) return 0;
  if (key >= Key.Null)
    return (key === Key.Null ? op === Op.Null : op === Op.Poison || (key === Key.Undef && op === Op.Undef)) as i32;
  const lanes = op === Op.Vector ? distinctLanes(node) : (inFamily(op, Family.Number) as i32);
  if (key === Key.Number || lanes === 0) return lanes;
  const number = op === Op.Vector ? firstDefinedLane(node) : node;
  if (lanes > 1 || opOf(number) !== Op.Int) return 0;
  const value = intOf(number);
  const width = widthOf(number);
  return (
    key === Key.Zero ? isZero(value, width) : key === Key.One ? isOne(value, width) : isAllOnes(value, width)
  ) as i32;
}
