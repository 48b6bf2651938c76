// A freeze moves toward the one value that can be undef or poison, and goes once that is a constant.
import {
  canCreatePoison,
  isNotPoison,
  isNotUndef,
  limitOfLastOperand,
  POISON_FLAGS,
} from "../../analysis/facts/definedness.ts";
import { keywordsOf } from "../../analysis/facts/patterns.ts";
import { hasTarget } from "../../cost/description.ts";
import { isUndefOrPoison, laneOf, vectorConstant, zeroOf } from "../../graph/constants.ts";
import { detailOf, hasAnyFlag, operand, operandCount, opOf, typeOf } from "../../graph/nodes.ts";
import { isVector } from "../../graph/types.ts";
import { useCount } from "../../graph/uses.ts";
import { Family, Flag, inFamily, isPureOp, Node, Op } from "../../ir.ts";
import { begin, moveTo, replaceIfNoLarger, replaceWith } from "../../rewrite/attempt.ts";
import { buildFreeze, buildFrom } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { scalarizer } from "../../rewrite/scalarizer.ts";

const FREEZE_CONSTANT = defineCombine("freeze-constant", "Picks values for the undefined lanes of a frozen constant");
const PUSH_FREEZE = defineCombine("push-freeze", "Moves a freeze to the one operand that may be undef or poison");

const BLOCKED: Node = -1;
const LONGEST_WAY = 8;

function isWellDefined(value: Node, at: Node): bool {
  return isNotPoison(value, at) && isNotUndef(value, at);
}

/** The undefined lanes copy a defined one, which keeps a splat a splat. 0 if a lane is an expression. */
function withDefinedLanes(vector: Node): Node {
  const lanes = new Array<Node>(operandCount(vector));
  let filler = zeroOf(typeOf(operand(vector, 0)));
  for (let lane = lanes.length - 1; lane >= 0; lane--) {
    lanes[lane] = laneOf(vector, lane);
    if (opOf(lanes[lane]) === Op.Expression) return 0;
    if (!isUndefOrPoison(lanes[lane])) filler = lanes[lane];
  }
  for (let lane = 0; lane < lanes.length; lane++) if (isUndefOrPoison(lanes[lane])) lanes[lane] = filler;
  return vectorConstant(typeOf(vector), lanes);
}

/** The one operand that may be undef or poison, 0 if none may, or `BLOCKED` if a freeze cannot move past the value. */
function doubtfulOperand(value: Node): Node {
  const op = opOf(value);
  if (!isPureOp(op) || op === Op.Phi || op === Op.Freeze) return BLOCKED;
  if (useCount(value) !== 1 || hasAnyFlag(value, Flag.Pinned)) return BLOCKED;
  // The scalarizer would split a frozen vector again.
  if (canCreatePoison(value) || (scalarizer.hasRun && inFamily(op, Family.LaneMove))) return BLOCKED;
  // llc finds averages and high multiplies of vectors only if nothing stands between them and their truncation.
  if (op === Op.Trunc && isVector(typeOf(value)) && hasTarget()) return BLOCKED;
  let doubtful: Node = 0;
  for (let index = 0; index < operandCount(value); index++) {
    const input = operand(value, index);
    if (input === doubtful || isWellDefined(input, value)) continue;
    if (doubtful !== 0) return BLOCKED;
    doubtful = input;
  }
  // An amount or index is known to be in range only unless it is poison. Frozen, it can be anything.
  return limitOfLastOperand(value) !== 0 && doubtful === operand(value, operandCount(value) - 1) ? BLOCKED : doubtful;
}

/** Many freezes that each climbed a long chain would take quadratic time. */
function endsSoon(value: Node): bool {
  for (let step = 0; step < LONGEST_WAY; step++) {
    value = doubtfulOperand(value);
    if (value <= 0) return true;
  }
  return false;
}

function pushFreeze(node: Node, value: Node): bool {
  const doubtful = doubtfulOperand(value);
  if (doubtful === BLOCKED || !endsSoon(value)) return false;
  begin(node);
  moveTo(value);
  const frozen = doubtful === 0 ? 0 : buildFreeze(doubtful);
  const operands = new Array<Node>(operandCount(value));
  for (let index = 0; index < operands.length; index++) {
    operands[index] = operand(value, index) === doubtful ? frozen : operand(value, index);
  }
  const rebuilt = buildFrom(opOf(value), typeOf(value), operands, keywordsOf(value) & ~POISON_FLAGS, detailOf(value));
  return replaceIfNoLarger(PUSH_FREEZE, node, rebuilt);
}

/** What a freeze makes of a value with undefined parts. 0 unless that is a constant. */
export function frozenConstant(value: Node): Node {
  if (isUndefOrPoison(value)) return zeroOf(typeOf(value));
  return opOf(value) === Op.Vector ? withDefinedLanes(value) : 0;
}

export function simplifyFreeze(node: Node): bool {
  const value = operand(node, 0);
  return replaceWith(FREEZE_CONSTANT, node, frozenConstant(value)) || pushFreeze(node, value);
}
