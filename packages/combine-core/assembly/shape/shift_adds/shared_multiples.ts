// Derives one multiple of a value from another: beside 45x, 91x is one shift-add.
import { Parameter } from "../../../target/vocabulary.ts";
import { isLinear } from "../../analysis/linear_form.ts";
import { parameter } from "../../cost/description.ts";
import { MOST_USES } from "../../cost/price/region.ts";
import { smallConstant } from "../../graph/constants.ts";
import { comesBefore, isAvailableAt } from "../../graph/dominators.ts";
import { blockOf, operand, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { isNumber, signedNumberOf } from "../../graph/small_numbers.ts";
import { firstUse, hasUseList, nextUse, useCount, userOf } from "../../graph/uses.ts";
import { Node, Op } from "../../ir.ts";
import { signExtend64 } from "../../numbers/integer.ts";
import { begin, commit, moveTo, propose } from "../../rewrite/attempt.ts";
import { buildBinary } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { buildShift, buildUndefFree } from "./build.ts";
import { multiplyCost } from "./factors.ts";

const SHARE_MULTIPLES = defineCombine("share-multiples", "Computes a multiple of a value from another multiple of it");

/** Such a multiply is part of a wider sum, as of an address. It would leave that if it lost its flag. */
function isExtendedExactly(product: Node): bool {
  const user = useCount(product) === 1 ? opOf(userOf(firstUse(product))) : Op.None;
  return (user === Op.SExt || user === Op.ZExt) && isLinear(product, user);
}

function isMultiple(node: Node): bool {
  return opOf(node) === Op.Mul && isNumber(operand(node, 1)) && !isExtendedExactly(node);
}

function factorOf(multiple: Node): i64 {
  return signedNumberOf(operand(multiple, 1));
}

/** Adds the multiples of a value and of its frozen copies that can stand before `root`, sorted by factor. */
function collectMultiples(value: Node, root: Node, multiples: Node[]): void {
  if (!hasUseList(value) || useCount(value) > MOST_USES) return;
  for (let use = firstUse(value); use !== 0; use = nextUse(use)) {
    const user = userOf(use);
    if (opOf(user) === Op.Freeze && opOf(value) !== Op.Freeze) collectMultiples(user, root, multiples);
    if (user === root || !isMultiple(user) || blockOf(user) !== blockOf(root)) continue;
    let at = multiples.push(user) - 1;
    for (; at > 0 && isBefore(user, multiples[at - 1]); at--) multiples[at] = multiples[at - 1];
    multiples[at] = user;
  }
}

function isBefore(first: Node, second: Node): bool {
  return factorOf(first) !== factorOf(second) ? factorOf(first) < factorOf(second) : comesBefore(first, second);
}

/** Tries `root = (left << amount) ± right`, where bits 1 and 0 of `sides` say which are the other multiple. */
function derive(root: Node, other: Node, sides: i32, amount: i32, op: Op): bool {
  const first = comesBefore(other, root) ? other : root;
  // A frozen value may stand in for the plain one, never the reverse.
  const source = operand(opOf(operand(other, 0)) === Op.Freeze ? other : root, 0);
  const plain = operand(source === operand(root, 0) ? other : root, 0);
  if (plain !== source && (opOf(source) !== Op.Freeze || operand(source, 0) !== plain)) return false;
  if (!isAvailableAt(source, first)) return false;
  begin(first);
  const value = buildUndefFree(source);
  // Built anew, since its flags could make it poison where the root is not.
  const multiple = buildBinary(Op.Mul, value, smallConstant(typeOf(root), factorOf(other)));
  moveTo(root);
  const shifted = buildShift((sides & 2) !== 0 ? multiple : value, amount);
  propose(root, op === Op.Shl ? shifted : buildBinary(op, shifted, (sides & 1) !== 0 ? multiple : value));
  if (multiple !== other) propose(other, multiple);
  return commit(SHARE_MULTIPLES);
}

function deriveFrom(other: Node, root: Node): bool {
  const wanted = factorOf(root);
  const bits = widthOf(root);
  const extraZeros = (ctz(wanted) - ctz(factorOf(other))) as i32;
  if (extraZeros > 0 && signExtend64(factorOf(other) << extraZeros, bits) === wanted) {
    if (derive(root, other, 2, extraZeros, Op.Shl)) return true;
  }
  const longest = multiplyCost(wanted) > 2 ? bits - 1 : parameter(Parameter.LargestAddShift);
  for (let amount = 0; amount <= longest; amount++) {
    for (let sides = 1; sides <= 3; sides++) {
      const left = ((sides & 2) !== 0 ? factorOf(other) : 1) << amount;
      const right = (sides & 1) !== 0 ? factorOf(other) : 1;
      if (signExtend64(left + right, bits) === wanted && derive(root, other, sides, amount, Op.Add)) return true;
      if (signExtend64(left - right, bits) === wanted && derive(root, other, sides, amount, Op.Sub)) return true;
    }
  }
  return false;
}

export function shareMultiples(root: Node): bool {
  if (!isMultiple(root) || multiplyCost(factorOf(root)) < 2) return false;
  const value = operand(root, 0);
  const multiples: Node[] = [];
  collectMultiples(opOf(value) === Op.Freeze ? operand(value, 0) : value, root, multiples);
  for (let index = 0; index < multiples.length; index++) {
    if (deriveFrom(multiples[index], root)) return true;
  }
  return false;
}
