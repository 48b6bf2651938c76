// Chooses the machine instructions for one node.
import { Parameter, Role } from "../../../target/vocabulary.ts";
import { isUndefOrPoison } from "../../graph/constants.ts";
import { isConstant, operand, operandCount, opOf, typeOf } from "../../graph/nodes.ts";
import { isVector, lanesOf } from "../../graph/types.ts";
import { isReductionOp, Node, Op, Type } from "../../ir.ts";
import { entryAt, entryFor, laneBitsOf, laneSplitsOf, parameter, patternsFor, splitsOf } from "../description.ts";
import { selectGather } from "../gathers/mod.ts";
import { selectShuffle } from "../shuffles/mod.ts";
import { selectWideConstant } from "./constants.ts";
import { lowered } from "./lower.ts";
import { emitPattern, findPattern, principalTypeOf } from "./patterns.ts";
import { addArgument, beginStep, emit, heldConstant, Operand, register, setSubject } from "./steps.ts";

/** Keeps the costs of absurdly wide types from overflowing. */
const MOST_SPLITS = 10;

/** How many vector registers, or on a target without them how many lanes, hold a value. */
export function registersFor(type: Type): i32 {
  const lanes = min(lanesOf(type), 1 << MOST_SPLITS);
  const bits = parameter(Parameter.VectorBits);
  return bits === 0 ? lanes : min(lanes, max(1, (lanes * min(laneBitsOf(type), bits) + bits - 1) / bits));
}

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

function guessedCount(node: Node): i32 {
  const op = opOf(node);
  if (op === Op.Phi || op === Op.Alloca || op === Op.Assume || op === Op.Unreachable) return 0;
  const type = principalTypeOf(node);
  if (op === Op.ExtractElement || op === Op.InsertElement) return 1;
  if (isReductionOp(op) && parameter(Parameter.VectorBits) !== 0) return registersFor(type) + 2 * laneSplitsOf(type);
  return registersFor(type);
}

/** Covers a node for which the description has nothing, with `count` instructions. */
export function selectByGuess(node: Node, count: i32): Operand {
  const holdsConstants = opOf(node) >= Op.ExtractElement || entryAt(patternsFor(Op.Int)) === 0;
  const result = beginStep(0, count);
  for (let index = 0; index < (isConstant(node) ? 0 : operandCount(node)); index++) {
    const value = operand(node, index);
    const op = opOf(value);
    const isHeld = op === Op.Block || op === Op.Global || (isConstant(value) && holdsConstants);
    addArgument(isHeld ? heldConstant(value) : register(value));
  }
  return result;
}

/** Emits the steps for an instruction or a constant, and returns the operand that holds its value. */
export function selectNode(node: Node): Operand {
  setSubject(node);
  if (lowered(node) !== node) return register(lowered(node));
  if (isUndefOrPoison(node)) return heldConstant(node);
  if (opOf(node) === Op.Freeze || opOf(node) === Op.ExtractValue) return register(operand(node, 0));
  let result = 0;
  if (isVector(principalTypeOf(node))) {
    result = selectGather(node);
    if (result === 0) result = selectShuffle(node);
  }
  if (result === 0) result = selectByPattern(node);
  if (result === 0) result = selectWideConstant(node);
  return result !== 0 ? result : selectByGuess(node, guessedCount(node));
}
