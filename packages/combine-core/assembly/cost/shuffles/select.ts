// Fits a shuffle of any length to registers.

import { Parameter, Role } from "../../../target/vocabulary.ts";
import { FEW_LANES, maskLane, movesLanes, supplierOf } from "../../analysis/lanes/origin.ts";
import { broadcastScalarOf } from "../../analysis/lanes/splat.ts";
import { isUndefOrPoison } from "../../graph/constants.ts";
import { operand, opOf, typeOf } from "../../graph/nodes.ts";
import { isFixedVector, lanesOf } from "../../graph/types.ts";
import { Node, Op } from "../../ir.ts";
import { entriesFor, entryAt, entryFor, laneBitsOf, parameter, patternsFor, WORD_BITS } from "../description.ts";
import { registersFor, selectByGuess } from "../select/estimates.ts";
import { findPattern } from "../select/patterns.ts";
import { emit, heldConstant, Operand, register } from "../select/steps.ts";
import { BLOCK_BITS, Emitter, emitShuffle } from "./lower.ts";
import { fixedLength, holes } from "./masks.ts";
import { selectPairs } from "./paired_accesses.ts";

/** The set of a mask's sources has 32 bits. */
const MOST_REGISTERS = 16;

function roundUp(count: i32): i32 {
  return 1 << (32 - clz(count - 1));
}

/** The distance in bits from one lane to the next. */
function strideOf(lanes: i32, bits: i32): i32 {
  const spread = parameter(Parameter.SpreadsLanes) * (parameter(Parameter.VectorBits) / roundUp(lanes));
  return max(bits, min(64, spread));
}

/** The scalar of a splat, or undef or poison itself. Else 0. */
function scalarIn(vector: Node): Node {
  return isUndefOrPoison(vector) ? vector : broadcastScalarOf(vector);
}

/** Any mask mixes two splats. Without such an instruction, lanes are inserted: in a splat, if it supplies most. */
function selectTwoSplats(node: Node, first: Node, second: Node): Operand {
  const lanes = lanesOf(typeOf(node));
  let fromFirst = 0;
  let fromSecond = 0;
  for (let lane = 0; lane < lanes; lane++) {
    const side = supplierOf(node, lane);
    if (side < 0 || isUndefOrPoison(side === 0 ? first : second)) continue;
    if (side === 0) fromFirst++;
    else fromSecond++;
  }
  const fewer = first === second ? 0 : min(fromFirst, fromSecond);
  if (fewer === 0) return register(operand(node, fromFirst > 0 ? 0 : 1));
  if (entryAt(entriesFor(Role.Blend)) !== 0) return selectByGuess(node, registersFor(typeOf(node)));
  const count = max(fromFirst, fromSecond) > lanes >> 1 ? fewer + 1 : fromFirst + fromSecond;
  return emit(entryFor(Role.MoveLane, typeOf(node)), count, register(first), register(second));
}

/** To make a longer result, it pads the operands to a multiple of their length. If that is no legal type, it gives up. */
function isTakenApart(bits: i32, lanes: i32, sourceLanes: i32): bool {
  return bits < WORD_BITS && lanes > sourceLanes && popcnt(sourceLanes) > 1 && lanes % sourceLanes !== 0;
}

function selectRegisters(node: Node, bits: i32, lanes: i32, sourceLanes: i32): Operand {
  const stride = strideOf(lanes, bits);
  const sourceStride = strideOf(sourceLanes, bits);
  const unit = min(stride, sourceStride);
  const widest = max(lanes * stride, sourceLanes * sourceStride);
  const size = min(parameter(Parameter.VectorBits), roundUp(max(BLOCK_BITS, widest)));
  if (widest > size * MOST_REGISTERS) return 0;
  const perOperand = (sourceLanes * sourceStride + size - 1) / size;
  const sources = new Array<Operand>(perOperand << 1);
  let result = 0;
  for (let lane = 0; lane < lanes; ) {
    const mask = holes(size / unit);
    for (let at = 0; at < mask.length && lane < lanes; at += stride / unit) {
      const from = maskLane(node, lane++);
      if (from < 0 || isUndefOrPoison(operand(node, from / sourceLanes))) continue;
      const side = from / sourceLanes;
      mask[at] = (side * perOperand * size + (from % sourceLanes) * sourceStride) / unit;
      if (sources[side * perOperand] !== 0) continue;
      sources.fill(register(operand(node, side)), side * perOperand, (side + 1) * perOperand);
    }
    result = max(result, emitShuffle(new Emitter(), mask, unit, sources));
  }
  return result !== 0 ? result : heldConstant(operand(node, 2));
}

/** Emits the steps of a vector node whose cost no pattern can give. 0 leaves the node to the patterns. */
export function selectShuffle(node: Node): Operand {
  const paired = selectPairs(node);
  if (paired !== 0 || opOf(node) !== Op.ShuffleVector) return paired;
  const type = typeOf(node);
  const bits = laneBitsOf(type);
  const sourceLanes = lanesOf(typeOf(operand(node, 0)));
  const hasShuffles = parameter(Parameter.VectorBits) >= BLOCK_BITS && entryAt(patternsFor(Op.ShuffleVector)) !== 0;
  if (!hasShuffles || !isFixedVector(type) || !movesLanes(node) || bits < 8 || bits > 64 || popcnt(bits) !== 1)
    return 0;
  if (max(lanesOf(type), sourceLanes) > FEW_LANES || broadcastScalarOf(node) !== 0) return 0;
  const pattern = findPattern(node, 0);
  if (pattern !== 0 && fixedLength(pattern) === 0) return 0;
  if (isTakenApart(bits, lanesOf(type), sourceLanes)) return selectByGuess(node, lanesOf(type) << 1);
  const first = scalarIn(operand(node, 0));
  const second = scalarIn(operand(node, 1));
  if (first !== 0 && second !== 0) return selectTwoSplats(node, first, second);
  return selectRegisters(node, bits, lanesOf(type), sourceLanes);
}
