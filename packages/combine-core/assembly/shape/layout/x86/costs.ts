// What llc makes of the operations of the IR on x86.
import { dataTypeOf } from "../../../analysis/memory/footprint.ts";
import { intOf } from "../../../graph/constants.ts";
import { operand, operandCount, opOf, typeOf, widthOf } from "../../../graph/nodes.ts";
import { bitsOf, hasFloatLanes, isVector, lanesOf } from "../../../graph/types.ts";
import { firstUse, nextUse, userOf } from "../../../graph/uses.ts";
import { Family, inFamily, Node, Op, Type } from "../../../ir.ts";
import { isInnerShuffle, Movement, onlyUserOf, registersFor } from "../estimate.ts";
import { INSTRUCTION } from "../plan/step.ts";
import { Idiom, NOT_FUSED, WidenedTree } from "../widened.ts";

export const FOLDED_LOAD = 3;

/** For one register. 0 where there is no short sequence. */
export function x86CostOf(op: Op, bits: i32): i32 {
  switch (op) {
    case Op.Mul:
      return bits === 16 ? INSTRUCTION : bits === 32 ? INSTRUCTION + 4 : 0;
    case Op.Shl:
    case Op.LShr:
      return bits === 8 ? 2 * INSTRUCTION : INSTRUCTION;
    case Op.AShr:
      return bits === 16 || bits === 32 ? INSTRUCTION : 0;
    case Op.Select:
      return INSTRUCTION + 4;
    case Op.SExt:
      return 1;
    case Op.MinNum:
    case Op.MaxNum:
      return 3 * INSTRUCTION;
    case Op.FDiv:
    case Op.Sqrt:
    case Op.UDiv:
    case Op.Round:
    case Op.UIToFP:
    case Op.FPToUI:
      return 5 * INSTRUCTION;
  }
  if (inFamily(op, Family.Saturating)) return bits <= 16 ? INSTRUCTION : 0;
  return (inFamily(op, Family.MinMax) || op === Op.Abs) && bits === 64 ? 0 : INSTRUCTION;
}

/** llc multiplies by such a number with a shift and an add. */
export function isNextToPower(factor: i64): bool {
  return popcnt(factor - 1) === 1 || popcnt(factor + 1) === 1;
}

/** An operation on masks takes the registers of the compare below it. */
function registerTypeOf(node: Node): Type {
  let value = node;
  for (let depth = 0; depth < 4 && widthOf(value) === 1 && operandCount(value) > 0; depth++) value = operand(value, 0);
  return typeOf(value);
}

/** llc does better with 64-bit numbers whose extension it can see: a product of two is one instruction, and not eight. */
function feedsProduct(node: Node): bool {
  for (let use = firstUse(node); use !== 0; use = nextUse(use)) if (opOf(userOf(use)) === Op.Mul) return true;
  return false;
}

export function canLiftOnX86(node: Node): bool {
  const op = opOf(node);
  if (widthOf(node) < 64 || hasFloatLanes(typeOf(node))) return widthOf(operand(node, 0)) < 64 || op !== Op.ICmp;
  return op !== Op.SExt && x86CostOf(op, 64) > 0 && !(op === Op.ZExt && feedsProduct(node));
}

function estimateShuffle(node: Node, registerBytes: i32, permutesWords: bool): i32 {
  if (isInnerShuffle(node)) return 0;
  if (widthOf(node) < 8) return INSTRUCTION;
  const isFine = widthOf(node) < (permutesWords ? 16 : 32);
  let count = 0;
  for (let register = 0; register < registersFor(typeOf(node), registerBytes); register++) {
    const movement = new Movement(node, register, registerBytes);
    const sources = movement.sources;
    if (movement.isInPlace) count += max(0, sources - 1) + (movement.hasConstants && sources > 0 ? 1 : 0);
    else if (movement.isSlice && !movement.hasConstants) count += 1;
    else if (movement.vectors > 1) {
      const merges = max(
        32 - clz(movement.vectors - 1),
        !isFine ? 0 : movement.isStrided ? 2 * sources - 1 : 2 * (sources - movement.vectors),
      );
      count += merges + (movement.crossesBlocks && !permutesWords ? 1 : 0) + (movement.hasConstants ? 1 : 0);
    } else if (!isFine) count += max(1, sources - (permutesWords ? 1 : 0));
    else if (sources === 3 && lanesOf(typeOf(node)) < lanesOf(typeOf(operand(node, 0)))) count += 3;
    else count += 2 * sources - 1 + (movement.crossesBlocks ? 1 : 0);
  }
  return count * INSTRUCTION;
}

/** A rotation by whole bytes is a shuffle. */
function estimateFunnel(node: Node): i32 {
  const isShuffle = operand(node, 0) === operand(node, 1) && (intOf(operand(node, 2)) & 7) === 0;
  return isShuffle ? INSTRUCTION : 2 * x86CostOf(Op.Shl, widthOf(node)) + INSTRUCTION;
}

/** Whether a truncation is done by saturating packs, with no mask before them. */
function isPacked(value: Node): bool {
  return inFamily(opOf(value), Family.MinMax) || opOf(value) === Op.LShr || opOf(value) === Op.ShuffleVector;
}

