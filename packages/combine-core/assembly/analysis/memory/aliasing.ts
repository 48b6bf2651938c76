// Which bytes a load or store touches, and whether two of them can meet.
import { hasAnyFlag, operand, opOf, typeOf } from "../../graph/nodes.ts";
import { allocSizeOf, bitsOf, kindOf, lanesOf } from "../../graph/types.ts";
import { Flag, Node, Op, Type, TypeKind } from "../../ir.ts";
import { Address, addressOf, objectOf } from "./address.ts";

/** The bytes that a value takes in memory, or -1 if that is not known. */
export function storeSizeOf(type: Type): i64 {
  if (kindOf(type) === TypeKind.ScalableVector) return -1;
  return bitsOf(type) === 0 ? allocSizeOf(type) : ((bitsOf(type) as i64) * lanesOf(type) + 7) >> 3;
}

export function pointerOf(access: Node): Node {
  return operand(access, opOf(access) === Op.Store ? 1 : 0);
}

export function accessedType(access: Node): Type {
  return typeOf(opOf(access) === Op.Store ? operand(access, 0) : access);
}

/** A load or store that is neither volatile nor atomic. */
export function isPlain(node: Node, op: Op): bool {
  return opOf(node) === op && !hasAnyFlag(node, Flag.Pinned);
}

function isOwnObject(object: Node): bool {
  return opOf(object) === Op.Alloca || hasAnyFlag(object, Flag.OwnVariable);
}

/** A stack slot is made after the arguments and globals exist, so they cannot point into it. */
function isOlderThanSlot(object: Node, slot: Node): bool {
  return opOf(slot) === Op.Alloca && (opOf(object) === Op.Argument || opOf(object) === Op.Global);
}

export function areDistinctObjects(first: Node, second: Node): bool {
  if (first === second) return false;
  return (
    isOlderThanSlot(first, second) || isOlderThanSlot(second, first) || (isOwnObject(first) && isOwnObject(second))
  );
}

/** A range of memory. */
export class Place {
  readonly address: Address;

  /** `size` is -1 if it is not known. */
  constructor(
    pointer: Node,
    readonly size: i64,
  ) {
    this.address = addressOf(pointer);
  }

  /** Where `inner` starts in this place if it lies wholly inside, or else -1. */
  offsetOf(inner: Place): i64 {
    if (!this.address.isNear(inner.address) || inner.size < 0) return -1;
    const distance = inner.address.distanceFrom(this.address);
    return distance >= 0 && distance <= this.size - inner.size ? distance : -1;
  }

  mayOverlap(other: Place): bool {
    if (!this.address.isNear(other.address))
      return !areDistinctObjects(objectOf(this.address.root), objectOf(other.address.root));
    if (this.size < 0 || other.size < 0) return true;
    const distance = other.address.distanceFrom(this.address);
    return distance < this.size && distance > -other.size;
  }
}

export function placeOf(access: Node): Place {
  return new Place(pointerOf(access), storeSizeOf(accessedType(access)));
}

/** For two loads or stores. Their objects mostly decide it, with no need to add up offsets. */
export function mayOverlap(first: Node, second: Node): bool {
  const firstObject = objectOf(pointerOf(first));
  const secondObject = objectOf(pointerOf(second));
  if (firstObject !== secondObject) return !areDistinctObjects(firstObject, secondObject);
  return placeOf(first).mayOverlap(placeOf(second));
}
