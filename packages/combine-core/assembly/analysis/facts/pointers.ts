// The facts of pointers: whether they can be null, and their alignment.

import { intOf } from "../../graph/constants.ts";
import { hasTrait } from "../../graph/function.ts";
import { alignmentOf, detailOf, hasAnyFlag, operand, operandCount, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { allocSizeOf, kindOf, memberOffset, memberType, scalarOf, typeField } from "../../graph/types.ts";
import { Flag, Node, Op, Trait, TypeField, TypeKind } from "../../ir.ts";
import { lowMask } from "../../numbers/integer.ts";
import { computationOf } from "../memory/address.ts";
import { factsOf } from "./cache.ts";
import { operandFacts } from "./conditions.ts";
import { exactly, Facts } from "./facts.ts";

/** No pointer is narrower than this, so these low bits exist whatever the data layout. */
const MOST_ALIGNED_BITS = 8;

export function canObjectBeAtNull(pointer: Node): bool {
  return hasTrait(Trait.NullIsValid) || typeField(scalarOf(typeOf(pointer)), TypeField.AddressSpace) !== 0;
}

/** How many low bits of a GEP's offset are zero. An unknown size or offset is -1, which has none. */
function offsetAlignment(gep: Node): i32 {
  let type = detailOf(gep);
  let bits = MOST_ALIGNED_BITS;
  for (let index = 1; index < operandCount(gep) && bits > 0; index++) {
    if (index > 1 && kindOf(type) === TypeKind.Struct) {
      if (opOf(operand(gep, index)) !== Op.Int) return 0;
      const member = intOf(operand(gep, index)) as i32;
      bits = min(bits, ctz(memberOffset(type, member)));
      type = memberType(type, member);
    } else {
      if (index > 1 && kindOf(type) !== TypeKind.Array) return 0;
      if (index > 1) type = memberType(type, 0);
      bits = min(bits, ctz(allocSizeOf(type)) + operandFacts(gep, index).trailingZeros);
    }
  }
  return bits;
}

/** Whether a GEP has one index, which is not zero, over elements that are not empty. */
function takesOneStep(gep: Node): bool {
  if (operandCount(gep) !== 2 || !operandFacts(gep, 1).isNonZero) return false;
  const element = detailOf(gep);
  return allocSizeOf(element) > 0 || kindOf(element) <= TypeKind.Pointer;
}

export function ofPointer(node: Node): Facts {
  const op = opOf(node);
  if (op === Op.Null) return exactly(0, 64);
  if (op === Op.BitCast) return operandFacts(node, 0);
  let isNonNull = hasAnyFlag(node, Flag.NonNull);
  let alignedBits = 0;
  if (op === Op.Alloca) {
    isNonNull = !canObjectBeAtNull(node);
    if (alignmentOf(node) !== 0) alignedBits = ctz(alignmentOf(node));
  } else if (op === Op.GetElementPtr) {
    const base = operandFacts(node, 0);
    const staysInObject = hasAnyFlag(node, Flag.InBounds) && !canObjectBeAtNull(node);
    isNonNull = (staysInObject || hasAnyFlag(node, Flag.NoUnsignedWrap)) && (base.isNonZero || takesOneStep(node));
    if (base.trailingZeros > 0) alignedBits = min(base.trailingZeros, offsetAlignment(node));
  } else if (op === Op.Expression) {
    const gep = computationOf(node);
    const staysInObject = opOf(gep) === Op.GetElementPtr && hasAnyFlag(gep, Flag.InBounds) && !canObjectBeAtNull(node);
    isNonNull = staysInObject && factsOf(operand(gep, 0)).isNonZero;
  } else if (op === Op.PtrMask) {
    alignedBits = max(operandFacts(node, 0).trailingZeros, operandFacts(node, 1).trailingZeros);
  } else if (op === Op.IntToPtr) {
    const integer = operandFacts(node, 0);
    isNonNull = integer.isNonZero && integer.width <= widthOf(node);
    alignedBits = integer.trailingZeros;
  }
  const facts = new Facts(64);
  facts.zeros = lowMask(min(alignedBits, MOST_ALIGNED_BITS));
  if (isNonNull) facts.excludeZero();
  return facts.tighten();
}

export function ofPointerAsInteger(cast: Node): Facts {
  const facts = new Facts(widthOf(cast));
  if (hasTrait(Trait.NonIntegralPointers)) return facts;
  const pointer = operandFacts(cast, 0);
  const pointerWidth = widthOf(operand(cast, 0));
  facts.zeros = lowMask(min(pointer.trailingZeros, MOST_ALIGNED_BITS)) & facts.mask;
  if (pointerWidth !== 0 && pointerWidth <= facts.width) {
    if (pointer.isNonZero) facts.excludeZero();
    facts.leadingZeros = facts.width - pointerWidth;
    if (!facts.isWide) facts.unsignedMax = lowMask(pointerWidth);
  }
  return facts.tighten();
}