function isClampBeforePack(node: Node): bool {
  if (!inFamily(opOf(node), Family.MinMax) || opOf(operand(node, 1)) !== Op.Int) return false;
  const user = onlyUserOf(node);
  const bound = intOf(operand(node, 1)) as i32;
  const isSaturation =
    bound === 0 || bound === 255 || bound === 65535 || abs(bound) === 127 || abs(bound) === 32767 || bound < 0;
  return isSaturation && user !== 0 && (opOf(user) === Op.Trunc || isClampBeforePack(user));
}

function isPartOfUser(node: Node, user: Node): bool {
  if (opOf(node) === Op.Rint) return opOf(user) === Op.FPToSI;
  if (opOf(node) !== Op.FCmp || opOf(user) !== Op.Select) return false;
  const arms = [operand(user, 1), operand(user, 2)];
  return arms.includes(operand(node, 0)) && arms.includes(operand(node, 1));
}

/** The instructions for each register of narrow lanes. 0 where llc has no such form. */
function fusedInstructions(tree: WidenedTree): i32 {
  const areBytes = tree.narrowBits === 8;
  switch (tree.idiom) {
    case Idiom.Sum:
    case Idiom.SumOfDistances:
      return areBytes && !tree.isSigned && (tree.isReduced || widthOf(tree.root) === 32) ? 1 : 0;
    case Idiom.SumOfProducts:
      return widthOf(tree.root) !== 32 ? 0 : areBytes ? 3 : tree.isSigned ? 2 : 0;
    case Idiom.RoundedAverage:
      return tree.narrowBits > 16 ? 0 : tree.isSigned ? 4 : 2;
    case Idiom.Average:
      return 6;
  }
  return 0;
}

export function estimateTreeOnX86(tree: WidenedTree, registerBytes: i32): i32 {
  const each = fusedInstructions(tree);
  if (each === 0) return NOT_FUSED;
  const bits = tree.idiom === Idiom.SumOfProducts ? 16 : tree.narrowBits;
  return (each * tree.registersAt(bits, registerBytes) - tree.savedAdditions(bits, registerBytes)) * INSTRUCTION;
}

/** `permutesWords` says that the machine has AVX-512, with permutes of two registers and truncating moves. */
export function estimateOnX86(node: Node, registerBytes: i32, permutesWords: bool): i32 {
  const op = opOf(node);
  const registers = registersFor(op === Op.Store ? typeOf(operand(node, 0)) : registerTypeOf(node), registerBytes);
  const user = onlyUserOf(node);
  switch (op) {
    case Op.Load:
      if (user === 0 || opOf(user) === Op.ShuffleVector || opOf(user) === Op.Store) return registers * INSTRUCTION;
      return opOf(user) === Op.ZExt || opOf(user) === Op.SExt ? 0 : registers * FOLDED_LOAD;
    case Op.Store:
      return opOf(operand(node, 0)) === Op.ExtractElement ? INSTRUCTION : registers * INSTRUCTION;
    case Op.MaskedGather:
    case Op.MaskedScatter:
      return lanesOf(dataTypeOf(node)) * INSTRUCTION;
    case Op.BitCast:
    case Op.ExtractElement:
      return 0;
    case Op.InsertElement:
      return INSTRUCTION;
    case Op.ShuffleVector:
      return estimateShuffle(node, registerBytes, permutesWords);
    case Op.TargetIntrinsic:
      return INSTRUCTION;
  }
  if (!isVector(typeOf(node))) return inFamily(op, Family.Resize) ? 0 : INSTRUCTION;
  if (isClampBeforePack(node) || isPartOfUser(node, user)) return 0;
  const from = registersFor(typeOf(operand(node, 0)), registerBytes);
  if ((op === Op.ZExt || op === Op.SExt) && widthOf(operand(node, 0)) === 1)
    return registersFor(registerTypeOf(operand(node, 0)), registerBytes) * INSTRUCTION * (op === Op.ZExt ? 1 : 0);
  if (op === Op.ZExt || op === Op.SExt)
    return (registers + (opOf(operand(node, 0)) === Op.Load ? 0 : registers - from)) * INSTRUCTION;
  // The shuffle that follows a pack also puts its blocks in order.
  const feedsShuffle = opOf(user) === Op.ShuffleVector && widthOf(operand(node, 0)) === 2 * widthOf(node);
  if (op === Op.Trunc && feedsShuffle && opOf(operand(node, 0)) === Op.LShr) return 0;
  if (op === Op.Trunc)
    return (from + (permutesWords ? from >> 1 : isPacked(operand(node, 0)) ? (from + 1) >> 1 : from + 1)) * INSTRUCTION;
  if (op === Op.FPToSI || op === Op.FPToUI) return from * (widthOf(node) < 32 ? 2 : 1) * INSTRUCTION;
  if (op === Op.SIToFP || op === Op.UIToFP)
    return registers * (widthOf(operand(node, 0)) < 32 ? 2 * INSTRUCTION : x86CostOf(op, 32));
  if (op === Op.Mul && opOf(operand(node, 1)) === Op.Int && isNextToPower(intOf(operand(node, 1))))
    return 2 * registers * INSTRUCTION;
  if ((op === Op.FShl || op === Op.FShr) && !permutesWords) return registers * estimateFunnel(node);
  const cost = x86CostOf(op, bitsOf(registerTypeOf(node)));
  return registers * (cost === 0 ? 3 * INSTRUCTION : cost);
}
