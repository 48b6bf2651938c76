// llc lets a loop mask its own last turn only if it can see that the loop runs to the number of elements, rounded up to
// whole vectors. Any simpler form of that bound costs from 3 to 12 instructions in each turn.
import { calleeNameOf, callsIntrinsic } from "../../../analysis/attributes.ts";
import { knownZeros } from "../../../analysis/facts/mod.ts";
import { hasLoops } from "../../../analysis/loops.ts";
import { intOf, smallConstant } from "../../../graph/constants.ts";
import { blockOf, nextOf, operand, operandCount, opOf, terminatorOf, typeOf, widthOf } from "../../../graph/nodes.ts";
import { isFixedVector, lanesOf } from "../../../graph/types.ts";
import { Node, Op } from "../../../ir.ts";
import { begin, commitUnjudged, proposeOperand } from "../../../rewrite/attempt.ts";
import { defineCombine } from "../../../rewrite/catalog.ts";
import { sweep } from "../../../rewrite/sweep.ts";
import { pin } from "../pins.ts";

const TAIL_PREDICATION = defineCombine("tail-predication", "Restores the bound by which llc knows a masked loop");

/** How many elements a turn of the block handles under a mask. 0 if it makes none. */
function maskedLanesOf(block: Node): i32 {
  for (let node = nextOf(block); node !== terminatorOf(block); node = nextOf(node)) {
    const isCall = opOf(node) === Op.Call && callsIntrinsic(node) && isFixedVector(typeOf(node));
    if (isCall && calleeNameOf(node) === "llvm.get.active.lane.mask") return lanesOf(typeOf(node));
  }
  return 0;
}

/** LLVM drops from the rounding mask the bits that it knows to be clear, and then fails to recognise it. */
function restoreRounding(bound: Node, lanes: i32): void {
  const rounding = smallConstant(typeOf(bound), -lanes);
  const differing = intOf(rounding) ^ intOf(operand(bound, 1));
  if (differing === 0 || (differing & ~knownZeros(operand(bound, 0), bound)) !== 0) return;
  begin(bound);
  proposeOperand(bound, 1, rounding);
  commitUnjudged(TAIL_PREDICATION);
}

function keepBound(branch: Node): void {
  if (opOf(branch) !== Op.Br || operandCount(branch) !== 3 || opOf(operand(branch, 0)) !== Op.ICmp) return;
  const bound = operand(operand(branch, 0), 1);
  if (opOf(bound) !== Op.And || opOf(operand(bound, 1)) !== Op.Int || widthOf(bound) !== 32) return;
  const lanes = maskedLanesOf(blockOf(branch));
  if (lanes === 0) return;
  restoreRounding(bound, lanes);
  pin(operand(branch, 0));
  pin(bound);
  if (opOf(operand(bound, 0)) === Op.Add) pin(operand(bound, 0));
}

export function keepTailPredication(): void {
  if (hasLoops()) sweep(keepBound);
}
