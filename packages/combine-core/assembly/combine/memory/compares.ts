// Compares of pointers, and of their addresses.

import { callsIntrinsic } from "../../analysis/attributes.ts";
import { isKnownNonZero } from "../../analysis/facts/mod.ts";
import { addressOf, objectOf } from "../../analysis/memory/address.ts";
import { sizeOfObject } from "../../analysis/memory/objects.ts";
import { smallConstant, zeroOf } from "../../graph/constants.ts";
import { current, hasTrait } from "../../graph/function.ts";
import { blockOf, detailOf, hasAnyFlag, operand, operandCount, opOf, typeOf, widthOf } from "../../graph/nodes.ts";
import { bitsOf, hasPointerLanes, integerType, isVector, typeField } from "../../graph/types.ts";
import { firstUse, nextUse, useCount, userOf } from "../../graph/uses.ts";
import { Flag, isEquality, Node, Op, Predicate, Trait, Type, TypeField } from "../../ir.ts";
import { begin, replaceIfNoLarger, replaceWith } from "../../rewrite/attempt.ts";
import { buildCompare } from "../../rewrite/build.ts";
import { defineCombine } from "../../rewrite/catalog.ts";
import { buildOffset, findSharedBase, flagsAlong, isPlainPointer } from "./offsets.ts";

const POINTER_COMPARE = defineCombine(
  "pointer-compare",
  "Compares offsets from one pointer, or pointers instead of their addresses",
);

const OTHER_OBJECT = defineCombine("other-object", "Decides that pointers into two slots or variables differ");

/** The most uses of a slot that are searched for a lifetime marker. */
const MOST_USES = 16;

function replaceByCompare(compare: Node, predicate: Predicate, left: Node, right: Node): bool {
  return replaceIfNoLarger(POINTER_COMPARE, compare, buildCompare(predicate, left, right));
}

/** The index of a GEP that steps from `base` like `model`; zero for the base itself; or else 0. */
function soleIndex(pointer: Node, base: Node, model: Node): Node {
  const indexType = typeOf(operand(model, 1));
  if (pointer === base) return smallConstant(indexType, 0);
  const isAlike = operandCount(pointer) === 2 && operand(pointer, 0) === base && detailOf(pointer) === detailOf(model);
  return isAlike && typeOf(operand(pointer, 1)) === indexType ? operand(pointer, 1) : 0;
}

/** With `nusw` nothing is truncated or wraps, so elements are in the order of their indices, whatever their size. */
function compareIndices(compare: Node, base: Node): bool {
  const left = operand(compare, 0);
  const right = operand(compare, 1);
  const model = left === base ? right : left;
  if (operandCount(model) !== 2 || bitsOf(detailOf(model)) === 0) return false;
  const first = soleIndex(left, base, model);
  const second = soleIndex(right, base, model);
  if (first === 0 || second === 0) return false;
  begin(compare);
  return replaceByCompare(
    compare,
    detailOf(compare) | (isEquality(detailOf(compare)) ? 0 : Predicate.Signed),
    first,
    second,
  );
}

function compareOffsets(compare: Node): bool {
  const left = operand(compare, 0);
  const right = operand(compare, 1);
  let predicate: Predicate = detailOf(compare);
  const base = isVector(typeOf(left)) || left === right ? 0 : findSharedBase(left, right);
  if (base === 0 || (predicate & Predicate.Signed) !== 0) return false;
  const flags = flagsAlong(left, base) & flagsAlong(right, base);
  if ((flags & Flag.NoSignedWrap) !== 0 && compareIndices(compare, base)) return true;
  if (!isPlainPointer(typeOf(left))) return false;
  if (!isEquality(predicate) && (flags & Flag.NoUnsignedWrap) === 0) {
    // An object is smaller than half the address space, so offsets within it keep their order as signed numbers.
    if ((flags & Flag.InBounds) === 0) return false;
    predicate |= Predicate.Signed;
  }
  const type = integerType(widthOf(left));
  begin(compare);
  return replaceByCompare(compare, predicate, buildOffset(left, base, type), buildOffset(right, base, type));
}

