// Computes only some lanes at a time of vectors that are wider than a register.

import { Parameter } from "../../../target/vocabulary.ts";
import { isNotUndef } from "../../analysis/facts/mod.ts";
import { maskLane } from "../../analysis/lanes/origin.ts";
import { splatScalar } from "../../analysis/lanes/splat.ts";
import { buildInType, canMoveLanes, isRepeatable } from "../../combine/vector/lane_wise.ts";
import { isPermutation } from "../../combine/vector/sink.ts";
import { parameter } from "../../cost/description.ts";
import { registersFor } from "../../cost/select/estimates.ts";
import { holes, Mask, maskOf, progression } from "../../cost/shuffles/masks.ts";
import { vectorConstant } from "../../graph/constants.ts";
import { blockOf, flagsOf, operand, operandsOf, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { isVector, lanesOf, scalarOf, vectorType } from "../../graph/types.ts";
import { firstUse, nextUse, useCount, userOf } from "../../graph/uses.ts";
import { baseOpOf, Family, inFamily, isLogicOp, Node, Op } from "../../ir.ts";
import { abandon, begin, buildPosition, commit, moveTo, propose, replaceIfNoLarger } from "../../rewrite/attempt.ts";
import { build, buildBinary, buildFreeze } from "../../rewrite/build.ts";
import { buildShuffle, buildSplat } from "../../rewrite/build_lanes.ts";
import { defineCombine } from "../../rewrite/catalog.ts";

const PICK = defineCombine("pick-wide-lanes", "Shuffles the narrow inputs of wide operations instead of their result");
const INTERLEAVE = defineCombine("interleave-lanes", "Does wide operations on the even and on the odd lanes apart");

const MOST_OPERATIONS = 32;
const MOST_USERS = 4;

/** Whether a node is an operation on more than a register, or a condition that comes from one. */
function isWideOperation(node: Node, depth: i32 = 0): bool {
  if (!canMoveLanes(node) || !isRepeatable(node) || opOf(node) === Op.GetElementPtr) return false;
  if (widthOf(node) !== 1) return registersFor(typeOf(node)) > 1;
  return depth < 3 && isWideOperation(operand(node, 0), depth + 1);
}

/** Builds some of the lanes of wide operations from the same lanes of their inputs. */
class Picker {
  private operationsLeft: i32 = 0;
  metBitwise: bool = false;
  private inputs: Node[] = [];
  private frozenInputs: Node[] = [];

  /** `isHalving`: one use of a value is becoming two. */
  constructor(private isHalving: bool) {}

  lanesOf(node: Node, lanes: Mask): Node {
    this.operationsLeft = MOST_OPERATIONS;
    return this.recompute(node, lanes);
  }

  everyOtherLaneOf(node: Node, start: i32): Node {
    return this.lanesOf(node, progression(lanesOf(typeOf(node)) >> 1, start, 2));
  }

  /** The node's operation on some of its lanes. They have no holes, which could make a division undefined. */
  private recompute(node: Node, lanes: Mask): Node {
    if (isLogicOp(opOf(node))) this.metBitwise = true;
    const operands = operandsOf(node);
    for (let index = 0; index < operands.length; index++) operands[index] = this.pick(operands[index], lanes);
    return buildInType(node, vectorType(scalarOf(typeOf(node)), lanes.length), operands, flagsOf(node));
  }

  /** An input whose lanes may hold one undef is frozen, once, so that both halves see the same value. */
  private share(input: Node): Node {
    const hasOwnLanes = isVector(typeOf(input)) && (opOf(input) === Op.Argument || opOf(input) === Op.Load);
    if (!this.isHalving || hasOwnLanes || isNotUndef(input)) return input;
    if (!this.inputs.includes(input)) {
      this.inputs.push(input);
      this.frozenInputs.push(buildFreeze(input));
    }
    return this.frozenInputs[this.inputs.indexOf(input)];
  }

  private pick(value: Node, lanes: Mask): Node {
    if (!isVector(typeOf(value))) return this.share(value);
    const scalar = splatScalar(value);
    if (scalar !== 0) return buildSplat(vectorType(typeOf(scalar), lanes.length), this.share(scalar));
    // A shuffle of a constant would be priced as a shuffle, and the constant as free.
    if (opOf(value) === Op.Vector) return pickConstant(value, lanes);
    const isRecomputed =
      isWideOperation(value) && blockOf(value) === blockOf(buildPosition()) && this.operationsLeft-- > 0;
    return isRecomputed ? this.recompute(value, lanes) : buildShuffle(this.share(value), 0, lanes);
  }
}

function pickConstant(constant: Node, lanes: i32[]): Node {
  const picked = new Array<Node>(lanes.length);
  for (let lane = 0; lane < lanes.length; lane++) picked[lane] = operand(constant, lanes[lane]);
  return vectorConstant(vectorType(typeOf(picked[0]), lanes.length), picked);
}

function hasHoles(shuffle: Node): bool {
  for (let lane = lanesOf(typeOf(shuffle)) - 1; lane >= 0; lane--) if (maskLane(shuffle, lane) < 0) return true;
  return false;
}

/** For an operation that only shuffles use. They are replaced together, as only then does it die. */
export function pickWideLanes(node: Node): bool {
  if (useCount(node) > MOST_USERS || !isWideOperation(node)) return false;
  const users: Node[] = [];
  for (let use = firstUse(node); use !== 0; use = nextUse(use)) {
    const user = userOf(use);
    if (opOf(user) !== Op.ShuffleVector || operand(user, 0) !== node || operand(user, 1) === node) return false;
    if (blockOf(user) !== blockOf(node) || !isPermutation(user) || hasHoles(user)) return false;
    users.push(user);
  }
  begin(node);
  const picker = new Picker(false);
  for (let index = 0; index < users.length; index++) {
    moveTo(users[index]);
    propose(users[index], picker.lanesOf(node, maskOf(users[index])));
  }
  return commit(PICK);
}

/** For a reduction, or an operation that brings wide lanes back into one register. */
export function interleaveLanes(root: Node): bool {
  const op = opOf(root);
  const wide = operand(root, 0);
  const lanes = lanesOf(typeOf(wide));
  if (parameter(Parameter.SpreadsLanes) === 0 || (lanes & 1) !== 0 || !isWideOperation(wide)) return false;
  const picker = new Picker(true);
  if (inFamily(op, Family.IntegerReduction)) {
    begin(root);
    const joined = buildBinary(baseOpOf(op), picker.everyOtherLaneOf(wide, 0), picker.everyOtherLaneOf(wide, 1));
    return replaceIfNoLarger(INTERLEAVE, root, build(op, typeOf(root), joined));
  }
  if (!canMoveLanes(root) || !isRepeatable(root) || widthOf(root) === 1 || registersFor(typeOf(root)) > 1) return false;
  const mask = holes(lanes);
  for (let lane = 0; lane < lanes; lane++) mask[lane] = (lane + (lane & 1) * lanes) >> 1;
  begin(root);
  const value = buildShuffle(picker.everyOtherLaneOf(root, 0), picker.everyOtherLaneOf(root, 1), mask);
  // The code generator interleaves truncated arithmetic itself, once it has looked for its own idioms there.
  return op === Op.Trunc && !picker.metBitwise ? abandon() : replaceIfNoLarger(INTERLEAVE, root, value);
}
