// Chooses the machine instructions for one node.

import { Parameter, Role } from "../../../target/vocabulary.ts";
import { isUndefOrPoison } from "../../graph/constants.ts";
import { isConstant, isHeldConstant, operand, operandCount, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { isNumberOf } from "../../graph/small_numbers.ts";
import { isVector, lanesOf } from "../../graph/types.ts";
import { Node, Op, Type } from "../../ir.ts";
import { entryFor, laneSplitsOf, parameter, splitsOf } from "../description.ts";
import { selectGather } from "../gathers/select.ts";
import { selectShuffle } from "../shuffles/select.ts";
import { selectSplitBranch } from "./conditions.ts";
import { selectWideConstant } from "./constants.ts";
import { guessedCount, MOST_SPLITS, selectByGuess } from "./estimates.ts";
import { lowered } from "./lower.ts";
import { emitPattern, findPattern, principalTypeOf } from "./patterns.ts";
import { emit, heldConstant, Operand, register, setSubject } from "./steps.ts";
import { emitOtherPieces, selectCalledCopy } from "./unaligned.ts";

/** A vector operation that only scalar instructions can do must take its operands apart and put its result together. */
function emitLaneMoves(node: Node, type: Type, scalarResult: Operand): Operand {
  let vectors = isVector(typeOf(node)) ? 1 : 0;
  for (let index = 0; index < operandCount(node); index++) {
    const value = operand(node, index);
    if (isVector(typeOf(value)) && !isConstant(value)) vectors++;
  }
  return emit(entryFor(Role.MoveLane, type), vectors * min(lanesOf(type), 1 << MOST_SPLITS), scalarResult);
}

/** Covers a node with the first pattern that fits, splitting its type as needed. 0 if none does. */
function selectByPattern(node: Node): Operand {
  const type = principalTypeOf(node);
  for (let splits = 0; splits <= min(splitsOf(type), MOST_SPLITS); splits++) {
    const entry = findPattern(node, splits);
    if (entry === 0) continue;
    const result = emitPattern(entry);
    const isScalarized = splits > 0 && isVector(type) && splits >= laneSplitsOf(type);
    return isScalarized && parameter(Parameter.VectorBits) !== 0 ? emitLaneMoves(node, type, result) : result;
  }
  return 0;
}

/** Whether the node only takes the upper of a pair of registers, or makes a pair whose upper one an add reads as 0. */
function onlyNamesHalf(node: Node): bool {
  const bits = parameter(Parameter.RegisterBits);
  if (widthOf(node) !== 2 * bits || isVector(typeOf(node))) return false;
  if (opOf(node) === Op.LShr) return isNumberOf(operand(node, 1), bits);
  return opOf(node) === Op.ZExt && widthOf(operand(node, 0)) === bits && parameter(Parameter.AddsWithCarry) !== 0;
}

/** Emits the steps for an instruction or a constant, and returns the operand that holds its value. */
export function selectNode(node: Node): Operand {
  setSubject(node);
  if (lowered(node) !== node) return register(lowered(node));
  if (isUndefOrPoison(node)) return heldConstant(node);
  if (opOf(node) === Op.Freeze || opOf(node) === Op.ExtractValue) return register(operand(node, 0));
  if (isHeldConstant(node) || onlyNamesHalf(node)) return register(operand(node, 0));
  let result = opOf(node) === Op.Call ? selectCalledCopy(node) : selectSplitBranch(node);
  if (isVector(principalTypeOf(node))) {
    result = selectGather(node);
    if (result === 0) result = selectShuffle(node);
  }
  if (result === 0) result = selectByPattern(node);
  if (result === 0) result = selectWideConstant(node);
  return result !== 0 ? emitOtherPieces(node, result) : selectByGuess(node, guessedCount(node));
}
