// Which bits of an operand matter to the demanded bits of a result, up to 64 bits.

import { detailOf, operand, opOf, widthOf } from "../../graph/nodes.ts";
import { isEquality, Node, Op, Predicate } from "../../ir.ts";
import { lowMask, reverseBits, swapBytes } from "../../numbers/integer.ts";
import { operandFacts } from "./conditions.ts";
import { Facts, fillDown, highMask } from "./facts.ts";
import { isNarrowConstant, numberOf, shiftAmountOf } from "./patterns.ts";

const ALL_BITS: u64 = u64.MAX_VALUE;

function ofShifted(node: Node, demanded: u64): u64 {
  const width = widthOf(node);
  const amount = shiftAmountOf(node);
  if (opOf(node) === Op.Shl) return amount < 0 ? fillDown(demanded) : demanded >> (amount as u64);
  if (amount < 0) return ~lowMask(ctz(demanded) as i32);
  const readsSign = opOf(node) === Op.AShr && (demanded & highMask(amount, width)) !== 0;
  return (demanded << (amount as u64)) | (readsSign ? highMask(1, width) : 0);
}

/** How far a funnel shift by a constant moves its first operand up, from 0 to the width. -1 if it is not constant. */
export function funnelDistance(node: Node): i32 {
  if (!isNarrowConstant(operand(node, 2))) return -1;
  const amount = (numberOf(operand(node, 2)) % (widthOf(node) as u64)) as i32;
  return opOf(node) === Op.FShl ? amount : widthOf(node) - amount;
}

function ofFunnelled(node: Node, index: i32, demanded: u64): u64 {
  const width = widthOf(node);
  if (index === 2) return popcnt(width) === 1 ? ((width - 1) as u64) : ALL_BITS;
  const distance = funnelDistance(node);
  // A rotation stays one.
  if (distance <= 0 || distance === width || operand(node, 0) === operand(node, 1)) return ALL_BITS;
  return index === 0 ? demanded >> (distance as u64) : demanded << ((width - distance) as u64);
}

/** An ordering with a constant does not depend on the low bits that its threshold has clear. */
function ofCompared(node: Node): u64 {
  const predicate = detailOf(node);
  if (isEquality(predicate) || !isNarrowConstant(operand(node, 1))) return ALL_BITS;
  const width = widthOf(operand(node, 1));
  const order = predicate & ~Predicate.Signed;
  const threshold = numberOf(operand(node, 1)) + (order === Predicate.Ugt || order === Predicate.Ule ? 1 : 0);
  return ~lowMask(min(width - 1, ctz(threshold) as i32));
}

/** The bits of operand `index` that the `demanded` bits of `node` depend on, if its flags are dropped. Not masked. */
export function demandedOfOperand(node: Node, index: i32, demanded: u64): u64 {
  const op = opOf(node);
  switch (op) {
    case Op.And:
      return demanded & ~operandFacts(node, 1 - index).zeros;
    case Op.Or:
      return demanded & ~operandFacts(node, 1 - index).ones;
    case Op.Xor:
    case Op.Trunc:
    case Op.ZExt:
      return demanded;
    case Op.Add:
    case Op.Sub:
      return fillDown(demanded);
    case Op.Mul:
      return fillDown(demanded) >> (min(63, operandFacts(node, 1 - index).trailingZeros) as u64);
    case Op.Shl:
    case Op.LShr:
    case Op.AShr:
      return index === 0 ? ofShifted(node, demanded) : ALL_BITS;
    case Op.UDiv:
      return index === 0 ? ~lowMask(operandFacts(node, 1).trailingZeros) : ALL_BITS;
    case Op.SExt: {
      const width = widthOf(operand(node, 0));
      return demanded > lowMask(width) ? demanded | highMask(1, width) : demanded;
    }
    case Op.Select:
      return index === 0 ? ALL_BITS : demanded;
    case Op.ICmp:
      return index === 0 ? ofCompared(node) : ALL_BITS;
    case Op.BSwap:
      return swapBytes(demanded, widthOf(node));
    case Op.BitReverse:
      return reverseBits(demanded, widthOf(node));
    case Op.FShl:
    case Op.FShr:
      return ofFunnelled(node, index, demanded);
    default:
      return ALL_BITS;
  }
}

export function isSubset(bits: u64, superset: u64): bool {
  return (bits & ~superset) === 0;
}

/** Whether operand `index` of a binary operation, with the facts `own`, has the same demanded bits as the result. */
export function passesThrough(op: Op, index: i32, own: Facts, other: Facts, demanded: u64): bool {
  const low = fillDown(demanded);
  switch (op) {
    case Op.And:
      return isSubset(demanded, own.zeros | other.ones);
    case Op.Or:
      return isSubset(demanded, own.ones | other.zeros);
    case Op.Xor:
      return isSubset(demanded, other.zeros);
    case Op.Add:
      return (
        isSubset(low, other.zeros) || (isSubset(demanded, other.zeros) && isSubset(low >> 1, own.zeros | other.zeros))
      );
    case Op.Sub:
      return isSubset(low, other.zeros) && (index === 0 || isSubset(low >> 1, own.zeros));
    case Op.Mul:
      return (other.ones & 1) !== 0 && isSubset(low >> (min(63, own.trailingZeros) as u64), other.zeros | 1);
    case Op.SRem:
    case Op.URem:
      return index === 0 && isSubset(demanded, lowMask(other.trailingZeros));
    case Op.AShr:
      return index === 0 && isSubset(demanded, highMask(own.signBits, own.width));
    case Op.UMax:
      return (demanded & fillDown(other.unsignedMax)) === 0;
    case Op.UMin:
      return (demanded & fillDown(other.mask - other.unsignedMin)) === 0;
    default:
      return false;
  }
}
