// A pointer, or each of a vector of pointers, as one scalar base plus a constant.
import { intOf, laneOf } from "../../graph/constants.ts";
import {
  blockOf,
  detailOf,
  hasAnyFlag,
  isConstant,
  nextOf,
  operand,
  operandCount,
  opOf,
  terminatorOf,
  typeOf,
  widthOf,
} from "../../graph/nodes.ts";
import { allocSizeOf, indexBitsOf, isVector, kindOf, lanesOf, memberOffset, memberType } from "../../graph/types.ts";
import { Flag, Node, Op, Type, TypeKind } from "../../ir.ts";
import { signExtend64 } from "../../numbers/integer.ts";
import { splatScalar } from "../lanes/splat.ts";
import { carriedValueOf, isInductionVariable } from "../recurrences.ts";

const DEEPEST = 6;

/** `root + scales[0] * indices[0] + ...`. An index is sign-extended or truncated to the index width, as a GEP does. */
export class Base {
  root: Node = 0;
  indices: Node[] = [];
  scales: i64[] = [];

  add(index: Node, scale: i64): void {
    const at = this.indices.indexOf(index);
    if (at >= 0) this.scales[at] += scale;
    else {
      this.indices.push(index);
      this.scales.push(scale);
    }
  }

  equals(other: Base): bool {
    if (this.root !== other.root || this.indices.length !== other.indices.length) return false;
    for (let at = 0; at < this.indices.length; at++) {
      const found = other.indices.indexOf(this.indices[at]);
      if (found < 0 || other.scales[found] !== this.scales[at]) return false;
    }
    return true;
  }
}

function numberOf(constant: Node): i64 {
  return signExtend64(intOf(constant), widthOf(constant));
}

/** Of an induction variable with two incoming values. */
function startOf(phi: Node): Node {
  return operand(phi, operand(phi, 0) === carriedValueOf(phi) ? 2 : 0);
}

/** The constant by which all lanes of an induction variable move in each turn, or 0. */
function strideOf(phi: Node): i64 {
  if (opOf(phi) !== Op.Phi || operandCount(phi) !== 4 || !isInductionVariable(phi)) return 0;
  const step = carriedValueOf(phi);
  return opOf(step) === Op.Add && opOf(operand(step, 1)) === Op.Int && widthOf(phi) <= 64
    ? numberOf(operand(step, 1))
    : 0;
}

export class LaneAddresses {
  readonly base: Base = new Base();
  /** One for a scalar pointer. They wrap at 64 bits, and only the bits of the index width count. */
  readonly offsets: i64[];
  readonly indexBits: i32;

  constructor(type: Type) {
    this.offsets = new Array<i64>(lanesOf(type));
    this.indexBits = indexBitsOf(type);
  }

  /** False if the lanes do not differ by constants. */
  addPointer(pointer: Node, depth: i32): bool {
    const isVectorOfPointers = isVector(typeOf(pointer));
    if (depth < DEEPEST && opOf(pointer) === Op.GetElementPtr && hasKnownSizes(pointer)) {
      return this.addIndices(pointer) && this.addPointer(operand(pointer, 0), depth + 1);
    }
    if (
      depth < DEEPEST &&
      opOf(pointer) === Op.BitCast &&
      isVector(typeOf(operand(pointer, 0))) === isVectorOfPointers
    ) {
      return this.addPointer(operand(pointer, 0), depth + 1);
    }
    if (!isVectorOfPointers) this.base.root = pointer;
    else if (splatScalar(pointer) !== 0) this.addPointer(splatScalar(pointer), depth + 1);
    return this.base.root !== 0;
  }

  private addIndices(gep: Node): bool {
    let type: Type = detailOf(gep);
    for (let at = 1; at < operandCount(gep); at++) {
      const index = operand(gep, at);
      const isMember = at > 1 && kindOf(type) === TypeKind.Struct;
      if (isMember) this.addToAll(memberOffset(type, intOf(index) as i32));
      if (at > 1) type = memberType(type, isMember ? (intOf(index) as i32) : 0);
      if (!isMember && !this.addIndex(index, allocSizeOf(type), 0)) return false;
    }
    return true;
  }

