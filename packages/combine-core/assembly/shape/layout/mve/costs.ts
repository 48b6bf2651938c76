// What llc makes of the operations of the IR on MVE.
import { maskLane } from "../../../analysis/lanes/origin.ts";
import { isWholeSplat } from "../../../analysis/lanes/splat.ts";
import { dataTypeOf, isAccess } from "../../../analysis/memory/footprint.ts";
import { isUndefOrPoison } from "../../../graph/constants.ts";
import { alignmentOf, isConstant, operand, opOf, typeOf, widthOf } from "../../../graph/nodes.ts";
import { hasFloatLanes, isVector, lanesOf } from "../../../graph/types.ts";
import { useCount } from "../../../graph/uses.ts";
import { Family, inFamily, Node, Op } from "../../../ir.ts";
import { isExtension, isInnerShuffle, Movement, onlyUserOf, registersFor } from "../estimate.ts";
import { INSTRUCTION } from "../plan/step.ts";
import { byteSizeOf } from "../region/lift.ts";
import { Idiom, NOT_FUSED, WidenedTree } from "../widened.ts";
import { REGISTER_BYTES } from "./loads.ts";

const TRUNCATION_INSTRUCTIONS = 6;
/** llc lets the loop itself mask its last turn only if no lane moves. Otherwise each turn makes the mask. */
export const EXPLICIT_PREDICATION = 4 * INSTRUCTION;

/** For one register. 0 where there is no short sequence. */
export function mveCostOf(op: Op, bits: i32): i32 {
  if (bits === 64) return inFamily(op, Family.Logic) ? INSTRUCTION : 0;
  if (op === Op.FDiv || op === Op.Sqrt) return 0;
  return op === Op.UDiv ? 3 * INSTRUCTION : INSTRUCTION;
}

/** llc has its own ways with lanes of 64 bits. */
export function canLiftOnMve(node: Node): bool {
  return max(widthOf(node), widthOf(operand(node, 0))) < 64 && mveCostOf(opOf(node), 32) > 0;
}

export function canLiftIntegersOnMve(node: Node): bool {
  return canLiftOnMve(node) && !hasFloatLanes(typeOf(node)) && !hasFloatLanes(typeOf(operand(node, 0)));
}

/** Whether llc makes a `vld2` or a `vst2` of the shuffle. */
function isPartOfAccess(shuffle: Node): bool {
  const source = operand(shuffle, 0);
  const user = onlyUserOf(shuffle);
  const count = lanesOf(typeOf(shuffle));
  const isAligned = (access: Node, bits: i32): bool => 8 * alignmentOf(access) >= bits;
  if (count < 2 || maskLane(shuffle, 1) < 0) return false;
  if (
    opOf(source) === Op.Load &&
    lanesOf(typeOf(source)) === 2 * count &&
    maskLane(shuffle, 1) === maskLane(shuffle, 0) + 2
  ) {
    return byteSizeOf(typeOf(shuffle)) % REGISTER_BYTES === 0 && isAligned(source, widthOf(shuffle));
  }
  const interleaves =
    user !== 0 && opOf(user) === Op.Store && maskLane(shuffle, 1) === maskLane(shuffle, 0) + (count >> 1);
  return interleaves && byteSizeOf(typeOf(shuffle)) % (2 * REGISTER_BYTES) === 0 && isAligned(user, widthOf(shuffle));
}

/** llc takes these as a truncation, which it makes by two narrowing stores to the stack and a load. */
function takesEveryOtherLane(shuffle: Node): bool {
  const first = maskLane(shuffle, 0);
  for (let lane = 1; lane < lanesOf(typeOf(shuffle)); lane++)
    if (maskLane(shuffle, lane) !== first + 2 * lane) return false;
  return (first === 0 || first === 1) && lanesOf(typeOf(operand(shuffle, 0))) % 2 === 0;
}