function isNullAddressZero(pointerType: Type): bool {
  return typeField(pointerType, TypeField.AddressSpace) === 0;
}

/** No object lies at null, so a GEP that stays inside one neither reaches null nor leaves it. */
function compareBaseWithNull(compare: Node): bool {
  const gep = operand(compare, 0);
  if (opOf(gep) !== Op.GetElementPtr || !hasAnyFlag(gep, Flag.InBounds) || !isEquality(detailOf(compare))) return false;
  // The facts decide this one, and would say nothing of the base.
  if (isKnownNonZero(gep, compare)) return false;
  const base = operand(gep, 0);
  if (
    hasTrait(Trait.NullIsValid) ||
    !isNullAddressZero(typeOf(gep)) ||
    isVector(typeOf(base)) !== isVector(typeOf(gep))
  )
    return false;
  begin(compare);
  return replaceByCompare(compare, detailOf(compare), base, zeroOf(typeOf(base)));
}

/** Whether the node is a cast of `op` that keeps every bit of a pointer. */
function isExactCast(node: Node, op: Op): bool {
  if (opOf(node) !== op) return false;
  return (
    widthOf(node) === widthOf(operand(node, 0)) && isPlainPointer(typeOf(op === Op.PtrToInt ? operand(node, 0) : node))
  );
}

/** What a cast of `op` was applied to, or the zero that it would have been applied to. */
function uncast(value: Node, op: Op, type: Type): Node {
  if (isExactCast(value, op)) return typeOf(operand(value, 0)) === type ? operand(value, 0) : 0;
  return value === zeroOf(typeOf(value)) && isNullAddressZero(op === Op.PtrToInt ? type : typeOf(value))
    ? zeroOf(type)
    : 0;
}

/** Slots whose lifetimes are apart may share their bytes, and so may those that `stackrestore` frees. */
function isAlwaysLive(object: Node): bool {
  if (opOf(object) !== Op.Alloca) return hasAnyFlag(object, Flag.OwnVariable);
  if (blockOf(object) !== current.entry || hasAnyFlag(object, Flag.Pinned) || useCount(object) > MOST_USES)
    return false;
  for (let use = firstUse(object); use !== 0; use = nextUse(use)) {
    const user = userOf(use);
    const op = opOf(user);
    if (op === Op.Call ? callsIntrinsic(user) : hasPointerLanes(typeOf(user)) && !isOnlyCompared(user)) return false;
  }
  return true;
}

function isOnlyCompared(pointer: Node): bool {
  return useCount(pointer) === 1 && opOf(userOf(firstUse(pointer))) === Op.ICmp;
}

/** Two addresses can be equal only if one object starts that far into the other. */
function compareObjects(compare: Node): bool {
  const left = operand(compare, 0);
  const right = operand(compare, 1);
  if (!isEquality(detailOf(compare)) || isVector(typeOf(left))) return false;
  if (!isAlwaysLive(objectOf(left)) || !isAlwaysLive(objectOf(right))) return false;
  const first = addressOf(left);
  const second = addressOf(right);
  if (first.root === second.root || first.index !== 0 || second.index !== 0) return false;
  const firstSize = sizeOfObject(first.root);
  const secondSize = sizeOfObject(second.root);
  const distance = first.distanceFrom(second);
  if (firstSize <= 0 || secondSize <= 0 || distance >= firstSize || distance <= -secondSize) return false;
  return replaceWith(
    OTHER_OBJECT,
    compare,
    smallConstant(typeOf(compare), (detailOf(compare) === Predicate.Ne) as i64),
  );
}

export function combinePointerCompare(compare: Node): bool {
  const left = operand(compare, 0);
  const right = operand(compare, 1);
  if (isExactCast(left, Op.PtrToInt) || isExactCast(left, Op.IntToPtr)) {
    const other = uncast(right, opOf(left), typeOf(operand(left, 0)));
    if (other !== 0) {
      begin(compare);
      return replaceByCompare(compare, detailOf(compare), operand(left, 0), other);
    }
  }
  if (!hasPointerLanes(typeOf(left))) return false;
  return opOf(right) === Op.Null ? compareBaseWithNull(compare) : compareOffsets(compare) || compareObjects(compare);
}