  private addToAll(offset: i64): void {
    for (let lane = 0; lane < this.offsets.length; lane++) this.offsets[lane] += offset;
  }

  private addIndex(index: Node, scale: i64, depth: i32): bool {
    const op = opOf(index);
    if (widthOf(index) > 64 || op === Op.Undef || op === Op.Poison) return false;
    if (op === Op.Int || op === Op.Vector) return this.addConstants(index, scale);
    if (depth < DEEPEST && widthOf(index) === this.indexBits && !isConstant(index)) {
      if (op === Op.Add || op === Op.Sub || (op === Op.Or && hasAnyFlag(index, Flag.Disjoint))) {
        const sign: i64 = op === Op.Sub ? -1 : 1;
        return (
          this.addIndex(operand(index, 0), scale, depth + 1) &&
          this.addIndex(operand(index, 1), sign * scale, depth + 1)
        );
      }
      if ((op === Op.Mul || op === Op.Shl) && opOf(operand(index, 1)) === Op.Int) {
        const number = numberOf(operand(index, 1));
        return this.addIndex(operand(index, 0), op === Op.Mul ? scale * number : scale << number, depth + 1);
      }
      if (op === Op.Phi && isVector(typeOf(index))) return this.addInduction(index, scale);
    }
    if (!isVector(typeOf(index))) this.base.add(index, scale);
    else return splatScalar(index) !== 0 && this.addIndex(splatScalar(index), scale, depth + 1);
    return true;
  }

  private addConstants(constant: Node, scale: i64): bool {
    for (let lane = 0; lane < this.offsets.length; lane++) {
      const value = laneOf(constant, lane);
      if (opOf(value) !== Op.Int) return false;
      this.offsets[lane] += scale * numberOf(value);
    }
    return true;
  }

  /** A vector of counters is a multiple of a scalar counter that runs beside it, plus its first value. */
  private addInduction(phi: Node, scale: i64): bool {
    const stride = strideOf(phi);
    if (stride === 0) return false;
    for (let other = nextOf(blockOf(phi)); opOf(other) === Op.Phi; other = nextOf(other)) {
      if (isVector(typeOf(other)) || widthOf(other) !== this.indexBits || strideOf(other) <= 0) continue;
      // With a flag, the other counter could be poison where this one is not. It is not if the loop's exit tests it.
      if (stride % strideOf(other) !== 0 || opOf(startOf(other)) !== Op.Int || !decidesExit(other)) continue;
      const factor = scale * (stride / strideOf(other));
      this.base.add(other, factor);
      this.addToAll(-factor * numberOf(startOf(other)));
      return this.addIndex(startOf(phi), scale, 1);
    }
    return false;
  }
}

/** Whether the way back into the loop branches on a compare of the counter's next value. */
function decidesExit(phi: Node): bool {
  const step = carriedValueOf(phi);
  const branch = terminatorOf(operand(phi, operand(phi, 0) === step ? 1 : 3));
  if (opOf(branch) !== Op.Br || opOf(operand(branch, 0)) !== Op.ICmp) return false;
  return operand(operand(branch, 0), 0) === step;
}

function hasKnownSizes(gep: Node): bool {
  let type: Type = detailOf(gep);
  for (let at = 1; at < operandCount(gep); at++) {
    const index = operand(gep, at);
    const isMember = at > 1 && kindOf(type) === TypeKind.Struct;
    // The lanes of a vector are packed, whatever their own alignment.
    if (allocSizeOf(type) < 0 || (at > 1 && isVector(type)) || (isMember && opOf(index) !== Op.Int)) return false;
    if (at > 1) type = memberType(type, isMember ? (intOf(index) as i32) : 0);
  }
  return true;
}

/** Null if the lanes do not differ by constants, or the data layout is not known. */
export function laneAddressesOf(pointer: Node): LaneAddresses | null {
  const addresses = new LaneAddresses(typeOf(pointer));
  if (addresses.indexBits === 0 || addresses.indexBits > 64) return null;
  return addresses.addPointer(pointer, 0) ? addresses : null;
}
