// The facts of intrinsics that tell how long the machine's vectors are.

import { intOf } from "../../graph/constants.ts";
import { detailOf, operand, opOf, widthOf } from "../../graph/nodes.ts";
import { Node, Op } from "../../ir.ts";
import { lowMask, signExtend64 } from "../../numbers/integer.ts";
import { calleeNameOf, functionAttribute } from "../attributes.ts";
import { unknownFacts } from "./cache.ts";
import { between, Facts } from "./facts.ts";
import { isNarrowConstant, numberOf } from "./patterns.ts";

/** RISC-V allows registers of up to 65,536 bits, and `vscale` counts 64 of them. */
const RISCV_BITS_PER_SCALE: u64 = 64;
const RISCV_LARGEST_SCALE: u64 = 1024;

/** The bound of `vscale_range` at `index`, or 0 if there is none. */
function scaleBound(index: i32): u64 {
  const bounds = functionAttribute("vscale_range");
  return bounds === null || bounds.length === 0 ? 0 : u64.parse(bounds[min(index, bounds.length - 1)]);
}

/** How many lanes fit a group of registers. The last two arguments encode the lane's width and the size of the group. */
function mostRiscvLanes(call: Node): u64 {
  const laneCode = operand(call, detailOf(call) - 1);
  const groupCode = operand(call, detailOf(call));
  if (!isNarrowConstant(laneCode) || !isNarrowConstant(groupCode)) return 0;
  if (numberOf(laneCode) > 3 || numberOf(groupCode) > 7) return 0;
  const bits = RISCV_BITS_PER_SCALE * (scaleBound(1) === 0 ? RISCV_LARGEST_SCALE : scaleBound(1));
  const group = signExtend64(numberOf(groupCode), 3);
  return (bits << ((group + 4) as u64)) >> (numberOf(laneCode) + 7);
}

/** For a call of an intrinsic that gives an integer. */
export function ofVectorLength(call: Node): Facts {
  const name = calleeNameOf(call);
  const isScale = name === "llvm.vscale";
  const isGranted = name === "llvm.riscv.vsetvli" && detailOf(call) === 3;
  const isLargest = name === "llvm.riscv.vsetvlimax" && detailOf(call) === 2;
  const most = isScale ? scaleBound(1) : isGranted || isLargest ? mostRiscvLanes(call) : 0;
  const width = widthOf(call);
  if (most === 0 || width > 64 || most > lowMask(width)) return unknownFacts(call);
  if (!isGranted) return between(isScale ? scaleBound(0) : 0, most, width);
  const wanted = operand(call, 1);
  return between(0, opOf(wanted) === Op.Int && widthOf(wanted) <= 64 ? min(most, intOf(wanted)) : most, width);
}