function estimateShuffle(node: Node): i32 {
  if (isInnerShuffle(node) || isPartOfAccess(node)) return 0;
  const type = typeOf(node);
  if (widthOf(node) < 8 || byteSizeOf(typeOf(operand(node, 0))) < REGISTER_BYTES || byteSizeOf(type) < REGISTER_BYTES)
    return INSTRUCTION >> 1;
  let count = 0;
  for (let register = 0; register < registersFor(type, REGISTER_BYTES); register++) {
    const movement = new Movement(node, register, REGISTER_BYTES);
    const isOneInstruction = movement.sources < 2 || 2 * movement.moved * widthOf(node) <= 128;
    count += movement.isInPlace ? 2 * max(0, movement.sources - 1) : isOneInstruction ? 1 : movement.moved;
  }
  const most = takesEveryOtherLane(node) ? TRUNCATION_INSTRUCTIONS * registersFor(type, REGISTER_BYTES) : count;
  return min(count, most) * INSTRUCTION;
}

/** `NOT_FUSED` if llc has no instruction for it. */
export function estimateTreeOnMve(tree: WidenedTree): i32 {
  const isSum = opOf(tree.root) !== Op.Trunc;
  if (isSum && !tree.isReduced) return NOT_FUSED;
  const each = tree.idiom === Idiom.Sum || tree.idiom === Idiom.SumOfProducts ? 0 : 1;
  const registers = tree.registersAt(tree.narrowBits, REGISTER_BYTES);
  return (each * registers - tree.savedAdditions(tree.narrowBits, REGISTER_BYTES)) * INSTRUCTION;
}

function isProductWithSplat(node: Node): bool {
  return opOf(node) === Op.Mul && (isWholeSplat(operand(node, 0)) || isWholeSplat(operand(node, 1)));
}

/** Whether llc makes one `vmlav` or `vmla` of a product and its user. A `vmla` overwrites its addend, and takes one product. */
function isMultiplyAdd(product: Node): bool {
  const user = onlyUserOf(product);
  if (opOf(user) !== Op.Add) return opOf(user) === Op.ReduceAdd;
  if (isConstant(operand(product, 1))) return true;
  const isFirst = operand(user, 0) === product;
  const addend = operand(user, isFirst ? 1 : 0);
  const isOverwritable = useCount(addend) === 1 && !isWholeSplat(addend);
  return isProductWithSplat(product) && isOverwritable && !(isFirst && isProductWithSplat(addend));
}

export function estimateOnMve(node: Node): i32 {
  const op = opOf(node);
  const type = isAccess(node)
    ? dataTypeOf(node)
    : op === Op.ICmp || op === Op.FCmp
      ? typeOf(operand(node, 0))
      : typeOf(node);
  const registers = registersFor(type, REGISTER_BYTES);
  const user = onlyUserOf(node);
  switch (op) {
    case Op.Load:
      return (registers + (popcnt(lanesOf(type)) > 1 && byteSizeOf(type) % 8 !== 0 ? 3 : 0)) * INSTRUCTION;
    case Op.Store:
      return registers * INSTRUCTION;
    case Op.MaskedGather:
    case Op.MaskedScatter:
      return lanesOf(type) * INSTRUCTION + (INSTRUCTION >> 1);
    case Op.BitCast:
      return 0;
    case Op.ShuffleVector:
      return estimateShuffle(node);
    case Op.InsertElement:
      return isUndefOrPoison(operand(node, 0)) ? 0 : INSTRUCTION;
    case Op.FShl:
    case Op.FShr:
      return 3 * registers * INSTRUCTION;
    case Op.CopySign:
      return 2 * registers * INSTRUCTION;
  }
  if (!isVector(type)) return op === Op.ExtractElement ? INSTRUCTION : 0;
  const source = operand(node, 0);
  const from = registersFor(typeOf(source), REGISTER_BYTES);
  // Before a product, llc extends the even and the odd lanes of a whole register, and not the load.
  const extendsLoad =
    isAccess(source) && !(registers > from && isProductWithSplat(user) && !isConstant(operand(user, 1)));
  if (isExtension(node)) return (extendsLoad ? registers - from : registers) * INSTRUCTION;
  if (op === Op.Trunc)
    return (from - (user !== 0 && isAccess(user) ? registers : 0)) * INSTRUCTION * (from > 1 ? 1 : 0);
  const isNarrowToFloat = (op === Op.SIToFP || op === Op.UIToFP) && widthOf(source) < 32 && !isAccess(source);
  if (isNarrowToFloat) return registers * (widthOf(source) === 8 ? 3 : 2) * INSTRUCTION;
  return op === Op.Mul && isMultiplyAdd(node) ? 0 : max(registers, from) * mveCostOf(op, 32);
}
