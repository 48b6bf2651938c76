// The bytes that any load, store, gather or scatter touches, and whether two of them can be reordered.
import { globals } from "../../../../ir/assembly/model/module.ts";
import { readHeaderText } from "../../../../ir/assembly/read/instruction_text.ts";
import { current } from "../../graph/function.ts";
import { detailOf, hasAnyFlag, operand, operandCount, opOf, typeOf } from "../../graph/nodes.ts";
import { bitsOf, isFixedVector, isVector, kindOf, lanesOf } from "../../graph/types.ts";
import { Flag, Node, Op, Type, TypeKind } from "../../ir.ts";
import { signExtend64 } from "../../numbers/integer.ts";
import { objectOf } from "./address.ts";
import { areDistinctObjects } from "./aliasing.ts";
import { Base, laneAddressesOf } from "./lane_addresses.ts";
import { AliasMetadata } from "./metadata.ts";

/** Offsets stay within this, so that sums of them fit an `i32`. */
const FARTHEST: i64 = 1 << 24;
const MOST_LANES = 256;

export function isWrite(access: Node): bool {
  return opOf(access) === Op.Store || opOf(access) === Op.MaskedStore || opOf(access) === Op.MaskedScatter;
}

/** Whether the node is a load or store, masked or not, that is neither volatile nor atomic. */
export function isAccess(node: Node): bool {
  const op = opOf(node);
  const isRead = op === Op.Load || op === Op.MaskedLoad || op === Op.MaskedGather;
  return (isRead || isWrite(node)) && !hasAnyFlag(node, Flag.Pinned);
}

export function addressOperandOf(access: Node): Node {
  return operand(access, isWrite(access) as i32);
}

export function dataTypeOf(access: Node): Type {
  return typeOf(isWrite(access) ? operand(access, 0) : access);
}

/** Like `objectOf`, but also through vectors of pointers, and through a phi that only moves within one object. */
function underlyingObject(pointer: Node): Node {
  let object = objectOf(pointer);
  if (opOf(object) !== Op.Phi) return object;
  const phi = object;
  for (let index = 0; index < operandCount(phi); index += 2) {
    const incoming = objectOf(operand(phi, index));
    if (incoming === phi || incoming === object) continue;
    if (object !== phi) return phi;
    object = incoming;
  }
  return object;
}

function isNoAliasArgument(object: Node): bool {
  if (opOf(object) !== Op.Argument) return false;
  const attributes = readHeaderText(globals.at(current.global)).parameters[detailOf(object)];
  for (let index = 0; index < attributes.length; index++) if (attributes[index].text === "noalias") return true;
  return false;
}

export class Footprint {
  /** Null if the lanes are not at known distances from one base. */
  base: Base | null = null;
  /** Of each lane, from the base. A masked lane counts as touched. */
  offsets: i32[] = [];
  laneBytes: i32 = 0;
  start: i32 = i32.MAX_VALUE;
  end: i32 = i32.MIN_VALUE;

  private object: Node;
  /** These two are found on first use, which takes reading text. */
  private metadata: AliasMetadata | null = null;
  private isExclusive: bool = false;

  /** `access` satisfies `isAccess`. */
  constructor(readonly access: Node) {
    this.object = underlyingObject(addressOperandOf(access));
    this.locate(addressOperandOf(access), dataTypeOf(access));
  }

  private locate(pointer: Node, type: Type): void {
    const isSized = bitsOf(type) > 0 && (bitsOf(type) & 7) === 0 && kindOf(type) !== TypeKind.ScalableVector;
    if (!isSized || (isFixedVector(type) && lanesOf(type) > MOST_LANES) || bitsOf(type) > 1024) return;
    const addresses = laneAddressesOf(pointer);
    if (addresses === null) return;
    this.laneBytes = bitsOf(type) >> 3;
    for (let lane = 0; lane < lanesOf(type); lane++) {
      const sum = isVector(typeOf(pointer)) ? addresses.offsets[lane] : addresses.offsets[0] + lane * this.laneBytes;
      const offset = signExtend64(sum, addresses.indexBits);
      if (offset > FARTHEST || offset < -FARTHEST) return;
      this.offsets.push(offset as i32);
      this.start = min(this.start, offset as i32);
      this.end = max(this.end, (offset as i32) + this.laneBytes);
    }
    this.base = addresses.base;
  }

  hasBaseOf(other: Footprint): bool {
    const base = this.base;
    const otherBase = other.base;
    return base !== null && otherBase !== null && base.equals(otherBase);
  }

  /** For two accesses in one run of a block, of which at least one writes. */
  mayMeet(other: Footprint): bool {
    if (this.hasBaseOf(other)) return this.sharesByteWith(other);
    if (areDistinctObjects(this.object, other.object)) return false;
    const metadata = this.promises();
    const otherMetadata = other.promises();
    return !this.excludes(other) && !other.excludes(this) && !metadata.rulesOut(otherMetadata);
  }

  private promises(): AliasMetadata {
    if (this.metadata === null) {
      this.metadata = new AliasMetadata(this.access);
      this.isExclusive = isNoAliasArgument(this.object);
    }
    return this.metadata as AliasMetadata;
  }

  /** Any other pointer could have been derived from the `noalias` argument. */
  private excludes(other: Footprint): bool {
    const op = opOf(other.object);
    return this.isExclusive && this.object !== other.object && (op === Op.Argument || op === Op.Global);
  }

  private sharesByteWith(other: Footprint): bool {
    if (this.end <= other.start || other.end <= this.start) return false;
    for (let lane = 0; lane < this.offsets.length; lane++) {
      for (let otherLane = 0; otherLane < other.offsets.length; otherLane++) {
        const distance = other.offsets[otherLane] - this.offsets[lane];
        if (distance < this.laneBytes && distance > -other.laneBytes) return true;
      }
    }
    return false;
  }
}
