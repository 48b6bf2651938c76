// The linear form: an integer or address as `base + scale * term + ... + constant`, modulo 2^bits.
// It looks through adds, subtracts, disjoint ors, constant shifts and multiplies, GEPs, splats, truncations, and the
// extensions of arithmetic that cannot wrap. Rebuilt without flags, a form refines the value that it came from,
// provided that a term which is then used twice is frozen.

import { intOf, isAllOnesConstant } from "../graph/constants.ts";
import { detailOf, hasAnyFlag, operand, operandCount, opOf, typeOf, widthOf } from "../graph/nodes.ts";
import { isNumber, signedNumberOf } from "../graph/small_numbers.ts";
import {
  allocSizeOf,
  hasPointerLanes,
  indexBitsOf,
  isVector,
  kindOf,
  memberOffset,
  memberType,
} from "../graph/types.ts";
import { Flag, isInstructionOp, Node, Op, TypeKind } from "../ir.ts";
import { signExtend64 } from "../numbers/integer.ts";
import { haveNoCommonBits } from "./facts/mod.ts";
import { broadcastScalarOf } from "./lanes/splat.ts";

/** How many instructions one form looks through. */
const MOST_STEPS = 48;

export class Term {
  constructor(
    /** Never a uniform integer constant. In the form of a vector, a scalar here is uniform: the same in every lane. */
    public value: Node,
    /** `Op.SExt` or `Op.ZExt` for a value narrower than the form; else `Op.None`, and a wider one is truncated. */
    public extension: Op,
    /** Sign-extended from the form's width, and never 0. */
    public scale: i64,
  ) {}
}

/** How far a form reaches. */
export abstract class Scope {
  /** Whether to look through an instruction other than the root. */
  abstract mayOpen(node: Node): bool;
}

export class LinearForm {
  /** The pointer, or vector of pointers, at the start of an address. 0 for an integer. */
  base: Node = 0;
  /** In the order in which a walk from the left meets them. */
  terms: Term[] = [];
  constant: i64 = 0;
  /** The instructions that the form looks through, users first. */
  inner: Node[] = [];

  constructor(
    public bits: i32,
    private scope: Scope,
  ) {}

  addTerm(value: Node, extension: Op, scale: i64): void {
    let index = 0;
    while (
      index < this.terms.length &&
      (this.terms[index].value !== value || this.terms[index].extension !== extension)
    ) {
      index++;
    }
    if (index === this.terms.length) this.terms.push(new Term(value, extension, 0));
    const term = this.terms[index];
    term.scale = this.wrap(term.scale + scale);
    if (term.scale !== 0) return;
    for (; index + 1 < this.terms.length; index++) this.terms[index] = this.terms[index + 1];
    this.terms.pop();
  }

  /** Adds `scale * value`, where a narrow value is widened by `extension`. */
  add(value: Node, extension: Op, scale: i64): void {
    const widening = widthOf(value) < this.bits ? extension : Op.None;
    if (isNumber(value)) this.constant = this.wrap(this.constant + scale * numberAs(value, widening));
    else if (!this.enter(value) || !this.open(value, widening, scale)) this.addTerm(value, widening, scale);
  }

  addPointer(pointer: Node): void {
    const scalar = broadcastScalarOf(pointer);
    const canOpen = scalar !== 0 || (opOf(pointer) === Op.GetElementPtr && hasKnownSizes(pointer));
    if (!canOpen || !this.enter(pointer)) {
      this.base = pointer;
      return;
    }
    this.inner.push(pointer);
    this.addPointer(scalar !== 0 ? scalar : operand(pointer, 0));
    if (scalar === 0) this.addIndices(pointer);
  }

  private wrap(value: i64): i64 {
    return signExtend64(value, min(this.bits, 64));
  }

  private enter(node: Node): bool {
    if (!isInstructionOp(opOf(node)) || this.inner.length >= MOST_STEPS) return false;
    return this.inner.length === 0 || this.scope.mayOpen(node);
  }

