// A vector that a loop carries, of which one lane is read, becomes a scalar, also on equal count.

import { constantIndex } from "../../analysis/lanes/origin.ts";
import { originOf } from "../../analysis/lanes/trace.ts";
import { poisonOf } from "../../graph/constants.ts";
import { flagsOf, operand, operandCount, operandsOf, opOf, terminatorOf, typeOf } from "../../graph/nodes.ts";
import { isVector } from "../../graph/types.ts";
import { firstUse, nextUse, useCount, userOf } from "../../graph/uses.ts";
import { Node, Op } from "../../ir.ts";
import { begin, commitWithin, moveTo, propose, proposeOperand } from "../../rewrite/attempt.ts";
import { buildFrom } from "../../rewrite/build.ts";
import { buildScalar } from "../../rewrite/build_lanes.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { buildInType, canMoveLanes } from "./lane_wise.ts";

const LOOP_LANE = defineCombine("phi-one-lane", "Carries only the one lane of a vector phi that is read");

/** The one other user of the phi, if it is a lane-wise operation that only the phi uses. */
function stepOfLoop(phi: Node, extract: Node): Node {
  if (useCount(phi) !== 2) return 0;
  const first = userOf(firstUse(phi));
  const step = first !== extract ? first : userOf(nextUse(firstUse(phi)));
  return canMoveLanes(step) && useCount(step) === 1 && userOf(firstUse(step)) === phi ? step : 0;
}

export function carryOneLane(extract: Node): bool {
  const phi = operand(extract, 0);
  const lane = constantIndex(extract);
  const step = opOf(phi) === Op.Phi && operandCount(phi) === 4 ? stepOfLoop(phi, extract) : 0;
  if (step === 0) return false;
  const back = operand(phi, 0) === step ? 0 : 2;
  const start = operand(phi, 2 - back);
  const entryEnd = terminatorOf(operand(phi, 3 - back));
  if (start === entryEnd || opOf(entryEnd) === Op.CatchSwitch) return false;
  begin(entryEnd);
  const incoming = operandsOf(phi);
  incoming[2 - back] = buildScalar(originOf(start, lane));
  incoming[back] = poisonOf(typeOf(extract));
  moveTo(phi);
  const carried = buildFrom(Op.Phi, typeOf(extract), incoming, flagsOf(phi));
  moveTo(step);
  const operands = operandsOf(step);
  for (let index = 0; index < operands.length; index++) {
    const value = operands[index];
    if (isVector(typeOf(value))) operands[index] = value === phi ? carried : buildScalar(originOf(value, lane));
  }
  propose(extract, carried);
  proposeOperand(carried, back, buildInType(step, typeOf(extract), operands, flagsOf(step)));
  propose(phi, poisonOf(typeOf(phi)));
  return commitWithin(LOOP_LANE, 0);
}
