// Intrinsics that have no opcode and belong to no target.

import { hasFewLanes } from "../../analysis/lanes/origin.ts";
import { Address, addressOf } from "../../analysis/memory/address.ts";
import { sizeOfObject } from "../../analysis/memory/objects.ts";
import { intOf, laneOf, smallConstant, vectorConstant, zeroOf } from "../../graph/constants.ts";
import { detailOf, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { bitsOf, floatType, hasFloatLanes, integerType, isVector, lanesOf, scalarOf } from "../../graph/types.ts";
import { Node, Op, Type, TypeKind } from "../../ir.ts";
import { buildCast } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { argument, countArgument, onCall } from "./known.ts";

const INTRINSIC_CALL = defineCombine("intrinsic-call", "Computes an intrinsic that has no opcode");

/** A mask whose first `count` lanes are true, or 0 if the type cannot say that. */
export function firstLanes(type: Type, count: u64): Node {
  if (!isVector(type) || bitsOf(type) !== 1) return 0;
  if (count === 0) return zeroOf(type);
  if (!hasFewLanes(type)) return 0;
  const lanes = new Array<Node>(lanesOf(type));
  for (let lane = 0; lane < lanes.length; lane++)
    lanes[lane] = smallConstant(scalarOf(type), ((lane as u64) < count) as i64);
  return vectorConstant(type, lanes);
}

function foldActiveLanes(call: Node): Node {
  const start = argument(call, 0);
  const end = argument(call, 1);
  if (opOf(start) !== Op.Int || opOf(end) !== Op.Int) return 0;
  return firstLanes(typeOf(call), max(intOf(start), intOf(end)) - intOf(start));
}

function foldObjectSize(call: Node): Node {
  const address = addressOf(argument(call, 0));
  const size = address.index === 0 ? sizeOfObject(address.root) : -1;
  if (size < 0 || size >> ((widthOf(call) - 1) as i64) !== 0) return 0;
  const offset = address.distanceFrom(new Address(address.root));
  return smallConstant(typeOf(call), offset < 0 || offset > size ? 0 : size - offset);
}

function foldHalfConversion(call: Node): Node {
  const value = argument(call, 0);
  const half = floatType(TypeKind.Half);
  const isWidening = hasFloatLanes(typeOf(call));
  const wide = typeOf(isWidening ? call : value);
  if (typeOf(isWidening ? value : call) !== integerType(16) || !hasFloatLanes(wide) || isVector(wide)) return 0;
  if (isWidening) return buildCast(Op.FPExt, buildCast(Op.BitCast, value, half), wide);
  return buildCast(Op.BitCast, buildCast(Op.FPTrunc, value, half), typeOf(call));
}

/** `vector.extract` and `vector.insert` of a whole vector, or of constants. */
function foldSubvector(call: Node): Node {
  const type = typeOf(call);
  const whole = argument(call, 0);
  const part = argument(call, detailOf(call) - 2);
  const start = countArgument(call, detailOf(call) - 1);
  if (start === 0 && typeOf(part) === type) return part;
  if (start < 0 || !hasFewLanes(type) || !hasFewLanes(typeOf(part))) return 0;
  const isInsert = detailOf(call) === 3;
  const lanes = new Array<Node>(lanesOf(type));
  for (let lane = 0; lane < lanes.length; lane++) {
    const inPart = isInsert ? lane - start : lane + start;
    if (inPart >= 0 && inPart < lanesOf(typeOf(part))) lanes[lane] = laneOf(part, inPart);
    else if (isInsert && typeOf(whole) === type) lanes[lane] = laneOf(whole, lane);
    if (lanes[lane] === 0 || typeOf(lanes[lane]) !== scalarOf(type)) return 0;
  }
  return vectorConstant(type, lanes);
}

export function knowIntrinsicCalls(): void {
  onCall(INTRINSIC_CALL, "llvm.", "get.active.lane.mask", "?ii", foldActiveLanes);
  onCall(INTRINSIC_CALL, "llvm.", "objectsize", "ip*", foldObjectSize);
  onCall(INTRINSIC_CALL, "llvm.", "convert.from.fp16 convert.to.fp16", "??", foldHalfConversion);
  onCall(INTRINSIC_CALL, "llvm.", "vector.extract experimental.vector.extract", "??i", foldSubvector);
  onCall(INTRINSIC_CALL, "llvm.", "vector.insert experimental.vector.insert", "???i", foldSubvector);
}
