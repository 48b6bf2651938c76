// Computes only some lanes at a time of vectors that are wider than a register.

import { Parameter } from "../../../target/vocabulary.ts";
import { isNotUndef } from "../../facts/mod.ts";
import { vectorConstant } from "../../graph/constants.ts";
import { blockOf, flagsOf, operand, operandsOf, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { isVector, lanesOf, scalarOf, vectorType } from "../../graph/types.ts";
import { firstUse, nextUse, useCount, userOf } from "../../graph/uses.ts";
import { Node, Op } from "../../ir.ts";
import { abandon, begin, commit, moveTo, position, propose, replaceIfNoLarger } from "../../rewrite/attempt.ts";
import { build, buildBinary } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { buildShuffle, buildSplat } from "../../vector/build.ts";
import { buildInType, canMoveLanes, isRepeatable } from "../../vector/lane_wise.ts";
import { maskLane } from "../../vector/origin.ts";
import { stepOf } from "../../vector/reduce.ts";
import { isPermutation } from "../../vector/sink.ts";
import { splatScalar } from "../../vector/splat.ts";
import { parameter } from "../description.ts";
import { registersFor } from "../select/select.ts";
import { holes, Mask, maskOf, progression } from "./masks.ts";

const PICK = defineCombine("pick-wide-lanes", "Shuffles the narrow inputs of wide operations instead of their result");
const INTERLEAVE = defineCombine("interleave-lanes", "Does wide operations on the even and on the odd lanes apart");

const MOST_OPERATIONS = 32;
const MOST_USERS = 4;

let operationsLeft = 0;
let metBitwise = false;
/** Whether one use of a value is becoming two. */
let isHalving = false;
let inputs: Node[] = [];
let frozenInputs: Node[] = [];

/** Whether a node is an operation on more than a register, or a condition that comes from one. */
function isWideOperation(node: Node, depth: i32 = 0): bool {
  if (!canMoveLanes(node) || !isRepeatable(node) || opOf(node) === Op.GetElementPtr) return false;
  if (widthOf(node) !== 1) return registersFor(typeOf(node)) > 1;
  return depth < 3 && isWideOperation(operand(node, 0), depth + 1);
}

/** The node's operation on some of its lanes. They have no holes, which could make a division undefined. */
function recompute(node: Node, lanes: Mask): Node {
  if (opOf(node) >= Op.And && opOf(node) <= Op.Xor) metBitwise = true;
  const operands = operandsOf(node);
  for (let index = 0; index < operands.length; index++) operands[index] = pick(operands[index], lanes);
  return buildInType(node, vectorType(scalarOf(typeOf(node)), lanes.length), operands, flagsOf(node));
}

/** An input whose lanes may hold one undef is frozen, once, so that both halves see the same value. */
function share(input: Node): Node {
  const hasOwnLanes = isVector(typeOf(input)) && (opOf(input) === Op.Argument || opOf(input) === Op.Load);
  if (!isHalving || hasOwnLanes || isNotUndef(input)) return input;
  if (!inputs.includes(input)) {
    inputs.push(input);
    frozenInputs.push(build(Op.Freeze, typeOf(input), input));
  }
  return frozenInputs[inputs.indexOf(input)];
}

function pick(value: Node, lanes: Mask): Node {
  if (!isVector(typeOf(value))) return share(value);
  const scalar = splatScalar(value);
  if (scalar !== 0) return buildSplat(vectorType(typeOf(scalar), lanes.length), share(scalar));
  // A shuffle of a constant would be priced as a shuffle, and the constant as free.
  if (opOf(value) === Op.Vector) return pickConstant(value, lanes);
  const isRecomputed = isWideOperation(value) && blockOf(value) === blockOf(position) && operationsLeft-- > 0;
  return isRecomputed ? recompute(value, lanes) : buildShuffle(share(value), 0, lanes);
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
  isHalving = false;
  for (let index = 0; index < users.length; index++) {
    moveTo(users[index]);
    operationsLeft = MOST_OPERATIONS;
    propose(users[index], recompute(node, maskOf(users[index])));
  }
  return commit(PICK);
}

function alternateLanes(node: Node, start: i32): Node {
  operationsLeft = MOST_OPERATIONS;
  return recompute(node, progression(lanesOf(typeOf(node)) >> 1, start, 2));
}

/** For a reduction, or an operation that brings wide lanes back into one register. */
export function interleaveLanes(root: Node): bool {
  const op = opOf(root);
  const wide = operand(root, 0);
  const lanes = lanesOf(typeOf(wide));
  if (parameter(Parameter.SpreadsLanes) === 0 || (lanes & 1) !== 0 || !isWideOperation(wide)) return false;
  isHalving = true;
  inputs = [];
  frozenInputs = [];
  if (op >= Op.ReduceAdd && op <= Op.ReduceSMax) {
    begin(root);
    const joined = buildBinary(stepOf(op), alternateLanes(wide, 0), alternateLanes(wide, 1));
    return replaceIfNoLarger(INTERLEAVE, root, build(op, typeOf(root), joined));
  }
  if (!canMoveLanes(root) || !isRepeatable(root) || widthOf(root) === 1 || registersFor(typeOf(root)) > 1) return false;
  const mask = holes(lanes);
  for (let lane = 0; lane < lanes; lane++) mask[lane] = (lane + (lane & 1) * lanes) >> 1;
  begin(root);
  metBitwise = false;
  const value = buildShuffle(alternateLanes(root, 0), alternateLanes(root, 1), mask);
  // The code generator interleaves truncated arithmetic itself, once it has looked for its own idioms there.
  return op === Op.Trunc && !metBitwise ? abandon() : replaceIfNoLarger(INTERLEAVE, root, value);
}