  private addIndices(gep: Node): void {
    let type = detailOf(gep);
    for (let at = 1; at < operandCount(gep); at++) {
      const index = operand(gep, at);
      if (at > 1 && kindOf(type) === TypeKind.Struct) {
        this.constant = this.wrap(this.constant + memberOffset(type, signedNumberOf(index) as i32));
        type = memberType(type, signedNumberOf(index) as i32);
      } else {
        if (at > 1) type = memberType(type, 0);
        this.add(index, Op.SExt, allocSizeOf(type));
      }
    }
  }

  private open(node: Node, extension: Op, scale: i64): bool {
    if (!isLinear(node, extension)) return false;
    this.inner.push(node);
    const left = operand(node, 0);
    switch (opOf(node)) {
      case Op.Add:
      case Op.Or:
      case Op.Sub:
        this.add(left, extension, scale);
        this.add(operand(node, 1), extension, opOf(node) === Op.Sub ? -scale : scale);
        break;
      case Op.Xor:
        this.add(left, extension, -scale);
        this.add(operand(node, 1), extension, scale);
        break;
      case Op.Shl:
        this.add(left, extension, scale << (intOf(operand(node, 1)) as i64));
        break;
      case Op.Mul:
        this.add(left, extension, scale * numberAs(operand(node, 1), extension));
        break;
      case Op.ZExt:
        this.add(left, prefersSigned(node) ? Op.SExt : Op.ZExt, scale);
        break;
      case Op.SExt:
        this.add(left, Op.SExt, scale);
        break;
      case Op.Trunc:
        this.add(left, Op.None, scale);
        break;
      default:
        this.add(broadcastScalarOf(node), extension, scale);
    }
    return true;
  }
}

function numberAs(constant: Node, extension: Op): i64 {
  return extension === Op.ZExt ? (intOf(constant) as i64) : signedNumberOf(constant);
}

/** `zext nneg` is a sign extension to the code generator, and here too unless its operand has only `nuw`. */
function prefersSigned(extension: Node): bool {
  const source = operand(extension, 0);
  return hasAnyFlag(extension, Flag.NonNegative) && (isLinear(source, Op.SExt) || !isLinear(source, Op.ZExt));
}

/** Whether the node is a linear function of its operands, also once all are widened by `extension`. */
export function isLinear(node: Node, extension: Op): bool {
  const isExact =
    extension === Op.None || hasAnyFlag(node, extension === Op.SExt ? Flag.NoSignedWrap : Flag.NoUnsignedWrap);
  switch (opOf(node)) {
    case Op.Add:
    case Op.Sub:
      return isExact;
    case Op.Or:
      return hasAnyFlag(node, Flag.Disjoint) || haveNoCommonBits(operand(node, 0), operand(node, 1));
    case Op.Xor:
      return isAllOnesConstant(operand(node, 1));
    case Op.Shl:
      return isExact && isNumber(operand(node, 1)) && intOf(operand(node, 1)) < (widthOf(node) as u64);
    case Op.Mul:
      return isExact && isNumber(operand(node, 1));
    case Op.ZExt:
      return true;
    case Op.SExt:
      return extension !== Op.ZExt;
    case Op.Trunc:
      return extension === Op.None;
    case Op.ShuffleVector:
      return broadcastScalarOf(node) !== 0;
    default:
      return false;
  }
}

function hasKnownSizes(gep: Node): bool {
  let type = detailOf(gep);
  for (let at = 1; at < operandCount(gep); at++) {
    if (at > 1) {
      if (isVector(type)) return false;
      const isField = kindOf(type) === TypeKind.Struct;
      if (isField && !isNumber(operand(gep, at))) return false;
      type = memberType(type, isField ? (signedNumberOf(operand(gep, at)) as i32) : 0);
    }
    if (allocSizeOf(type) < 0) return false;
  }
  return true;
}

/** The form of an integer, a pointer or a vector of them. Null if it is wider than 64 bits, or of unknown layout. */
export function linearFormOf(root: Node, scope: Scope): LinearForm | null {
  const isAddress = hasPointerLanes(typeOf(root));
  const bits = isAddress ? indexBitsOf(typeOf(root)) : widthOf(root);
  if (bits === 0 || bits > 64) return null;
  const form = new LinearForm(bits, scope);
  if (isAddress) form.addPointer(root);
  else form.add(root, Op.None, 1);
  return form;
}
