// Recognises shifts, masks and ors that together rotate, swap or reverse the bits of one value.

import { factsOf } from "../../analysis/facts/cache.ts";
import { funnelDistance } from "../../analysis/facts/demand.ts";
import { shiftAmountOf } from "../../analysis/facts/patterns.ts";
import { intConstant, smallConstant } from "../../graph/constants.ts";
import { operand, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { withBits } from "../../graph/types.ts";
import { isResizeOp, isShiftOp, Node, Op } from "../../ir.ts";
import { begin, replaceIfSmaller } from "../../rewrite/attempt.ts";
import { build, buildBinary, buildResize } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";

const PERMUTATION = defineCombine("bit-permutation", "Recognises a rotation, byte swap or bit reversal");

const LONGEST_PATH = 40;
/** Reversing fewer bits than this by shifts is cheaper where there is no instruction for it. */
const FEWEST_REVERSED = 4;

/** One bit of a value. */
class Origin {
  constructor(
    public value: Node,
    public bit: i32,
  ) {}

  private isKnown(bits: u64): bool {
    return ((bits >> (this.bit as u64)) & 1) !== 0;
  }

  private goTo(index: i32, bit: i32): bool {
    const value = operand(this.value, index);
    if (bit < 0 || bit >= widthOf(value) || widthOf(value) > 64) return false;
    this.value = value;
    this.bit = bit;
    return true;
  }

  /** Moves to the bit of an operand that this one is a copy of. False if there is none. */
  stepBack(): bool {
    const node = this.value;
    const op = opOf(node);
    const width = widthOf(node);
    const bit = this.bit;
    if (op === Op.And) return this.isKnown(factsOf(operand(node, 1)).ones) && this.goTo(0, bit);
    if (op === Op.Or) {
      if (this.isKnown(factsOf(operand(node, 1)).zeros)) return this.goTo(0, bit);
      return this.isKnown(factsOf(operand(node, 0)).zeros) && this.goTo(1, bit);
    }
    if (isShiftOp(op)) {
      const amount = shiftAmountOf(node);
      return amount >= 0 && this.goTo(0, op === Op.Shl ? bit - amount : bit + amount);
    }
    if (op === Op.FShl || op === Op.FShr) {
      const distance = funnelDistance(node);
      return distance >= 0 && (bit >= distance ? this.goTo(0, bit - distance) : this.goTo(1, bit + width - distance));
    }
    if (op === Op.BSwap) return this.goTo(0, (width - 1 - bit) ^ 7);
    if (op === Op.BitReverse) return this.goTo(0, width - 1 - bit);
    return isResizeOp(op) && this.goTo(0, bit);
  }
}

function originOf(node: Node, bit: i32): Origin {
  const origin = new Origin(node, bit);
  for (let step = 0; step < LONGEST_PATH && origin.stepBack(); ) step++;
  return origin;
}

/** `bswap` or `bitreverse` of the low `width` bits of `source`, in the type of `node`. */
function buildReversal(op: Op, source: Node, width: i32, node: Node): Node {
  const narrow = buildResize(Op.ZExt, source, withBits(typeOf(node), width));
  return buildResize(Op.ZExt, build(op, typeOf(narrow), narrow), typeOf(node));
}

function buildRotation(source: Node, distance: i32, node: Node): Node {
  const type = typeOf(node);
  const value = buildResize(Op.ZExt, source, type);
  return distance === 0 ? value : build(Op.FShl, type, value, value, smallConstant(type, distance));
}

export function recognisePermutation(node: Node): bool {
  const width = widthOf(node);
  if (width > 64) return false;
  const live = factsOf(node).mayBeSet;
  const top = 63 - (clz(live) as i32);
  const first = originOf(node, top);
  if (first.value === node || first.bit >= width) return false;
  // Each of the three keeps one quantity the same for all bits; -1 once it has not.
  let distance = (top - first.bit + width) % width;
  let swapped = top + (first.bit ^ 7) + 1;
  let reversed = top + first.bit + 1;
  for (let rest = live; rest !== 0; rest &= rest - 1) {
    const bit = ctz(rest) as i32;
    const origin = originOf(node, bit);
    if (origin.bit >= width || distance !== (bit - origin.bit + width) % width) distance = -1;
    if (swapped !== bit + (origin.bit ^ 7) + 1) swapped = -1;
    if (reversed !== bit + origin.bit + 1) reversed = -1;
    if (origin.value !== first.value || (distance & swapped & reversed) < 0) return false;
  }
  begin(node);
  let value: Node;
  if (distance >= 0) value = buildRotation(first.value, distance, node);
  else if (swapped > 0 && swapped <= width && swapped % 16 === 0)
    value = buildReversal(Op.BSwap, first.value, swapped, node);
  else if (reversed > 0 && reversed <= width && (popcnt(live) as i32) >= FEWEST_REVERSED) {
    value = buildReversal(Op.BitReverse, first.value, reversed, node);
  } else return false;
  if ((factsOf(value).mayBeSet & ~live) !== 0) value = buildBinary(Op.And, value, intConstant(typeOf(node), live));
  return replaceIfSmaller(PERMUTATION, node, value);
}
