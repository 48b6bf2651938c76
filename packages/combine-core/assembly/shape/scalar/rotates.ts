// Rotates by constants, where the machine has none at their width.

import { Parameter } from "../../../target/vocabulary.ts";
import { funnelDistance } from "../../analysis/facts/demand.ts";
import { shiftAmountOf } from "../../analysis/facts/patterns.ts";
import { parameter } from "../../cost/description.ts";
import { MOST_USES } from "../../cost/price/region.ts";
import { blockOf, operand, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { firstUse, hasUseList, indexOfUse, nextUse, useCount, userOf } from "../../graph/uses.ts";
import { Flag, Node, Op, Type } from "../../ir.ts";
import { begin, commit, moveTo, propose } from "../../rewrite/attempt.ts";
import { buildBinary, buildCast } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { buildUndefFree } from "../shift_adds/build.ts";
import { buildWithNumber, isScalarInteger, registerType } from "./build.ts";
import { insertInOrder, isInnerNode, leavesOf } from "./trees.ts";

const DOUBLE = defineCombine("rotate-doubled", "Takes several rotates of a word as shifts of the word beside itself");
const HALVE = defineCombine("rotate-by-halves", "Computes an xor of rotates in each of the two registers that hold it");

/** How far to the left a rotate by a constant turns. 0 for any other node. */
function rotationOf(node: Node): i32 {
  if ((opOf(node) !== Op.FShl && opOf(node) !== Op.FShr) || operand(node, 0) !== operand(node, 1)) return 0;
  return max(0, funnelDistance(node)) % widthOf(node);
}

/** Those of a block, in its order. */
function rotatesOf(value: Node, block: Node): Node[] {
  const rotates: Node[] = [];
  if (!hasUseList(value) || useCount(value) > 2 * MOST_USES) return rotates;
  for (let use = firstUse(value); use !== 0; use = nextUse(use)) {
    const user = userOf(use);
    if (indexOfUse(use) === 0 && blockOf(user) === block && rotationOf(user) !== 0) insertInOrder(rotates, user);
  }
  return rotates;
}

/** For a funnel shift. Like the rotates, the doubled word reads its value twice, so it needs no freeze. */
export function doubleRotates(root: Node): bool {
  const bits = widthOf(root);
  if (!isScalarInteger(root) || 2 * bits !== parameter(Parameter.RegisterBits) || rotationOf(root) === 0) return false;
  const rotates = rotatesOf(operand(root, 0), blockOf(root));
  if (rotates.length < 2 || rotates[0] !== root) return false;
  begin(root);
  const word = buildCast(Op.ZExt, operand(root, 0), registerType());
  // The code generator would take an `or` apart again.
  const doubled = buildBinary(Op.Add, buildWithNumber(Op.Shl, word, bits), word);
  for (let index = 0; index < rotates.length; index++) {
    moveTo(rotates[index]);
    const shifted = buildWithNumber(Op.LShr, doubled, bits - rotationOf(rotates[index]));
    propose(rotates[index], buildCast(Op.Trunc, shifted, typeOf(root)));
  }
  return commit(DOUBLE);
}

/** An xor of shifted values, as the xors of its lower and upper halves. */
class Halves {
  private sums: Node[] = [0, 0];
  private values: Node[] = [];
  private halves: Node[] = [];
  private bits: i32 = parameter(Parameter.RegisterBits);

  addLeaf(leaf: Node): void {
    const isShift = (opOf(leaf) === Op.Shl || opOf(leaf) === Op.LShr) && shiftAmountOf(leaf) > 0;
    const rotation = rotationOf(leaf);
    if (rotation !== 0) {
      this.addShifted(operand(leaf, 0), rotation);
      this.addShifted(operand(leaf, 0), rotation - widthOf(leaf));
    } else if (isShift) {
      this.addShifted(operand(leaf, 0), opOf(leaf) === Op.Shl ? shiftAmountOf(leaf) : -shiftAmountOf(leaf));
    } else this.addShifted(leaf, 0);
  }

  join(type: Type): Node {
    const upper = buildWithNumber(Op.Shl, buildCast(Op.ZExt, this.sums[1], type), this.bits);
    return buildBinary(Op.Or, upper, buildCast(Op.ZExt, this.sums[0], type), Flag.Disjoint);
  }

  private halfOf(value: Node, half: i32): Node {
    if (!this.values.includes(value)) {
      const whole = buildUndefFree(value);
      this.values.push(value);
      this.halves.push(buildCast(Op.Trunc, whole, registerType()));
      this.halves.push(buildCast(Op.Trunc, buildWithNumber(Op.LShr, whole, this.bits), registerType()));
    }
    return this.halves[2 * this.values.indexOf(value) + half];
  }

  /** Up by `distance`, or down if that is negative. */
  private addShifted(value: Node, distance: i32): void {
    for (let from = 0; from < 2; from++) {
      for (let to = 0; to < 2; to++) {
        const amount = distance + (from - to) * this.bits;
        if (abs(amount) >= this.bits) continue;
        const term = buildWithNumber(amount < 0 ? Op.LShr : Op.Shl, this.halfOf(value, from), abs(amount));
        this.sums[to] = this.sums[to] === 0 ? term : buildBinary(Op.Xor, this.sums[to], term);
      }
    }
  }
}

/** For an `xor`. Each shifted half is then the free operand of one instruction. */
export function halveRotates(root: Node): bool {
  if (!isScalarInteger(root) || widthOf(root) !== 2 * parameter(Parameter.RegisterBits)) return false;
  if (widthOf(root) > 64 || isInnerNode(root)) return false;
  const leaves = leavesOf(root);
  if (!leaves.some((leaf: Node): bool => rotationOf(leaf) !== 0)) return false;
  begin(root);
  const halves = new Halves();
  for (let index = 0; index < leaves.length; index++) halves.addLeaf(leaves[index]);
  propose(root, halves.join(typeOf(root)));
  return commit(HALVE);
}
